package arena

import (
	"fmt"
	"math"

	"merels/game/record"
	"merels/game/rules"
)

// Score holds the first player's results. Its error margins are computed over pairs, because the two games of an opening
// are not independent.
type Score struct {
	Wins, Draws, Losses int
	Forfeits            [2]int // by player; forfeits also count among the wins and losses
	Faults              int    // the forfeits that were not on the clock: an engine died, hung or moved illegally
	pairs               [5]int // the number of pairs, by the half points that the first player scored in the pair
}

func (s *Score) add(games [2]*record.Record) {
	halves := 0
	for i, r := range games {
		outcome := r.Game.Outcome()
		loser := 0
		switch {
		case !outcome.Won():
			s.Draws++
			halves++
		case outcome.Winner == rules.Side(i):
			s.Wins++
			halves += 2
			loser = 1
		default:
			s.Losses++
		}
		if outcome.Reason == rules.Resignation {
			s.Forfeits[loser]++
		}
	}
	s.pairs[halves]++
}

// Games returns the number of games played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Share returns the share of the points, from 0 to 1.
func (s Score) Share() float64 {
	if s.Games() == 0 {
		return 0.5
	}
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games())
}

// variance returns the variance of the share. It adds one imagined pair, half won and half lost, so that a few equal
// results do not look like a certainty.
func (s Score) variance() float64 {
	share, pairs := s.Share(), float64(s.Games()/2)
	squares := (share*share + (1-share)*(1-share)) / 2
	for halves, count := range s.pairs {
		off := float64(halves)/4 - share
		squares += float64(count) * off * off
	}
	return squares / (pairs + 1) / max(pairs, 1)
}

// Margin returns how far the true share may lie from [Score.Share], with 95% confidence.
func (s Score) Margin() float64 { return 1.96 * math.Sqrt(s.variance()) }

func elo(share float64) float64 { return 400 * math.Log10(1/(1/min(max(share, 0), 1)-1)) }

func shareAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// Test runs a sequential probability ratio test (SPRT) between two hypotheses of the first player's lead in Elo, with a
// 5% chance of either error. It returns 1 once it accepts high, -1 once it accepts low, and 0 until then.
func (s Score) Test(low, high float64) int {
	a, b := shareAt(low), shareAt(high)
	ratio := (b - a) * (2*s.Share() - a - b) / (2 * s.variance())
	if math.Abs(ratio) < math.Log(0.95/0.05) {
		return 0
	}
	return int(math.Copysign(1, ratio))
}

func (s Score) String() string {
	share, margin := s.Share(), s.Margin()
	return fmt.Sprintf("+%d =%d -%d, %.1f%% ± %.1f, Elo %+.0f (%+.0f to %+.0f)",
		s.Wins, s.Draws, s.Losses, 100*share, 100*margin, elo(share), elo(share-margin), elo(share+margin))
}
