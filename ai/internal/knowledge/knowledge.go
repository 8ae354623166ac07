// Package knowledge gives the engine what is built in for a rule set: evaluators, an opening book and endgames.
// It alone decides which data serves which rules.
package knowledge

import (
	"context"
	"time"

	"merels/ai/internal/data"
	"merels/ai/internal/eval"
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
	game    Game // without the files that do not serve, or have not arrived
	general search.Evaluator
}

// For returns the knowledge of a rule set. It is cheap: data is unpacked when it is first used. In a browser it sends
// for the data, and knows only what has arrived.
func For(set *rules.Set) *Knowledge {
	k := &Knowledge{game: GameFor(set), general: eval.General(set)}
	whole := k.game.Network == ""
	for _, file := range []*data.File{&k.game.Network, &k.game.Tables} {
		if *file != "" && data.Open(*file) == nil {
			*file = ""
		}
	}
	if k.game.Network == "" && !whole {
		k.game.Tables = ""
	}
	return k
}

// GameFor returns the files that serve a rule set. A house rule gets the nearest game's network, and no tables.
func GameFor(set *rules.Set) Game {
	return cache.games.get(set.String(), func() Game {
		game, same := nearest(set)
		if !same {
			game.Tables = ""
		}
		return game
	})
}

// Await gives a rule set's data a moment to arrive, once. That is enough for what a browser has kept.
func Await(ctx context.Context, set *rules.Set, patience time.Duration) {
	For(set) // so that both files are on their way at once
	game := GameFor(set)
	for _, file := range []data.File{game.Network, game.Tables} {
		if file != "" {
			data.Await(ctx, patience, file)
		}
	}
}

// Solved reports whether a game's whole tablebase is built in.
func (g Game) Solved() bool { return g.Network == "" && g.Tables != "" }

// SelfTaught reports whether a game's network has learnt by self-play, so that its scores are chances and not values.
func (g Game) SelfTaught() bool { return g.Network != "" && Variants(g.Network)[0].Tables == "" }

// Game returns the files that are in use.
func (k *Knowledge) Game() Game { return k.game }

// Limit lowers a tier to the highest that the rule set has.
func (k *Knowledge) Limit(tier Tier) Tier {
	switch {
	case k.game.Network == "":
		return min(tier, General)
	case k.game.Tables == "":
		return min(tier, Network)
	}
	return tier
}

// Evaluator returns the best evaluator up to a tier.
func (k *Knowledge) Evaluator(tier Tier) search.Evaluator {
	switch k.Limit(tier) {
	case Naive:
		return eval.Naive
	case Network:
		return eval.Network(cache.network(k.game.Network), k.game.Variant())
	case Full:
		return eval.NetworkWithEndgames(cache.network(k.game.Network), k.game.Variant(), cache.tablebase(k.game))
	default:
		return k.general
	}
}

// BookMoves keeps the moves of the best value, if the opening book or the endgames know what every move leads to.
// Otherwise it keeps them all, and the value is a draw.
func (k *Knowledge) BookMoves(p rules.Position, moves []rules.Move) ([]rules.Move, solve.Value) {
	if k.Limit(Full) == Full {
		if best, value, err := cache.tablebase(k.game).Best(p, moves); err == nil {
			return best, value
		}
	}
	return moves, solve.Draw
}

// Value returns a position's, if the opening book or the endgames have it.
func (k *Knowledge) Value(p rules.Position) (value solve.Value, known bool) {
	if k.Limit(Full) != Full {
		return solve.Draw, false
	}
	value, err := cache.tablebase(k.game).Probe(p)
	return value, err == nil
}

// Tables lends the built-in tablebase, whole or in part, to one goroutine, which may ask it for distances until it
// calls release. The tablebase is nil if the rule set has none.
func (k *Knowledge) Tables() (tablebase *solve.Tables, release func()) {
	if k.game.Tables == "" {
		return nil, func() {}
	}
	return cache.borrow(k.game)
}
