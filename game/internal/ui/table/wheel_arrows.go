package table

import (
	"math"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
)

// wheelAndArrows is what the wheel and the right button are doing on the board.
type wheelAndArrows struct {
	scrolled float64
	drawing  bool
	arrow    boardview.Step
}

func (m *wheelAndArrows) handle(b Board, view *boardview.View, e input.Event, over bool) {
	const notch = 40 // This many pixels make a notch. A wheel scrolls more at once, and a trackpad much less.
	point, onPoint := view.PointAt(e.At)
	_, holding := view.Selected()
	switch {
	case e.Kind == input.Wheel && over && b.Wheel != nil:
		if m.scrolled*e.Scroll < 0 {
			m.scrolled = 0
		}
		m.scrolled += e.Scroll
		if math.Abs(m.scrolled) >= notch {
			b.Wheel(int(math.Copysign(1, m.scrolled)))
			m.scrolled = 0
		}
	case e.Kind == input.Cancel:
		m.drawing, m.arrow = e.Right && onPoint && !holding && b.Arrow != nil, boardview.Step{From: point, To: point}
	case e.Kind == input.Move && onPoint:
		m.arrow.To = point
	case e.Kind == input.RightRelease && m.drawing:
		m.drawing = false
		if onPoint {
			b.Arrow(boardview.Step{From: m.arrow.From, To: point})
		}
	case e.Kind == input.Press:
		m.drawing = false
	}
}
