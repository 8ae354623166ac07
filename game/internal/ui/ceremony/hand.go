package ceremony

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
)

// hand reaches towards the player from the far side, palm up.
type hand struct {
	picture *paint.Picture
	palm    paint.Vec
	unit    float64
	thumb   float64 // -1 for the left side, 1 for the right
	open    float64
}

var skin, crease, knuckle = theme.RGB(0xd9a077), theme.RGB(0x8f5637), theme.RGB(0xf2c6a0)

func (h hand) at(x, y float64) paint.Vec { return h.palm.Add(paint.XY(x*h.thumb, y).Times(h.unit)) }

func (h hand) box(y, width, height float64) paint.Rect {
	return paint.Around(h.at(0, y), width*h.unit, height*h.unit)
}

func (h hand) drawPalm() {
	add, u := h.picture.Add, h.unit
	add(paint.Box(h.box(0.5, 4.6, 5), 2*u, theme.Fade(theme.Black, 0.4)).Soft(1.4 * u))
	add(paint.Box(h.box(-2.4, 2.7, 2.4), 0, crease))
	add(paint.Box(h.box(0, 4.2, 4.3), 1.45*u, crease))
	add(paint.Box(h.box(-2.4, 2.5, 2.4), 0, skin))
	add(paint.Box(h.box(0, 4, 4.1), 1.35*u, skin))
	add(paint.Disc(h.at(-0.1, 0.3), 1.1*u, theme.Fade(crease, 0.3)).Soft(1.4 * u))
	add(paint.Disc(h.at(0.9, -0.9), 0.7*u, theme.Fade(knuckle, 0.7)).Soft(u))
	add(paint.Box(h.box(-5, 3.9, 4), 0.5*u, theme.RGB(0x6d2418)))
	add(paint.Box(h.box(-2.95, 3.5, 0.75), 0.3*u, theme.RGB(0xeadfc6)))
}

func (h hand) drawFingers() {
	for i, length := range []float64{1.9, 2.5, 2.75, 2.45} {
		x := float64(i) - 1.5
		h.drawFinger(h.at(x, 1.85-0.1*x*x), h.at(x*(0.92+0.33*h.open), 1.85-0.62*length+1.62*length*h.open), 0.94)
	}
	h.drawFinger(h.at(1.65, -0.8), h.at(2.3, 0.5).Toward(h.at(2.7, 0), h.open), 1.15)
	h.drawFinger(h.at(2.3, 0.5).Toward(h.at(2.7, 0), h.open), h.at(0.6, 1.05).Toward(h.at(3.25, 1.1), h.open), 1.02)
}

func (h hand) drawFinger(root, tip paint.Vec, width float64) {
	width *= h.unit
	h.picture.Add(paint.Line(root.Toward(tip, 0.25*h.open), tip, width+0.17*h.unit, crease))
	h.picture.Add(paint.Line(root, tip, width, skin))
	h.picture.Add(paint.Line(root.Toward(tip, 0.2), root.Toward(tip, 0.9), 0.35*width, theme.Fade(knuckle, 0.75)).Soft(0.5 * width))
}
