// Package review finds what was good and bad in a game. It is exact where there is a tablebase, and otherwise
// an estimate. It analyses positions alone: repetition and the quiet limits are left out.
package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"time"

	"merels/ai"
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
}

// Options adjust [Judge].
type Options struct {
	// Tables is a folder of tablebases, or "".
	Tables string
	// Nodes is the search for each position. 0 suits the length of the game, and the speed of a desktop or a browser.
	Nodes uint64
}

// Judge analyses a game. It passes on a verdict for each position, from the last to the first, so that each gains
// from the later ones.
func Judge(ctx context.Context, game *rules.Game, options Options, found func(Verdict)) error {
	positions, err := withoutQuietLimit(game)
	if err != nil {
		return err
	}
	const hashMB = 16
	a := analyser{engine: ai.New(hashMB), nodes: cmp.Or(options.Nodes, defaultNodes(len(positions)))}
	defer a.engine.Close()
	set := positions[0].Rules()
	knowledge.Await(ctx, set, dataPatience)
	if known := knowledge.For(set); known.Game().Solved() {
		var release func()
		a.tablebase, release = known.Tables()
		defer release()
	} else if options.Tables != "" || solve.BuiltIn(set) {
		a.tablebase, err = solve.Open(set, options.Tables)
		if err == nil { // other rule sets get an estimate
			defer a.tablebase.Close()
		}
	}
	var later Verdict
	for moves, p := range slices.Backward(positions) {
		v, err := a.position(ctx, p)
		err = cmp.Or(ctx.Err(), err)
		if err != nil {
			return err
		}
		// What the move led to has been searched more deeply than the move itself.
		if moves < game.Len() && !v.Exact && (v.Best[0] == game.Move(moves) || -later.Fortune > v.Fortune) {
			const longestLine = 24
			v.Fortune = -later.Fortune
			v.Best = append([]rules.Move{game.Move(moves)}, later.Best[:min(len(later.Best), longestLine)]...)
		}
		v.Moves = moves
		later = v
		found(v)
	}
	return nil
}

// dataPatience is how long a review waits for a browser to fetch the rule set's data.
const dataPatience = 5 * time.Second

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

type analyser struct {
	engine    *ai.Engine
	tablebase *solve.Tables // or nil
	nodes     uint64
}

func (a analyser) position(ctx context.Context, p rules.Position) (Verdict, error) {
	if outcome := p.Outcome(); outcome.Won() {
		return Verdict{Fortune: -1, Exact: true}, nil
	} else if outcome.Over() {
		return Verdict{Exact: true}, nil
	}
	bestMoves, value, err := a.probe(p)
	if err != nil && !errors.Is(err, solve.ErrUnknown) {
		return Verdict{}, err
	}
	req := ai.Request{Game: rules.NewGame(p), Nodes: a.nodes, Among: bestMoves, Seed: 1}
	if bestMoves != nil {
		req.Nodes = a.nodes/4 + 1 // only the line is wanted
	}
	thought, err := a.engine.Think(ctx, req)
	v := Verdict{Fortune: Fortune(p.Rules(), thought.Score), Exact: bestMoves != nil, Best: thought.Line}
	if v.Exact && value == solve.Draw {
		v.Fortune /= 4
	} else if v.Exact {
		v.Fortune = float64(value)
	}
	return v, err
}

// probe returns the moves that keep a position's value, and that value.
func (a analyser) probe(p rules.Position) ([]rules.Move, solve.Value, error) {
	if a.tablebase == nil {
		return nil, solve.Draw, solve.ErrUnknown
	}
	return a.tablebase.Best(p, p.AppendMoves(nil))
}

// Fortune turns a search's score into an expected result, from -1 to 1.
func Fortune(set *rules.Set, score int) float64 {
	// A network that has learnt from tables knows where a draw ends and a win begins. The others have only a slope.
	edge, width := 120.0, 70.0
	if game := knowledge.GameFor(set); game.SelfTaught() {
		edge, width = 0, network.ScorePerOdds
	} else if game.Network != "" {
		edge, width = 100, 18
	}
	chance := func(score int) float64 { return 1 / (1 + math.Exp((edge-float64(score))/width)) }
	return chance(score) - chance(-score)
}
