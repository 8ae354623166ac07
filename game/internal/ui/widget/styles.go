package widget

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/text"
)

// Styles gives the style of each kind of text, in the player's size and colours.
type Styles struct {
	Scale   float64
	Colours theme.Palette
}

// Title is the style of a screen's title.
func (s Styles) Title() paint.Style { return s.style(paint.Serif, 23) }

// Heading is the style of a section's heading.
func (s Styles) Heading() paint.Style { return s.style(paint.Serif, 18) }

// Body is the style of running text.
func (s Styles) Body() paint.Style { return s.style(paint.Plain, 15) }

// Strong is the style of a control's label.
func (s Styles) Strong() paint.Style { return s.style(paint.Bold, 15) }

// Small is the style of an aside.
func (s Styles) Small() paint.Style { return s.style(paint.Plain, 13).In(s.Colours.Muted) }

func (s Styles) style(font text.Font, size float64) paint.Style {
	return paint.Style{Font: font, Size: size * s.Scale, Color: s.Colours.Text}
}
