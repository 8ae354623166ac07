package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/rules"
)

// Choice is what one move leads to.
type Choice struct {
	// Line is the move, and the best play after it.
	Line []rules.Move
	// Expectation and Exact are as in a [Verdict], for the side that makes the move.
	Expectation float64
	Exact       bool
	// Risk is the chance that an opponent who moves at random makes a mistake in the next Within moves. Within is 0 unless
	// [Options.Risks] is set. It is 2 only if no immediate reply to any choice can be a mistake.
	Risk   float64
	Within int
}

// Value rounds the expectation to a win, a draw or a loss.
func (c Choice) Value() solve.Value {
	if math.Abs(c.Expectation) > decided {
		return solve.Value(math.Copysign(1, c.Expectation))
	}
	return solve.Draw
}

// Proven reports whether [Choice.Value] is certain, and not an estimate.
func (c Choice) Proven() bool {
	return Verdict{Expectation: c.Expectation, Exact: c.Exact}.Proven()
}

// IsMistake reports whether a review would mark the move, given the best choice.
func (c Choice) IsMistake(best Choice) bool { return c.fallFrom(best) >= mistakeThreshold }

// fallFrom returns the expectation that the move costs, given the best choice.
func (c Choice) fallFrom(best Choice) float64 {
	return fall(Verdict{Expectation: best.Expectation, Exact: best.Exact}, Verdict{Expectation: -c.Expectation, Exact: c.Exact})
}

// Choices judges every legal move in the last position of a game, and returns the best move first.
func (a *Analyser) Choices(ctx context.Context, game *rules.Game) ([]Choice, error) {
	h, err := newHistory(game)
	if err != nil {
		return nil, err
	}
	game = h.at(game.Len())
	tables, err := a.lookUp(ctx, game)
	if err != nil {
		return nil, err
	}
	moves := game.Position().AppendMoves(nil)
	const positionsOfAReview = 3 // All the choices together may take as long as this many positions of a review.
	nodes := cmp.Or(a.options.Nodes, positionsOfAReview*defaultNodes(0)/uint64(max(len(moves), 8)))
	choices := make([]Choice, len(moves))
	for i, m := range moves {
		choices[i], err = a.choice(ctx, game, m, tables, nodes)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
	}
	if a.options.Risks {
		err = a.addRisks(ctx, game, choices, nodes)
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Expectation, a.Expectation) })
	return choices, cmp.Or(ctx.Err(), err)
}

func (a *Analyser) choice(ctx context.Context, game *rules.Game, m rules.Move, tables lookup, nodes uint64) (Choice, error) {
	next, mover := after(game, m), game.Position().Turn()
	v, err := a.position(ctx, next, nodes)
	if known, found := tables.values[m]; found && !known.Doubtful && !v.Exact { // The move is the last ply that the book holds.
		v.Expectation, v.Exact = exactExpectation(-known.Value, known.Assumed, v.Expectation), true
	}
	c := Choice{Line: append([]rules.Move{m}, v.Best...), Expectation: -v.Expectation, Exact: v.Exact}
	switch {
	case err != nil, a.options.Risks:
	case c.Value() == solve.Loss:
		v.Best, err = a.playOut(ctx, next, v.Best, mover.Other(), nodes/4)
		c.Line = append(c.Line[:1], v.Best...)
	case c.Value() == solve.Win:
		v.Best, err = a.playOut(ctx, next, v.Best, mover, nodes/4)
		c.Line = append(c.Line[:1], v.Best...)
	default:
		c.Line = c.Line[:min(len(c.Line), 2)] // For a draw, the line shows only the reply.
	}
	return c, err
}

func (a *Analyser) addRisks(ctx context.Context, game *rules.Game, choices []Choice, nodes uint64) error {
	for i := range choices {
		next := after(game, choices[i].Line[0])
		risk, err := a.exactRisk(ctx, next, 1)
		if errors.Is(err, solve.ErrUnknown) {
			risk, err = a.estimatedRisk(ctx, next.Position(), nodes)
		}
		if err != nil {
			return err
		}
		choices[i].Risk, choices[i].Within = risk, 1
	}
	if slices.ContainsFunc(choices, func(c Choice) bool { return c.Risk > 0 }) {
		return nil
	}
	deeper := slices.Clone(choices)
	for i := 0; i < len(deeper) && ctx.Err() == nil; i++ {
		risk, err := a.exactRisk(ctx, after(game, deeper[i].Line[0]), 2)
		if errors.Is(err, solve.ErrUnknown) {
			return nil
		} else if err != nil {
			return err
		}
		deeper[i].Risk, deeper[i].Within = risk, 2
	}
	copy(choices, deeper)
	return nil
}

// exactRisk returns the chance that a player who moves at random gives away a position's value, against an opponent who
// sets the best traps.
func (a *Analyser) exactRisk(ctx context.Context, game *rules.Game, within int) (float64, error) {
	sound, err := a.soundMoves(ctx, game)
	if len(sound) == 0 {
		return 0, err
	}
	moves := len(game.Position().AppendMoves(nil))
	wrong := float64(moves - len(sound))
	for i := 0; i < len(sound) && within > 1; i++ {
		next, worst := after(game, sound[i]), 0.0
		traps, err := a.soundMoves(ctx, next)
		for j := 0; j < len(traps) && err == nil; j++ {
			var risk float64
			risk, err = a.exactRisk(ctx, after(next, traps[j]), within-1)
			worst = max(worst, risk)
		}
		if err != nil {
			return 0, err
		}
		wrong += worst
	}
	return wrong / float64(moves), nil
}

// soundMoves returns the moves that keep the value, or [solve.ErrUnknown] unless the value of every move is known.
func (a *Analyser) soundMoves(ctx context.Context, game *rules.Game) ([]rules.Move, error) {
	if game.Outcome().Over() {
		return nil, nil
	}
	tables, err := a.lookUp(ctx, game)
	if err != nil || !tables.exact || tables.hasDoubts() {
		return nil, cmp.Or(err, solve.ErrUnknown)
	}
	return tables.best, nil
}

func (a *Analyser) estimatedRisk(ctx context.Context, p rules.Position, nodes uint64) (float64, error) {
	count := len(p.AppendMoves(nil))
	best, err := a.engine.Think(ctx, ai.Request{Game: rules.NewGame(p), Nodes: nodes, Lines: count, Seed: 1})
	wrong, top := 0, a.estimate(best)
	for _, other := range best.Others {
		if top-a.estimate(other) >= mistakeThreshold {
			wrong++
		}
	}
	return float64(wrong) / float64(count), err
}
