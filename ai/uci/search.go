package uci

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// noMove is the answer when the game is over, or when no search was made.
const noMove = "none"

// runningSearch is a search in its own goroutine.
type runningSearch struct {
	stop    context.CancelFunc
	done    chan struct{}
	failure error // the search's panic, if any; valid once done is closed

	unlimited bool   // The search has no limit of its own.
	ponderHit func() // nil unless the search is pondering
}

// endless reports whether only another command ends the search.
func (r *runningSearch) endless() bool { return r.unlimited || r.ponderHit != nil }

// startSearch starts a search for a "go" command. A "bestmove" always follows, even if the words are wrong.
func (s *server) startSearch(words []string) {
	l, fault := parseLimits(words)
	s.reportError(fault)
	req := s.request(l)
	at, illegal := s.position.restrictedTo(l.searchMoves)
	s.reportError(illegal)
	req.Among = at.candidates()
	limit := l.budget(req.Game.Position())
	unbounded := !limit.limited && req.Depth == 0 && req.Nodes == 0 && req.Level == ai.Unlimited && !l.review && !l.choices
	// A misspelt limit must not become a search without end.
	refused := fault != nil && unbounded && !l.infinite || illegal != nil && at.only == nil

	search := &runningSearch{done: make(chan struct{}), unlimited: l.infinite || unbounded}
	var ctx context.Context
	hit := make(chan struct{})
	if l.ponder {
		ctx, search.stop = context.WithCancel(context.Background())
		search.ponderHit = func() {
			close(hit)
			if limit.limited {
				timer := time.AfterFunc(limit.afterPonderHit(), search.stop)
				context.AfterFunc(ctx, func() { timer.Stop() })
			}
		}
	} else {
		ctx, search.stop = limit.context()
		req.SoftLimit = limit.soft
		close(hit)
	}
	s.search = search
	go search.run(func() {
		best := noMove
		switch {
		case refused:
		case l.review:
			s.review(ctx, req.Nodes, review.Share{Index: int(l.numbers["share"]), Of: int(l.numbers["shares"])})
		case l.choices:
			s.choices(ctx, req.Nodes, l.risks)
		default:
			best = s.think(ctx, req, at)
		}
		if l.infinite && best != noMove {
			<-ctx.Done()
		}
		select {
		case <-hit:
		case <-ctx.Done():
		}
		s.out.printf("bestmove %s", best)
	})
}

func (r *runningSearch) run(work func()) {
	defer close(r.done)
	defer r.stop()
	defer func() {
		if cause := recover(); cause != nil {
			r.failure = fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack())
		}
	}()
	work()
}

func (s *server) request(l limits) ai.Request {
	req := ai.Request{
		Game: s.position.game, Level: ai.Level(s.settings.level), Seed: uint64(s.settings.seed),
		Threads: s.settings.threads, Lines: s.settings.lines,
	}
	if req.Seed == 0 {
		req.Seed = rand.Uint64()
	}
	for name, plies := range map[string]int64{"depth": 1, "mate": 2} {
		if n, ok := l.numbers[name]; ok {
			req.Depth = int(min(max(n*plies, 1), int64(cmp.Or(req.Depth, 1000))))
		}
	}
	if nodes, ok := l.numbers["nodes"]; ok {
		req.Nodes = uint64(max(nodes, 1))
	}
	return req
}

// think reports as it goes, and returns what follows "bestmove". The last report always holds the chosen move.
func (s *server) think(ctx context.Context, req ai.Request, at position) string {
	start := time.Now()
	reported := uint64(math.MaxUint64)
	req.Report = func(t ai.Result) {
		reported = t.Nodes
		if t.Values != nil && t.Nodes == 0 {
			s.out.printf("info values %s", formatValues(req.Game.Position().Rules().Board(), t.Values))
			return
		}
		elapsed := time.Since(start)
		rank := ""
		for i, line := range append([]ai.Result{t}, t.Others...) {
			if req.Lines > 1 {
				rank = fmt.Sprint(" multipv ", i+1)
			}
			s.out.printf("info depth %d%s score %s nodes %d nps %.0f time %d pv %s", t.Depth, rank, formatScore(line), t.Nodes,
				float64(t.Nodes)/max(elapsed.Seconds(), 1e-3), elapsed.Milliseconds(), strings.Join(at.formatLine(line.Line), " "))
		}
	}
	result, err := s.engine.Think(ctx, req)
	if err != nil {
		return noMove
	}
	if result.Inexact != nil {
		// One write, so that no other line comes between the two.
		s.out.printf("info inexact\ninfo string not by the tables: %s", strings.ReplaceAll(result.Inexact.Error(), "\n", " "))
	}
	if result.Slow {
		s.out.printf("info slow")
	}
	if result.Nodes != reported {
		req.Report(result)
	}
	steps := at.formatLine(result.Line[:1])
	if s.settings.ponder && len(steps) == 1 && len(result.Line) > 1 { // While a take is still owed, the opponent does not move next.
		return steps[0] + " ponder " + record.FormatMove(req.Game.Position().Rules().Board(), result.Line[1])
	}
	return steps[0]
}

func formatValues(board *rules.Board, values map[rules.Move]solve.Value) string {
	var pairs []string
	for m, value := range values {
		pairs = append(pairs, record.FormatMove(board, m)+" "+value.String())
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

func formatScore(t ai.Result) string {
	switch {
	case t.End > 0:
		return fmt.Sprint("mate ", (t.End+1)/2)
	case t.End < 0:
		return fmt.Sprint("mate ", t.End/2)
	}
	return fmt.Sprint("cp ", t.Score)
}
