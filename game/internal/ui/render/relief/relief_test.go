package relief_test

import (
	"math"
	"testing"

	"merels/game/internal/ui/render/relief"
)

func TestEachLevelHasItsOwnDeviceWithinTheEnamel(t *testing.T) {
	for _, radius := range []int{28, 120} {
		side, seen := 2*radius, map[string]int{}
		for level := 1; level <= 9; level++ {
			pixels, covered := relief.Device(level, side, float64(radius), 2), 0
			for i := range side * side {
				if pixels[4*i+3] < 128 {
					continue
				}
				covered++
				if out := math.Hypot(float64(i%side-radius)+0.5, float64(i/side-radius)+0.5) / float64(radius); out > 0.73 {
					t.Fatalf("level %d reaches %.2f of a radius of %d", level, out, radius)
				}
			}
			if covered < side*side/20 || seen[string(pixels)] != 0 {
				t.Errorf("level %d covers %d pixels, and is like level %d", level, covered, seen[string(pixels)])
			}
			seen[string(pixels)] = level
		}
	}
}

func BenchmarkNineDevices(b *testing.B) {
	for b.Loop() {
		for level := 1; level <= 9; level++ {
			relief.Device(level, 242, 120, 1)
		}
	}
}
