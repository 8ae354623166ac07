package ceremony

import (
	"math"

	"merels/game/internal/ui/paint"
)

// Times in seconds: of hiding the men, and from the choice until the chosen hand, and then the other, lies open.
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

// phase is how far a movement has come. It goes in steps, since each pose is an image to make.
func phase(t, start, length float64) float64 {
	steps := math.Round(40 * length)
	return math.Round(paint.Clamp((t-start)/length, 0, 1)*steps) / steps
}

// hiding shows the men, closes on them, goes out of sight to shuffle them, and comes back as a fist.
func hiding(t float64) (h hand) {
	h.away = paint.Ease((t-1.45)/0.4) - paint.Ease((t-2.4)/0.5)
	if t < 2 {
		h.Turn, h.Open = 1, 1-phase(t, 0.95, 0.45)
	}
	return h
}

// revealing turns a fist over and opens it. The other hand follows, to show that all was fair.
func revealing(t float64, chosen bool) (h hand) {
	if !chosen {
		t -= revealTime - openTime - 0.05
	}
	h.Turn, h.Open = paint.Ease(phase(t, 0, 0.45)), phase(t, 0.45, openTime-0.45)
	return h
}
