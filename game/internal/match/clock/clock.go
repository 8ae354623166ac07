// Package clock is a chess clock as a value. It never ticks: each reading is worked out from a timestamp.
package clock

import (
	"time"

	"merels/game/rules"
)

// Times has a duration for each side.
type Times [2]time.Duration

// Clock holds both sides' time. It is a value: its methods return a changed copy.
type Clock struct {
	Control Control
	// Lag is the most time that each side may be refunded in a turn for delays other than thinking, such as the
	// network's. A bot's allowance is [Longest].
	Lag Times

	left  Times // the time that was left at the instant since
	turn  rules.Side
	since time.Time // zero while the clock is stopped
}

// Set returns a stopped clock with these readings, and with a side to move.
func (c Clock) Set(left Times, turn rules.Side) Clock {
	c.left, c.turn, c.since = left, turn, time.Time{}
	return c
}

// Running reports whether a side's time is running.
func (c Clock) Running(side rules.Side) bool { return !c.since.IsZero() && c.turn == side }

// Left returns what a side's clock shows.
func (c Clock) Left(side rules.Side, now time.Time) time.Duration {
	if !c.Running(side) {
		return c.left[side]
	}
	return max(c.left[side]-c.elapsed(now), 0)
}

// Times returns what both clocks show.
func (c Clock) Times(now time.Time) Times {
	return Times{c.Left(rules.First, now), c.Left(rules.Second, now)}
}

// Deadline returns when the side to move loses on time, or the zero time if the clock is stopped.
func (c Clock) Deadline() time.Time {
	if c.since.IsZero() {
		return time.Time{}
	}
	return c.since.Add(c.left[c.turn] + c.Lag[c.turn])
}

// Start starts the clock of the side to move. It does nothing if the clock is running, or if the game is untimed.
func (c Clock) Start(now time.Time) Clock {
	if c.since.IsZero() && c.Control.Timed() {
		c.since = now
	}
	return c
}

// Stop stops the clock. The side to move is refunded its whole allowance for lag.
func (c Clock) Stop(now time.Time) Clock { return c.Set(c.CompensateLag(now, 0).Times(now), c.turn) }

// CompensateLag refunds the part of the turn that was not spent thinking, up to the allowance for lag.
func (c Clock) CompensateLag(now time.Time, thinkTime time.Duration) Clock {
	if !c.since.IsZero() {
		c.since = c.since.Add(min(max(c.elapsed(now)-max(thinkTime, 0), 0), c.Lag[c.turn]))
	}
	return c
}

// Press ends a turn: the mover gains the increment, and if the clock is running, the other side's time starts.
func (c Clock) Press(now time.Time) Clock {
	left := c.Times(now)
	left[c.turn] = min(left[c.turn]+c.Control.Increment, Longest)
	pressed := c.Set(left, c.turn.Other())
	if c.since.IsZero() {
		return pressed
	}
	return pressed.Start(now)
}

func (c Clock) elapsed(now time.Time) time.Duration { return max(now.Sub(c.since), 0) }
