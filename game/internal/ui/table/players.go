package table

import (
	"fmt"
	"math"
	"strings"
	"time"

	"merels/game/internal/moment"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Cards draws the players of a game.
type Cards struct {
	Kit    *kit.Kit
	Game   savegame.Game
	Moment moment.Moment
}

// PlayerHeight is that of a card.
func PlayerHeight(u *widget.UI) float64 { return math.Ceil(14 + 40*u.Text.Scale) }

// Near returns the side that sits at the bottom.
func (c Cards) Near() rules.Side {
	if c.Kit.Settings.Turned {
		return c.Game.Host.Other()
	}
	return c.Game.Host
}

// ShowBoth draws the two cards side by side, if there is a strip.
func (c Cards) ShowBoth(strip paint.Rect) {
	if !strip.Empty() {
		c.Show(strip.Column(0, 2, widget.Gap), c.Near())
		c.Show(strip.Column(1, 2, widget.Gap), c.Near().Other())
	}
}

// Show draws one side's card.
func (c Cards) Show(box paint.Rect, side rules.Side) {
	k, u, m := c.Kit, c.Kit.UI, c.Moment
	u.Add(paint.Box(box, 10, u.Colours.Card))
	if m.Position.Turn() == side && !m.Outcome.Over() {
		u.Add(paint.Box(box, 10, u.Colours.Control))
		u.Add(paint.Box(box, 10, u.Colours.Accent).Outline(2))
	}
	room := box.Inset(paint.Clamp(box.W/24, 6, 12), 5)
	radius := paint.Clamp(box.W/14, 10, 19)
	man := room.CutLeft(2*radius, radius/2).Middle()
	u.Add(paint.Disc(man, radius+1.5, theme.Fade(u.Colours.Muted, 0.6)))
	u.Add(paint.Man{Material: k.Settings.Material, Light: side == m.Rules().Light(), At: man, Radius: radius, Scale: 1, Opacity: 1})

	name, timed := k.Players(m.Rules(), c.Game.Seats).Label(side), c.Game.State.Clock.Control.Timed()
	if timed && box.W < 260*u.Text.Scale {
		u.Label(room.CutTop(0.45*room.H, 0), name, u.Text.Strong(), widget.Left)
		c.showClock(room, side, "")
		return
	}
	if timed {
		c.showClock(room.CutRight(72*u.Text.Scale, widget.Gap).Inset(0, 6), side, "")
	}
	facts := c.facts(side)
	for len(facts) > 1 && u.Text.Small().Width(strings.Join(facts, " · ")) > 1.15*room.W {
		facts = facts[:len(facts)-1]
	}
	u.Label(room.CutTop(0.57*room.H, 0), name, u.Text.Heading(), widget.Left)
	u.Label(room, strings.Join(facts, " · "), u.Text.Small(), widget.Left)
}

func (c Cards) facts(side rules.Side) (facts []string) {
	k, m := c.Kit, c.Moment
	if c.Game.Seats.IsBot(side) {
		facts = append(facts, k.Say("player.level", "Level", fmt.Sprint(c.Game.Seats[side].Level)))
	}
	if m.Hand[side] > 0 {
		facts = append(facts, k.Count("player.hand", m.Hand[side]))
	} else {
		facts = append(facts, k.Count("player.men", m.Men[side].Count()))
	}
	if taken := m.Taken(side.Other()); taken > 0 {
		facts = append(facts, k.Count("player.taken", taken))
	}
	return facts
}

// ShowClocks is for where there is no room for the cards.
func (c Cards) ShowClocks(strip paint.Rect) {
	for i, side := range seat.Sides {
		c.showClock(strip.Column(i, 2, widget.Gap/2), side, c.Kit.Colour(c.Moment.Rules(), side)+"\u00a0")
	}
}

// showClock asks for a frame each time that a running clock's second changes.
func (c Cards) showClock(box paint.Rect, side rules.Side, prefix string) {
	const hurry = 10 * time.Second
	u, clock := c.Kit.UI, c.Game.State.Clock
	left, fill, style := clock.Left(side, u.Now), u.Colours.Panel, u.Text.Strong()
	if clock.Running(side) && left > 0 {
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
