package eval

import (
	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/ai/solve"
	"merels/game/rules"
)

const (
	beyondDoubt = 150
	// proven is added to the score of a position that the built-in tables know to be won.
	proven = 2000
)

// Learnt scores the standard game by the network.
func Learnt(p rules.Position) (score int, settled bool) {
	score = network.Standard().Judge(network.InputOf(p)) * man / network.Even
	// Where the result is beyond doubt the network has no reason to prefer a take, and a player must.
	doubtless := min(max(score, -score)-beyondDoubt, man)
	return score + max(doubtless, 0)*(p.Left(p.Turn())-p.Left(p.Turn().Other()))/2, false
}

// Informed is [Learnt], put right by the small endgames. A win is not settled, because the way to it is
// still to be found.
func Informed(p rules.Position) (score int, settled bool) {
	score, _ = Learnt(p)
	if !exact.IsEndgame(&p) {
		return score, false
	}
	value, err := exact.Tables().Probe(p)
	switch {
	case err != nil:
		return score, false
	case value == solve.Draw:
		return min(max(score, -man), man) / 8, true // the hardest to hold comes first
	}
	return score + proven*int(value), false
}
