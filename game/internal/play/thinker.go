package play

import (
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/rules"
)

// Thinker is the AI, at arm's length. No method waits for it.
type Thinker interface {
	// Ask cancels any earlier question, and returns the id that the answers will carry.
	Ask(Question) int
	Cancel()
	// Rest lets go of the tables' files.
	Rest()
	Poll() (Answer, bool)
}

// Question asks for the best way to make, or to finish, the turn.
type Question struct {
	Game  *rules.Game
	Turn  *rules.Turn
	Level ai.Level
	Seed  int
	// Time limits the thought, if it is not 0.
	Time time.Duration
	// Lines asks for so many of the best moves, as they are found.
	Lines int
	// Review asks for a verdict on each position of the game, in place of a move.
	Review bool
}

// Answer is a whole move, and the mover's advantage in hundredths of a man.
type Answer struct {
	ID    int
	Move  rules.Move
	Score int
	Err   error
	// Slow and Inexact are those of [ai.Thought].
	Slow, Inexact bool

	// Early is true for an answer that more will follow. It has only one of the fields below.
	Early   bool
	Values  map[rules.Move]solve.Value // if the tables are used
	Line    *Line
	Verdict *review.Verdict
}

// Line is one of the best moves, and the play that would follow.
type Line struct {
	Rank  int // from 0
	Moves []rules.Move
	Score int
	// End is the number of the mover's turns to a forced end: positive for a win, negative for a loss, else 0.
	End   int
	Depth int
}

// Nobody is the [Thinker] of a match that never asks.
type Nobody struct{}

// Ask implements [Thinker].
func (Nobody) Ask(Question) int { return 0 }

// Cancel implements [Thinker].
func (Nobody) Cancel() {}

// Rest implements [Thinker].
func (Nobody) Rest() {}

// Poll implements [Thinker].
func (Nobody) Poll() (Answer, bool) { return Answer{}, false }
