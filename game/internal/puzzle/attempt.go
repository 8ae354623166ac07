package puzzle

import (
	"errors"
	"time"

	"merels/game/internal/moment"
	"merels/game/rules"
)

// WrongMoveError is the answer to a legal move that is not the solution.
type WrongMoveError struct{ Move rules.Move }

func (*WrongMoveError) Error() string { return "that is not the solution" }

// ErrSolved is the answer to a step after the solution has been found.
var ErrSolved = errors.New("the puzzle is solved")

const linePause = 1100 * time.Millisecond

// Attempt is one puzzle under way. Once the solution is on the board, the rest of its line plays itself.
type Attempt struct {
	Index  int // among [All]
	Puzzle Puzzle
	Missed bool // a wrong move has been made, or the solution shown

	game   *rules.Game
	turn   *rules.Turn
	behind int       // how many moves back the player is looking
	due    time.Time // of the line's next move
}

// Start sets a puzzle up.
func Start(index int) *Attempt {
	p := All()[index]
	return &Attempt{Index: index, Puzzle: p, game: rules.NewGame(p.Start)}
}

// Game returns the moves so far, to be read and not changed.
func (a *Attempt) Game() *rules.Game { return a.game }

// Found reports whether the solution is on the board.
func (a *Attempt) Found() bool { return a.game.Len() > 0 }

// Shown returns the moment that the player is looking at.
func (a *Attempt) Shown() moment.Moment {
	if a.behind > 0 {
		return moment.Past(a.game, a.game.Len()-a.behind)
	}
	return moment.Live(a.game, a.turn)
}

// Browse shows the position after a number of moves. The line waits meanwhile.
func (a *Attempt) Browse(moves int) { a.behind = a.game.Len() - min(max(moves, 0), a.game.Len()) }

// Try makes a step, as [moment.Moment.Try] reads it, or says why not. A wrong move is taken back.
func (a *Attempt) Try(step rules.Move, now time.Time) error {
	if a.Found() {
		return ErrSolved
	}
	turn, err := a.Shown().Try(step)
	switch {
	case err != nil:
		return err
	case !turn.Done():
		a.turn = &turn
	case turn.Move() == a.Puzzle.Line[0]:
		a.advance(now)
	default:
		a.turn, a.Missed = nil, true
		return &WrongMoveError{turn.Move()}
	}
	return nil
}

// Reveal plays the solution.
func (a *Attempt) Reveal(now time.Time) {
	if !a.Found() {
		a.Missed = true
		a.advance(now)
	}
}

// Update plays the line out. It returns when to be called again, or the zero time.
func (a *Attempt) Update(now time.Time) time.Time {
	if !a.Found() || a.behind > 0 || a.game.Len() == len(a.Puzzle.Line) {
		return time.Time{}
	}
	if !now.Before(a.due) {
		a.advance(now)
	}
	return a.due
}

func (a *Attempt) advance(now time.Time) {
	_ = a.game.Play(a.Puzzle.Line[a.game.Len()]) // a test replays every line
	a.turn, a.due = nil, now.Add(linePause)
}
