package kit

import (
	"image/color"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// Emblem is a small picture on a coloured plaque. Like an icon, it is drawn on a square from -12 to 12.
type Emblem struct {
	Ground color.NRGBA
	// Lines are the lines of a board, and lie under the men. Device is drawn in gold, over the men.
	Lines, Device widget.Icon
	// Light and Dark list the x and y of each man in turn.
	Light, Dark []float64
}

// Draw fills a square with the emblem.
func (e Emblem) Draw(u *widget.UI, square paint.Rect) {
	gold, middle, unit := theme.RGB(0xf7d88c), square.Middle(), square.W/32
	u.Add(paint.Box(square, 3*unit, e.Ground))
	u.Add(paint.Disc(middle.Sub(paint.XY(3, 3).Times(unit)), 8*unit, theme.Fade(theme.White, 0.13)).Soft(10 * unit))
	u.Add(paint.Box(square.Inset(unit, unit), 2.2*unit, theme.Fade(gold, 0.4)).Outline(1))
	strokes := func(icon widget.Icon, centre paint.Vec, width float64, colour color.NRGBA) {
		for _, stroke := range icon {
			at := func(i int) paint.Vec { return centre.Add(paint.XY(stroke[i], stroke[i+1]).Times(unit)) }
			for i := 2; i < len(stroke); i += 2 {
				u.Add(paint.Line(at(i-2), at(i), width*unit, colour))
			}
		}
	}
	strokes(e.Lines, middle, 0.7, theme.RGB(0xd9c49c))
	for side, men := range [][]float64{e.Light, e.Dark} {
		for i := 0; i < len(men); i += 2 {
			at, radius := middle.Add(paint.XY(men[i], men[i+1]).Times(unit)), paint.Round(3.3*unit)
			u.Add(paint.Disc(at.Add(paint.XY(0.3, 0.6).Times(unit)), radius, theme.Fade(theme.Black, 0.55)).Soft(unit))
			u.Add(paint.Disc(at, radius+1, theme.Fade(gold, 0.5)))
			u.Add(paint.Man{Material: theme.Oak, Light: side == 0, At: at, Radius: radius, Scale: 1, Opacity: 1})
		}
	}
	strokes(e.Device, middle.Add(paint.XY(0.25, 0.45).Times(unit)), 1.5, theme.RGB(0x1d120a))
	strokes(e.Device, middle, 1.3, gold)
}
