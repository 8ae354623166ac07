// Package rating has the Elo ratings of the levels, and works out others from results.
package rating

import (
	"math"
	"slices"

	"merels/ai"
)

// levels follows from the ladder of the standard game in docs/engine.md, with the first level set at 400.
var levels = [ai.Perfect + 1]int{1: 400, 700, 1000, 1330, 1680, 1920, 2120, 2260, 2300}

// OfLevel returns a level's rating.
func OfLevel(level ai.Level) int { return levels[level] }

// NearestLevel returns the one that a rating is best matched with.
func NearestLevel(rating int) ai.Level {
	level := ai.Easiest
	for level < ai.Perfect && 2*rating > levels[level]+levels[level+1] {
		level++
	}
	return level
}

// Settled is the number of results from which a rating is no longer provisional.
const Settled = 8

func expected(own, other float64) float64 { return 1 / (1 + math.Pow(10, (other-own)/400)) }

// Result is a score, from 0 to 1, against a rating.
type Result struct {
	Against       int
	Score, Weight float64
}

// Fit returns the rating that would be expected to score as much as some results have: a performance rating.
func Fit(results []Result) int {
	low, high := 100.0, 3000.0
	for high-low > 0.5 {
		middle, surplus := (low+high)/2, 0.0
		for _, r := range results {
			surplus += r.Weight * (r.Score - expected(middle, float64(r.Against)))
		}
		if surplus > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return int(math.Round(low))
}

// History returns a player's rating after each of the latest games, which come in order of time. Each game weighs a
// little more than the one before. A made-up draw against the last opponent keeps a clean sweep finite.
func History(games []Result) (ratings []int) {
	const shown, remembered, fading = 100, 40, 0.92
	for last := max(len(games)-shown, 0); last < len(games); last++ {
		recent := []Result{{Against: games[last].Against, Score: 0.5, Weight: 0.75}}
		if !slices.ContainsFunc(games[:last+1], func(r Result) bool { return r.Score > 0 }) { // losses alone say little of how near it was
			recent[0].Against = (games[last].Against + levels[ai.Easiest]) / 2
		}
		for i, weight := last, 1.0; i >= max(last-remembered, 0); i, weight = i-1, weight*fading {
			recent = append(recent, Result{games[i].Against, games[i].Score, weight})
		}
		ratings = append(ratings, Fit(recent))
	}
	return ratings
}

// AfterPuzzle returns a rating after one more first attempt, given how many it rests on. The first few move it far.
func AfterPuzzle(own, puzzle int, score float64, attempts int) int {
	k := max(32, 600/float64(attempts+3))
	return max(own+int(math.Round(k*(score-expected(float64(own), float64(puzzle))))), 100)
}
