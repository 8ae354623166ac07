package paint

import (
	"image"
	"image/color"
	"strings"

	"merels/game/internal/ui/text"
)

// The fonts that a [Style] can have.
const (
	Plain = text.Plain
	Bold  = text.Bold
	Serif = text.Serif
)

// typesetter lays out all the text on the screen.
var typesetter = &text.Typesetter{}

// UseSystemFonts supplies the characters that the built-in fonts lack, which are otherwise drawn as boxes. Call it
// before any text is measured.
func UseSystemFonts(fonts text.SystemFonts) { typesetter = &text.Typesetter{System: fonts} }

// FontRevision changes when a text may look different from before.
func FontRevision() uint64 { return typesetter.Revision() }

// Style is a font at a size, in a colour.
type Style struct {
	Font  text.Font
	Size  float64
	Color color.NRGBA
	// Direction is the direction of the paragraph. It is usually unset, and then [Picture.Direction] decides.
	Direction text.Direction
}

// In returns the style in another colour.
func (s Style) In(c color.NRGBA) Style {
	s.Color = c
	return s
}

// ForUserText returns the style for a paragraph that a player wrote, which runs in the direction of its own language.
func (s Style) ForUserText(paragraph string) Style {
	s.Direction = text.DirectionOf(paragraph)
	return s
}

// Face returns the style's font at its size.
func (s Style) Face() text.Face { return typesetter.Face(s.Font, s.Size) }

// LineHeight returns the distance from one line to the next.
func (s Style) LineHeight() float64 { return s.Size * 1.36 }

// Width measures one line.
func (s Style) Width(line string) float64 { return s.Face().Width(line) }

// Wrap breaks a paragraph into lines that fit a width. The lines are shared with other callers, and must not be changed.
func (s Style) Wrap(paragraph string, width float64) []string {
	return s.Face().Wrap(paragraph, width).Lines
}

// Head returns as much of the start of a line as fits a width, and at least one grapheme cluster.
func (s Style) Head(line string, width float64) string { return s.Face().Head(line, width) }

// Text is one line of text.
type Text struct {
	Style
	Text string
	At   Vec // the left end, at half the height of a capital letter
}

// Centred returns a line with its middle at a place.
func (s Style) Centred(line string, middle Vec) Text {
	return Text{s, line, Vec{middle.X - s.Width(line)/2, middle.Y}}
}

// Body returns the rectangle that the line seems to fill, which leaves out accents and overhangs.
func (t Text) Body() Rect { return Rect{t.At.X, t.At.Y - t.Size/2, t.Width(t.Text), t.Size} }

// Bounds returns the line's body with room for accents and overhangs.
func (t Text) Bounds() Rect { return t.Body().Inset(-t.Size/4-2, -t.Size/3-2) }

// Rasterize draws the line, with its size in pixels and without its transparency. The image's origin stands for At.
func (t Text) Rasterize() *image.RGBA {
	return t.Face().Rasterize(t.Text, t.Direction, color.RGBA{t.Color.R, t.Color.G, t.Color.B, 0xff})
}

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
