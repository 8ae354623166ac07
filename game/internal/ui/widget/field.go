package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/text"
)

// Field adds a text field that holds at most maxLength grapheme clusters. It returns the value, and whether the player
// edited it. The label shows while the field is empty.
func (c *Column) Field(id ID, label, value string, maxLength int) (string, bool) {
	box := c.Row(c.ControlHeight())
	s, e, edited := c.Register(Control{ID: id, Label: label + ": " + value, Box: box, TakesText: true}), c.Event, value
	switch {
	case s.Used && e.Touch && c.Prompt != nil:
		edited = c.Prompt(label, value)
	case s.Focused && e.Kind == input.Letter:
		edited, c.Event = value+string(e.Letter), input.Event{}
	case s.Focused && e.Kind == input.Import:
		edited += e.Text
	case s.Focused && e.Is(input.Backspace):
		clusters := text.Graphemes(value)
		edited = strings.Join(clusters[:max(len(clusters)-1, 0)], "")
	}
	if edited != value {
		edited = printable(edited, maxLength)
	}

	c.Add(paint.Box(box, cornerRadius, c.Colours.Card))
	c.Add(paint.Box(box, cornerRadius, c.Colours.Muted).Outline(1))
	room, style := box.Inset(12, 2), c.Text.Body().ForUserText(edited)
	shown := style.Face().Tail(edited, room.W) // the end, where the typing is, stays in view
	line := c.placeLine(shown, edited, style, Start, room, room.Middle().Y)
	caret := line.Body().Right() + 1
	if line.Direction == text.RightToLeft {
		caret = line.At.X - 2
	}
	if edited == "" {
		c.Label(room.Inset(3, 0), label, style.In(c.Colours.Muted), Start)
	} else {
		c.Add(line)
	}
	if s.Focused {
		c.Add(paint.Box(paint.Around(paint.XY(caret, room.Middle().Y), 2, 1.3*style.Size), 0, c.Colours.Accent))
		c.Add(paint.Box(box, cornerRadius, c.Colours.Accent).Outline(2))
	}
	c.FocusRing(box, s)
	return edited, edited != value
}

// printable returns the first maxLength grapheme clusters of a value, without the characters that do not belong in a line.
func printable(value string, maxLength int) string {
	const clusterBytes = 64 // the longest emoji has 35, and only a pile of accents has more
	var kept strings.Builder
	for _, r := range value {
		if kept.Len() > (maxLength+1)*clusterBytes {
			break
		}
		if belongsInLine(r) {
			kept.WriteRune(r)
		}
	}
	clusters := text.Graphemes(kept.String())
	count := 0
	for count < min(len(clusters), maxLength) && len(clusters[count]) <= clusterBytes {
		count++
	}
	return strings.Join(clusters[:count], "")
}

// belongsInLine rejects control and formatting characters. It accepts characters that Go's tables do not know, because
// Unicode adds emoji every year.
func belongsInLine(r rune) bool {
	joiner, flagTag := r == '\u200c' || r == '\u200d', 0xe0020 <= r && r <= 0xe007f
	return joiner || flagTag || r != utf8.RuneError && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp)
}
