package home

import (
	"strings"

	"merels/game/internal/match/clock"
	"merels/game/internal/settings"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// barHasText reports whether the bar at the bottom is wide enough to be a card, with the summary beside its buttons.
func (f *homePage) barHasText() bool {
	k := f.Kit
	return k.Screen.W >= 780*k.UI.Text.Scale && k.Screen.H >= 360*k.UI.Text.Scale
}

// reserveBar pins the side, the clock and Play below the page.
func (f *homePage) reserveBar(room *paint.Rect) (show func()) {
	u := f.Kit.UI
	if !f.barHasText() {
		row := room.CutBottom(u.ControlHeight()+4, 4)
		return func() { f.showButtons(row) }
	}
	title, lines := f.summary()
	heading, body, margin := u.Text.Heading().In(u.Colours.Ink), u.Text.Small().In(u.Colours.FadedInk), paint.XY(16, 8)
	if f.roomy() {
		heading.Size, body.Size, margin = 27*u.Text.Scale, 15*u.Text.Scale, paint.XY(28, 16)
	} else {
		lines = []string{strings.Join(lines, " ")}
	}
	buttonsWidth := min(0.48*room.W, 470*u.Text.Scale)
	width, height := room.W-buttonsWidth-3*margin.X, 0.0
	for _, line := range lines {
		height += widget.TextHeight(line, body, width)
	}
	height += widget.TextHeight(title, heading, width)
	card := room.CutBottom(max(height, heading.LineHeight()+2*body.LineHeight()+12)+2*margin.Y-4, 4)
	return func() {
		u.Paper(card)
		inner := card.Inset(margin.X, margin.Y)
		buttons := inner.CutRight(buttonsWidth, margin.X)
		text := u.Within(paint.Around(inner.Middle(), width, height-4))
		text.Write(title, heading)
		for _, line := range lines {
			text.Write(line, body)
		}
		f.showButtons(paint.Around(buttons.Middle(), buttons.W, min(buttons.H, u.ControlHeight()+10)))
	}
}

func (f *homePage) showButtons(row paint.Rect) {
	k, u, width := f.Kit, f.Kit.UI, 0.31*row.W
	if missing := map[settings.Opponent]float64{settings.ByLink: 1, settings.Watch: 2}[f.choice.Opponent]; f.barHasText() {
		row.CutLeft(missing*(width+widget.Gap), 0) // The missing buttons leave their room, so that Play stays where it is.
	}
	if f.choice.Opponent != settings.Watch {
		start := *f.choice.StartOf()
		f.showPicker(row.CutLeft(width, widget.Gap), "new.side", k.Say("start."+string(start)), f.openSides)
	}
	if f.choice.Opponent != settings.ByLink && f.choice.Opponent != settings.Watch {
		f.showPicker(row.CutLeft(width, widget.Gap), "clock.title", k.ClockLabel(clock.ParseControl(f.choice.Clock)), f.openClocks)
	}
	start := k.Action("new.start", nil, func() { f.ConfirmLeaving(f.start) }).AsPrimary()
	if f.choice.Opponent == settings.Online {
		start = start.Labelled(k.Say("new.invite")).When(f.lobby.Available())
	}
	u.ActionRow(row, start)
}

func (f *homePage) showPicker(box paint.Rect, id, value string, open func()) {
	k, u := f.Kit, f.Kit.UI
	u.ActionRow(box, k.Action(id, nil, open).Labelled(k.Say(id)+": "+value).As(widget.Blank))
	box = box.Inset(4, 2)
	u.DrawIcon(widget.Down, box.CutRight(18, 0).Middle().Sub(paint.XY(2, 0)), 14, u.Colours.Muted)
	u.Label(box, value, u.Text.Strong(), widget.Centre)
}

func (f *homePage) openSides() {
	k, nav := f.Kit, f.Nav
	nav.Open(func() kit.Dialog {
		return kit.Dialog{Title: k.Say("new.side"), Anchor: "new.side", Width: 380, Body: func(c *widget.Column) {
			c.Write(k.Say("new.side"), c.Text.Heading())
			c.Write(k.Say("new.first", "Colour", k.Colour(f.choice.Set(), f.position().Turn())), c.Text.Small())
			for _, starts := range [][]settings.Start{settings.Starts[:3], settings.Starts[3:4], settings.Starts[4:]} {
				label := func(s settings.Start) string { return k.Say("start." + string(s)) }
				if start, chosen := widget.Choice(c, "start", starts, *f.choice.StartOf(), label); chosen {
					f.change(func(g *settings.NewGame) { *g.StartOf() = start })
					c.Later(nav.Close)
				}
				if starts[0].Ceremony() {
					c.Write(k.Say("ceremony."+string(starts[0])+".line"), c.Text.Small())
				}
			}
		}}
	})
}
