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
	Naive   Tier = iota // material and the player's own pairs, as a beginner sees them
	General             // a linear evaluation, for any rules
	Network             // a neural network
	Full                // the network, the opening book and the endgames
)

// Knowledge is the built-in data for one rule set. It is safe for concurrent use.
type Knowledge struct {
	game    Game // A file name is "" if the file does not suit the rules, or has not arrived.
	general search.Evaluator
}

// For returns the knowledge of a rule set. It is cheap, because data is unpacked only at its first use. In a browser it
// starts the downloads, and the result uses only the files that have already arrived.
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

// GameFor returns the files that suit a rule set. A house rule gets the network of the nearest game, and no tables.
func GameFor(set *rules.Set) Game {
	return cache.games.get(set.String(), func() Game {
		game, same := nearest(set)
		if !same {
			game.Tables = ""
		}
		return game
	})
}

// Await waits until a rule set's files have arrived, or have been downloading for as long as timeout. A short wait is
// enough for files that the browser has cached.
func Await(ctx context.Context, set *rules.Set, timeout time.Duration) {
	For(set) // This starts both downloads at once.
	game := GameFor(set)
	for _, file := range []data.File{game.Network, game.Tables} {
		if file != "" {
			data.Await(ctx, timeout, file)
		}
	}
}

// Solved reports whether a game's whole tablebase is built in.
func (g Game) Solved() bool { return g.Network == "" && g.Tables != "" }

// SelfTaught reports whether a game's network was trained by self-play. Such a network predicts winning chances, and not
// the value with perfect play.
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

// BookMoves returns the best moves and their value, if the opening book or the endgames hold the value of every move. In a
// known trap it returns the sound moves, and otherwise all the moves. The value is then a draw, for want of a better guess.
func (k *Knowledge) BookMoves(p rules.Position, moves []rules.Move) ([]rules.Move, solve.Value) {
	if k.Limit(Full) != Full {
		return moves, solve.Draw
	}
	if best, value, err := cache.tablebase(k.game).Best(p, moves); err == nil {
		return best, value
	}
	if sound, found := cache.trapsOf(k.game).Sound(p, moves); found {
		return sound, solve.Draw
	}
	return moves, solve.Draw
}

// Value returns the value of a position, if the opening book or the endgames hold it.
func (k *Knowledge) Value(p rules.Position) (value solve.Value, known bool) {
	if k.Limit(Full) != Full {
		return solve.Draw, false
	}
	value, err := cache.tablebase(k.game).Probe(p)
	return value, err == nil
}

// Tables returns the built-in tablebase for the use of one goroutine, which may ask it for distances until it calls
// release. The tablebase is nil if the rule set has no built-in tables.
func (k *Knowledge) Tables() (tablebase *solve.Tables, release func()) {
	if k.game.Tables == "" {
		return nil, func() {}
	}
	return cache.borrow(k.game)
}
