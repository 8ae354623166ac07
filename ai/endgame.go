package ai

import (
	"context"
	"errors"
	"slices"

	"merels/ai/internal/exact"
	"merels/ai/internal/knowledge"
	"merels/ai/solve"
	"merels/game/rules"
)

// isSmallEndgame reports whether a position has so few men that the built-in endgames, if the rule set has any, hold the
// value of every move.
func isSmallEndgame(p rules.Position) bool {
	movers, opponents, inHand := p.Left(p.Turn()), p.Left(p.Turn().Other()), p.InHand(rules.First)+p.InHand(rules.Second)
	return inHand == 0 && (exact.Holds(p.Rules(), movers, opponents, 0) || exact.Holds(p.Rules(), opponents, movers, 0))
}

// thinkByEndgames chooses a perfect move from the built-in endgame tablebase.
func (e *Engine) thinkByEndgames(ctx context.Context, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	tablebase, release := known.Tables()
	defer release()
	if tablebase == nil {
		return Result{}, solve.ErrUnknown
	}
	return e.chooseByTablebase(ctx, tablebase, known, req, moves)
}

// finishEndgame wins a small endgame by the shortest way. A search that knew only which moves win could go round in
// circles for ever.
func (e *Engine) finishEndgame(ctx context.Context, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	req.Report = nil
	t, err := e.thinkByEndgames(ctx, known, req, moves)
	t.Values, t.Slow = nil, false // Only the perfect level reports these fields.
	return t, err
}

// longestDefences keeps the moves that take a man, and the moves that delay the opponent's next take for longest. If it
// runs out of time, it keeps all the moves.
func (p tablebaseChoice) longestDefences(ctx context.Context, moves []rules.Move) []rules.Move {
	ctx, stop := context.WithTimeout(ctx, losingDistanceTimeout)
	defer stop()
	turns, most := map[rules.Move]int{}, 0
	for _, m := range moves {
		if !m.Quiet() {
			continue
		}
		distance, err := p.winnersDistance(ctx, p.root.After(m))
		if err != nil {
			return moves
		}
		turns[m], most = distance, max(most, distance)
	}
	return slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return m.Quiet() && turns[m] < most })
}

// winnersDistance returns the number of turns to the next take, with the winner to move. If the position's sector is not
// built in, it looks one turn further, as [tablebaseChoice.probe] does.
func (p tablebaseChoice) winnersDistance(ctx context.Context, at rules.Position) (int, error) {
	_, turns, err := p.tablebase.Nearest(ctx, at)
	if !errors.Is(err, solve.ErrUnknown) {
		return turns, err
	}
	wins, _, err := p.tablebase.Best(at, at.AppendMoves(nil))
	if err != nil || slices.ContainsFunc(wins, func(m rules.Move) bool { return !m.Quiet() }) {
		return 1, err
	}
	positions := make([]rules.Position, len(wins))
	for i, m := range wins {
		positions[i] = at.After(m)
	}
	_, turns, err = p.tablebase.Nearest(ctx, positions...)
	return turns + 1, err
}
