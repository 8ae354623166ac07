package commentary

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

func TestAFarOffLineNamesNoMillThatTheOpponentNowStandsOn(t *testing.T) {
	words, obstructed := locale.New("en"), 0
	rapid.Check(t, func(t *rapid.T) {
		game := testgames.AnyGame(t)
		var line []rules.Move
		for i := game.Len() - 1; i >= max(game.Len()-30, 0); i-- {
			line = append([]rules.Move{game.Move(i)}, line...)
			p := game.At(i)
			found := idea.Plan(p, line)
			for _, mill := range found.Mills {
				if found.Ply <= Near || mill&p.Men(p.Turn().Other()) == 0 {
					continue
				}
				obstructed++
				if text := Does(words, p, found); text == "" || strings.Contains(text, locale.LineName(p.Rules().Board(), mill)) {
					t.Fatalf("after %d moves it says %q", i, text)
				}
			}
		}
	})
	if obstructed == 0 {
		t.Error("no line had such a mill")
	}
}
