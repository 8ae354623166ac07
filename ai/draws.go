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

// steerByEndgames biases the search toward the moves that the built-in endgames know to be best, and returns the moves
// that draw. The search reads the same endgames, but does not see when repetition or a quiet limit would draw a long
// win.
func steerByEndgames(ctx context.Context, known *knowledge.Knowledge, game *rules.Game, candidates []search.Candidate) (drawn []rules.Move) {
	const bestBias = 5000 // This outweighs the gap between the scores of a won and a lost endgame.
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

// withDraws gives a score of 0 to the lines that start with a drawn move, and sorts the lines again.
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
