package screen

import (
	"fmt"
	"math"
	"strings"

	"merels/game/internal/play"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

func (t *table) playerHeight() float64 { return math.Ceil(14 + 40*t.ui.TextScale) }

func (t *table) nearSide() rules.Side {
	if t.settings.Turned {
		return t.match.Seats().Host.Other()
	}
	return t.match.Seats().Host
}

func (t *table) showPlayer(box paint.Rect, side rules.Side) {
	u, m := &t.ui, t.match.Shown()
	u.Add(paint.Box(box, 10, u.Colours.Card))
	if m.Position.Turn() == side && !m.Outcome.Over() {
		u.Add(paint.Box(box, 10, u.Colours.Control))
		u.Add(paint.Box(box, 10, u.Colours.Accent).Outline(2))
	}
	room := box.Inset(paint.Clamp(box.W/24, 6, 12), 5)
	radius := paint.Clamp(box.W/14, 10, 19)
	man := room.CutLeft(2*radius, radius/2).Middle()
	u.Add(paint.Disc(man, radius+1.5, theme.Fade(u.Colours.Muted, 0.6)))
	u.Add(paint.Man{Material: t.settings.Material, Light: side == t.match.Rules().Light(), At: man, Radius: radius, Scale: 1, Opacity: 1})

	if t.hasClock() && box.W >= 260*u.TextScale {
		t.showClock(room.CutRight(72*u.TextScale, widget.Gap).Inset(0, 6), side, "")
	} else if t.hasClock() {
		u.Label(room.CutTop(0.45*room.H, 0), t.cardName(side), u.Strong(), widget.Left)
		t.showClock(room, side, "")
		return
	}
	var facts []string
	if level := t.match.Seats().Levels[side]; level != play.Human {
		facts = append(facts, t.Say("player.level", "Level", fmt.Sprint(level)))
	}
	if m.Hand[side] > 0 {
		facts = append(facts, t.Count("player.hand", m.Hand[side]))
	} else {
		facts = append(facts, t.Count("player.men", m.Men[side].Count()))
	}
	if taken := m.Taken(side.Other()); taken > 0 {
		facts = append(facts, t.Count("player.taken", taken))
	}
	for len(facts) > 1 && u.Small().Width(strings.Join(facts, " · ")) > 1.15*room.W {
		facts = facts[:len(facts)-1]
	}
	u.Label(room.CutTop(0.57*room.H, 0), t.cardName(side), u.Heading(), widget.Left)
	u.Label(room, strings.Join(facts, " · "), u.Small(), widget.Left)
}

// recordedName is a side's name if it has one: the AI's, the one in the settings, or the record's own.
func (t *table) recordedName(side rules.Side) string {
	seats := t.match.Seats()
	switch {
	case seats.Levels[side] != play.Human:
		return t.Level(seats.Levels[side])
	case !t.match.StartedHere():
		return t.match.Name(side)
	case side == seats.Host:
		return strings.TrimSpace(t.settings.Names[0])
	}
	return strings.TrimSpace(t.settings.Names[1])
}

func (t *table) isYou(side rules.Side) bool {
	seats := t.match.Seats()
	return seats.Humans() == 1 && seats.Levels[side] == play.Human
}

// name is what a sentence calls a side: its colour, if both have one name.
func (t *table) name(side rules.Side) string {
	if t.cardName(side) == t.cardName(side.Other()) {
		return t.Colour(t.match.Rules(), side)
	}
	return t.cardName(side)
}

func (t *table) cardName(side rules.Side) string {
	switch name := t.recordedName(side); {
	case name != "":
		return name
	case t.isYou(side):
		return t.Say("player.you")
	}
	return t.Colour(t.match.Rules(), side)
}
