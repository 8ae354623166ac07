package puzzle

import (
	"time"

	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

const (
	replyDelay = 600 * time.Millisecond
	linePause  = 1100 * time.Millisecond
)

// Stage is the state of an [Attempt].
type Stage uint8

// The stages of an attempt.
const (
	Thinking Stage = iota // The player is to move.
	Answered              // The player has made a right move, and the reply is due.
	Failing               // A wrong move and its refutation are on the board.
	Finished              // The puzzle is over, and the rest of its line is played automatically.
)

// Attempt is one puzzle under way.
type Attempt struct {
	Puzzle Puzzle
	Stage  Stage
	Step   int
	// Last is the player's latest move at this step. It is valid only if Tried is true.
	Last  Try
	Tried bool
	// Hints counts the hints at this step. The first hint says what to look for, and the second shows the move.
	Hints int
	// Spoilt is true after a wrong move, a hint or a look at the engine. Revealed is true once the player has asked for
	// the solution.
	Spoilt, Revealed bool

	game    *rules.Game
	turn    *rules.Turn
	behind  int          // how many moves back the player is looking
	pending []rules.Move // the moves that are still to be played automatically
	due     time.Time
}

// Start begins an attempt at a puzzle.
func Start(p Puzzle) *Attempt { return &Attempt{Puzzle: p.Unpacked(), game: p.Lead.Clone()} }

// Game returns the moves so far, including the moves that led to the puzzle. The caller must not change the game.
func (a *Attempt) Game() *rules.Game { return a.game }

// Position returns the position at the start of the current step.
func (a *Attempt) Position() rules.Position { return a.game.At(a.stepMoves()) }

func (a *Attempt) stepMoves() int { return a.Puzzle.Lead.Len() + 2*a.Step }

// Played returns how many plies past the start of the current step the board is. It is negative for an earlier
// position.
func (a *Attempt) Played() int { return a.game.Len() - a.behind - a.stepMoves() }

// Shown returns the moment that the player is looking at.
func (a *Attempt) Shown() moment.Moment {
	if a.behind > 0 {
		return moment.Past(a.game, a.game.Len()-a.behind)
	}
	return moment.Live(a.game, a.turn)
}

// Browse shows the position after a number of plies. Browsing past the last move plays the next pending move at once.
func (a *Attempt) Browse(moves int, now time.Time) {
	if moves > a.game.Len() && len(a.pending) > 0 {
		a.advance(now)
	}
	a.turn, a.behind = nil, a.game.Len()-min(max(moves, 0), a.game.Len())
	a.due = now.Add(linePause)
}

// Resume returns the board to the position in which the player is to move. It reports whether the board showed an
// earlier position or a wrong move.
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

// CanUndo reports whether there is a half-made move or a wrong move to take back.
func (a *Attempt) CanUndo() bool { return a.turn != nil || a.Stage == Failing }

// Undo takes back a half-made move, or a wrong move with its refutation.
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

// Try makes a step, or returns why the step is illegal. See [moment.Moment.Try]. It does nothing unless the board shows
// the position in which the player is to move.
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
		a.playTry(tries[tries.Find(turn.Move())], now)
	}
	return nil
}

func (a *Attempt) playTry(t Try, now time.Time) {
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

// Hint gives the next hint, which spoils the attempt.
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

// SkipTo plays the solution up to the start of a step, for an attempt that had come so far before.
func (a *Attempt) SkipTo(step int, now time.Time) {
	for a.Step < min(step, a.Puzzle.Moves()-1) {
		a.playTry(a.Puzzle.steps[a.Step][0], now)
		a.Resume(now)
	}
}

// SkipToEnd finishes an attempt with the solution, for an attempt that had been finished before.
func (a *Attempt) SkipToEnd(now time.Time) {
	a.SkipTo(a.Puzzle.Moves(), now)
	a.playTry(a.Puzzle.steps[a.Step][0], now)
}

// Update plays the next pending move when it is due. It returns when it should be called again, or the zero time.
func (a *Attempt) Update(now time.Time) time.Time {
	if len(a.pending) > 0 && a.behind == 0 && !now.Before(a.due) {
		a.advance(now)
	}
	if len(a.pending) == 0 || a.behind > 0 {
		return time.Time{}
	}
	return a.due
}

// Pending returns how many moves are still to be played automatically.
func (a *Attempt) Pending() int { return len(a.pending) }

func (a *Attempt) advance(now time.Time) {
	_ = a.game.PlayOn(a.pending[0]) // A test checks that every line is legal.
	a.pending, a.due = a.pending[1:], now.Add(linePause)
	switch {
	case a.Stage != Answered:
	case len(a.pending) > 0:
		a.due = now.Add(replyDelay)
	default:
		a.Stage, a.Step, a.Tried, a.Hints = Thinking, a.Step+1, false, 0
	}
}
