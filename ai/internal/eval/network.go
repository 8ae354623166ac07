package eval

import (
	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

const (
	// decisiveScore is the score above which the network has no doubt of the result.
	decisiveScore = 150
	// tablebaseWin is added to the score of a position that the endgame tablebase knows to be won.
	tablebaseWin = 2000
)

// Network returns an evaluator that uses a pair of networks. variant says which of their rule sets is being played.
func Network(networks *network.Pair, variant uint8) search.Evaluator {
	return func(p rules.Position) (int, bool) { return networkScore(networks, variant, p), false }
}

func networkScore(networks *network.Pair, variant uint8, p rules.Position) int {
	in := networks.InputOf(p, variant)
	score := networks.Evaluate(&in) * man / network.Even
	// Once the result is certain, the network has no reason to prefer a take. The engine must still make progress, so
	// material counts again.
	sureness := min(max(score, -score)-decisiveScore, man)
	return score + max(sureness, 0)*(p.Left(p.Turn())-p.Left(p.Turn().Other()))/2
}

// NetworkWithEndgames is [Network], corrected by an endgame tablebase. The score of a draw is exact. The score of a win
// is not, because the search must still find the way to win.
func NetworkWithEndgames(networks *network.Pair, variant uint8, endgames *solve.Tables) search.Evaluator {
	return func(p rules.Position) (int, bool) {
		score := networkScore(networks, variant, p)
		if !exact.IsEndgame(p) {
			return score, false
		}
		value, err := endgames.Probe(p)
		switch {
		case err != nil:
			return score, false
		case value == solve.Draw:
			return min(max(score, -man), man) / 8, true // Favour the draw that the opponent finds hardest to hold.
		}
		return score + tablebaseWin*int(value), false
	}
}
