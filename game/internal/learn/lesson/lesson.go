// Package lesson is the first lesson: its exercises, and a learner's attempt at one. It draws nothing.
package lesson

import (
	"errors"
	"time"

	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

// ErrMissesPoint is the answer to a legal step that is not what the exercise asks for.
var ErrMissesPoint = errors.New("the step misses the point of the exercise")

const beforeReply = 900 * time.Millisecond

// Attempt is one exercise under way. The learner has the first player's men.
type Attempt struct {
	Exercise Exercise

	game  *rules.Game
	turn  *rules.Turn
	reply time.Time // when the opponent moves, or zero
}

// Start sets an exercise up.
func Start(e Exercise) *Attempt { return &Attempt{Exercise: e, game: rules.NewGame(e.Start)} }

// Game returns the moves so far, to be read and not changed.
func (a *Attempt) Game() *rules.Game { return a.game }

// Moment returns what is on the board.
func (a *Attempt) Moment() moment.Moment { return moment.Live(a.game, a.turn) }

// Done reports whether the exercise has been done.
func (a *Attempt) Done() bool { return a.game.Len() >= 2*a.Exercise.moves-1 || a.game.Outcome().Over() }

// MayMove returns why the learner may not move, or nil.
func (a *Attempt) MayMove() error {
	if a.game.Position().Turn() != rules.First {
		return referee.NotYourTurn
	}
	return nil
}

// Try makes the learner's step, as [moment.Moment.Try] reads it, or says why not.
func (a *Attempt) Try(step rules.Move, now time.Time) error {
	if err := a.MayMove(); err != nil {
		return err
	}
	turn, err := a.Moment().Try(step)
	switch {
	case err != nil:
		return err
	case a.turn == nil && !a.Exercise.right(a.game.Position(), moment.Live(a.game, &turn).Last):
		return ErrMissesPoint
	case !turn.Done():
		a.turn = &turn
		return nil
	}
	a.turn = nil
	if err := a.game.Play(turn.Move()); err != nil {
		return err
	}
	if !a.Done() {
		a.reply = now.Add(beforeReply)
	}
	return nil
}

// Update has the opponent make a harmless move when it is due. It returns when that is, or the zero time.
func (a *Attempt) Update(now time.Time) time.Time {
	if a.reply.IsZero() || now.Before(a.reply) {
		return a.reply
	}
	a.reply = time.Time{}
	if m, found := harmlessReply(a.game.Position()); found {
		_ = a.game.Play(m) // it is among the legal moves
	}
	return a.reply
}
