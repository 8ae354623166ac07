package review

import (
	"context"
	"errors"
	"slices"
	"time"

	"merels/ai"
	"merels/ai/internal/knowledge"
	"merels/ai/solve"
	"merels/game/rules"
)

// Analyser judges positions of one rule set. It is not safe for concurrent use.
type Analyser struct {
	options Options
	engine  *ai.Engine
	known   *knowledge.Knowledge
	// tablebases are asked in order.
	tablebases []*solve.Tables
	closers    []func()
}

// dataPatience is how long a review waits for a browser to fetch the rule set's data.
const dataPatience = 5 * time.Second

// NewAnalyser returns one that must be closed. It is exact where the tables, the opening book or the endgames know.
func NewAnalyser(ctx context.Context, set *rules.Set, options Options) *Analyser {
	a := newAnalyser(ctx, set, options)
	if !a.known.Game().Solved() {
		a.borrowBuiltIn()
	}
	return a
}

// newAnalyser uses only whole tablebases, so that the verdicts on a game are all of one kind.
func newAnalyser(ctx context.Context, set *rules.Set, options Options) *Analyser {
	const hashMB = 16
	knowledge.Await(ctx, set, dataPatience)
	a := &Analyser{options: options, engine: ai.New(hashMB), known: knowledge.For(set)}
	if a.known.Game().Solved() {
		a.borrowBuiltIn()
	} else if options.Tables != "" || solve.BuiltIn(set) {
		if tablebase, err := solve.Open(set, options.Tables); err == nil { // other rule sets get an estimate
			a.tablebases, a.closers = append(a.tablebases, tablebase), append(a.closers, tablebase.Close)
		}
	}
	return a
}

func (a *Analyser) borrowBuiltIn() {
	if tablebase, release := a.known.Tables(); tablebase != nil {
		a.tablebases, a.closers = append(a.tablebases, tablebase), append(a.closers, release)
	}
}

// Close closes the tables.
func (a *Analyser) Close() {
	a.engine.Close()
	for _, closer := range a.closers {
		closer()
	}
}

// value returns a position's, or an error that is [solve.ErrUnknown] if no tablebase has it.
func (a *Analyser) value(p rules.Position) (solve.Value, error) {
	for _, tablebase := range a.tablebases {
		if value, err := tablebase.Probe(p); !errors.Is(err, solve.ErrUnknown) {
			return value, err
		}
	}
	return solve.Draw, solve.ErrUnknown
}

// best returns the moves that keep a position's value, and that value. It returns none if they are not known.
func (a *Analyser) best(p rules.Position) ([]rules.Move, solve.Value, error) {
	for _, tablebase := range a.tablebases {
		if moves, value, err := tablebase.Best(p, p.AppendMoves(nil)); !errors.Is(err, solve.ErrUnknown) {
			return moves, value, err
		}
	}
	return nil, solve.Draw, nil
}

func (a *Analyser) think(ctx context.Context, p rules.Position, among []rules.Move, nodes uint64) (ai.Thought, error) {
	return a.engine.Think(ctx, ai.Request{Game: rules.NewGame(p), Nodes: max(nodes, 1), Among: among, Seed: 1})
}

func (a *Analyser) position(ctx context.Context, p rules.Position, nodes uint64) (Verdict, error) {
	if outcome := p.Outcome(); outcome.Won() {
		return Verdict{Fortune: -1, Exact: true}, nil
	} else if outcome.Over() {
		return Verdict{Exact: true}, nil
	}
	bestMoves, value, err := a.best(p)
	if err != nil {
		return Verdict{}, err
	}
	if bestMoves != nil {
		nodes /= 4 // only the line is wanted
	}
	thought, err := a.think(ctx, p, natural(p, bestMoves, value), nodes)
	v := Verdict{Fortune: ownFortune(p.Rules(), thought.Score), Best: thought.Line}
	if bestMoves != nil {
		v.Fortune, v.Exact = exactFortune(value, v.Fortune), true
	}
	return v, err
}

// natural keeps, of some moves of one value, those that a person would expect: a winner takes, and a threat is met.
func natural(p rules.Position, moves []rules.Move, value solve.Value) []rules.Move {
	keep := func(test func(rules.Move) bool) {
		if kept := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !test(m) }); len(kept) > 0 {
			moves = kept
		}
	}
	if value == solve.Win {
		keep(func(m rules.Move) bool { return m.Takes != 0 || p.After(m).Outcome().Won() })
	}
	keep(func(m rules.Move) bool { return m.Takes != 0 || !canTake(p.After(m)) })
	return moves
}

func exactFortune(value solve.Value, estimate float64) float64 {
	if value == solve.Draw {
		return estimate / 4
	}
	return float64(value)
}

// isOnly reports whether a move that did no harm was the one such move, of three or more.
func (a *Analyser) isOnly(ctx context.Context, p rules.Position, played rules.Move, v Verdict, nodes uint64) (bool, error) {
	const fewestMoves, clearFall = 3, 0.6
	moves := p.AppendMoves(nil)
	if len(moves) < fewestMoves || v.Fortune < -decided || v.Best[0] != played {
		return false, nil
	}
	if v.Exact {
		best, _, err := a.best(p)
		return len(best) == 1, err
	}
	second, err := a.think(ctx, p, slices.DeleteFunc(moves, func(m rules.Move) bool { return m == played }), nodes/4)
	return v.Fortune-ownFortune(p.Rules(), second.Score) >= clearFall, err
}

// longestLine is as far as a line is followed, in plies.
const longestLine = 23

// playOut returns a line that goes on until the side that is ahead has something to show for it. Where the values are
// known, every move keeps its own.
func (a *Analyser) playOut(ctx context.Context, p rules.Position, line []rules.Move, ahead rules.Side, nodes uint64) ([]rules.Move, error) {
	game := rules.NewGame(p)
	var played []rules.Move
	for game.Len() < longestLine && !game.Outcome().Over() && !paysOff(p, played, ahead) {
		at := game.Position()
		best, value, err := a.best(at)
		if game.Len() > 0 {
			best = natural(at, best, value)
		}
		if err == nil && (len(line) == 0 || best != nil && !slices.Contains(best, line[0])) {
			var thought ai.Thought
			thought, err = a.engine.Think(ctx, ai.Request{Game: game, Nodes: max(nodes, 1), Among: best, Seed: 1})
			line = thought.Line
		}
		if err != nil {
			return nil, err
		}
		played, line = append(played, line[0]), line[1:]
		if err := game.Play(played[len(played)-1]); err != nil {
			return nil, err
		}
	}
	return played, nil
}

// paysOff reports whether a line has won a side a man that the next move has not won back.
func paysOff(p rules.Position, line []rules.Move, side rules.Side) bool {
	lead := 0
	for _, m := range line {
		if p.Turn() == side {
			lead += m.Takes.Count()
		} else {
			lead -= m.Takes.Count()
		}
		p = p.After(m)
	}
	return lead > 0 && (p.Turn() == side || !canTake(p))
}

func canTake(p rules.Position) bool {
	return slices.ContainsFunc(p.AppendMoves(nil), func(m rules.Move) bool { return m.Takes != 0 })
}
