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

var wholeTables = flag.String("tables", "", "a folder with the whole standard game, for the full-sized trials of perfect play")

// trial is the perfect level with its tables.
type trial struct {
	t testing.TB
	*Engine
	set  *rules.Set
	dice *rand.Rand
}

func newTrial(t testing.TB, small string) *trial {
	text, dir := "standard", *wholeTables
	if dir == "" {
		text, dir = small, t.TempDir()
	}
	set, err := rules.Parse(text)
	tr := &trial{t, New(1), set, rand.New(rand.NewPCG(1, 1))}
	tr.check(err)
	if *wholeTables == "" {
		tr.check(solve.Solve(t.Context(), set, dir, solve.Options{}))
	}
	tr.UseTables(dir)
	t.Cleanup(tr.Close)
	tr.move(t.Context(), rules.NewGame(set.Start()), Perfect) // this opens the tables
	return tr
}

func (tr *trial) check(err error) {
	tr.t.Helper()
	if err != nil {
		tr.t.Fatal(err)
	}
}

func (tr *trial) value(p rules.Position) solve.Value {
	value, err := tr.tables.Probe(p)
	tr.check(err)
	return value
}

func (tr *trial) move(ctx context.Context, game *rules.Game, level Level) Thought {
	thought, err := tr.Think(ctx, Request{Game: game, Level: level, Seed: tr.dice.Uint64(), Nodes: 4000})
	tr.check(cmp.Or(err, thought.Inexact))
	tr.check(game.Play(thought.Line[0]))
	return thought
}

// defend plays the move that puts off the next take for longest.
func (tr *trial) defend(game *rules.Game) {
	p, longest := game.Position(), -1
	var best rules.Move
	moves := p.AppendMoves(nil)
	tr.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, m := range moves {
		turns := 0
		if m.Quiet() {
			var err error
			_, turns, err = tr.tables.Nearest(tr.t.Context(), p.After(m))
			tr.check(err)
		}
		if turns > longest {
			best, longest = m, turns
		}
	}
	tr.check(game.Play(best))
}

func TestPerfectPlayNeverGivesAnythingAway(t *testing.T) {
	tr, games := newTrial(t, "five"), 18
	if *wholeTables != "" {
		games = 1000
	}
	var wins, played [Hardest + 1]int // by the opponent's level, with 0 for chance
	for i := range games {
		game, opponent, side := rules.NewGame(tr.set.Start()), Level(i%9), rules.Side(i%2)
		for !game.Outcome().Over() {
			switch p := game.Position(); {
			case p.Turn() == side:
				ctx, stop := context.WithTimeout(t.Context(), 100*time.Millisecond) // haste may slow a win, but not lose it
				open := solve.Loss                                                  // a move that a repetition or the quiet limit would draw is only a draw
				for _, m := range p.AppendMoves(nil) {
					if !draws(game, m) {
						open = max(open, -tr.value(p.After(m)))
					}
				}
				tr.move(ctx, game, Perfect)
				stop()
				if -tr.value(game.Position()) < open {
					t.Fatalf("it gave the value away in\n%s", record.New(game))
				}
			case opponent == 0:
				moves := p.AppendMoves(nil)
				tr.check(game.Play(moves[tr.dice.IntN(len(moves))]))
			default:
				tr.move(t.Context(), game, opponent)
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
func (tr *trial) longWin(set *rules.Set) (hardest rules.Position) {
	longest := 0
	for range 200 {
		p := tr.wonPosition(set, 10)
		_, turns, err := tr.tables.Nearest(tr.t.Context(), p)
		tr.check(err)
		if turns > longest {
			hardest, longest = p, turns
		}
	}
	return hardest
}

// wonPosition draws one with any numbers of men that a game can have, up to a total.
func (tr *trial) wonPosition(set *rules.Set, most int) rules.Position {
	for {
		setup, order := rules.Setup{}, tr.dice.Perm(set.Board().Points().Count())
		if tr.dice.IntN(4) == 0 {
			setup.Hand[rules.First] = 1 + tr.dice.IntN(set.Men()-1)
			setup.Hand[rules.Second] = setup.Hand[rules.First]
		}
		for side, hand := range setup.Hand {
			for range tr.dice.IntN(set.Men() - hand + 1) {
				setup.Men[side], order = setup.Men[side]|rules.Point(order[0]).Set(), order[1:]
			}
		}
		if p, err := set.Position(setup); err == nil && p.Left(rules.First)+p.Left(rules.Second) <= most {
			if value, err := tr.tables.Probe(p); err == nil && value == solve.Win {
				return p
			}
		}
	}
}

func TestPerfectPlayWinsWonPositionsAgainstPerfectDefence(t *testing.T) {
	tr, count := newTrial(t, "five,fly=on"), 60
	if *wholeTables != "" {
		count = 500
	}
	endless, err := tr.set.With("quiet=0")
	tr.check(err)
	games := make([]*rules.Game, count)
	for i := range games {
		games[i] = rules.NewGame(tr.wonPosition(endless, 2*endless.Men()))
		if i%5 == 0 {
			games[i] = rules.NewGame(tr.longWin(endless))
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
			tr.move(t.Context(), game, Perfect)
		} else {
			tr.defend(game)
		}
		if outcome := game.Outcome(); outcome.Over() {
			if outcome.String() != "1-0" {
				t.Fatalf("it did not win\n%s", record.New(game))
			}
			games, longest = slices.DeleteFunc(games, func(g *rules.Game) bool { return g == game }), max(longest, game.Len())
		}
	}
	t.Logf("the longest game had %d turns", longest)
}

func TestTheWonSmallGamesLastAsLongAsIsKnown(t *testing.T) {
	for text, want := range map[string]int{"three-diagonals": 9, "achi": 11} {
		set, err := rules.Parse(text)
		tr := &trial{t, New(1), set, rand.New(rand.NewPCG(1, 1))}
		tr.check(err)
		game := rules.NewGame(set.Start())
		for !game.Outcome().Over() {
			thought, err := tr.Think(t.Context(), Request{Game: game, Level: Perfect})
			tr.check(cmp.Or(err, game.Play(thought.Line[0])))
		}
		if game.Len() != want || game.Outcome().String() != "1-0" {
			t.Errorf("want a win in %d turns:\n%s", want, record.New(game))
		}
	}
}

func TestALongWinIsNotPromisedAndItsLoserHoldsOut(t *testing.T) {
	if *wholeTables != "" {
		t.Skip("it needs no full-sized trial")
	}
	tr := newTrial(t, "five,quiet=12")
	for tried := 0; tried < 5; {
		p := tr.wonPosition(tr.set, 10)
		_, turns, err := tr.tables.Nearest(t.Context(), p)
		tr.check(err)
		if turns >= 11 && turns <= 16 {
			game := rules.NewGame(p)
			for tried++; game.Position().Quiet() == game.Len() && !game.Outcome().Over(); {
				if first := game.Len() < 2; tr.move(t.Context(), game, Perfect).Slow != (turns > 12) && first {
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
	tr := newTrial(t, "five")
	var chosen, average float64 // the shares of replies that lose
	losing := func(p rules.Position) (share float64) {
		replies := p.AppendMoves(nil)
		for _, reply := range replies {
			if tr.value(p.After(reply)) == solve.Win {
				share += 1 / float64(len(replies))
			}
		}
		return share
	}
	for range 10 {
		game := rules.NewGame(tr.set.Start())
		for game.Len() < 20 && !game.Outcome().Over() {
			p := game.Position()
			drawing := slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return tr.value(p.After(m)) != solve.Draw })
			for _, m := range drawing {
				average += losing(p.After(m)) / float64(len(drawing))
			}
			chosen += losing(p.After(tr.move(t.Context(), game, Perfect).Line[0]))
		}
	}
	t.Logf("%.1f against %.1f", chosen, average)
	if chosen < 1.3*average {
		t.Error("its moves are hardly harder to answer than other drawing ones")
	}
}
