package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"merels/game/rules"
)

// TimeControl is what each player starts with, and gains with each move. The zero value is no clock.
type TimeControl struct{ Start, Increment time.Duration }

const longestClock = 1000 * time.Hour

// ParseTimeControl reads seconds as PGN has them, "300+3" or "300". Any other form is no clock.
func ParseTimeControl(text string) TimeControl {
	start, increment, _ := strings.Cut(text, "+")
	seconds, ok := parseSeconds(start)
	more, okToo := parseSeconds(increment)
	if !ok || seconds == 0 || increment != "" && !okToo {
		return TimeControl{}
	}
	return TimeControl{seconds, more}
}

func parseSeconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(seconds >= 0 && seconds <= longestClock.Seconds()) {
		return 0, false
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond), true
}

func (c TimeControl) String() string {
	if c.Start == 0 {
		return ""
	}
	return fmt.Sprintf("%g+%g", c.Start.Seconds(), c.Increment.Seconds())
}

// clock counts only the time between two calls of Update, so it stands still while the game is closed or left.
type clock struct {
	control TimeControl
	left    [2]time.Duration
	read    time.Time // zero while it stands still
	running rules.Side
	unsaved time.Duration
}

const (
	saveEvery = 5 * time.Second
	// secondWind is the least that an undo leaves a player whose time had run out.
	secondWind = 15 * time.Second
)

// SetClock gives a new match its clocks.
func (m *Match) SetClock(control TimeControl) {
	m.clock = clock{control: control, left: [2]time.Duration{control.Start, control.Start}}
}

// TimeControl returns the match's, which may be none.
func (m *Match) TimeControl() TimeControl { return m.clock.control }

// TimeLeft returns what a side's clock shows, and whether it is running.
func (m *Match) TimeLeft(side rules.Side) (left time.Duration, running bool) {
	return m.clock.left[side], !m.clock.read.IsZero() && m.clock.running == side
}

// charge takes the time since the last call from the side whose clock was running.
func (m *Match) charge(now time.Time) {
	c := &m.clock
	if c.read.IsZero() {
		return
	}
	spent := max(now.Sub(c.read), 0)
	c.left[c.running], c.unsaved, c.read = max(c.left[c.running]-spent, 0), c.unsaved+spent, time.Time{}
	if c.left[c.running] == 0 {
		m.conclude(func() { m.game.Declare(rules.Outcome{Reason: rules.OutOfTime, Winner: c.running.Other()}) })
	} else if c.unsaved >= saveEvery {
		c.unsaved, m.events = 0, append(m.events, Ticked)
	}
}

// wind starts the mover's clock, once each has moved. The AI pays for its thought, and not for its pauses.
func (m *Match) wind(now time.Time) {
	if m.clock.control.Start > 0 && m.game.Len() >= 2 && m.Pace > 0 && (m.HumanToMove() || m.question.purpose == forMove) {
		m.clock.read, m.clock.running = now, m.game.Position().Turn()
	}
}

// thinkingTime is the most that the AI should take for a move, or 0 for no limit.
func (m *Match) thinkingTime() time.Duration {
	if m.clock.control.Start == 0 {
		return 0
	}
	return max(m.clock.left[m.game.Position().Turn()]/15, time.Millisecond)
}
