// Package engine is what the game asks of the AI, and what it gets back. Nothing here waits for it.
package engine

import (
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/rules"
)

// Engine runs one search at a time, in the order in which they were started.
type Engine interface {
	Start(Request) Search
	// Prepare names the rules that requests are about to use, so that a browser fetches their data.
	Prepare(*rules.Set)
	// CloseTablebase returns a channel that is closed once the engine has no file of the tables open.
	CloseTablebase() <-chan struct{}
}

// Search is a request that has been made.
type Search interface {
	// Poll returns the answers that have come since the last call.
	Poll() []Answer
	Cancel()
}

// Request asks for the best way to make, or to finish, the turn.
type Request struct {
	Game  *rules.Game
	Turn  *rules.Turn
	Level ai.Level
	Seed  int
	// Time limits the search, if it is not 0.
	Time time.Duration
	// Left and Increment are the mover's clock, if Left is not 0. The engine shares it out itself.
	Left, Increment time.Duration
	// Lines asks for so many of the best moves, as they are found.
	Lines int
	// Review asks for a verdict on each position of the game, in place of a move.
	Review bool
	// Choices asks what each move leads to, in place of a move, and Risks for [review.Options.Risks] with that.
	Choices, Risks bool
}

// Answer is a whole move, and the mover's advantage in hundredths of a man.
type Answer struct {
	Move  rules.Move
	Score int
	// Best is the line that starts with Move.
	Best Line
	// Choices, the best first, take the place of a move if they were asked for.
	Choices []review.Choice
	Took    time.Duration
	Err     error
	// Slow and Inexact are those of [ai.Thought].
	Slow, Inexact bool

	// Early is true for an answer that more will follow. It has only one of the fields below.
	Early   bool
	Values  map[rules.Move]solve.Value // if the tables are used
	Line    *Line
	Verdict *review.Verdict
}

// Moves returns the move, and any play that would follow.
func (a Answer) Moves() []rules.Move {
	return append([]rules.Move{a.Move}, a.Best.Moves[min(len(a.Best.Moves), 1):]...)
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
