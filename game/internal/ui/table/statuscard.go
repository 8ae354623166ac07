package table

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// cramped is true where the card has room for only a line or two.
func (p Panel) cramped() bool { return p.kit.Screen.W < 360 || p.kit.Screen.H < 360 }

func (p Panel) statusMargin() paint.Vec {
	if p.cramped() {
		return paint.XY(10, 4)
	}
	return paint.XY(14, 10)
}

// layOut writes the status for a card of a width, and returns its height.
func (p Panel) layOut(s Status, width float64, write func(string, paint.Style)) float64 {
	u, height := p.kit.UI, 2*p.statusMargin().Y-widget.Gap/2
	width -= 2 * p.statusMargin().X
	title, body := u.Text.Title().In(u.Colours.Ink), u.Text.Body().In(u.Colours.FadedInk)
	if p.cramped() {
		title.Size = u.Text.Heading().Size
	}
	title.Size = paint.Clamp(title.Size*width/max(title.Width(s.Title), 1)-0.1, 0.75*title.Size, title.Size)
	body.Size -= u.Text.Scale
	add := func(style paint.Style, texts ...string) {
		for _, text := range texts {
			write(text, style)
			height += widget.TextHeight(text, style, width)
		}
	}
	add(title, s.Title)
	add(paint.Style{Font: paint.Bold, Size: body.Size, Color: u.Colours.Ink}, s.Urgent...)
	add(body, s.Lines...)
	return math.Ceil(height)
}

// StatusHeight returns the height that the status wants with its buttons. It has room to spare, so that what
// lies below stays still from move to move.
func (p Panel) StatusHeight(s Status, width float64) float64 {
	height := max(p.layOut(s, width, func(string, paint.Style) {}), 112*p.kit.UI.Text.Scale)
	if len(s.Actions) > 0 {
		height += p.kit.UI.ControlHeight() + widget.Gap
	}
	return math.Ceil(height)
}

// ShowStatus takes what it needs from the top of the room, or all of it.
func (p Panel) ShowStatus(s Status, room *paint.Rect, all bool) {
	u := p.kit.UI
	height := p.StatusHeight(s, room.W)
	if all {
		height = room.H
	}
	card := room.CutTop(height, widget.Gap)
	var row paint.Rect
	if len(s.Actions) > 0 {
		row = card.CutBottom(paint.Clamp(card.H/3, widget.Target, u.ControlHeight()), widget.Gap)
	}
	u.Add(paint.Box(card, 10, u.Colours.Paper))
	u.Scrolls.Follow("status", s.String(), 0, 0)
	u.Scroll("status", s.String(), card, p.statusMargin(), func(c *widget.Column) { p.layOut(s, card.W, c.Write) })
	u.ActionRow(row, s.Actions...)
}

// WriteStatus adds a status to a column, with its buttons.
func (p Panel) WriteStatus(s Status, c *widget.Column, least float64) {
	margin := p.statusMargin()
	card := c.Row(max(p.layOut(s, c.W, func(string, paint.Style) {}), least))
	c.Add(paint.Box(card, 10, c.Colours.Paper))
	p.layOut(s, c.W, c.Within(card.Inset(margin.X, margin.Y)).Write)
	if len(s.Actions) > 2 { // the chief one has a row to itself
		c.Actions(s.Actions[0])
		s.Actions = s.Actions[1:]
	}
	c.Actions(s.Actions...)
}
