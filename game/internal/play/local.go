package play

import (
	"fmt"
	"time"

	"merels/ai"
	"merels/game/internal/bot"
	"merels/game/internal/clock"
	"merels/game/internal/engine"
	"merels/game/internal/referee"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/rules"
)

// Attention is how much of a local game may go on.
type Attention uint8

// The degrees of attention.
const (
	Away    Attention = iota // the player is doing something else, and the whole game waits
	Hidden                   // the board cannot be seen: the bots play, and the clocks wait
	Present                  // all goes on
)

// Local is a [Session] whose referee and bots are in this window.
type Local struct {
	referee *referee.Referee
	bots    []*bot.Bot
	events  []referee.Event

	Attention Attention
	// Adviser is the best level that can play these rules here.
	Adviser ai.Level
}

// Open starts a local game, which waits for attention.
func Open(g savegame.Game, e engine.Engine) (*Match, *Local) {
	l := &Local{Adviser: ai.Hardest}
	g.State.Paused = true
	for _, side := range seat.Sides {
		if g.Seats.IsBot(side) {
			l.bots = append(l.bots, bot.New(e, side, g.Seats[side].Level, g.Seed))
			g.State.Clock.Lag[side] = clock.Longest // it pays for its thought alone, however long a browser holds it up
		}
	}
	l.referee = referee.New(g.State)
	return NewMatch(g, l), l
}

// Send implements [Session].
func (l *Local) Send(side rules.Side, command referee.Command, now time.Time) error {
	l.events = append(l.events, l.referee.Flag(now)...)
	events, err := l.referee.Apply(side, command, now)
	l.events = append(l.events, events...)
	return err
}

// Poll implements [Session]. It is what lets the bots and the clocks act.
func (l *Local) Poll(now time.Time) ([]referee.Event, time.Time) {
	l.events = append(l.events, l.referee.Flag(now)...)
	l.holdClocks(now)
	next := l.runBots(now)
	l.holdClocks(now)
	events := l.events
	l.events = nil
	return events, Sooner(next, l.referee.Snapshot().Clock.Deadline())
}

func (l *Local) holdClocks(now time.Time) {
	if hold := l.Attention != Present || l.Failure() != nil; hold != l.referee.Snapshot().Paused {
		_ = l.Send(rules.First, referee.Pause{On: hold}, now) // only a pause that changes nothing is refused
	}
}

func (l *Local) runBots(now time.Time) (next time.Time) {
	for _, b := range l.bots {
		if l.Attention == Away {
			b.Cancel()
			continue
		}
		command, due := b.Act(l.referee.Snapshot(), l.Adviser, now)
		if command == nil {
			next = Sooner(next, due)
			continue
		}
		if err := l.Send(b.Side(), command, now); err != nil {
			panic(fmt.Sprintf("play: a bot's %+v is refused: %v", command, err))
		}
		return l.runBots(now)
	}
	return next
}

// Hurry has a bot finish at once the move that it has begun.
func (l *Local) Hurry(now time.Time) {
	for range 3 { // a step completes three mills at most
		for _, b := range l.bots {
			b.Hurry(l.referee.Snapshot())
		}
		l.runBots(now)
	}
}

// SetPace divides the bots' pauses.
func (l *Local) SetPace(pace int) {
	for _, b := range l.bots {
		b.Pace = pace
	}
}

// Failure returns why a bot's engine is not answering, or nil.
func (l *Local) Failure() error {
	for _, b := range l.bots {
		if err := b.Failure(); err != nil {
			return err
		}
	}
	return nil
}

// Caveats returns the [bot.Bot.Inexact] and [bot.Bot.Slow] of any bot.
func (l *Local) Caveats() (inexact, slow bool) {
	for _, b := range l.bots {
		inexact, slow = inexact || b.Inexact, slow || b.Slow
	}
	return inexact, slow
}

// Sooner returns the earlier of two times, of which the zero time is never.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
