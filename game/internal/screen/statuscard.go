package screen

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// cramped is true where the card has room for only a line or two.
func (t *table) cramped() bool { return t.screen.W < 360 || t.screen.H < 360 }

func (t *table) statusMargin() paint.Vec {
	if t.cramped() {
		return paint.XY(10, 4)
	}
	return paint.XY(14, 10)
}

// writeStatus lays out the status for a card of a width, and returns its height.
func (t *table) writeStatus(s status, width float64, write func(string, paint.Style)) float64 {
	u, height := &t.ui, 2*t.statusMargin().Y-widget.Gap/2
	width -= 2 * t.statusMargin().X
	title, body := u.Title().In(u.Colours.Ink), u.Body().In(u.Colours.FadedInk)
	if t.cramped() {
		title.Size = u.Heading().Size
	}
	title.Size = paint.Clamp(title.Size*width/max(title.Width(s.title), 1)-0.1, 0.75*title.Size, title.Size)
	body.Size -= u.TextScale
	add := func(style paint.Style, texts ...string) {
		for _, text := range texts {
			write(text, style)
			height += widget.TextHeight(text, style, width)
		}
	}
	add(title, s.title)
	add(paint.Style{Font: paint.Bold, Size: body.Size, Color: u.Colours.Ink}, s.urgent...)
	add(body, s.lines...)
	return math.Ceil(height)
}

// statusRoom returns the height that the status wants with its buttons. It has room to spare, so that what
// lies below stays still from move to move.
func (t *table) statusRoom(s status, width float64) float64 {
	height := max(t.writeStatus(s, width, func(string, paint.Style) {}), 112*t.ui.TextScale)
	if len(s.actions) > 0 {
		height += t.ui.ControlHeight() + widget.Gap
	}
	return math.Ceil(height)
}

// showStatus takes what it needs from the top of the room, or all of it.
func (t *table) showStatus(room *paint.Rect, all bool) {
	u, s := &t.ui, t.status()
	height := t.statusRoom(s, room.W)
	if all {
		height = room.H
	}
	card := room.CutTop(height, widget.Gap)
	var row paint.Rect
	if len(s.actions) > 0 {
		row = card.CutBottom(paint.Clamp(card.H/3, widget.Target, u.ControlHeight()), widget.Gap)
	}
	u.Add(paint.Box(card, 10, u.Colours.Paper))
	u.Follow("status", s.String(), 0, 0)
	u.Scroll("status", s.String(), card, t.statusMargin(), func(c *widget.Column) { t.writeStatus(s, card.W, c.Write) })
	t.buttonRow(row, s.actions)
}

// writeCard adds the status, with its buttons.
func (t *table) writeCard(c *widget.Column, least float64) {
	s, margin := t.status(), t.statusMargin()
	card := c.Row(max(t.writeStatus(s, c.W, func(string, paint.Style) {}), least))
	c.Add(paint.Box(card, 10, c.Colours.Paper))
	t.writeStatus(s, c.W, c.Within(card.Inset(margin.X, margin.Y)).Write)
	if len(s.actions) > 2 { // the chief one has a row to itself
		buttons(c, s.actions[0])
		s.actions = s.actions[1:]
	}
	buttons(c, s.actions...)
}
