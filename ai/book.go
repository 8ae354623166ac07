package ai

import (
	"context"
	"slices"

	"merels/ai/internal/exact"
	"merels/ai/solve"
	"merels/game/rules"
)

// byTheBook keeps the moves of the best value, if the built-in tables know what every move leads to. Otherwise it
// keeps them all, and the value is a draw.
func byTheBook(p rules.Position, moves []rules.Move) ([]rules.Move, solve.Value) {
	if !exact.Covers(p.Rules()) {
		return moves, solve.Draw
	}
	values := make([]solve.Value, len(moves))
	for i, m := range moves {
		value, err := exact.Tables().Probe(p.After(m))
		if err != nil {
			return moves, solve.Draw
		}
		values[i] = -value
	}
	best, sound := slices.Max(values), moves[:0:0]
	for i, m := range moves {
		if values[i] == best {
			sound = append(sound, m)
		}
	}
	return sound, best
}

// finishEndgame plays a small endgame that is won by the shortest way. A search that knew only which moves win
// could go round for ever.
func (e *Engine) finishEndgame(ctx context.Context, req Request, moves []rules.Move) (t Thought, won bool) {
	p := req.Game.Position()
	if !styles[req.Level].exact || req.Lines > 1 || p.InHand(p.Turn()) > 0 {
		return t, false
	}
	if _, value := byTheBook(p, moves); value != solve.Win {
		return t, false
	}
	tables, giveBack := exact.Borrow()
	defer giveBack()
	req.Report = nil
	t, err := e.playBy(ctx, tables, req, moves)
	t.Values, t.Slow = nil, false // these speak of perfect play alone
	return t, err == nil
}
