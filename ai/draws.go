package ai

import (
	"cmp"
	"context"
	"slices"

	"merels/ai/internal/knowledge"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

// steerByEndgames puts first the candidates that the built-in endgames know to be best, and returns the drawn moves.
// The search reads the same endgames, but does not see that repetition or a quiet limit comes before a long win.
func steerByEndgames(ctx context.Context, known *knowledge.Knowledge, game *rules.Game, candidates []search.Candidate) (drawn []rules.Move) {
	const bestBias = 5000 // more than lies between a win and a loss by the endgames
	if !isSmallEndgame(game.Position()) {
		return nil
	}
	tablebase, release := known.Tables()
	defer release()
	if tablebase == nil {
		return nil
	}
	var moves []rules.Move
	for _, c := range candidates {
		moves = append(moves, c.Move)
	}
	values, err := tablebase.ProbeMoves(ctx, game, moves)
	if err != nil { // The search's scores stand.
		return nil
	}
	best := slices.MaxFunc(values, func(a, b solve.MoveValue) int { return cmp.Compare(a.Value, b.Value) })
	for i, v := range values {
		if v.Value == best.Value {
			candidates[i].Bias += bestBias
		}
		if v.Value == solve.Draw {
			drawn = append(drawn, moves[i])
		}
	}
	return drawn
}

// withDraws scores the lines that start with a drawn move as level, and puts the lines back in order.
func withDraws(r search.Result, drawn []rules.Move) search.Result {
	if drawn == nil {
		return r
	}
	r.Lines = slices.Clone(r.Lines)
	for i, line := range r.Lines {
		if slices.Contains(drawn, line.Moves[0]) {
			r.Lines[i].Score = 0
		}
	}
	slices.SortStableFunc(r.Lines, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
	return r
}
