package widget

import (
	"testing"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

func TestAScrollBarThatIsHeldOutlastsAWindowOfNoHeight(t *testing.T) {
	a := area{content: 500, offset: 40, dragged: true}
	a.drag(input.Event{At: paint.XY(5, 5)}, pointer{pressedAt: paint.XY(5, 5), at: paint.XY(5, 5)}, time.Unix(1, 0))
	if a.offset != 40 || a.speed != 0 {
		t.Errorf("the area is at %v, and moves at %v", a.offset, a.speed)
	}
}
