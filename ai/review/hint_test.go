package review

import (
	"math/rand/v2"
	"testing"

	"merels/ai"
	"merels/ai/idea"
	"merels/game/record"
	"merels/game/rules"
)

func hintFor(t *testing.T, a *Analyser, game *rules.Game, seed uint64) (hint []rules.Move, choices []Choice) {
	t.Helper()
	engines, err := a.engine.Think(t.Context(), ai.Request{Game: game, Level: ai.Hardest, Nodes: 500, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	choices, err = a.Choices(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	return Hint(game, engines.Line, choices), choices
}

func TestTheFirstHintIsACrossing(t *testing.T) {
	a := NewAnalyser(t.Context(), rules.Standard(), Options{Nodes: 200})
	defer a.Close()
	for seed, moves := range []string{"", "a7", "d6", "d6 d2", "a1 g7"} {
		game := read(t, `[Rules "standard"] `+moves+" *")
		if hint, _ := hintFor(t, a, game, uint64(seed)); !idea.Crossings(rules.Standard().Board()).Has(hint[0].To) {
			t.Errorf("after %q the hint is %v", moves, hint[0])
		}
	}
}

func TestAHintKeepsTheValue(t *testing.T) {
	set, _ := rules.Parse("six")
	a, rng := NewAnalyser(t.Context(), set, Options{Nodes: 100}), rand.New(rand.NewPCG(1, 1))
	defer a.Close()
	for range 3 {
		for game := rules.NewGame(set.Start()); game.Len() < 16 && !game.Outcome().Over(); {
			hint, choices := hintFor(t, a, game, 1)
			for _, c := range choices {
				if c.Line[0] == hint[0] && c.Value() != choices[0].Value() {
					t.Errorf("the hint is %+v, in\n%s", c, record.New(game))
				}
			}
			_ = game.Play(choices[rng.IntN(len(choices))].Line[0]) // Every choice is legal.
		}
	}
}
