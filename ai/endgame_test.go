package ai

import (
	"cmp"
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"merels/ai/internal/exact"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// drawWin draws a position that is won, in at least so many turns to the first take.
func (tr *trial) drawWin(movers, waiters, fewestTurns int) rules.Position {
	for {
		var setup rules.Setup
		for i, point := range tr.dice.Perm(24)[:movers+waiters] {
			setup.Men[min(i/movers, 1)] |= rules.Point(point).Set()
		}
		p, err := tr.set.Position(setup)
		tr.check(err)
		if tr.value(p) == solve.Win && !p.Outcome().Over() {
			_, turns, err := tr.tables.Nearest(tr.t.Context(), p)
			tr.check(err)
			if turns >= fewestTurns {
				return p
			}
		}
	}
}

// drawTimelyWin draws one that the perfect level wins within the quiet limit.
func (tr *trial) drawTimelyWin(movers, waiters, fewestTurns int) rules.Position {
	for {
		p := tr.drawWin(movers, waiters, fewestTurns)
		if tr.against(p, func(game *rules.Game) { tr.move(tr.t.Context(), game, Perfect) }).Outcome().Won() {
			return p
		}
	}
}

// against plays the first side against the longest defence.
func (tr *trial) against(p rules.Position, move func(*rules.Game)) *rules.Game {
	game := rules.NewGame(p)
	for !game.Outcome().Over() {
		switch {
		case game.Position().Turn() == rules.First:
			move(game)
		case tr.value(game.Position()) == solve.Loss:
			tr.defend(game)
		default:
			game.AgreeDraw() // the win is gone
		}
	}
	return game
}

func TestItWinsTheSmallEndgames(t *testing.T) {
	tr := &trial{t: t, Engine: New(1), set: rules.Standard(), dice: rand.New(rand.NewPCG(1, 1))}
	tr.tables = exact.Tables()
	for _, men := range [][3]int{{3, 3, 7}, {3, 4, 3}, {4, 4, 3}} {
		for range 3 {
			p := tr.drawWin(men[0], men[1], men[2])
			engine := New(4)
			game := tr.against(p, func(game *rules.Game) { tr.think(t.Context(), engine, Request{Game: game, Nodes: 30_000}) })
			if game.Outcome().String() != "1-0" {
				t.Errorf("it did not win\n%s", record.New(game))
			}
		}
	}
}

// The win is a slow squeeze, which the network alone lets go.
func TestItWinsALongSixAgainstFour(t *testing.T) {
	p, err := record.ParseFEN(rules.Standard(), "**OO*@*O/*@**O@*@/O*****O* w m s 6 0 4 0 0 0 0 0 0 0 0 0 1")
	tr := &trial{t: t, Engine: New(4), dice: rand.New(rand.NewPCG(1, 1))}
	game := rules.NewGame(p)
	for tr.check(err); !game.Outcome().Over(); {
		tr.think(t.Context(), tr.Engine, Request{Game: game, Nodes: 20_000})
	}
	if game.Outcome().String() != "1-0" {
		t.Errorf("it did not win\n%s", record.New(game))
	}
}

func (tr *trial) think(ctx context.Context, engine *Engine, req Request) {
	req.Seed = tr.dice.Uint64()
	thought, err := engine.Think(ctx, req)
	tr.check(err)
	tr.check(req.Game.Play(thought.Line[0]))
}

// BenchmarkAgainstFour counts how many won endings against four men it wins, with no tables and 100 ms a move.
func BenchmarkAgainstFour(b *testing.B) {
	if *wholeTables == "" {
		b.Skip("it needs -tables")
	}
	for _, c := range []struct {
		name                string
		movers, fewestTurns int
	}{{"7v4", 7, 0}, {"6v4", 6, 0}, {"7v4 from 11 turns", 7, 11}, {"6v4 from 11 turns", 6, 11}} {
		b.Run(c.name, func(b *testing.B) {
			tr, won := newTrial(b, ""), 0
			for b.Loop() {
				engine := New(32)
				game := tr.against(tr.drawTimelyWin(c.movers, 4, c.fewestTurns), func(game *rules.Game) {
					ctx, stop := context.WithTimeout(b.Context(), 100*time.Millisecond)
					defer stop()
					tr.think(ctx, engine, Request{Game: game})
				})
				if game.Outcome().String() == "1-0" {
					won++
				} else if testing.Verbose() {
					b.Log(record.New(game))
				}
			}
			b.ReportMetric(100*float64(won)/float64(b.N), "%won")
		})
	}
}

// Next to the quiet limit, moves draw that the tables call won or lost.
func TestSmallEndgamesArePlayedUpToTheQuietLimit(t *testing.T) {
	dir, dice, engine := t.TempDir(), rand.New(rand.NewPCG(4, 4)), New(1)
	if err := solve.Solve(t.Context(), rules.Standard(), dir, solve.Options{UpTo: 4}); err != nil {
		t.Fatal(err)
	}
	engine.UseTables(dir)
	defer engine.Close()
	for i := range 200 {
		setup, level := rules.Setup{Quiet: 99 - dice.IntN(3)}, Hardest
		for j, point := range dice.Perm(24)[:6+dice.IntN(3)] {
			setup.Men[j%2] |= rules.Point(point).Set()
		}
		if i%2 == 0 {
			level = Perfect
		}
		p, err := rules.Standard().Position(setup)
		if err != nil {
			t.Fatal(err)
		}
		game := rules.NewGame(p)
		thought, err := engine.Think(t.Context(), Request{Game: game, Level: level, Seed: 1, Nodes: 500})
		err = cmp.Or(err, thought.Inexact)
		if err != nil || game.Play(thought.Line[0]) != nil {
			t.Errorf("level %d at %s: %+v, %v", level, record.FormatFEN(p), thought, err)
		}
	}
}
