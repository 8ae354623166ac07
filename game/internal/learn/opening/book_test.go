package opening

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/clock"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

// playOn adds a few placements to a game against a bot, and has a side resign.
func playOn(t *rapid.T, game *rules.Game) savegame.Game {
	for range rapid.IntRange(1, 4).Draw(t, "moves") {
		if err := game.Play(rapid.SampledFrom(game.Position().AppendMoves(nil)[:3]).Draw(t, "move")); err != nil {
			t.Fatal(err)
		}
	}
	game.Resign(rapid.SampledFrom(rules.Sides[:]).Draw(t, "loser"))
	seats := savegame.Seats{{}, {Kind: savegame.Bot, Level: ai.Easiest}}
	return savegame.New(game, seats, rules.First, clock.Control{}, rand.New(rand.NewPCG(1, 1)), time.Unix(1e9, 0))
}

func TestEachGameCountsOnceAndAContinuationAddsNothingToItsPast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := rules.Standard().Start()
		var games []savegame.Game
		var want, got savegame.Tally
		for range rapid.IntRange(1, 6).Draw(t, "games") {
			games = append(games, playOn(t, rules.NewGame(start)))
			halves, _ := games[len(games)-1].Summary().Points(rules.First)
			want.Add(halves)
		}
		before, classes := newBook(games, ""), map[uint64]bool{}
		for _, m := range start.AppendMoves(nil) {
			if class := ai.Class(start.After(m)); !classes[class] {
				classes[class] = true
				got.Wins, got.Losses = got.Wins+before[class].Wins, got.Losses+before[class].Losses
			}
		}
		if got != want {
			t.Fatalf("the first moves add up to %+v, and the games to %+v", got, want)
		}

		past := rapid.SampledFrom(games).Draw(t, "original").State.Line.Clone()
		for past.Undo(); past.Len() > 1 && rapid.Bool().Draw(t, "undoes"); {
			past.Undo()
		}
		continuation := playOn(t, past.Clone())
		continuation.State.Undos = 1
		after := newBook(append(games, continuation), "")
		for moves := 1; moves <= past.Len(); moves++ {
			if class := ai.Class(past.At(moves)); before[class] != after[class] {
				t.Fatalf("after %d moves, %+v has become %+v", moves, before[class], after[class])
			}
		}
	})
}
