// Package review finds what was good and bad in a game. It is exact where there is a tablebase, and otherwise
// an estimate. It analyses positions alone: repetition and the quiet limits are left out.
package review

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"merels/ai/internal/knowledge"
	"merels/ai/internal/network"
	"merels/ai/solve"
	"merels/game/rules"
)

// Verdict is the judgement of the position after some moves.
type Verdict struct {
	Moves int
	// Fortune is the mover's expected result, from -1 for a sure loss to 1 for a sure win.
	Fortune float64
	// Exact says that a tablebase gave the value. Fortune is then -1 or 1, or within a quarter of 0 for a draw.
	Exact bool
	// Best is the best move and the play that would follow, unless the game is over.
	Best []rules.Move
	// Only says that the game went on with the best move, and that every other would have been a mistake.
	Only bool
}

// decided is the fortune beyond which a position counts as won.
const decided = 0.5

// Options adjust [Judge] and an [Analyser].
type Options struct {
	// Tables is a folder of tablebases, or "".
	Tables string
	// Nodes is the search for each position. 0 suits the length of the game, and the speed of a desktop or a browser.
	Nodes uint64
	// Risks has [Analyser.Choices] work out each [Choice.Risk], and leave the lines as the search found them.
	Risks bool
}

// Judge analyses a game. It passes on a verdict for each position, from the last to the first, so that each gains
// from the later ones.
func Judge(ctx context.Context, game *rules.Game, options Options, found func(Verdict)) error {
	positions, err := withoutQuietLimit(game)
	if err != nil {
		return err
	}
	a, nodes := newAnalyser(ctx, positions[0].Rules(), options), cmp.Or(options.Nodes, defaultNodes(len(positions)))
	defer a.Close()
	var later Verdict // it waits until the move before it is known to be a mistake or not
	for moves, p := range slices.Backward(positions) {
		v, err := a.position(ctx, p, nodes)
		v.Moves = moves
		if err == nil && moves < game.Len() {
			err = a.compare(ctx, p, game.Move(moves), &v, &later, nodes)
		}
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if moves < game.Len() {
			found(later)
		}
		later = v
	}
	found(later)
	return nil
}

// compare improves the verdicts before and after a move by one another.
func (a *Analyser) compare(ctx context.Context, p rules.Position, played rules.Move, v, later *Verdict, nodes uint64) (err error) {
	// What the move led to has been searched more deeply than the move itself.
	if !v.Exact && (v.Best[0] == played || -later.Fortune > v.Fortune) {
		v.Fortune = -later.Fortune
		v.Best = append([]rules.Move{played}, later.Best[:min(len(later.Best), longestLine)]...)
	}
	if !v.Exact && a.keepToTheBook(p, played, v, *later) {
		return nil
	}
	if !isMistake(*v, *later, played) {
		v.Only, err = a.isOnly(ctx, p, played, *v, nodes)
		return err
	}
	if later.Fortune > 0 {
		later.Best, err = a.playOut(ctx, p.After(played), later.Best, p.Turn().Other(), nodes/8)
	}
	if v.Fortune > 0 && err == nil {
		v.Best, err = a.playOut(ctx, p, v.Best, p.Turn(), nodes/8)
	}
	return err
}

// keepToTheBook holds an estimate to what the book and the endgames know. It reports whether they clear a move that the
// search would blame.
func (a *Analyser) keepToTheBook(p rules.Position, played rules.Move, v *Verdict, later Verdict) (cleared bool) {
	value, known := a.known.Value(p)
	if !known {
		return false
	}
	if value == solve.Draw {
		v.Fortune = min(max(v.Fortune, -decided/2), decided/2)
	} else {
		v.Fortune = float64(value) * max(float64(value)*v.Fortune, 1.5*decided)
	}
	after, known := a.known.Value(p.After(played))
	cleared = known && -after == value && isMistake(*v, later, played)
	if cleared {
		v.Best = append([]rules.Move{played}, later.Best[:min(len(later.Best), longestLine)]...)
	}
	return cleared
}

func defaultNodes(positions int) uint64 {
	total := 12_000_000
	if runtime.GOOS == "js" {
		total /= 8
	}
	return uint64(max(total/max(positions, 60), 2000))
}

// withoutQuietLimit returns a game's positions under the same rules with no quiet limit.
func withoutQuietLimit(game *rules.Game) ([]rules.Position, error) {
	start := game.At(0)
	set, err := start.Rules().With("quiet=0,quiet-three=0")
	if err != nil {
		return nil, err
	}
	p, err := set.Position(rules.Setup{
		Men:  [2]rules.Points{start.Men(rules.First), start.Men(rules.Second)},
		Hand: [2]int{start.InHand(rules.First), start.InHand(rules.Second)}, Turn: start.Turn(), MoveNumber: start.MoveNumber(),
	})
	positions := []rules.Position{p}
	for i := 0; i < game.Len() && err == nil; i++ {
		positions = append(positions, positions[i].After(game.Move(i)))
	}
	return positions, err
}

// Fortune turns a search's score into an expected result, from -1 to 1.
func Fortune(set *rules.Set, score int) float64 { return fortune(knowledge.GameFor(set), score) }

// ownFortune is [Fortune] for this program's own search, which in a browser may lack its network.
func ownFortune(set *rules.Set, score int) float64 { return fortune(knowledge.For(set).Game(), score) }

func fortune(game knowledge.Game, score int) float64 {
	// A network that has learnt from tables knows where a draw ends and a win begins. The others have only a slope.
	edge, width := 120.0, 70.0
	if game.SelfTaught() {
		edge, width = 0, network.ScorePerOdds
	} else if game.Network != "" {
		edge, width = 100, 18
	}
	chance := func(score int) float64 { return 1 / (1 + math.Exp((edge-float64(score))/width)) }
	return chance(score) - chance(-score)
}
