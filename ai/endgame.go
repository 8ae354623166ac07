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

// isSmallEndgame reports whether the built-in endgames of a game, if it has any, know the value of every move.
func isSmallEndgame(p rules.Position) bool {
	movers, opponents, inHand := p.Left(p.Turn()), p.Left(p.Turn().Other()), p.InHand(rules.First)+p.InHand(rules.Second)
	return inHand == 0 && (exact.Holds(p.Rules(), movers, opponents, 0) || exact.Holds(p.Rules(), opponents, movers, 0))
}

// thinkByEndgames plays perfectly by what is built in.
func (e *Engine) thinkByEndgames(ctx context.Context, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	tablebase, release := known.Tables()
	defer release()
	if tablebase == nil {
		return Result{}, solve.ErrUnknown
	}
	return e.chooseByTablebase(ctx, tablebase, known, req, moves)
}

// finishEndgame plays a small endgame that is won by the shortest way. A search that knew only which moves win
// could go round for ever.
func (e *Engine) finishEndgame(ctx context.Context, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	req.Report = nil
	t, err := e.thinkByEndgames(ctx, known, req, moves)
	t.Values, t.Slow = nil, false // these speak of perfect play alone
	return t, err
}

// longestDefences keeps the takes, and the moves that put off the opponent's next take for longest. With no time to
// find those, it keeps all.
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

// winnersDistance looks a turn further if it must, as [tablebaseChoice.probe] does.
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
