//go:build !js

package learn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"merels/game/internal/learn/puzzle"
)

func TestTheStreakAndTheCountsFollowFromWhatWasDone(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(1, 1)), some(20)
	for range 50 {
		p, date := empty(), 0
		solvedOn, atOneGo := map[int]bool{}, map[string]bool{}
		for range 60 {
			date += []int{0, 0, 1, 1, 1, 2}[rng.IntN(6)]
			one, now, solves := all[rng.IntN(len(all))], today.AddDate(0, 0, date), rng.IntN(3) > 0
			if _, tried := atOneGo[one.ID]; !tried {
				atOneGo[one.ID] = solves
			}
			if solves {
				p.Solve(one, now)
				solvedOn[date] = true
			} else {
				p.Miss(one, now)
			}
			streak, last := 0, date
			if !solvedOn[last] {
				last--
			}
			for solvedOn[last-streak] {
				streak++
			}
			if p.Days(now) != streak || len(p.Puzzles) != len(atOneGo) || p.Rated != len(atOneGo) || p.Puzzles[one.ID].AtOneGo != atOneGo[one.ID] {
				t.Fatalf("on day %d of %v, with %v at one go, it has %+v", date, solvedOn, atOneGo, p)
			}
		}
	}
}

func TestAMissNeverRaisesThePuzzleRatingAndASolveNeverLowersIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		p, skill := empty(), rng.Float64()
		for range 100 {
			one, before := puzzle.Puzzle{ID: fmt.Sprint(rng.IntN(200)), Rating: 100 + rng.IntN(2500)}, p.Rating
			solves := rng.Float64() < skill
			if solves {
				p.Solve(one, today)
			} else {
				p.Miss(one, today)
			}
			if p.Rating != before && solves != (p.Rating > before) {
				t.Fatalf("%+v, solved %v, takes the rating from %d to %d", one, solves, before, p.Rating)
			}
		}
	}
}

func TestMostSolversAreRatedWithin150PointsAfter20Puzzles(t *testing.T) {
	const players = 1000
	rng, within := rand.New(rand.NewPCG(3, 3)), 0
	var all []puzzle.Puzzle
	for i := range 115 {
		all = append(all, puzzle.Puzzle{ID: fmt.Sprint(i), Rating: 200 + 20*i})
	}
	for i := range players {
		p, strength := empty(), 400+1900*float64(i)/players
		for p.Rated < 20 {
			one := p.Next(all, nil, today)
			if rng.Float64() < 1/(1+math.Pow(10, (float64(one.Rating)-strength)/400)) {
				p.Solve(one, today)
			} else {
				p.Miss(one, today)
			}
		}
		if math.Abs(float64(p.Rating)-strength) <= 150 {
			within++
		}
	}
	t.Logf("%d of %d players", within, players)
	if 100*within < 85*players {
		t.Fail()
	}
}
