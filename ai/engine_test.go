package ai_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"merels/ai"
	"merels/game/record"
	"merels/game/rules"
)

func read(t *testing.T, pgn string) *rules.Game {
	t.Helper()
	records, err := record.Read(strings.NewReader(pgn))
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Game
}

func setUp(t *testing.T, fen string) *rules.Game { return read(t, `[FEN "`+fen+`"]`) }

// play asks for a move, and makes it.
func play(ctx context.Context, t *testing.T, e *ai.Engine, req ai.Request) rules.Move {
	t.Helper()
	result, err := e.Think(ctx, req)
	if err != nil {
		t.Fatalf("%v in\n%s", err, record.New(req.Game))
	}
	if err := req.Game.Play(result.Line[0]); err != nil {
		t.Fatalf("%v in\n%s", err, record.New(req.Game))
	}
	return result.Line[0]
}

func TestPlaysEveryPresetToItsEndWithNoTimeAtAll(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	engine := ai.New(1)
	for i, set := range rules.Presets() {
		game := rules.NewGame(set.Start())
		for !game.Outcome().Over() {
			play(cancelled, t, engine, ai.Request{Game: game, Level: ai.Level((game.Len() + i) % 9), Seed: 1})
		}
		if _, err := engine.Think(t.Context(), ai.Request{Game: game}); !errors.Is(err, ai.ErrGameOver) {
			t.Errorf("%s: after the end, got %v", set, err)
		}
	}
}

func TestMovesInALostPosition(t *testing.T) {
	game := setUp(t, "@@****@*/***@@*@*/**O*O**O w m s 3 0 6 0 0 0 0 0 0 0 0 0 1")
	result, err := ai.New(1).Think(t.Context(), ai.Request{Game: game, Depth: 6})
	if err != nil || result.End >= 0 {
		t.Fatalf("got an end in %d and %v, want a forced loss", result.End, err)
	}
	if err := game.Play(result.Line[0]); err != nil {
		t.Error(err)
	}
}

func TestFillsTheLastPointOfTheBoard(t *testing.T) {
	game := read(t, `[Rules "twelve"] [FEN "O@O@O@O@/@O@O@O@O/O@O@O@O* b p p 12 0 11 1 0 0 0 0 0 0 0 0 12"]`)
	play(t.Context(), t, ai.New(1), ai.Request{Game: game})
	if got := game.Outcome().Reason; got != rules.FullBoard {
		t.Errorf("got %v, want a full board", got)
	}
}

func TestKeepsToItsNodesAfterALongGame(t *testing.T) {
	game, rng := read(t, `[Rules "standard,quiet=0"] d6 d2 b4 f4 a7 g1 g7 a1 c5 e3 e5 c3 b2 f6 f2 b6 d3 d5`), rand.New(rand.NewPCG(1, 1))
	for game.Len() < 2000 {
		moves := game.Position().AppendMoves(nil)
		m := moves[rng.IntN(len(moves))]
		if m.Takes == 0 && game.Play(m) == nil && game.Outcome().Over() {
			game.Undo()
		}
	}
	const nodes = 20_000
	result, err := ai.New(1).Think(t.Context(), ai.Request{Game: game, Nodes: nodes})
	if err != nil || result.Nodes > nodes+100 || result.Depth < 3 {
		t.Errorf("got depth %d after %d nodes, and %v", result.Depth, result.Nodes, err)
	}
}

func TestDoesNotRepeatWhenAhead(t *testing.T) {
	const ahead = `[FEN "O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 1"] `
	for level := ai.Level(3); level <= ai.Hardest; level++ {
		first := read(t, ahead)
		m := play(t.Context(), t, ai.New(1), ai.Request{Game: first, Level: level, Seed: 1, Nodes: 20_000})
		if m.Takes != 0 {
			t.Fatal("the position should offer no take")
		}
		// Both players go there and back: the favourite move would now bring its position a second time.
		reply := first.Position().AppendMoves(nil)[0]
		for _, step := range []rules.Move{reply, {From: m.To, To: m.From}, {From: reply.To, To: reply.From}} {
			if err := first.Play(step); err != nil {
				t.Fatal(err)
			}
		}
		if again := play(t.Context(), t, ai.New(1), ai.Request{Game: first, Level: level, Seed: 1, Nodes: 20_000}); again == m {
			t.Errorf("level %d shuffles:\n%s", level, record.New(first))
		}
	}
}

// In each position, six men can take one of four, which only draws because the other three then fly. Only the given move
// wins.
func TestDelaysATakeThatWouldLetTheOpponentFly(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
	for board, want := range map[string]string{
		"@O*@***@/**O@O*O*/***O*O**": "b4-c4",
		"O*@@O**@/*****O@*/**O*O**O": "g4-f4",
		"*O*@@O**/O**@*O**/O****O@*": "b2-d2",
	} {
		game := setUp(t, board+" w m s 6 0 4 0 0 0 0 0 0 0 0 0 1")
		m := play(t.Context(), t, ai.New(1), ai.Request{Game: game, Level: ai.Hardest, Seed: 1})
		if got := record.FormatMove(game.Position().Rules().Board(), m); got != want {
			t.Errorf("%s: got %s, want %s", board, got, want)
		}
	}
}

func opening(t *testing.T, e *ai.Engine, level ai.Level, seed uint64) [4]rules.Move {
	game := rules.NewGame(rules.Standard().Start())
	var moves [4]rules.Move
	for i := range moves {
		moves[i] = play(t.Context(), t, e, ai.Request{Game: game, Level: level, Seed: seed, Nodes: 5000})
	}
	return moves
}

func TestOpeningsVaryWithTheSeedAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
	engine := ai.New(1)
	for level := ai.Easiest; level <= ai.Hardest; level++ {
		seen := map[[4]rules.Move]bool{}
		for seed := range uint64(10) {
			seen[opening(t, engine, level, seed)] = true
		}
		if len(seen) < 7 {
			t.Errorf("level %d has %d openings in 10 games", level, len(seen))
		}
		if !seen[opening(t, ai.New(64), level, 3)] {
			t.Errorf("level %d plays otherwise on another engine with the same seed", level)
		}
	}
}

func TestRefusesABadRequest(t *testing.T) {
	game := rules.NewGame(rules.Standard().Start())
	for want, req := range map[string]ai.Request{
		"no game":  {},
		"no level": {Game: game, Level: 42},
		"is legal": {Game: game, Among: []rules.Move{{From: 1, To: 2}}},
	} {
		if _, err := ai.New(1).Think(t.Context(), req); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkCancel times how long a search goes on after it is told to stop.
func BenchmarkCancel(b *testing.B) {
	engine, game := ai.New(32), rules.NewGame(rules.Standard().Start())
	var worst time.Duration
	for b.Loop() {
		deadline := time.Now().Add(20 * time.Millisecond)
		ctx, cancel := context.WithDeadline(b.Context(), deadline)
		_, err := engine.Think(ctx, ai.Request{Game: game})
		cancel()
		if err != nil {
			b.Fatal(err)
		}
		worst = max(worst, time.Since(deadline))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
