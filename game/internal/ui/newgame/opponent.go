package newgame

import (
	"fmt"
	"math"
	"strings"

	"merels/ai"
	"merels/game/internal/seat"
	"merels/game/internal/settings"
	"merels/game/internal/ui/opponents"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

func (f *form) opponentTabs() (tabs []widget.Action) {
	for _, o := range settings.Opponents {
		button := widget.Button{ID: widget.ID("opponent/" + o), Label: f.page.Kit.Say("opponent." + string(o)), Selected: o == f.choice.Opponent}
		tabs = append(tabs, widget.Action{Button: button, Do: func() {
			f.seat = 0
			f.change(func(g *settings.NewGame) { g.Opponent = o })
		}})
	}
	return tabs
}

// level returns the one that would play in a seat.
func (f *form) level(seat int) ai.Level {
	return min(f.choice.Levels[seat], f.page.Tables.BestLevel(f.choice.Set()))
}

func (f *form) showOpponent(c *widget.Column) {
	switch f.choice.Opponent {
	case settings.Computer:
		f.showMedals(c)
	case settings.Watch:
		if !f.roomy() {
			f.showSeats(c)
		}
		f.showMedals(c)
	default:
		f.showNames(c)
	}
	if !f.barHasText() {
		title, lines := f.summary()
		c.Write(title, c.Text.Heading())
		c.Write(strings.Join(lines, " "), c.Text.Small())
	}
	if f.choice.Opponent == settings.Computer || f.choice.Opponent == settings.Watch {
		if state := f.page.Tables.State(f.choice.Set()); state.Solving {
			f.page.Solving.Offer(c, f.choice.Set())
		}
	}
}

func (f *form) showSeats(c *widget.Column) {
	k, set := f.page.Kit, f.choice.Set()
	label := func(i int) string { return k.Colour(set, seat.Sides[i]) + ": " + k.ShortLevel(f.level(i)) }
	if i, chosen := widget.Choice(c, "seat", []int{0, 1}, f.seat, label); chosen {
		c.Later(func() { f.seat = i })
	}
}

func (f *form) showMedals(c *widget.Column) {
	k, count := f.page.Kit, int(ai.Perfect)
	across := count
	switch {
	case c.W/float64(count) >= 66*c.Text.Scale:
	case k.Screen.H >= 760*c.Text.Scale || c.W/5 < 60*c.Text.Scale:
		across = 3
	default:
		across = 5
	}
	width := c.W / float64(across)
	radius := math.Round(min(0.4*width, paint.Clamp(k.Screen.H/15.5, 24, 54)))
	if across < count {
		radius = math.Round(min(0.44*width, paint.Clamp((k.Screen.H-200)/14, 22, 38)))
	} else if !f.roomy() {
		radius = math.Round(min(0.42*width, paint.Clamp((k.Screen.H-230)/4.4, 22, 48)))
	}
	text := 22 * c.Text.Scale
	if f.roomy() {
		text = 42 * c.Text.Scale
	}
	for first := 0; first < count; first += across {
		row, n := c.Row(2*radius+12+text), min(across, count-first)
		row = paint.Around(row.Middle(), float64(n)*width, row.H)
		for i := range n {
			f.showMedal(row.Column(i, n, 0), ai.Level(first+i+1), radius)
		}
		c.Space(-widget.Gap / 2)
	}
}

func (f *form) showMedal(box paint.Rect, level ai.Level, radius float64) {
	p, k, u, seat := f.page, f.page.Kit, f.page.Kit.UI, f.seat
	chosen, plays, beaten := level == f.level(seat), level <= p.Tables.BestLevel(f.choice.Set()), p.Records.Beaten(level)
	note := u.Text.Small()
	line := k.Say("player.level", "Level", fmt.Sprint(level))
	switch {
	case !plays:
		line = k.Say("record.asleep")
	case beaten:
		line, note.Color = k.Say("record.beaten"), u.Colours.Accent
	}
	button := widget.Button{ID: widget.ID(fmt.Sprintf("level%d/%d", seat, level)), Label: k.Level(level) + ". " + line, Form: widget.Bare, Selected: chosen}
	switch used := u.Button(box, button); {
	case used && plays:
		f.change(func(g *settings.NewGame) { g.Levels[seat] = level })
	case used:
		u.Later(func() { p.Solving.Open(f.choice.Set()) })
	}
	at := box.CutTop(2*radius+12, 0).Middle().Add(paint.XY(0, 1))
	name := paint.Style{Font: paint.Serif, Size: 15 * u.Text.Scale, Color: u.Colours.Muted}
	if chosen {
		opponents.Halo(u, at, radius)
		name.Color = u.Colours.Text
	} else {
		radius *= 0.9
	}
	opponents.Medal(u, level, at, radius)
	if !plays {
		u.Add(paint.Disc(at, radius+1, theme.Fade(u.Colours.Panel, 0.6)))
	}
	if beaten {
		opponents.Star(u, at, radius)
	}
	u.Label(box.CutTop(22*u.Text.Scale, 0), k.ShortLevel(level), name, widget.Centre)
	if box.H > 12 {
		u.Label(box, line, note, widget.Centre)
	}
}

// showNames is for two people. A desktop may also be told of a web page for its links to lead to.
func (f *form) showNames(c *widget.Column) {
	const longestName, longestAddress = 20, 300
	p, k := f.page, f.page.Kit
	boxes := c.Grid(2, 260*c.Text.Scale, func(int, float64) float64 { return c.ControlHeight() })
	field := func(in *widget.Column, id string, longest int, value func(*settings.Settings) *string) {
		if text, edited := in.Field(widget.ID(id), k.Say(id), *value(&k.Settings), longest); edited {
			c.Later(func() { p.Settings.Change(func(s *settings.Settings) { *value(s) = text }) })
		}
	}
	field(c.Within(boxes[0]), "settings.host", longestName, func(s *settings.Settings) *string { return &s.Names[0] })
	field(c.Within(boxes[1]), "settings.guest", longestName, func(s *settings.Settings) *string { return &s.Names[1] })
	if f.choice.Opponent == settings.ByLink && !p.HasAddress() {
		field(c, "new.address", longestAddress, func(s *settings.Settings) *string { return &s.WebAddress })
		c.Write(k.Say("new.address-line"), c.Text.Small())
	}
}

// summary says who would play.
func (f *form) summary() (title string, lines []string) {
	k, level := f.page.Kit, f.level(f.seat)
	character := k.Say(fmt.Sprintf("level.%d.line", level))
	switch f.choice.Opponent {
	case settings.Computer:
		title, lines = k.Level(level), []string{character, f.page.Records.Text(level)}
	case settings.Watch:
		title, lines = k.ShortLevel(f.level(0))+" – "+k.ShortLevel(f.level(1)), []string{character}
	case settings.Friend:
		title, lines = k.Say("new.friend"), []string{k.Say("new.friend-line")}
	case settings.ByLink:
		title, lines = k.Say("new.link"), []string{k.Say("new.link-line")}
	}
	if f.keeps {
		lines[len(lines)-1] += " " + k.Say("new.will-keep")
	}
	return title, lines
}
