// Package review finds what was good and bad in a game. It is exact where there are tables, and otherwise
// an estimate. It judges positions alone: repetition and the quiet limits are left out.
package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"

	"merels/ai"
	"merels/ai/internal/network"
	"merels/ai/solve"
	"merels/game/rules"
)

// Verdict is the judgement of the position after some moves.
type Verdict struct {
	Moves int
	// Fortune is the mover's prospects, from -1 for a sure loss to 1 for a sure win.
	Fortune float64
	// Exact says that the tables gave the value. Fortune is then -1 or 1, or within a quarter of 0 for a draw.
	Exact bool
	// Best is the best move and the play that would follow, unless the game is over.
	Best []rules.Move
}

// Options adjust [Judge].
type Options struct {
	// Tables is a folder of tables, or "".
	Tables string
	// Nodes is the search for each position. 0 suits the length of the game, and the speed of a desktop or a browser.
	Nodes uint64
}

// Judge passes on a verdict for each position of a game, from the last to the first: hindsight makes each better.
func Judge(ctx context.Context, game *rules.Game, options Options, found func(Verdict)) error {
	positions, err := unlimited(game)
	if err != nil {
		return err
	}
	const tableMB = 16
	j := judge{engine: ai.New(tableMB), nodes: cmp.Or(options.Nodes, usualNodes(len(positions)))}
	defer j.engine.Close()
	if set := positions[0].Rules(); options.Tables != "" || solve.BuiltIn(set) {
		j.tables, err = solve.Open(set, options.Tables)
		if err == nil { // other rule sets get an estimate
			defer j.tables.Close()
		}
	}
	var later Verdict
	for moves, p := range slices.Backward(positions) {
		v, err := j.position(ctx, p)
		err = cmp.Or(ctx.Err(), err)
		if err != nil {
			return err
		}
		// What the move led to has been searched more deeply than the move itself.
		if moves < game.Len() && !v.Exact && (v.Best[0] == game.Move(moves) || -later.Fortune > v.Fortune) {
			const longestLine = 24
			v.Fortune, v.Best = -later.Fortune, append([]rules.Move{game.Move(moves)}, later.Best[:min(len(later.Best), longestLine)]...)
		}
		v.Moves, later = moves, v
		found(v)
	}
	return nil
}

func usualNodes(positions int) uint64 {
	total := 12_000_000
	if runtime.GOOS == "js" {
		total /= 8
	}
	return uint64(max(total/max(positions, 60), 2000))
}

// unlimited returns a game's positions under the same rules with no quiet limit.
func unlimited(game *rules.Game) ([]rules.Position, error) {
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

type judge struct {
	engine *ai.Engine
	tables *solve.Tables // or nil
	nodes  uint64
}

func (j judge) position(ctx context.Context, p rules.Position) (Verdict, error) {
	if outcome := p.Outcome(); outcome.Won() {
		return Verdict{Fortune: -1, Exact: true}, nil
	} else if outcome.Over() {
		return Verdict{Exact: true}, nil
	}
	sound, value, err := j.lookUp(p)
	if err != nil && !errors.Is(err, solve.ErrUnknown) {
		return Verdict{}, err
	}
	req := ai.Request{Game: rules.NewGame(p), Nodes: j.nodes, Among: sound, Seed: 1}
	if sound != nil {
		req.Nodes = j.nodes/4 + 1 // only the line is wanted
	}
	thought, err := j.engine.Think(ctx, req)
	v := Verdict{Fortune: Fortune(p.Rules(), thought.Score), Exact: sound != nil, Best: thought.Line}
	if v.Exact && value == solve.Draw {
		v.Fortune /= 4
	} else if v.Exact {
		v.Fortune = float64(value)
	}
	return v, err
}

// lookUp returns the moves that keep a position's value, and that value.
func (j judge) lookUp(p rules.Position) ([]rules.Move, solve.Value, error) {
	if j.tables == nil {
		return nil, solve.Draw, solve.ErrUnknown
	}
	return j.tables.Best(p, p.AppendMoves(nil))
}

// Fortune turns a search's score into prospects, from -1 to 1.
func Fortune(set *rules.Set, score int) float64 {
	// The network knows where a draw ends and a win begins. The general evaluation has only a slope.
	edge, width := 120.0, 70.0
	if network.Covers(set) {
		edge, width = 100, 18
	}
	chance := func(score int) float64 { return 1 / (1 + math.Exp((edge-float64(score))/width)) }
	return chance(score) - chance(-score)
}
