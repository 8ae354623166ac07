package record

import (
	"errors"
	"fmt"

	"merels/game/record/internal/scan"
)

// Fault is a kind of thing that can be wrong, or doubtful, in a record.
type Fault uint8

// The faults.
const (
	NoGame Fault = iota
	PastLimit
	BadTag
	BadRules
	BadPosition
	Unclosed
	NotAMove
	IllegalMove // its cause is a [*rules.IllegalMoveError]
	MissingMove
	ExtraMove
	Unclear
	SwappedColumns

	// The faults below are only ever warnings.
	GuessedRules // its causes include the [*Error] that the standard rules gave
	AssumedRules
	LoosenedRules
	OtherResult
	TwoResults
	PlaysOn
	TakeOwed // the last step is kept in the tag Pending, unless the game is over
	AssumedStep

	// These warnings say what the loose reader has guessed or left out.
	GuessedGame // the text has only a little evidence of a game
	TakenForRemark
	KeptAsComment
	GuessedMove
	GuessedResult
	GuessedFigures
	GuessedRings
	Renumbered
	CountsPlies
	FromMail
	OnlyLink
	LinkNotOpened
)

// Error says where a record is wrong, and how.
type Error struct {
	Fault Fault
	// Line and Move count from 1, and are 0 if they do not apply.
	Line, Move int
	// Text is the move as it was written, or the value that the fault is about.
	Text  string
	Cause error
}

func (e *Error) Error() string {
	switch {
	case e.Move > 0:
		return fmt.Sprintf("line %d, move %d, %.40q: %v", e.Line, e.Move, e.Text, e.Cause)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %v", e.Line, e.Cause)
	}
	return e.Cause.Error()
}

func (e *Error) Unwrap() error { return e.Cause }

func fault(kind Fault, line int, text, format string, args ...any) *Error {
	return &Error{Fault: kind, Line: line, Text: text, Cause: fmt.Errorf(format, args...)}
}

// ErrNoGame is the cause of a refusal for a text that has no evidence of a game.
var ErrNoGame = errors.New("there is no game in it, in any form that Merels knows: write the moves as 1. d6 d2 2. b6")

func noGame() *Error { return &Error{Fault: NoGame, Cause: ErrNoGame} }

func scanFault(f *scan.Failure) *Error {
	switch f.Problem {
	case scan.MalformedTag:
		return fault(BadTag, f.Line, "", `a tag is written [Name "value"], on one line of at most %d bytes`, maxTagBytes)
	case scan.NeverClosed:
		what := map[string]string{"{": "a comment", "(": "a variation"}[f.Bracket]
		return fault(Unclosed, f.Line, f.Bracket, "%s opens with %s and is never closed", what, f.Bracket)
	case scan.SwappedColumns:
		return fault(SwappedColumns, f.Line, "", "Black's column stands before White's, so it is not clear who moved first: head the first player's column White, and put it first")
	case scan.TooDeep:
		return nestedTooDeep(f.Line)
	}
	return gameTooLarge(f.Line)
}
