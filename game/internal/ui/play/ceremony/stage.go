package ceremony

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// stage is the stretch of table over which the hands are held.
type stage struct {
	ui       *widget.UI
	box      paint.Rect
	material theme.Material
	unit     float64 // pixels to a centimetre
}

func newStage(u *widget.UI, box paint.Rect, material theme.Material) stage {
	return stage{u, box, material, paint.Round(min(box.W/32, box.H/26))}
}

func (s stage) half(i int) paint.Rect { return s.box.Column(i, 2, 0) }

// palm returns where a hand's palm is. That is never so far down that the end of the sleeve would show.
func (s stage) palm(i int) paint.Vec {
	aside := min(s.box.W/2-9*s.unit, 8.4*s.unit)
	return paint.XY(s.box.Middle().X+float64(2*i-1)*aside, s.box.Y+min(s.box.H/2-1.5*s.unit, 14.5*s.unit))
}

func (s stage) drawGround() { s.ui.Add(paint.Ground{Material: s.material, Box: s.box, Round: 10}) }

// drawLight marks a hand with a pool of light on the table.
func (s stage) drawLight(i int, chosen bool) {
	strength := 0.2
	if chosen {
		strength = 0.34
	}
	s.add(paint.Disc(s.palm(i).Add(paint.XY(0, 2.5*s.unit)), 7.2*s.unit, theme.Fade(s.ui.Colours.Accent, strength)).Soft(8 * s.unit))
}

func (s stage) drawHand(i int, h hand) {
	h.Side, h.Material = float64(2*i-1), s.material
	back := paint.XY(3.8*h.Side, -24).Times(h.away * s.unit) // The hand withdraws along its arm.
	s.add(paint.Hand{At: s.palm(i).Add(back), Unit: s.unit, HandPose: h.HandPose})
}

func (s stage) add(op paint.Op) {
	outer := s.ui.Clip
	s.ui.Clip = outer.Intersect(s.box)
	s.ui.Add(op)
	s.ui.Clip = outer
}
