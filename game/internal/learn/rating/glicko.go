package rating

import "math"

// docs/coach.md says how these parameters were chosen.
const (
	// FirstForGames is a newcomer's rating in games. Its nearest level is the easiest, which a newcomer is therefore
	// offered.
	FirstForGames = 500
	// FirstForPuzzles is a newcomer's puzzle rating.
	FirstForPuzzles = 700

	firstDeviation = 500
	// drift is Glicko's c: how far a player's strength may have moved since their last result.
	drift = 25
	// opponentDeviation is the uncertainty in the rating of a level or a puzzle.
	opponentDeviation = 50
	// largestStep bounds the effect of an upset. Glicko's update is linear, and overshoots while the deviation is large.
	largestStep = 500
	lowest      = 100
)

// Outcome is a score of 0, 0.5 or 1 against a rating.
type Outcome struct {
	Against int
	Score   float64
}

// estimate is a rating with its deviation, which is the standard deviation of the true strength from the rating.
type estimate struct{ rating, deviation float64 }

// updated is Glicko's update for one game.
func (e estimate) updated(opponent estimate, score float64) estimate {
	const q = math.Ln10 / 400
	g := 1 / math.Sqrt(1+3*q*q*opponent.deviation*opponent.deviation/(math.Pi*math.Pi))
	expectation := expected(g*e.rating, g*opponent.rating)
	variance := 1 / (1/(e.deviation*e.deviation) + q*q*g*g*expectation*(1-expectation))
	return estimate{e.rating + q*variance*g*(score-expectation), math.Sqrt(variance)}
}

// after returns the estimate after one outcome, which it treats as a whole rating period.
func (e estimate) after(o Outcome) estimate {
	e.deviation = min(math.Hypot(e.deviation, drift), firstDeviation)
	next := e.updated(estimate{float64(o.Against), opponentDeviation}, o.Score)
	next.rating = max(min(next.rating, e.rating+largestStep), e.rating-largestStep, lowest)
	return next
}

// History returns a player's rating after each of their games, which come in the order in which they ended.
// The deviation stays at its first value for as long as they have only won, because wins set no upper bound on a strength.
// Otherwise a strong player, who starts with the easiest level, would stall far below their strength.
func History(games []Outcome) (ratings []int) {
	own, onlyWins := estimate{FirstForGames, firstDeviation}, true
	for _, game := range games {
		own, onlyWins = own.after(game), onlyWins && game.Score == 1
		if onlyWins {
			own.deviation = firstDeviation
		}
		ratings = append(ratings, int(math.Round(own.rating)))
	}
	return ratings
}

// AfterPuzzle returns the player's puzzle rating after one more first attempt, given how many earlier first attempts
// solved and missed their puzzles.
//
// The deviation is not stored, so it is rebuilt from those counts. Puzzles are chosen near the player's rating, so each
// pair of a solve and a miss counts as two even contests.
func AfterPuzzle(own, solved, missed int, attempt Outcome) int {
	const settledAfter = 200 // From there on, drift and results cancel out.
	e := estimate{FirstForPuzzles, firstDeviation}
	for range min(2*solved, 2*missed, settledAfter) {
		e = e.after(Outcome{Against: FirstForPuzzles, Score: 0.5})
	}
	e.rating = float64(own)
	return int(math.Round(e.after(attempt).rating))
}
