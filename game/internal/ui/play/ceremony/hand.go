package ceremony

import (
	"math"

	"merels/game/internal/ui/paint"
)

// Times in seconds. Hiding the men takes hideTime. After the choice, the chosen hand is open at openTime, and both hands at
// revealTime.
const (
	hideTime   = 2.9
	openTime   = 1.05
	revealTime = 2.2
)

// hand is one moment of a hand's motion.
type hand struct {
	paint.HandPose
	away float64 // 1 when it is out of sight
}

// phase returns how far a movement has come, from 0 to 1. It goes in steps, because each pose needs an image of its own.
func phase(t, start, length float64) float64 {
	steps := math.Round(40 * length)
	return math.Round(paint.Clamp((t-start)/length, 0, 1)*steps) / steps
}

// hiding returns the pose of a hand that shows the men, closes on them, goes out of sight to shuffle them, and comes back as
// a fist.
func hiding(t float64) (h hand) {
	h.away = paint.Ease((t-1.45)/0.4) - paint.Ease((t-2.4)/0.5)
	if t < 2 {
		h.Turn, h.Open = 1, 1-phase(t, 0.95, 0.45)
	}
	return h
}

// revealing returns the pose of a fist that turns over and opens. The other hand follows, to show that the lot was fair.
func revealing(t float64, chosen bool) (h hand) {
	if !chosen {
		t -= revealTime - openTime - 0.05
	}
	h.Turn, h.Open = paint.Ease(phase(t, 0, 0.45)), phase(t, 0.45, openTime-0.45)
	return h
}
