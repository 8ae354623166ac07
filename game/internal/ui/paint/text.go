package paint

import (
	"image/color"
	"slices"
	"strings"
	"sync"

	"merels/game/internal/ui/text/grapheme"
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
// The lines may be shared with other callers, and must not be changed.
func (s Style) Wrap(text string, width float64) []string {
	const longText, mostWrapped = 200, 128
	if len(text) < longText {
		return s.wrap(text, width)
	}
	wrapped.Lock()
	defer wrapped.Unlock()
	key := wrapKey{text, s.Font, s.Size, width, FontRevision()}
	lines, known := wrapped.lines[key]
	if !known {
		if wrapped.lines == nil || len(wrapped.lines) >= mostWrapped {
			wrapped.lines = map[wrapKey][]string{}
		}
		lines = slices.Clip(s.wrap(text, width))
		wrapped.lines[key] = lines
	}
	return lines
}

// wrapped keeps the lines of long texts, because every pass lays a text out again, often at several sizes.
var wrapped struct {
	sync.Mutex
	lines map[wrapKey][]string
}

type wrapKey struct {
	text        string
	font        Font
	size, width float64
	revision    uint64
}

func (s Style) wrap(text string, width float64) []string {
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
			line = word
			if s.Width(word) > width {
				pieces := s.breakWord(word, width)
				lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// breakWord returns at least one piece.
func (s Style) breakWord(word string, width float64) (pieces []string) {
	for rest := grapheme.Split(word); len(rest) > 0 || pieces == nil; {
		count := s.fitting(rest, width)
		pieces, rest = append(pieces, strings.Join(rest[:count], "")), rest[count:]
	}
	return pieces
}

// Head returns as much of the start of a line as fits a width, and at least one grapheme cluster.
func (s Style) Head(line string, width float64) string {
	clusters := grapheme.Split(line)
	return strings.Join(clusters[:s.fitting(clusters, width)], "")
}

// Tail returns as many of the last grapheme clusters of a line as fit a width.
func (s Style) Tail(line string, width float64) string {
	for rest := grapheme.Split(line); len(rest) > 0 && s.Width(line) > width; rest = rest[1:] {
		line = strings.Join(rest[1:], "")
	}
	return line
}

// fitting counts the first clusters that fit. Each try is measured whole, because letters that join change their width.
func (s Style) fitting(clusters []string, width float64) int {
	count := min(len(clusters), 1)
	for step := 16; step > 0; step /= 4 {
		for count+step <= len(clusters) && s.Width(strings.Join(clusters[:count+step], "")) <= width {
			count += step
		}
	}
	return count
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
