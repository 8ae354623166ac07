//go:build !js

package server

import (
	"sync"
	"time"
)

const (
	// pulseEvery is how often a running server reads the time, so that a longGap between two readings means that it
	// was not running: the computer slept, or the process was stopped.
	pulseEvery = time.Second
	longGap    = 5 * time.Second
)

// uptime is the server's source of time. It separates the time that the server has run from the gaps in which it has not.
type uptime struct {
	clocks clocks

	mu             sync.Mutex
	last, lastWall time.Time
	ran            time.Duration
	gaps           []time.Time // when each began
}

// clocks reads the monotonic clock and the wall clock. On some systems the monotonic clock stops during sleep.
type clocks func() (monotonic, wall time.Time)

func systemClocks() (monotonic, wall time.Time) {
	now := time.Now()
	return now, now.Round(0)
}

func newUptime(read clocks) *uptime {
	if read == nil {
		read = systemClocks
	}
	u := &uptime{clocks: read}
	u.last, u.lastWall = read()
	return u
}

type reading struct {
	now  time.Time
	ran  time.Duration
	gaps []time.Time // when each began, the earliest first
}

func (u *uptime) read() reading {
	u.mu.Lock()
	defer u.mu.Unlock()
	now, wall := u.clocks()
	if passed := now.Sub(u.last); max(passed, wall.Sub(u.lastWall)) >= longGap {
		u.gaps = append(u.gaps, u.last)
	} else {
		u.ran += passed
	}
	u.last, u.lastWall = now, wall
	return reading{now, u.ran, u.gaps}
}
