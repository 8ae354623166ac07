package ai

import (
	"context"

	"merels/ai/internal/exact"
	"merels/ai/solve"
	"merels/game/rules"
)

// byTheBook keeps the moves of the best value, if the built-in tables know what every move leads to. Otherwise it
// keeps them all, and the value is a draw.
func byTheBook(p rules.Position, moves []rules.Move) ([]rules.Move, solve.Value) {
	if best, value, err := exact.Tables().Best(p, moves); err == nil {
		return best, value
	}
	return moves, solve.Draw
}

// finishEndgame plays a small endgame that is won by the shortest way. A search that knew only which moves win
// could go round for ever.
func (e *Engine) finishEndgame(ctx context.Context, req Request, moves []rules.Move) (Thought, error) {
	tables, giveBack := exact.Borrow()
	defer giveBack()
	req.Report = nil
	t, err := e.playBy(ctx, tables, req, moves)
	t.Values, t.Slow = nil, false // these speak of perfect play alone
	return t, err
}
