package match

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"merels/ai/internal/steps"
	"merels/game/record"
	"merels/game/rules"
)

// errSetUp is a fault of the match itself, for which nobody should forfeit.
var errSetUp = errors.New("it cannot play as asked")

// engine is a contestant that speaks UCI. After any failure it is started again.
type engine struct {
	Player
	patience time.Duration
	link     *link
	// complaint is what our own engine last remarked. Other engines chat, so theirs mean nothing.
	complaint string
}

func (e *engine) send(format string, args ...any) { e.link.sent <- fmt.Sprintf(format, args...) }

func (e *engine) await(ctx context.Context, word string, limit time.Duration) ([]string, error) {
	e.complaint = ""
	words, err := e.link.await(ctx, word, limit, func(remark string) { e.complaint = remark })
	if err == nil && e.command == nil && e.complaint != "" {
		err = fmt.Errorf("%w: %s", errSetUp, e.complaint)
	}
	if err != nil {
		e.leave()
	}
	return words, err
}

func (e *engine) leave() {
	if e.link != nil {
		e.link.close()
		e.link = nil
	}
}

func (e *engine) newGame(ctx context.Context, set *rules.Set, seed uint64) (err error) {
	if e.link == nil {
		e.link, err = connect(e.command)
		if err != nil {
			return fmt.Errorf("%w: %w", errSetUp, err)
		}
		e.send("uci")
		if _, err := e.await(ctx, "uciok", e.patience); err != nil {
			return err
		}
		if !set.Equal(rules.Standard()) && !e.hasOption("Rules") {
			e.send("setoption name Rules value %s", set)
		}
		for _, option := range e.options {
			e.send("setoption name %s value %s", option[0], option[1])
		}
	}
	if e.command == nil && !e.hasOption("Seed") {
		e.send("setoption name Seed value %d", 1+seed%math.MaxInt32)
	}
	e.send("ucinewgame\nisready")
	_, err = e.await(ctx, "readyok", e.patience)
	return err
}

// move asks for one step after another, until the turn is whole.
func (e *engine) move(ctx context.Context, game *rules.Game, clocks *[2]time.Duration) (rules.Move, error) {
	p, position := game.Position(), describe(game)
	for made := ""; ; {
		step, err := e.step(ctx, position, p.Turn(), clocks)
		if err != nil {
			return rules.Move{}, err
		}
		position, made = position+" "+step, made+step
		var turn rules.Turn
		m, err := record.ParseMove(p.Rules().Board(), made)
		if err == nil {
			turn, err = p.Begin(m)
		}
		if err != nil {
			e.leave()
			return rules.Move{}, fmt.Errorf("its move %.40q is illegal: %w", made, err)
		} else if turn.Done() {
			clocks[p.Turn()] += e.increment
			return turn.Move(), nil
		}
	}
}

func (e *engine) step(ctx context.Context, position string, side rules.Side, clocks *[2]time.Duration) (string, error) {
	e.send("%s\ngo%s", strings.TrimSuffix(position, " moves"), e.limits(clocks))
	start, allowed := time.Now(), e.moveTime+e.patience
	if e.clock > 0 {
		allowed = clocks[side] + e.patience
	} else if e.moveTime == 0 {
		allowed *= 12 // nothing tells how long it needs
	}
	words, err := e.bestMove(ctx, allowed)
	clocks[side] -= time.Since(start)
	if err == nil && e.clock > 0 && clocks[side] < 0 {
		return "", errors.New("its clock ran out")
	} else if err != nil {
		return "", err
	} else if len(words) == 0 {
		return "", errors.New("its bestmove is empty")
	}
	return words[0], nil
}

func (e *engine) bestMove(ctx context.Context, allowed time.Duration) ([]string, error) {
	if e.byStop {
		words, err := e.link.await(ctx, "bestmove", e.moveTime, func(string) {})
		if err == nil {
			return words, nil
		}
		e.send("stop")
	}
	return e.await(ctx, "bestmove", allowed)
}

func (e *engine) limits(clocks *[2]time.Duration) string {
	var words strings.Builder
	add := func(name string, number int64, wanted bool) {
		if wanted {
			fmt.Fprintf(&words, " %s %d", name, number)
		}
	}
	add("movetime", e.moveTime.Milliseconds(), e.moveTime > 0 && !e.byStop)
	add("nodes", int64(e.nodes), e.nodes > 0)
	add("depth", int64(e.depth), e.depth > 0)
	for side, name := range []string{"w", "b"} {
		add(name+"time", max(clocks[side].Milliseconds(), 0), e.clock > 0)
		add(name+"inc", e.increment.Milliseconds(), e.clock > 0)
	}
	return words.String()
}

// describe writes a game as a "position" command, with each take as a step of its own.
func describe(game *rules.Game) string {
	start, words := game.At(0), []string{"position startpos moves"}
	if start != start.Rules().Start() {
		words[0] = "position fen " + record.FormatFEN(start) + " moves"
	}
	for i := range game.Len() {
		words = append(words, steps.Of(game.At(i), game.Move(i))...)
	}
	return strings.Join(words, " ")
}
