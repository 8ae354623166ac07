package skeleton

import (
	"slices"
	"testing"

	"merels/game/internal/ui/paint"
)

func TestNoPoseIsCutOff(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		for step := 0.0; step <= 2; step += 0.125 {
			pose := paint.HandPose{Side: side, Turn: min(step, 1), Open: max(step-1, 0)}
			hand := Pose(pose)
			tiles := hand.Tiles(0.7)
			for end := range slices.Chunk(hand.Digits, 4) {
				for angle := range 6 {
					at := paint.XY(end[0], end[1]).Add(paint.Polar(end[3], float64(angle)))
					covers := func(tile Tile) bool { return tile.Has(at) && tile.Top > end[2]+end[3] }
					if !pose.Reach().Has(at) || !slices.ContainsFunc(tiles, covers) {
						t.Fatalf("%+v: a finger at %v is not drawn", pose, at)
					}
				}
			}
			shadow, width := hand.Shadow(1), int(pose.Reach().W)
			for i := 6 * width; i < len(shadow)/4; i++ { // The top of the sleeve's shadow is out of sight.
				if edge := (i+1)%width < 2 || i >= len(shadow)/4-width; edge && shadow[4*i+3] > 8 {
					t.Fatalf("%+v: the shadow is cut at %d, %d", pose, i%width, i/width)
				}
			}
		}
	}
}
