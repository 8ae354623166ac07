// Package engine connects the game to the AI. A [Client] sends each [Request] to a UCI engine, and the game polls for
// the answers, so a frame never waits for a search. [Query] repeats a request that fails, and [Tables] finds, solves
// and deletes the tablebases that the engine reads.
package engine

import (
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/rules"
)

// Engine runs one search at a time, in the order in which the searches were started.
type Engine interface {
	Start(Request) Search
	// Prepare names the rule set that requests are about to use, so that a browser can fetch its data early.
	Prepare(*rules.Set)
	// CloseTablebase returns a channel that is closed once the engine has closed every tablebase file.
	CloseTablebase() <-chan struct{}
}

// Search is a request that has been started.
type Search interface {
	// Poll returns the answers that have come since the last call.
	Poll() []Answer
	Cancel()
}

// Request asks for the best move at the end of Game. If Turn is set, the move must complete that partial move.
type Request struct {
	Game  *rules.Game
	Turn  *rules.Turn
	Level ai.Level
	Seed  int
	// Time limits the search, if it is not 0.
	Time time.Duration
	// Left and Increment are the mover's clock, if Left is not 0. The engine decides how much of that time to use.
	Left, Increment time.Duration
	// Lines asks for this many of the best moves, each reported as soon as it is found.
	Lines int
	// Review asks for a verdict on each position of the game, in place of a move.
	Review bool
	Share  review.Share // set by a [Pool]
	// Choices asks for the value of every legal move, in place of a move. Risks adds [review.Options.Risks].
	Choices, Risks bool
}

// Answer is the result of a search: a whole move, and a Score, which is the mover's advantage in hundredths of a man.
type Answer struct {
	Move  rules.Move
	Score int
	// Best is the line that starts with Move.
	Best Line
	// Choices, the best first, take the place of a move if they were asked for.
	Choices []review.Choice
	Took    time.Duration
	Err     error
	// Slow says that the tablebase's win, for either side, takes longer than the quiet limit allows. Inexact says that
	// a tablebase should have been used, and was not available.
	Slow, Inexact bool

	// Early marks an interim answer, which more answers will follow. Only one of the three fields below is then set.
	Early   bool
	Values  map[rules.Move]solve.Value // the value of each move, if a tablebase is in use
	Line    *Line
	Verdict *review.Verdict
}

// Moves returns the move, followed by the expected continuation.
func (a Answer) Moves() []rules.Move {
	return append([]rules.Move{a.Move}, a.Best.Moves[min(len(a.Best.Moves), 1):]...)
}

// Line is one of the best moves, with its expected continuation.
type Line struct {
	Rank  int // 0 for the best move
	Moves []rules.Move
	Score int
	// End is the number of the mover's turns to a forced end: positive for a win, negative for a loss, else 0.
	End   int
	Depth int
}
