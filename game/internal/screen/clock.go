package screen

import (
	"fmt"
	"time"

	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

func (t *table) hasClock() bool { return t.match.TimeControl().Start > 0 }

// showClock asks for a frame each time that a running clock's second changes.
func (t *table) showClock(box paint.Rect, side rules.Side, prefix string) {
	const hurry = 10 * time.Second
	u := &t.ui
	left, running := t.match.TimeLeft(side)
	fill, style := u.Colours.Panel, u.Strong()
	if running {
		fill, style = u.Colours.Paper, style.In(u.Colours.Ink)
		u.WakeAt(u.Now.Add((left-1)%time.Second + 1))
	}
	if left <= hurry {
		fill, style = theme.RGB(0xa8190c), style.In(theme.White)
	}
	seconds := int((left + time.Second - 1) / time.Second)
	u.Add(paint.Box(box, 7, fill))
	u.Label(box.Inset(3, 1), fmt.Sprintf("%s%d:%02d", prefix, seconds/60, seconds%60), style, widget.Centre)
}

// showClocks is for a panel that has no room for the players.
func (t *table) showClocks(room *paint.Rect) {
	if t.hasClock() {
		row := room.CutTop(24, widget.Gap/2)
		for i, side := range sides {
			t.showClock(row.Column(i, 2, widget.Gap/2), side, t.Colour(t.match.Rules(), side)+"\u00a0")
		}
	}
}

func (n *newGame) chooseClock(c *widget.Column) {
	c.Section(n.Say("clock.title"))
	if chosen, ok := widget.Choice(c, "clock", store.Clocks, n.choice.Clock, func(text string) string {
		if control := play.ParseTimeControl(text); control.Start > 0 {
			return fmt.Sprintf("%g + %g", control.Start.Minutes(), control.Increment.Seconds())
		}
		return n.Say("clock.none")
	}); ok {
		n.choice.Clock = chosen
	}
	c.Write(n.Say("clock.line"), c.Small())
}
