package ai

import (
	"cmp"
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

var fullTablebase = flag.String("tables", "", "a folder with the whole standard game, for the full-sized tests of perfect play")

// fixture is the perfect level with its tablebase.
type fixture struct {
	t testing.TB
	*Engine
	set *rules.Set
	rng *rand.Rand
}

func newFixture(t testing.TB, small string) *fixture {
	text, dir := "standard", *fullTablebase
	if dir == "" {
		text, dir = small, t.TempDir()
	}
	set, err := rules.Parse(text)
	f := &fixture{t, New(1), set, rand.New(rand.NewPCG(1, 1))}
	f.check(err)
	if *fullTablebase == "" {
		f.check(solve.Solve(t.Context(), set, dir, solve.Options{}))
	}
	f.UseTables(dir)
	t.Cleanup(f.Close)
	f.move(t.Context(), rules.NewGame(set.Start()), Perfect) // this opens the tablebase
	return f
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) value(p rules.Position) solve.Value {
	value, err := f.tablebase.Probe(p)
	f.check(err)
	return value
}

func (f *fixture) move(ctx context.Context, game *rules.Game, level Level) Result {
	result, err := f.Think(ctx, Request{Game: game, Level: level, Seed: f.rng.Uint64(), Nodes: 4000})
	f.check(cmp.Or(err, result.Inexact))
	f.check(game.Play(result.Line[0]))
	return result
}

// defend plays the move that puts off the next take for longest.
func (f *fixture) defend(game *rules.Game) {
	p, longest := game.Position(), -1
	var best rules.Move
	moves := p.AppendMoves(nil)
	f.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, m := range moves {
		turns := 0
		if m.Quiet() {
			var err error
			_, turns, err = f.tablebase.Nearest(f.t.Context(), p.After(m))
			f.check(err)
		}
		if turns > longest {
			best, longest = m, turns
		}
	}
	f.check(game.Play(best))
}

func TestPerfectPlayNeverGivesAnythingAway(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	f, games := newFixture(t, "five,take=never"), 18
	if *fullTablebase != "" {
		games = 1000
	}
	var wins, played [Hardest + 1]int // by the opponent's level, with 0 for chance
	for i := range games {
		game, opponent, side := rules.NewGame(f.set.Start()), Level(i%9), rules.Side(i%2)
		for !game.Outcome().Over() {
			switch p := game.Position(); {
			case p.Turn() == side:
				ctx, stop := context.WithTimeout(t.Context(), 100*time.Millisecond) // haste may slow a win, but not lose it
				open := solve.Loss                                                  // a move that a repetition or the quiet limit would draw is only a draw
				for _, m := range p.AppendMoves(nil) {
					if !draws(game, m) {
						open = max(open, -f.value(p.After(m)))
					}
				}
				f.move(ctx, game, Perfect)
				stop()
				if -f.value(game.Position()) < open {
					t.Fatalf("it gave the value away in\n%s", record.New(game))
				}
			case opponent == 0:
				moves := p.AppendMoves(nil)
				f.check(game.Play(moves[f.rng.IntN(len(moves))]))
			default:
				f.move(t.Context(), game, opponent)
			}
		}
		played[opponent]++
		if game.Outcome().Won() && game.Outcome().Winner != side {
			t.Fatalf("it lost\n%s", record.New(game))
		} else if game.Outcome().Won() {
			wins[opponent]++
		}
	}
	t.Logf("won %v of %v", wins, played)
}

// longWin picks the longest of many wins, because most are over in a few turns.
func (f *fixture) longWin(set *rules.Set) (hardest rules.Position) {
	longest := 0
	for range 200 {
		p := f.wonPosition(set, 10)
		_, turns, err := f.tablebase.Nearest(f.t.Context(), p)
		f.check(err)
		if turns > longest {
			hardest, longest = p, turns
		}
	}
	return hardest
}

// wonPosition picks a won position with any numbers of men that a game can have, up to a total.
func (f *fixture) wonPosition(set *rules.Set, most int) rules.Position {
	for {
		setup, order := rules.Setup{}, f.rng.Perm(set.Board().Points().Count())
		if f.rng.IntN(4) == 0 {
			setup.Hand[rules.First] = 1 + f.rng.IntN(set.Men()-1)
			setup.Hand[rules.Second] = setup.Hand[rules.First]
		}
		for side, hand := range setup.Hand {
			for range f.rng.IntN(set.Men() - hand + 1) {
				setup.Men[side], order = setup.Men[side]|rules.Point(order[0]).Set(), order[1:]
			}
		}
		if p, err := set.Position(setup); err == nil && p.Left(rules.First)+p.Left(rules.Second) <= most {
			if value, err := f.tablebase.Probe(p); err == nil && value == solve.Win {
				return p
			}
		}
	}
}

func TestPerfectPlayWinsWonPositionsAgainstPerfectDefence(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	f, count := newFixture(t, "five,fly=on"), 60
	if *fullTablebase != "" {
		count = 500
	}
	endless, err := f.set.With("quiet=0")
	f.check(err)
	games := make([]*rules.Game, count)
	for i := range games {
		games[i] = rules.NewGame(f.wonPosition(endless, 2*endless.Men()))
		if i%5 == 0 {
			games[i] = rules.NewGame(f.longWin(endless))
		}
	}
	// The games go down through the sectors together, so that no distances are worked out twice.
	stage := func(g *rules.Game) int {
		p := g.Position()
		first, second := p.Left(rules.First), p.Left(rules.Second)
		return 1e4*(p.InHand(rules.First)+p.InHand(rules.Second)) + 100*(first+second) + max(first, second)
	}
	longest := 0
	for len(games) > 0 {
		game := slices.MaxFunc(games, func(a, b *rules.Game) int { return stage(a) - stage(b) })
		if game.Position().Turn() == rules.First {
			f.move(t.Context(), game, Perfect)
		} else {
			f.defend(game)
		}
		if outcome := game.Outcome(); outcome.Over() {
			if outcome.String() != "1-0" {
				t.Fatalf("it did not win\n%s", record.New(game))
			}
			games = slices.DeleteFunc(games, func(g *rules.Game) bool { return g == game })
			longest = max(longest, game.Len())
		}
	}
	t.Logf("the longest game had %d turns", longest)
}

func TestTheWonSmallGamesLastAsLongAsIsKnown(t *testing.T) {
	for text, want := range map[string]int{"three-diagonals": 9, "achi": 11} {
		set, err := rules.Parse(text)
		f := &fixture{t, New(1), set, rand.New(rand.NewPCG(1, 1))}
		f.check(err)
		game := rules.NewGame(set.Start())
		for !game.Outcome().Over() {
			result, err := f.Think(t.Context(), Request{Game: game, Level: Perfect})
			f.check(cmp.Or(err, game.Play(result.Line[0])))
		}
		if game.Len() != want || game.Outcome().String() != "1-0" {
			t.Errorf("want a win in %d turns:\n%s", want, record.New(game))
		}
	}
}

func TestALongWinIsNotPromisedAndItsLoserHoldsOut(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	if *fullTablebase != "" {
		t.Skip("it needs no full-sized run")
	}
	f := newFixture(t, "five,take=never,quiet=12")
	for tried := 0; tried < 5; {
		p := f.wonPosition(f.set, 10)
		_, turns, err := f.tablebase.Nearest(t.Context(), p)
		f.check(err)
		if turns >= 11 && turns <= 16 {
			game := rules.NewGame(p)
			tried++
			for game.Position().Quiet() == game.Len() && !game.Outcome().Over() {
				first := game.Len() < 2
				result := f.move(t.Context(), game, Perfect)
				if first && result.Slow != (turns > 12) {
					t.Errorf("a win in %d is misjudged:\n%s", turns, record.New(game))
				}
			}
			if drawn := game.Outcome().Reason == rules.QuietTurns; drawn != (turns > 12) {
				t.Errorf("a win in %d went\n%s", turns, record.New(game))
			}
		}
	}
}

func TestInADrawItChoosesWhatIsHardestToHold(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	f := newFixture(t, "five,take=never")
	var chosen, average float64 // the shares of replies that lose
	losing := func(p rules.Position) (share float64) {
		replies := p.AppendMoves(nil)
		for _, reply := range replies {
			if f.value(p.After(reply)) == solve.Win {
				share += 1 / float64(len(replies))
			}
		}
		return share
	}
	for range 10 {
		game := rules.NewGame(f.set.Start())
		for game.Len() < 20 && !game.Outcome().Over() {
			p := game.Position()
			drawing := slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return f.value(p.After(m)) != solve.Draw })
			for _, m := range drawing {
				average += losing(p.After(m)) / float64(len(drawing))
			}
			chosen += losing(p.After(f.move(t.Context(), game, Perfect).Line[0]))
		}
	}
	t.Logf("%.1f against %.1f", chosen, average)
	if chosen < 1.3*average {
		t.Error("its moves are hardly harder to answer than other drawing ones")
	}
}

func TestTheSmallGamesArePlayedPerfectlyWithNoFolder(t *testing.T) {
	for text, want := range map[string]bool{"four": true, "five,quiet=30": true, "six,first=dark": true, "achi": true, "six,fly=on": false, "seven": false} {
		set, err := rules.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		result, err := New(1).Think(t.Context(), Request{Game: rules.NewGame(set.Start()), Level: Perfect, Nodes: 500})
		if err != nil || Solved(set) != want || (result.Values != nil) != want || (result.Inexact == nil) != want {
			t.Errorf("%s: %+v, %v", text, result, err)
		}
	}
}
