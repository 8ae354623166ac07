package match

import (
	"time"

	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

// Session is the way to a game's referee, which is either in this window or on a server. Both kinds honour the same
// contract: a session gives its whole game, and [NewsBetween] works out what has happened.
type Session interface {
	// Game returns the game as it stands. A game that has been returned is never changed, so a new pointer means a change.
	Game() *savegame.Game
	// Send gives a side's command, and returns the refusal if the command cannot be carried out.
	Send(side rules.Side, command referee.Command, now time.Time) error
	// Amend changes what is known about the game besides its course, such as a name or the count of hints.
	Amend(edit func(*savegame.Game))
	// Advance lets the game go on. It returns when it should next be called, or the zero time.
	Advance(c Conditions, now time.Time) time.Time
	// Trouble reports what keeps a bot from playing as well as it should.
	Trouble() Trouble
}

// Conditions are what the window tells a session about its player.
type Conditions struct {
	Attention Attention
	// Adviser is the best level that can play these rules here. It judges a draw that is offered to a bot.
	Adviser ai.Level
	// Hurry has a bot finish at once the move that it has begun.
	Hurry bool
}

// Attention is how much of a local game may go on. A server's game waits for nobody.
type Attention uint8

// The degrees of attention.
const (
	Away    Attention = iota // the player is doing something else, and the whole game waits
	Hidden                   // the board cannot be seen: the bots play, and the clocks wait
	Present                  // all goes on
)

// Trouble is the state of a game's bots. The zero value means that all is well.
type Trouble struct {
	// Failure is why the engine is not answering.
	Failure error
	// Inexact is true if the last move should have come from the tables, and did not. Slow is true if the tables' win
	// would outlast the quiet limit.
	Inexact, Slow bool
}

// Sooner returns the earlier of two times. The zero time stands for never.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
