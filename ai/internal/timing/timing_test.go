package timing

import (
	"testing"
	"time"
)

func TestAllocate(t *testing.T) {
	for _, c := range []struct {
		clock      Clock
		inHand     int
		soft, hard time.Duration // in milliseconds
	}{
		{Clock{Left: 90_000}, 0, 2000, 9000},
		{Clock{Left: 54_000}, 9, 2000, 9000},
		{Clock{Left: 90_000, Increment: 4000}, 0, 4000, 18_000},
		{Clock{Left: 3000, MovesToGo: 1}, 0, 2000, 1500},
		{Clock{}, 0, 1, 0},
	} {
		if soft, hard := c.clock.Allocate(c.inHand); soft != c.soft*time.Millisecond || hard != c.hard*time.Millisecond {
			t.Errorf("%+v with %d in hand gives %v and %v", c.clock, c.inHand, soft, hard)
		}
	}
}

func TestTimeIsSpentWhereTheBestMoveIsUnstable(t *testing.T) {
	for name, unsettle := range map[string]func(*Manager){
		"a new best move": func(m *Manager) { m.Update(true, 0) },
		"a drop in score": func(m *Manager) { m.Update(false, -scoreDrop-1) },
	} {
		m := Manager{Soft: 100}
		for range 5 {
			m.Update(false, -scoreDrop)
		}
		if m.ShouldStop(5, 40) || !m.ShouldStop(5, 60) {
			t.Error("a stable choice should take half of its time")
		}
		unsettle(&m)
		if m.ShouldStop(6, 190) || !m.ShouldStop(6, 210) {
			t.Errorf("after %s it should take double", name)
		}
	}
}

func TestWithNoSoftLimitOnlyAForcedMoveStopsEarly(t *testing.T) {
	if m := (Manager{}); m.ShouldStop(90, time.Hour) {
		t.Error("it stopped with no limit")
	}
	if m := (Manager{OnlyMove: true}); m.ShouldStop(onlyMoveDepth-1, 0) || !m.ShouldStop(onlyMoveDepth, 0) {
		t.Error("an only move should be searched to a fixed depth")
	}
}
