package savegame_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/clock"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestAFirstWinIsExactlyAWinThatChangesTheStanding(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 20 {
		var kept []savegame.Summary
		for range 30 {
			var seats savegame.Seats
			own, level := rules.Sides[rng.IntN(2)], ai.Level(1+rng.IntN(3))
			seats[own.Other()] = savegame.Seat{Kind: savegame.Bot, Level: level}
			moves, setUp, imported := testgames.Play(t, "standard", "d6 d2"), rng.IntN(8) == 0, rng.IntN(8) == 0
			if setUp {
				moves = rules.NewGame(moves.Position())
			}
			if imported {
				seats = seats.Imported()
			}
			if rng.IntN(5) > 0 {
				moves.Resign(rules.Sides[rng.IntN(2)])
			}
			game := savegame.New(moves, seats, own, clock.Control{}, rng, time.Unix(1e9, 0))
			game.Hints = rng.IntN(2)

			before := savegame.NewStanding(kept, "")
			kept = append(kept, game.Summary())
			after, earned := savegame.NewStanding(kept, ""), !setUp && !imported
			medal := earned && before.Total(level).Wins == 0 && after.Total(level).Wins == 1
			star := earned && !before.Beaten(level) && after.Beaten(level)
			if got, ok := game.FirstWin(kept, ""); got.Medal != medal || got.Star != star || ok != (medal || star) || ok && got.Level != level {
				t.Fatalf("%+v earns %+v after %+v", game.Summary(), got, before)
			}
		}
	}
}
