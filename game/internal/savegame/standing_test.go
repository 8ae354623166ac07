package savegame_test

import (
	"math/rand/v2"
	"testing"

	"merels/ai"
	"merels/game/internal/savegame"
)

func TestEachFinishedGameAgainstALevelIsInOneTally(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var games []savegame.Summary
	var want savegame.Standing
	for range 600 {
		own, level, result := rng.IntN(2), ai.Level(rng.IntN(int(ai.Perfect)+1)), rng.IntN(4)
		game := savegame.Summary{
			Rules: []string{"standard", "three"}[rng.IntN(2)], Result: []string{"1-0", "0-1", "1/2-1/2", "*"}[result],
			Helped: rng.IntN(3) == 0, Analysis: rng.IntN(9) == 0,
		}
		game.Levels[1-own] = level
		games = append(games, game)
		tally := &want.Alone[level]
		if game.Helped {
			tally = &want.Helped[level]
		}
		switch {
		case level == 0 || game.Analysis || game.Result == "*":
			continue
		case game.Result == "1/2-1/2":
			tally.Draws++
		case result == own:
			tally.Wins++
		default:
			tally.Losses++
		}
		if !game.Helped && game.Rules == "standard" {
			want.Rated++
		}
	}
	if got := savegame.NewStanding(games, ""); got.Alone != want.Alone || got.Helped != want.Helped || got.Rated != want.Rated {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
