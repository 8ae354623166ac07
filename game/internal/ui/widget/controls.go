package widget

import (
	"fmt"
	"image/color"
	"math"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
)

const (
	cornerRadius = 9
	labelMargin  = 8
	iconSize     = 22
)

// Button describes a button.
type Button struct {
	ID    ID
	Label string
	Icon  Icon
	Form  Form

	Primary, Selected, Disabled bool
	Flat                        bool // the button has no background until it is pointed at
	Repeats                     bool // see [Control.Repeats]
}

// Form is the arrangement of a button's icon and label.
type Form uint8

// The forms.
const (
	Beside   Form = iota // the label goes beside the icon
	Stacked              // the label goes under the icon, if it fits
	IconOnly             // the label is only for a screen reader
	Blank                // the caller draws the button's contents
	Bare                 // like Blank, but with no background until it is pointed at
	Tab                  // only the label, which is underlined if the tab is selected
)

func (b Button) iconRoom() float64 {
	if b.Icon == nil {
		return 0
	}
	return iconSize + 12
}

// ticked returns the label for a screen reader, with a tick if the control is on.
func ticked(label string, on bool) string {
	if on {
		return label + " ✓"
	}
	return label
}

// Button draws a button, and reports whether it was used.
func (u *UI) Button(box paint.Rect, b Button) bool {
	s := u.Register(Control{ID: b.ID, Label: ticked(b.Label, b.Selected), Box: box, Repeats: b.Repeats})
	fill, ink := b.colours(u.Colours, s)
	switch flat := b.Form == Stacked || b.Form == Bare || b.Form == Tab || b.Flat; {
	case b.Primary && !b.Disabled:
		u.raisedBackground(box, fill)
	case !flat || fill != u.Colours.Control && !b.Disabled:
		u.background(box, fill)
	}
	if b.Selected && b.Form == Blank {
		u.MarkSelected(box)
	}
	u.FocusRing(box, s)

	caption := u.Text.Small().In(ink)
	caption.Size = paint.Clamp(caption.Size*(box.W-6)/max(caption.Width(b.Label), 1), smallestText, min(caption.Size, box.H-iconSize-16))
	switch {
	case b.Form == Blank, b.Form == Bare:
	case b.Form == Tab:
		u.tabLabel(box, b)
	case b.Form == Stacked && caption.Width(b.Label) <= box.W-5 && box.H >= Target:
		u.DrawIcon(b.Icon, box.Middle().Sub(paint.XY(0, caption.Size/2+2)), iconSize, ink)
		u.Add(caption.Centred(b.Label, box.Middle().Add(paint.XY(0, iconSize/2+2))))
	case b.Form != Beside:
		u.DrawIcon(b.Icon, box.Middle(), iconSize, ink)
	case b.Icon != nil:
		room := box.Inset(labelMargin, 2)
		u.DrawIcon(b.Icon, room.CutLeft(b.iconRoom()-4, 4).Middle(), iconSize, ink)
		u.Label(room, b.Label, u.Text.Strong().In(ink), Start)
	default:
		u.Label(box.Inset(labelMargin, 2), b.Label, u.Text.Strong().In(ink), Centre)
	}
	return s.Used && !b.Disabled
}

func (b Button) colours(palette theme.Palette, s State) (fill, ink color.NRGBA) {
	switch {
	case b.Disabled:
		return palette.Card, theme.RGB(0x9a8a78)
	case b.Selected && b.Form < Blank:
		return palette.Paper, palette.Ink
	case b.Primary && (s.Hovered || s.Pressed):
		return theme.RGB(0xffcf70), palette.Ink
	case b.Primary:
		return palette.Accent, palette.Ink
	case s.Hovered || s.Pressed:
		return palette.Hover, palette.Text
	}
	return palette.Control, palette.Text
}

func (u *UI) background(box paint.Rect, fill color.NRGBA) {
	u.Add(paint.Box(box, cornerRadius, fill))
	u.Add(paint.Box(box, cornerRadius, u.Colours.Edge).Outline(1))
}

func (u *UI) raisedBackground(box paint.Rect, fill color.NRGBA) {
	u.Add(paint.Box(box.Moved(paint.XY(0, 2)), cornerRadius, theme.Fade(theme.Black, 0.35)).Soft(5))
	u.Add(paint.Box(box, cornerRadius, fill))
	for i := range 6 { // a gradient, in steps too small to see
		u.Add(paint.Box(paint.Rect{X: box.X, Y: box.Y, W: box.W, H: box.H * (0.3 + 0.1*float64(i))}, cornerRadius, theme.Fade(theme.White, 0.04)))
	}
	u.Add(paint.Box(box, cornerRadius, theme.Fade(theme.White, 0.3)).Outline(1))
}

func (u *UI) tabLabel(box paint.Rect, b Button) {
	style := u.Text.Strong().In(u.Colours.Muted)
	if b.Selected {
		style.Color = u.Colours.Text
		line := paint.Around(paint.XY(box.Middle().X, box.Bottom()-3), min(style.Width(b.Label), box.W-8), 3)
		u.Add(paint.Box(line, 1.5, u.Colours.Accent))
	}
	u.Label(box.Inset(2, 4), b.Label, style, Centre)
}

// MarkSelected draws a ring round a tile, and a tick in its corner.
func (u *UI) MarkSelected(box paint.Rect) {
	u.Add(paint.Box(box, cornerRadius, u.Colours.Accent).Outline(3))
	badge := paint.XY(box.Right()-16, box.Y+16)
	u.Add(paint.Disc(badge, 8, u.Colours.Accent))
	u.DrawIcon(Tick, badge, 13, u.Colours.Ink)
}

// Paper draws a card of parchment, for writing in ink.
func (u *UI) Paper(box paint.Rect) {
	if u.Colours.Paper == theme.White {
		u.Add(paint.Box(box, 12, u.Colours.Paper))
		return
	}
	edge := min(box.W, box.H, 110) / 2.4 // the card is paler towards the middle
	u.Add(paint.Box(box, 12, theme.RGB(0xeddaae)))
	u.Add(paint.Box(box.Inset(edge/2, edge/2), edge/2, theme.Fade(theme.RGB(0xfaf0d6), 0.95)).Soft(edge))
}

// Toggle adds a switch, and reports whether it was flipped.
func (c *Column) Toggle(id ID, label string, on bool) bool {
	const switchRoom = 76
	box := c.Row(max(c.ControlHeight(), TextHeight(label, c.Text.Body(), c.W-switchRoom-12)+10))
	used := c.Button(box, Button{ID: id, Label: ticked(label, on), Form: Blank})
	track := paint.Around(box.CutRight(switchRoom, 0).Middle(), 46, 26)
	box.CutLeft(12, 0)
	c.Label(box, label, c.Text.Body(), Start)
	if on {
		c.Add(paint.Box(track, 13, c.Colours.Accent))
		c.Add(paint.Disc(track.Middle().Add(paint.XY(10, 0)), 10, c.Colours.Ink))
		c.DrawIcon(Tick, track.Middle().Add(paint.XY(10, 0)), 14, c.Colours.Accent)
	} else {
		c.Add(paint.Box(track, 13, c.Colours.Muted).Outline(2))
		c.Add(paint.Disc(track.Middle().Sub(paint.XY(10, 0)), 7, c.Colours.Muted))
	}
	return used
}

// Slider draws a slider for a percentage. It returns the percentage, and whether the player changed it.
func (u *UI) Slider(box paint.Rect, id ID, label string, percent int) (int, bool) {
	const step = 5
	s := u.Register(Control{ID: id, Label: fmt.Sprintf("%s, %d%%", label, percent), Box: box, Arrows: Across, Repeats: true})
	track, changed := box.Inset(16, 0), percent
	if s.Pressed && u.Event.Kind != input.Nothing {
		changed = step * int(math.Round(paint.Clamp((u.pointer.at.X-track.X)/max(track.W, 1), 0, 1)*100/step))
	} else if s.Focused {
		changed = min(max(percent+step*int(u.Event.Arrow().X), 0), 100)
	}
	left, right := paint.XY(track.X, box.Middle().Y), paint.XY(track.Right(), box.Middle().Y)
	knob := left.Toward(right, float64(changed)/100)
	u.Add(paint.Line(left, right, 5, u.Colours.Hover))
	u.Add(paint.Line(left, knob, 5, u.Colours.Accent))
	u.Add(paint.Disc(knob, 9, u.Colours.Paper))
	u.FocusRing(box, s)
	return changed, changed != percent
}

// Stepper adds a value between a minus button and a plus button. It returns -1 or 1 if a button was used, and otherwise 0.
func (c *Column) Stepper(id ID, value string, canLower, canRaise bool) (step int) {
	row := c.Row(c.ControlHeight())
	row.W = min(row.W, 320*c.Text.Scale)
	if c.Button(row.CutLeft(56, Gap), Button{ID: id + "/less", Label: "− " + value, Icon: Minus, Form: IconOnly, Repeats: true, Disabled: !canLower}) {
		step = -1
	}
	if c.Button(row.CutRight(56, Gap), Button{ID: id + "/more", Label: "+ " + value, Icon: Plus, Form: IconOnly, Repeats: true, Disabled: !canRaise}) {
		step = 1
	}
	c.Label(row, value, c.Text.Strong(), Centre)
	return step
}
