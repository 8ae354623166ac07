package uci

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// runningSearch is a search in its own goroutine.
type runningSearch struct {
	stop    context.CancelFunc
	done    chan struct{}
	endless bool  // only "stop" ends it
	failure error // a panic, once it is done
}

func (s *server) startSearch(words []string) error {
	l, err := parseLimits(words)
	if err != nil {
		return err
	}
	req := s.request(l)
	budget := l.budget(req.Game.Position())
	req.Enough = budget.soft
	ctx, stop := budget.context()
	unbounded := !budget.limited && req.Depth == 0 && req.Nodes == 0 && req.Level == ai.Unlimited && !l.review
	search := &runningSearch{stop: stop, done: make(chan struct{}), endless: l.infinite || unbounded}
	s.search = search
	go func() {
		defer close(search.done)
		defer stop()
		defer func() {
			if cause := recover(); cause != nil {
				search.failure = fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack())
			}
		}()
		var best string
		if l.review {
			best = s.review(ctx, req.Nodes)
		} else {
			best = s.think(ctx, req)
		}
		if l.infinite && best != "none" {
			<-ctx.Done()
		}
		s.out.printf("bestmove %s", best)
	}()
	return nil
}

func (s *server) request(l limits) ai.Request {
	req := ai.Request{
		Game: s.position.game, Level: ai.Level(s.settings.level), Seed: uint64(s.settings.seed),
		Threads: s.settings.threads, Lines: s.settings.lines,
	}
	if req.Seed == 0 {
		req.Seed = rand.Uint64()
	}
	if depth, ok := l.numbers["depth"]; ok {
		req.Depth = int(min(max(depth, 1), 1000))
	}
	if nodes, ok := l.numbers["nodes"]; ok {
		req.Nodes = uint64(max(nodes, 1))
	}
	if s.position.turn != nil {
		req.Among = s.position.turn.Completions()
	}
	return req
}

// think reports as it goes, and returns the next step. The last report always holds the chosen move.
func (s *server) think(ctx context.Context, req ai.Request) string {
	start := time.Now()
	reported := uint64(math.MaxUint64)
	req.Report = func(t ai.Thought) {
		reported = t.Nodes
		if t.Values != nil && t.Nodes == 0 {
			s.out.printf("info values %s", formatValues(req.Game.Position().Rules().Board(), t.Values))
			return
		}
		elapsed := time.Since(start)
		rank := ""
		for i, line := range append([]ai.Thought{t}, t.Others...) {
			if req.Lines > 1 {
				rank = fmt.Sprint(" multipv ", i+1)
			}
			s.out.printf("info depth %d%s score %s nodes %d nps %.0f time %d pv %s", t.Depth, rank, formatScore(line), t.Nodes,
				float64(t.Nodes)/max(elapsed.Seconds(), 1e-3), elapsed.Milliseconds(), strings.Join(s.position.formatLine(line.Line), " "))
		}
	}
	thought, err := s.engine.Think(ctx, req)
	if err != nil {
		return "none"
	}
	if thought.Inexact != nil {
		// One write, so that no other line comes between the two.
		s.out.printf("info inexact\ninfo string not by the tables: %s", strings.ReplaceAll(thought.Inexact.Error(), "\n", " "))
	}
	if thought.Slow {
		s.out.printf("info slow")
	}
	if thought.Nodes != reported {
		req.Report(thought)
	}
	return s.position.formatLine(thought.Line[:1])[0]
}

func formatValues(board *rules.Board, values map[rules.Move]solve.Value) string {
	var pairs []string
	for m, value := range values {
		pairs = append(pairs, record.FormatMove(board, m)+" "+value.String())
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

func formatScore(t ai.Thought) string {
	switch {
	case t.End > 0:
		return fmt.Sprint("mate ", (t.End+1)/2)
	case t.End < 0:
		return fmt.Sprint("mate ", t.End/2)
	}
	return fmt.Sprint("cp ", t.Score)
}
