// Package knowledge gives the engine what is built in for a rule set: evaluators, an opening book and endgames.
// It alone decides which data serves which rules.
package knowledge

import (
	"merels/ai/internal/eval"
	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

// Tier is how much of the knowledge a player may use.
type Tier uint8

// The tiers, from the weakest.
const (
	Naive   Tier = iota // material and one's own lines, as a beginner sees them
	General             // a linear evaluation, for any rules
	Network             // a neural network
	Full                // the network, the opening book and the endgames
)

// Knowledge is what is known of one rule set. It is safe for concurrent use.
type Knowledge struct {
	best    Tier
	general search.Evaluator
}

// For returns the knowledge of a rule set. It is cheap: data is unpacked when it is first used.
func For(set *rules.Set) *Knowledge {
	k := &Knowledge{best: General, general: eval.General(set)}
	if network.Covers(set) {
		k.best = Network
		if exact.Covers(set) {
			k.best = Full
		}
	}
	return k
}

// Limit lowers a tier to the highest that the rule set has.
func (k *Knowledge) Limit(tier Tier) Tier { return min(tier, k.best) }

// Evaluator returns the best evaluator up to a tier.
func (k *Knowledge) Evaluator(tier Tier) search.Evaluator {
	switch k.Limit(tier) {
	case Naive:
		return eval.Naive
	case Network:
		return eval.Network(cache.networks())
	case Full:
		return eval.NetworkWithEndgames(cache.networks(), cache.tablebase())
	default:
		return k.general
	}
}

// BookMoves keeps the moves of the best value, if the opening book or the endgames know what every move leads to.
// Otherwise it keeps them all, and the value is a draw.
func (k *Knowledge) BookMoves(p rules.Position, moves []rules.Move) ([]rules.Move, solve.Value) {
	if k.best == Full {
		if best, value, err := cache.tablebase().Best(p, moves); err == nil {
			return best, value
		}
	}
	return moves, solve.Draw
}

// Endgames lends the endgame tablebase to one goroutine, which may ask it for distances until it calls release.
// The tablebase is nil if the rule set has none.
func (k *Knowledge) Endgames() (tablebase *solve.Tables, release func()) {
	if k.best != Full {
		return nil, func() {}
	}
	return cache.borrow()
}
