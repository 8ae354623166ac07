package ai_test

import (
	"testing"

	"merels/ai/arena"
	"merels/game/rules"
)

// These are short, seeded matches between the quick levels. docs/engine.md has the whole ladder.
func TestEachQuickLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for _, pair := range [][2]string{{"1", "chance"}, {"novice", "1"}, {"2", "1"}, {"3", "2"}, {"4", "3"}, {"5", "4"}} {
		m := arena.Match{Rules: rules.Standard(), Pairs: 20, Seed: 1}
		for i, text := range pair {
			var err error
			m.Players[i], err = arena.ParsePlayer(text)
			if err != nil {
				t.Fatal(err)
			}
		}
		if score, err := m.Play(t.Context()); err != nil || score.Share() < 0.55 {
			t.Errorf("%v: got %s and %v", pair, score, err)
		}
	}
}
