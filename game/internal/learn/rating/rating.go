// Package rating has the ratings of the levels, and rates a player by Glicko, Mark Glickman's extension of Elo.
package rating

import (
	"math"

	"merels/ai"
)

// levels has the rating of each level. The ratings come from the standard game's ladder in docs/engine.md, with the
// first level set at 400.
var levels = [ai.Perfect + 1]int{1: 400, 700, 1000, 1330, 1680, 1920, 2120, 2260, 2300}

// OfLevel returns a level's rating.
func OfLevel(level ai.Level) int { return levels[level] }

// NearestLevel returns the level whose rating is nearest to a rating.
func NearestLevel(rating int) ai.Level {
	level := ai.Easiest
	for level < ai.Perfect && 2*rating > levels[level]+levels[level+1] {
		level++
	}
	return level
}

// Telling is the number of results from which a rating is worth showing.
const Telling = 3

// Settled is the number of results from which a rating is no longer provisional.
const Settled = 8

// expected returns the score that a player is expected to make against an opponent, by Elo's formula.
func expected(own, other float64) float64 { return 1 / (1 + math.Pow(10, (other-own)/400)) }

// Result is a weighted score, from 0 to 1, against a rating.
type Result struct {
	Against       int
	Score, Weight float64
}

// Fit returns the performance rating of some results: the rating whose expected score equals their actual score.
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
