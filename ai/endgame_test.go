package ai

import (
	"cmp"
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// randomWin picks a won position whose first take is at least the given number of turns away.
func (f *fixture) randomWin(movers, opponents, fewestTurns int) rules.Position {
	for {
		var setup rules.Setup
		for i, point := range f.rng.Perm(24)[:movers+opponents] {
			setup.Men[min(i/movers, 1)] |= rules.Point(point).Set()
		}
		p, err := f.set.Position(setup)
		f.check(err)
		if f.value(p) == solve.Win && !p.Outcome().Over() {
			_, turns, err := f.tablebase.Nearest(f.t.Context(), p)
			f.check(err)
			if turns >= fewestTurns {
				return p
			}
		}
	}
}

// randomTimelyWin picks a position that the perfect level wins within the quiet limit.
func (f *fixture) randomTimelyWin(movers, opponents, fewestTurns int) rules.Position {
	for {
		p := f.randomWin(movers, opponents, fewestTurns)
		if f.against(p, func(game *rules.Game) { f.move(f.t.Context(), game, Perfect) }).Outcome().Won() {
			return p
		}
	}
}

// against has the engine play the first side against the longest defence.
func (f *fixture) against(p rules.Position, move func(*rules.Game)) *rules.Game {
	game := rules.NewGame(p)
	for !game.Outcome().Over() {
		switch {
		case game.Position().Turn() == rules.First:
			move(game)
		case f.value(game.Position()) == solve.Loss:
			f.defend(game)
		default:
			game.Declare(rules.Outcome{Reason: rules.Agreement}) // the win is gone
		}
	}
	return game
}

func TestItWinsTheSmallEndgames(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	f := &fixture{t: t, Engine: New(1), set: rules.Standard(), rng: rand.New(rand.NewPCG(1, 1))}
	f.tablebase = builtIn(t, rules.Standard())
	for _, men := range [][3]int{{3, 3, 7}, {3, 4, 3}, {4, 4, 3}} {
		for range 3 {
			p := f.randomWin(men[0], men[1], men[2])
			engine := New(4)
			game := f.against(p, func(game *rules.Game) { f.think(t.Context(), engine, Request{Game: game, Nodes: 30_000}) })
			if game.Outcome().String() != "1-0" {
				t.Errorf("it did not win\n%s", record.New(game))
			}
		}
	}
}

// The win needs a slow blockade, which the network alone would miss.
func TestItWinsALongSixAgainstFour(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	p, err := record.ParseFEN(rules.Standard(), "**OO*@*O/*@**O@*@/O*****O* w m s 6 0 4 0 0 0 0 0 0 0 0 0 1")
	f := &fixture{t: t, Engine: New(4), rng: rand.New(rand.NewPCG(1, 1))}
	game := rules.NewGame(p)
	f.check(err)
	for !game.Outcome().Over() {
		f.think(t.Context(), f.Engine, Request{Game: game, Nodes: 20_000})
	}
	if game.Outcome().String() != "1-0" {
		t.Errorf("it did not win\n%s", record.New(game))
	}
}

func (f *fixture) think(ctx context.Context, engine *Engine, req Request) {
	req.Seed = f.rng.Uint64()
	result, err := engine.Think(ctx, req)
	f.check(err)
	f.check(req.Game.Play(result.Line[0]))
}

// BenchmarkAgainstFour counts how many won endings against four men the engine wins, with no tablebase and 100 ms a
// move.
func BenchmarkAgainstFour(b *testing.B) {
	if *fullTablebase == "" {
		b.Skip("it needs -tables")
	}
	for _, c := range []struct {
		name                string
		movers, fewestTurns int
	}{{"7v4", 7, 0}, {"6v4", 6, 0}, {"7v4 from 11 turns", 7, 11}, {"6v4 from 11 turns", 6, 11}} {
		b.Run(c.name, func(b *testing.B) {
			f, won := newFixture(b, ""), 0
			for b.Loop() {
				engine := New(32)
				game := f.against(f.randomTimelyWin(c.movers, 4, c.fewestTurns), func(game *rules.Game) {
					ctx, stop := context.WithTimeout(b.Context(), 100*time.Millisecond)
					defer stop()
					f.think(ctx, engine, Request{Game: game})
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

// Close to the quiet limit, some moves draw although the tablebase calls them won or lost.
func TestSmallEndgamesArePlayedUpToTheQuietLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	dir, rng, engine := t.TempDir(), rand.New(rand.NewPCG(4, 4)), New(1)
	if err := solve.Solve(t.Context(), rules.Standard(), dir, solve.Options{UpTo: 4}); err != nil {
		t.Fatal(err)
	}
	engine.UseTables(dir)
	defer engine.Close()
	for i := range 200 {
		setup, level := rules.Setup{Quiet: 99 - rng.IntN(3)}, Hardest
		for j, point := range rng.Perm(24)[:6+rng.IntN(3)] {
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
		result, err := engine.Think(t.Context(), Request{Game: game, Level: level, Seed: 1, Nodes: 500})
		err = cmp.Or(err, result.Inexact)
		if err != nil || game.Play(result.Line[0]) != nil {
			t.Errorf("level %d at %s: %+v, %v", level, record.FormatFEN(p), result, err)
		}
	}
}

func TestThePerfectLevelDefendsASmallEndgameLongestWithNoTables(t *testing.T) {
	f := &fixture{t: t, Engine: New(1), set: rules.Standard(), rng: rand.New(rand.NewPCG(2, 2))}
	f.tablebase = builtIn(t, rules.Standard())
	for range 5 {
		game := rules.NewGame(f.randomWin(3, 3, 7))
		_, plies, err := f.tablebase.Nearest(t.Context(), game.Position())
		f.check(err)
		for !game.Outcome().Over() {
			result, err := f.Think(t.Context(), Request{Game: game, Level: Perfect, Seed: 1, Nodes: 200})
			f.check(cmp.Or(err, result.Inexact))
			if left := plies - game.Len(); game.Len()%2 == 0 && result.End != left {
				t.Fatalf("it sees the end in %d plies, want %d", result.End, left)
			}
			f.check(game.Play(result.Line[0]))
		}
	}
}
