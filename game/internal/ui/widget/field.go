package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/text/grapheme"
)

// Field adds a line of text of at most some grapheme clusters, and returns it if it was edited. The label shows while
// it is empty.
func (c *Column) Field(id ID, label, text string, longest int) (string, bool) {
	box := c.Row(c.ControlHeight())
	s, e, edited := c.Register(Control{ID: id, Label: label + ": " + text, Box: box, TakesText: true}), c.Event, text
	switch {
	case s.Used && e.Touch && c.Prompt != nil:
		edited = c.Prompt(label, text)
	case s.Focused && e.Kind == input.Letter:
		edited, c.Event = text+string(e.Letter), input.Event{}
	case s.Focused && e.Kind == input.Import:
		edited += e.Text
	case s.Focused && e.Is(input.Backspace):
		clusters := grapheme.Split(text)
		edited = strings.Join(clusters[:max(len(clusters)-1, 0)], "")
	}
	if edited != text {
		edited = printable(edited, longest)
	}

	c.Add(paint.Box(box, round, c.Colours.Card))
	c.Add(paint.Box(box, round, c.Colours.Muted).Outline(1))
	room, style := box.Inset(12, 2), c.Text.Body()
	shown := style.Tail(edited, room.W) // the end, where the typing is, stays in view
	caret := room.X + style.Width(shown) + 1
	if paint.EndsAtLeft(shown) {
		caret = room.X - 2
	}
	if edited == "" {
		c.Label(room.Inset(3, 0), label, style.In(c.Colours.Muted), Start)
	} else {
		c.Add(paint.Text{Style: style, Text: shown, At: paint.XY(room.X, room.Middle().Y)})
	}
	if s.Focused {
		c.Add(paint.Box(paint.Around(paint.XY(caret, room.Middle().Y), 2, 1.3*style.Size), 0, c.Colours.Accent))
		c.Add(paint.Box(box, round, c.Colours.Accent).Outline(2))
	}
	c.FocusRing(box, s)
	return edited, edited != text
}

// printable returns the first clusters of a text, without what does not belong in a line.
func printable(text string, longest int) string {
	const clusterBytes = 64 // the longest emoji has 35, and only a pile of accents has more
	var kept strings.Builder
	for _, r := range text {
		if kept.Len() > (longest+1)*clusterBytes {
			break
		}
		if belongsInLine(r) {
			kept.WriteRune(r)
		}
	}
	clusters := grapheme.Split(kept.String())
	count := 0
	for count < min(len(clusters), longest) && len(clusters[count]) <= clusterBytes {
		count++
	}
	return strings.Join(clusters[:count], "")
}

// belongsInLine lets through what Unicode may have added since Go's tables, as it does emoji each year.
func belongsInLine(r rune) bool {
	joiner, flagTag := r == '\u200c' || r == '\u200d', 0xe0020 <= r && r <= 0xe007f
	return joiner || flagTag || r != utf8.RuneError && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp)
}
