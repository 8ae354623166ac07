package boardview

import (
	"math"
	"testing"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

func TestTheLidIsWholeUnlessFingersNeedItsRoom(t *testing.T) {
	for _, preset := range []string{"standard", "six", "three-diagonals"} {
		set, err := rules.Parse(preset)
		if err != nil {
			t.Fatal(err)
		}
		for side := 320.0; side < 1000; side += 7 {
			for _, upright := range []bool{false, true} {
				size := Size(map[bool]paint.Vec{false: {X: 2 * side, Y: side}, true: {X: side, Y: 2 * side}}[upright], upright)
				l := newLayout(Scene{Board: set.Board(), Material: theme.Barrel}, paint.Rect{W: size.X, H: size.Y})
				lid := l.grid.W/math.Sqrt2 + paint.LidMargin*l.man
				hoop := lid * paint.LidRim
				if l.pitch < 43.99 || l.pitch > 44.01 && hoop > side/2+0.01 {
					t.Fatalf("%s in %v: points %.1f apart on a lid %.0f wide", preset, size, l.pitch, 2*hoop)
				}
				for _, tray := range l.trays {
					radius, out := min(tray.W, tray.H)/2, tray.Middle().Sub(l.grid.Middle()).Len()
					on := out-radius > l.grid.W/2+l.man && math.Hypot(out, max(tray.W, tray.H)/2-radius)+radius < lid
					if beside := out-radius > hoop; !on && !beside || tray.Intersect(l.boardRect).Rounded() != tray.Rounded() {
						t.Fatalf("%s in %v: a tray at %v", preset, size, tray)
					}
				}
			}
		}
	}
}
