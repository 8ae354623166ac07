package boardview

import (
	"time"

	"merels/game/internal/ui/paint"
)

// timeline holds the clock of a view's animations.
type timeline struct {
	now      time.Time
	slowness float64
	// These are the times at which the mills lit up, the last move began, the takeable men rose, and the game ended.
	glow, moved, rose, ended time.Time
}

// progress returns the share of an animation that is over. length is its duration at normal speed.
func (t timeline) progress(start time.Time, length time.Duration) float64 {
	if t.slowness == 0 {
		return 1
	}
	return paint.Clamp(float64(t.now.Sub(start))/(float64(length)*t.slowness), 0, 1)
}

// after returns the progress of a mark's fade-in, which first waits for the men to land.
func (t timeline) after(start time.Time, wait, length time.Duration) float64 {
	return paint.Ease(t.progress(start.Add(time.Duration(float64(wait)*t.slowness)), length))
}

func (t timeline) lastShown() float64   { return t.after(t.moved, flightTime, fadeTime) }
func (t timeline) choiceShown() float64 { return t.after(t.rose, flightTime, riseTime) }
func (t timeline) endShown() float64    { return t.after(t.ended, takeTime, dimTime) }
