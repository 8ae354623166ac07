package puzzle

import (
	"time"

	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

const (
	beforeReply = 600 * time.Millisecond
	linePause   = 1100 * time.Millisecond
)

// Stage is how an attempt stands.
type Stage uint8

// The stages.
const (
	Thinking Stage = iota
	Answered       // a right move has been made, and the reply is due
	Failing        // a wrong move and its refutation are on the board
	Finished       // the rest of the line plays itself
)

// Attempt is one puzzle under way.
type Attempt struct {
	Puzzle Puzzle
	Stage  Stage
	Step   int
	// Last is the try that has been made at this step, if Tried.
	Last  Try
	Tried bool
	// Hints counts those of this step: the first says what to look for, and the second shows the move.
	Hints int
	// Spoilt is true after a wrong move, a hint or a look at the engine, and Revealed after the solution was asked for.
	Spoilt, Revealed bool

	game    *rules.Game
	turn    *rules.Turn
	behind  int          // how many moves back the player is looking
	pending []rules.Move // that play themselves
	due     time.Time
}

// Start sets a puzzle up.
func Start(p Puzzle) *Attempt { return &Attempt{Puzzle: p.Unpacked(), game: p.Lead.Clone()} }

// Game returns the moves so far, with those that led to the puzzle, to be read and not changed.
func (a *Attempt) Game() *rules.Game { return a.game }

// Position returns that of the present step.
func (a *Attempt) Position() rules.Position { return a.game.At(a.stepMoves()) }

func (a *Attempt) stepMoves() int { return a.Puzzle.Lead.Len() + 2*a.Step }

// Played returns how many moves the board shows from the present step on. It is negative for an earlier position.
func (a *Attempt) Played() int { return a.game.Len() - a.behind - a.stepMoves() }

// Shown returns the moment that the player is looking at.
func (a *Attempt) Shown() moment.Moment {
	if a.behind > 0 {
		return moment.Past(a.game, a.game.Len()-a.behind)
	}
	return moment.Live(a.game, a.turn)
}

// Browse shows the position after a number of moves. A step past the last makes the line's next move at once.
func (a *Attempt) Browse(moves int, now time.Time) {
	if moves > a.game.Len() && len(a.pending) > 0 {
		a.advance(now)
	}
	a.turn, a.behind = nil, a.game.Len()-min(max(moves, 0), a.game.Len())
	a.due = now.Add(linePause)
}

// Resume brings the board back to where the player is to move, and reports whether it was elsewhere.
func (a *Attempt) Resume(now time.Time) (moved bool) {
	moved, a.behind = a.behind > 0, 0
	switch a.Stage {
	case Failing:
		a.rewind()
		return true
	case Answered:
		a.advance(now)
	default:
	}
	return moved
}

// CanUndo reports whether there is half a move or a wrong one to take back.
func (a *Attempt) CanUndo() bool { return a.turn != nil || a.Stage == Failing }

// Undo takes that back.
func (a *Attempt) Undo() {
	if a.CanUndo() {
		a.rewind()
	}
}

func (a *Attempt) rewind() {
	for a.game.Len() > a.stepMoves() {
		a.game.Undo()
	}
	a.Stage, a.Tried, a.turn, a.behind, a.pending = Thinking, false, nil, 0, nil
}

// MayMove returns why the player may not move, or nil.
func (a *Attempt) MayMove() error {
	if a.Stage == Answered {
		return referee.NotYourTurn
	}
	return nil
}

// Try makes a step, as [moment.Moment.Try] reads it, or says why it is not legal. It does nothing unless the player is thinking.
func (a *Attempt) Try(step rules.Move, now time.Time) error {
	if a.Stage != Thinking || a.behind > 0 {
		return nil
	}
	turn, err := a.Shown().Try(step)
	switch {
	case err != nil:
		return err
	case !turn.Done():
		a.turn, a.Tried = &turn, false
	default:
		tries := a.Puzzle.steps[a.Step]
		a.make(tries[tries.Find(turn.Move())], now)
	}
	return nil
}

func (a *Attempt) make(t Try, now time.Time) {
	a.Last, a.Tried, a.turn = t, true, nil
	switch {
	case t.Verdict == Slower:
		return
	case t.Verdict != Solves:
		a.Stage, a.Spoilt = Failing, true
	case a.Step+1 < a.Puzzle.Moves():
		a.Stage = Answered
	default:
		a.Stage = Finished
	}
	a.pending = t.Line
	a.advance(now)
}

// Hint gives the next one.
func (a *Attempt) Hint(now time.Time) {
	a.Resume(now)
	if a.Stage == Thinking {
		a.Hints, a.Spoilt, a.Tried = min(a.Hints+1, 2), true, false
	}
}

// Reveal plays the rest of the solution.
func (a *Attempt) Reveal(now time.Time) {
	if a.Stage == Finished {
		return
	}
	a.Resume(now)
	_, line := a.Puzzle.At(a.Step)
	a.Stage, a.Spoilt, a.Revealed = Finished, true, true
	a.Last, a.Tried, a.turn, a.pending = Try{Line: line}, true, nil, line
	a.advance(now)
}

// Update makes the moves that play themselves. It returns when to be called again, or the zero time.
func (a *Attempt) Update(now time.Time) time.Time {
	if len(a.pending) > 0 && a.behind == 0 && !now.Before(a.due) {
		a.advance(now)
	}
	if len(a.pending) == 0 || a.behind > 0 {
		return time.Time{}
	}
	return a.due
}

// Pending returns how many moves are still to play themselves.
func (a *Attempt) Pending() int { return len(a.pending) }

func (a *Attempt) advance(now time.Time) {
	_ = a.game.PlayOn(a.pending[0]) // a test replays every line
	a.pending, a.due = a.pending[1:], now.Add(linePause)
	switch {
	case a.Stage != Answered:
	case len(a.pending) > 0:
		a.due = now.Add(beforeReply)
	default:
		a.Stage, a.Step, a.Tried, a.Hints = Thinking, a.Step+1, false, 0
	}
}
