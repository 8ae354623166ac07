package play

import (
	"time"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/savegame"
	"merels/game/rules"
)

// Advice is what the engine says of the turn that a person is to make.
type Advice struct {
	Hint *rules.Move
	// Values has what each move leads to by the tables.
	Values map[rules.Move]solve.Value
	// Slow and Inexact are those of [ai.Thought].
	Slow, Inexact bool
}

// Adviser gets hints and the tables' values for a match, and counts them as help.
type Adviser struct {
	match *Match
	query *engine.Query

	// Level is the best that can play these rules here. Marks asks for the values of every turn, if that is
	// [ai.Perfect].
	Level ai.Level
	Marks bool

	game            *rules.Game // what the advice is about
	turn            *rules.Turn
	advice          Advice
	hinting, judged bool
}

// NewAdviser returns an adviser that has not been asked anything.
func NewAdviser(m *Match, e engine.Engine) *Adviser {
	return &Adviser{match: m, query: engine.NewQuery(e), Level: ai.Hardest}
}

// Advice returns what is known of the position that is shown.
func (a *Adviser) Advice() Advice {
	if s := a.match.State(); a.match.Browsing() || s.Game != a.game || s.Turn != a.turn {
		return Advice{}
	}
	advice := a.advice
	if !a.Marks {
		advice.Values = nil
	}
	return advice
}

// Failure returns why the engine is not answering, or nil.
func (a *Adviser) Failure() error { return a.query.Failure() }

// AskHint asks for a good move for the person to move.
func (a *Adviser) AskHint() {
	a.follow()
	a.match.Browse(a.game.Len())
	if a.match.MayMove() == nil && a.advice.Hint == nil && !a.hinting {
		a.hinting = true
		a.ask()
	}
}

// Cancel drops the request that is open.
func (a *Adviser) Cancel() {
	a.judged = a.judged && !a.query.Open()
	a.hinting = false
	a.query.Cancel()
}

// Update takes in the engine's answers. It returns when it should next be called, or the zero time.
func (a *Adviser) Update(now time.Time) time.Time {
	a.follow()
	if a.Marks && a.Level == ai.Perfect && !a.judged && a.match.MayMove() == nil {
		a.ask()
	}
	for _, answer := range a.query.Poll(now) {
		a.receive(answer, now)
	}
	return a.query.Retry()
}

func (a *Adviser) receive(answer engine.Answer, now time.Time) {
	if answer.Early {
		a.advice.Values = answer.Values
		if a.Marks {
			a.CountHelp(now)
		}
		return
	}
	a.advice.Slow, a.advice.Inexact = answer.Slow, answer.Inexact
	if a.hinting {
		a.advice.Hint, a.hinting = &answer.Move, false
		a.match.Amend(now, func(g *savegame.Game) { g.Hints++ })
	}
}

// CountHelp notes that the player has seen the engine's view of the game, other than by a hint.
func (a *Adviser) CountHelp(now time.Time) {
	a.match.Amend(now, func(g *savegame.Game) { g.Hints = max(g.Hints, 1) })
}

func (a *Adviser) ask() {
	a.judged = a.Level == ai.Perfect
	a.query.Ask(engine.Request{Game: a.game, Turn: a.turn, Level: a.Level, Seed: a.match.Game().Seed})
}

// follow drops advice that the game has gone past. A hint stays for as long as it is being followed.
func (a *Adviser) follow() {
	s := a.match.State()
	if s.Game == a.game && s.Turn == a.turn {
		return
	}
	var hint *rules.Move
	if old := a.advice.Hint; old != nil && s.Game == a.game && s.Turn != nil {
		if made := s.Turn.Move(); made.From == old.From && made.To == old.To && made.Takes&^old.Takes == 0 {
			hint = old
		}
	}
	a.Cancel()
	a.game, a.turn, a.advice, a.judged = s.Game, s.Turn, Advice{Hint: hint}, false
}
