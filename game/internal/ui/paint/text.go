package paint

import (
	"image/color"
	"strings"
	"unicode/utf8"
)

// Style is a font at a size, in a colour.
type Style struct {
	Font  Font
	Size  float64
	Color color.NRGBA
}

// In returns the style in another colour.
func (s Style) In(c color.NRGBA) Style {
	s.Color = c
	return s
}

// LineHeight returns the distance from one line to the next.
func (s Style) LineHeight() float64 { return s.Size * 1.36 }

// Width measures one line.
func (s Style) Width(text string) float64 { return s.Font.width(text) * s.Size }

// Wrap breaks text into lines that fit a width: at spaces and line ends, and inside a word only if it must.
func (s Style) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.SplitSeq(paragraph, " ") {
			if line != "" && s.Width(line)+s.Width(" ")+s.Width(word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for line = word; s.Width(line) > width && utf8.RuneCountInString(line) > 1; {
				head := s.Head(line, width)
				lines, line = append(lines, head), line[len(head):]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Head returns as much of the start of a line as fits a width, and at least one letter.
func (s Style) Head(line string, width float64) string {
	_, end := utf8.DecodeRuneInString(line)
	for end < len(line) {
		_, length := utf8.DecodeRuneInString(line[end:])
		if s.Width(line[:end+length]) > width {
			break
		}
		end += length
	}
	return line[:end]
}

// Text is one line of text.
type Text struct {
	Style
	Text string
	At   Vec // the left end, at half the height of a capital
}

// Centred returns a line with its middle at a place.
func (s Style) Centred(text string, middle Vec) Text {
	return Text{s, text, Vec{middle.X - s.Width(text)/2, middle.Y}}
}

// Body returns the room that the line takes for a reader.
func (t Text) Body() Rect { return Rect{t.At.X, t.At.Y - t.Size/2, t.Width(t.Text), t.Size} }

// Bounds also holds accents and overhangs.
func (t Text) Bounds() Rect { return t.Body().Inset(-t.Size/4-2, -t.Size/3-2) }

// TextOf returns the words of a picture, in the order in which they were drawn.
func TextOf(items []Item) string {
	var words []string
	for _, item := range items {
		if line, ok := item.Op.(Text); ok {
			words = append(words, line.Text)
		}
	}
	return strings.Join(words, " ")
}
