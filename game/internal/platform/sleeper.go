// Package platform is what differs between a desktop and a browser: input, storage, the engine's thread,
// and sleeping while nothing moves.
package platform

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// linger is how long frames go on after a change. While X11 presents a frame, it may also read an input event
// from the socket, and a sleeping loop would not be woken for that event.
const linger = 200 * time.Millisecond

// Sleeper stops frames while the picture is still. Without it, a still board takes half a core.
type Sleeper struct {
	alarm   *time.Timer
	asleep  bool
	changed time.Time
}

// Wake asks for a frame. Any goroutine may call it.
func (*Sleeper) Wake() { wake() }

// Changed records that the picture has changed.
func (s *Sleeper) Changed(now time.Time) { s.changed = now }

// Until stops the frames until there is input, Wake is called, or the time next has come. A zero next means no deadline.
func (s *Sleeper) Until(next, now time.Time) {
	sleep := heartbeat
	if now.Sub(s.changed) < linger {
		sleep = 0
	} else if !next.IsZero() {
		sleep = min(sleep, next.Sub(now))
	}
	if asleep := sleep > 0; asleep != s.asleep {
		s.asleep = asleep
		mode := ebiten.FPSModeVsyncOn //nolint:staticcheck // see below
		if asleep {
			mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // see below
		}
		ebiten.SetFPSMode(mode) //nolint:staticcheck // deprecated, but nothing else stops the frames
		sleepPage(asleep)
	}
	if s.alarm == nil {
		s.alarm = time.AfterFunc(time.Hour, func() {
			s.alarm.Reset(heartbeat) // this wake-up may be lost too
			wake()
		})
	}
	if s.asleep {
		s.alarm.Reset(sleep)
	}
}

func wake() {
	ebiten.ScheduleFrame() //nolint:staticcheck // it belongs to the deprecated mode above
	wakePage()
}
