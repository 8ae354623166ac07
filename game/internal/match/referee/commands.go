package referee

import (
	"time"

	"merels/game/rules"
)

// Command is something that a side asks for.
type Command interface{ isCommand() }

type (
	// Play makes a move, or as much of it as has been chosen: a step that still owes a take is sent again with it.
	Play struct {
		Move rules.Move
		// ThinkTime is how long the side says it took. The rest of the turn is excused, within its allowance for lag.
		ThinkTime time.Duration
	}
	// Retract takes back the side's own step that still owes a take.
	Retract struct{}
	// Seek undoes or redoes, to a number of [Plies] from the start. Nothing is lost until the game goes on from there.
	// At the zero time it restores a saved game, with the clocks that were saved for that ply.
	Seek struct{ Ply int }
	// OfferDraw offers a draw, or accepts the other side's offer. An offer lapses with the next move.
	OfferDraw struct{}
	// DeclineDraw turns the other side's offer down.
	DeclineDraw struct{}
	// Resign gives the game up.
	Resign struct{}
	// Claim wins a game that the other side has left. Whoever knows who is there decides when it may be given.
	Claim struct{}
	// Pause stops the clocks, or with false lets them run again.
	Pause struct{ On bool }
	// Commit puts the moves so far on record, so that taking one of them back and playing on makes a new game.
	Commit struct{}
	// Post sends the game as it stands to a player who is not here. It is a [Commit] that first drops what has been
	// undone, and takes the clock off a game that goes on.
	Post struct{}
)

func (Play) isCommand()        {}
func (Retract) isCommand()     {}
func (Seek) isCommand()        {}
func (OfferDraw) isCommand()   {}
func (DeclineDraw) isCommand() {}
func (Resign) isCommand()      {}
func (Claim) isCommand()       {}
func (Pause) isCommand()       {}
func (Commit) isCommand()      {}
func (Post) isCommand()        {}

// Kind is the sort of an [Event].
type Kind uint8

// The kinds. Each names the fields of the event that it uses.
const (
	Stepped Kind = iota + 1 // Move, which still owes a take
	Moved                   // Move and ThinkTime
	Retracted
	Seeked   // Ply
	Branched // ID: what was undone is dropped, and if the id is another, this is now a new game
	DrawOffered
	DrawDeclined
	Declared // Outcome: a resignation, an agreed draw, a claim or a loss on time
	Paused
	Resumed
	Committed
	Posted
)

// Event is one change to a game.
type Event struct {
	Number int // from 1
	At     time.Time
	Kind   Kind
	Side   rules.Side // whose command or clock brought it about

	Move      rules.Move
	ThinkTime time.Duration
	Ply       int
	ID        string
	Outcome   rules.Outcome
}

// Refusal is a reason, other than a [*rules.IllegalMoveError], why a command is not carried out.
type Refusal uint8

// The refusals.
const (
	GameOver Refusal = iota + 1
	NotYourTurn
	OtherStep // the move does not go on from the step that has been made
	NoOffer
	NoSuchPly
	NoChange // the game is as the command asks already
)

func (r Refusal) Error() string {
	return map[Refusal]string{
		GameOver:    "the game is over",
		NotYourTurn: "it is the other side's turn",
		OtherStep:   "another step has been made, and owes a take",
		NoOffer:     "no draw has been offered",
		NoSuchPly:   "the game has no such ply",
		NoChange:    "that would change nothing",
	}[r]
}
