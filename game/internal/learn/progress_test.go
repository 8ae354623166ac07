//go:build !js

package learn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/learn/rating"
)

var today = time.Date(2027, 3, 1, 23, 0, 0, 0, time.UTC)

func somePuzzles(count int) (all []puzzle.Puzzle) {
	for i := range count {
		all = append(all, puzzle.Puzzle{ID: fmt.Sprint(i), Rating: 100 * i})
	}
	return all
}

func TestOnlyTheFirstAttemptCounts(t *testing.T) {
	p, one := newProgress(), somePuzzles(8)[7]
	p.Miss(one, today)
	after := p.Rating
	p.Solve(one, today)
	if r := p.Puzzles[one.ID]; r.AtOneGo || !r.Solved || !r.Again || after >= rating.FirstForPuzzles || p.Rating != after {
		t.Errorf("got %+v, and a rating of %d", r, p.Rating)
	}
}

func TestAMissedPuzzleComesRoundUntilItIsSolved(t *testing.T) {
	p, all := newProgress(), somePuzzles(30)
	missed := all[29]
	p.Miss(missed, today)
	others := 0
	for next := p.Next(all, nil, today); next.ID != missed.ID; next = p.Next(all, nil, today) {
		p.Solve(next, today)
		others++
	}
	p.Solve(missed, today)
	if others != 5 || p.isDue(missed.ID, today.AddDate(0, 0, 1)) {
		t.Errorf("it came after %d others, and is now %+v", others, p.Puzzles[missed.ID])
	}
}

func TestAStreakLastsUntilADayIsLeftOut(t *testing.T) {
	p, one := newProgress(), somePuzzles(1)[0]
	for _, day := range []int{0, 0, 1, 2} {
		p.Solve(one, today.AddDate(0, 0, day))
	}
	if alive, gone := p.Days(today.AddDate(0, 0, 3)), p.Days(today.AddDate(0, 0, 4)); alive != 3 || gone != 0 {
		t.Errorf("got %d and %d", alive, gone)
	}
}

func TestTheStreakAndTheCountsFollowFromWhatWasDone(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(1, 1)), somePuzzles(20)
	for range 50 {
		p, date := newProgress(), 0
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
		p, skill := newProgress(), rng.Float64()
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
	if testing.Short() {
		t.Skip("it simulates a thousand players")
	}
	const players = 1000
	rng, within := rand.New(rand.NewPCG(3, 3)), 0
	var all []puzzle.Puzzle
	for i := range 115 {
		all = append(all, puzzle.Puzzle{ID: fmt.Sprint(i), Rating: 200 + 20*i})
	}
	for i := range players {
		p, strength := newProgress(), 400+1900*float64(i)/players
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
