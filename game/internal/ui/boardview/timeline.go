package boardview

import (
	"time"

	"merels/game/internal/ui/paint"
)

// timeline is how far a view's animations have come.
type timeline struct {
	now      time.Time
	slowness float64
	// When the mills lit up, the last move began, the men to choose from rose, and the game ended.
	glow, moved, rose, ended time.Time
}

// progress returns how much of an animation, at its normal length, is over.
func (t timeline) progress(start time.Time, length time.Duration) float64 {
	if t.slowness == 0 {
		return 1
	}
	return paint.Clamp(float64(t.now.Sub(start))/(float64(length)*t.slowness), 0, 1)
}

// after returns how far a mark has faded in that waits for the men to land.
func (t timeline) after(start time.Time, wait, length time.Duration) float64 {
	return paint.Ease(t.progress(start.Add(time.Duration(float64(wait)*t.slowness)), length))
}

func (t timeline) lastShown() float64   { return t.after(t.moved, flightTime, fadeTime) }
func (t timeline) choiceShown() float64 { return t.after(t.rose, flightTime, riseTime) }
func (t timeline) endShown() float64    { return t.after(t.ended, takeTime, dimTime) }
