package rating

import (
	"math"
	"testing"
)

// The Glicko system's usual worked example gives 1464 and 151.4 for these three games in one period. Taken one after
// another they must come to nearly the same.
func TestGlickosWorkedExample(t *testing.T) {
	got := estimate{1500, 200}.updated(estimate{1400, 30}, 1).updated(estimate{1550, 100}, 0).updated(estimate{1700, 300}, 0)
	if math.Abs(got.rating-1464) > 1 || math.Abs(got.deviation-151.4) > 1 {
		t.Errorf("got %+v", got)
	}
}
