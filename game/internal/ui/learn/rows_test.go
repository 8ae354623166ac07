package learnui

import (
	"math"
	"testing"
)

func TestAPercentageIsTheNearestAndOnlyNoneOrAllReachTheEnds(t *testing.T) {
	for replies := 1; replies <= 300; replies++ {
		for wrong := range replies + 1 {
			share := float64(wrong) / float64(replies)
			got := percent(share)
			if (got == 0) != (wrong == 0) || (got == 100) != (wrong == replies) || got > 1 && got < 99 && math.Abs(got-100*share) > 0.5 {
				t.Fatalf("%d of %d are shown as %v%%", wrong, replies, got)
			}
		}
	}
}
