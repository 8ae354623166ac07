// Package pinned keeps what the player needs now in view, however short the panel: buttons stay out of its scrolling
// area, and the status is fitted to the room that they leave.
package pinned

import (
	"math"
	"slices"
	"strings"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
)

// Buttons takes the room for some buttons from the bottom. They are shown by the function that it returns, so that
// the keyboard comes to them after what lies above. If they need several rows, the first has the fewest.
func Buttons(u *widget.UI, room *paint.Rect, actions ...widget.Action) (show func()) {
	if len(actions) == 0 {
		return func() {}
	}
	least, height := 64.0, float64(widget.Target)
	if room.H >= 240*u.Text.Scale {
		least, height = 110*u.Text.Scale, u.ControlHeight()
	}
	across := max(int((room.W+widget.Gap)/(least+widget.Gap)), 2)
	rows := (len(actions) + across - 1) / across
	bar := room.CutBottom(float64(rows)*(height+widget.Gap)-widget.Gap, widget.Gap)
	return func() {
		for left := rows; left > 0; left-- {
			count := len(actions) / left
			u.ActionRow(bar.CutTop(height, widget.Gap), actions[:count]...)
			actions = actions[count:]
		}
	}
}

// Card adds a status to a column, without its buttons. The card is at least as tall as least, and is set closer and
// then smaller until it is no taller than most. Only a text that is too long even so overflows.
func Card(c *widget.Column, s table.Status, least, most float64) {
	const smallest = 12
	text := roomy(c.UI, s, c.W)
	for size := math.Floor(c.Text.Body().Size); text.height(c.W) > most && size >= smallest; size-- {
		text = tight(c.UI, s, size)
	}
	card := c.Row(max(text.height(c.W), math.Floor(min(least, most))))
	c.Add(paint.Box(card, 10, c.Colours.Paper))
	inside := c.Within(card.Inset(text.margin.X, text.margin.Y))
	for _, p := range text.paragraphs {
		inside.Write(p.text, p.style)
		inside.Space(text.gap - widget.Gap/2)
	}
}

// Height returns the room that a [Card] takes at a width when nothing limits it.
func Height(u *widget.UI, s table.Status, width float64) float64 {
	return roomy(u, s, width).height(width)
}

// typeset is a status in its styles.
type typeset struct {
	paragraphs []paragraph
	margin     paint.Vec
	gap        float64 // between paragraphs
}

type paragraph struct {
	text  string
	style paint.Style
}

func (t *typeset) add(style paint.Style, texts ...string) {
	for _, text := range texts {
		if text != "" {
			t.paragraphs = append(t.paragraphs, paragraph{text, style})
		}
	}
}

func (t *typeset) height(width float64) float64 {
	height := 2*t.margin.Y - t.gap
	for _, p := range t.paragraphs {
		height += widget.TextHeight(p.text, p.style, width-2*t.margin.X) - widget.Gap/2 + t.gap
	}
	return height
}

func roomy(u *widget.UI, s table.Status, width float64) *typeset {
	t := &typeset{margin: paint.XY(14, 10), gap: widget.Gap / 2}
	title, size := u.Text.Title().In(u.Colours.Ink), u.Text.Body().Size-u.Text.Scale
	title.Size = paint.Clamp(title.Size*(width-2*t.margin.X)/max(title.Width(s.Title), 1)-0.1, 0.75*title.Size, title.Size)
	t.add(title, s.Title)
	t.add(paint.Style{Font: paint.Bold, Size: size, Color: u.Colours.Ink}, s.Urgent...)
	t.add(paint.Style{Font: paint.Plain, Size: size, Color: u.Colours.FadedInk}, s.Lines...)
	return t
}

// tight runs the title and what is urgent into one paragraph, and the rest into another.
func tight(u *widget.UI, s table.Status, size float64) *typeset {
	t := &typeset{margin: paint.XY(10, 4)}
	t.add(paint.Style{Font: paint.Bold, Size: size, Color: u.Colours.Ink}, strings.Join(slices.Concat([]string{s.Title}, s.Urgent), " · "))
	t.add(paint.Style{Font: paint.Plain, Size: size, Color: u.Colours.FadedInk}, strings.Join(s.Lines, " "))
	return t
}

// Status takes the room for a status with its buttons from the top. It takes all of it, unless that leaves at least
// spare for something else.
func Status(parts table.Panel, u *widget.UI, s table.Status, room *paint.Rect, spare float64) {
	// The room to spare keeps what lies below still from move to move.
	height := max(Height(u, s, room.W), 112*u.Text.Scale)
	if len(s.Actions) > 0 {
		height += u.ControlHeight() + widget.Gap
	}
	if room.H < height+spare {
		height = room.H
	}
	card := room.CutTop(math.Ceil(height), widget.Gap)
	showButtons := Buttons(u, &card, s.Actions...)
	parts.ShowScrolling(card, s.String(), s.String(), func(c *widget.Column) { Card(c, s, card.H, card.H) })
	showButtons()
}
