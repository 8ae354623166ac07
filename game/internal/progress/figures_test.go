//go:build !js

package progress

import (
	"math/rand/v2"
	"testing"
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
