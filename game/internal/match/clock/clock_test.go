package clock_test

import (
	"testing"
	"time"

	"merels/game/internal/match/clock"
	"merels/game/rules"
)

func at(seconds time.Duration) time.Time { return time.Unix(1e9, 0).Add(seconds * time.Second) }

func times(first, second time.Duration) clock.Times {
	return clock.Times{first * time.Second, second * time.Second}
}

func started(lag time.Duration) clock.Clock {
	return clock.Clock{Control: clock.ParseControl("60+2"), Lag: times(lag, 0)}.Set(times(60, 60), rules.First).Start(at(0))
}

func TestReadingsComeFromTimestamps(t *testing.T) {
	for name, c := range map[string]struct {
		clock    clock.Clock
		want     clock.Times // at 30 s
		deadline time.Time
	}{
		"running":               {started(0), times(30, 60), at(60)},
		"pressed":               {started(0).Press(at(10)), times(52, 40), at(70)},
		"stopped":               {started(0).Stop(at(10)), times(50, 60), time.Time{}},
		"started again":         {started(0).Stop(at(10)).Start(at(25)), times(45, 60), at(75)},
		"pressed while stopped": {started(0).Stop(at(10)).Press(at(20)), times(52, 60), time.Time{}},
		"pressed in the past":   {started(0).Press(at(-5)).Stop(at(-5)), times(62, 60), time.Time{}},
		"with an allowance":     {started(3), times(30, 60), at(63)},
		"excused a little":      {started(3).CompensateLag(at(10), 9*time.Second).Press(at(10)), times(53, 40), at(70)},
		"excused to the limit":  {started(3).CompensateLag(at(10), 0).Press(at(10)), times(55, 40), at(70)},
	} {
		if got := c.clock.Times(at(30)); got != c.want || !c.clock.Deadline().Equal(c.deadline) {
			t.Errorf("%s: got %v until %v, want %v until %v", name, got, c.clock.Deadline(), c.want, c.deadline)
		}
	}
}

func TestControlsAreReadAsPGNHasThem(t *testing.T) {
	for text, want := range map[string]string{"300+3": "300+3", "90.5": "90.5+0", "0+3": "", "40/9000": "", "60+x": "", "-": "", "NaN": ""} {
		if got := clock.ParseControl(text).String(); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}
