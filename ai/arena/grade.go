package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"merels/game/rules"
)

// Problem is a test position, with the moves that keep its value.
type Problem struct {
	Kind string
	Game *rules.Game
	Good []rules.Move
}

// Answer is a player's answer to a problem.
type Answer struct {
	Move rules.Move
	// Failure says why there was no legal move.
	Failure error
	Good    bool
}

// Grade gives each problem to a player as a new game, and calls answered with the problem's index and the answer. It
// stops with an error if an engine dies or hangs.
func Grade(ctx context.Context, player Player, problems []Problem, answered func(int, Answer)) error {
	running := player.start(defaultGrace)
	defer running.close()
	for i, problem := range problems {
		var a Answer
		a.Failure = running.newGame(ctx, problem.Game.Position().Rules(), uint64(i))
		if a.Failure == nil {
			a.Move, a.Failure = running.move(ctx, problem.Game, &[2]time.Duration{player.clock, player.clock})
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(a.Failure, errSetup):
			return fmt.Errorf("%s: %w", player, a.Failure)
		case errors.Is(a.Failure, errDied) || errors.Is(a.Failure, errHung):
			return fmt.Errorf("%s, at position %d: %w", player, i+1, a.Failure)
		}
		a.Good = a.Failure == nil && slices.Contains(problem.Good, a.Move)
		answered(i, a)
	}
	return nil
}
