package boardview

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

// Sketch is an idea, drawn as a teacher would draw it with chalk.
type Sketch struct {
	Mills []rules.Points // mills that are not closed yet, or will be closed again
	Rings rules.Points
	Steps []Step
	// Wrong is a move that should not be made. A placement or a take is a step from [rules.Hand].
	Wrong []Step
}

var chalk, chalkEdge, redChalk = theme.RGB(0xfffaf0), theme.RGB(0x2b1a0c), theme.RGB(0xc22e17)

// sketchUnderMen draws a dashed line along each mill.
func (m marker) sketchUnderMen() {
	v, r := m.view, m.radius()
	for _, mill := range v.scene.Sketch.Mills {
		from, to := v.At(mill.First()), v.At(mill.First())
		for a := range mill.All() {
			for b := range mill.All() {
				if v.At(a).Sub(v.At(b)).Len() > to.Sub(from).Len() {
					from, to = v.At(a), v.At(b)
				}
			}
		}
		m.Add(paint.Line(from, to, 1.15*r, theme.Fade(chalkEdge, 0.5)).Soft(0.3 * r))
		dashes := max(int(to.Sub(from).Len()/(0.8*r)), 3)
		for i := range dashes {
			at := func(share float64) paint.Vec { return from.Toward(to, (float64(i)+share)/float64(dashes)) }
			m.Add(paint.Line(at(0.3), at(0.7), 0.24*r, chalk))
		}
	}
}

func (m marker) sketchOverMen() {
	v, r, sketch := m.view, m.radius(), m.view.scene.Sketch
	for p := range sketch.Rings.All() {
		m.Add(paint.Disc(v.At(p), 1.24*r, theme.Fade(chalkEdge, 0.75)).Outline(0.3 * r))
		m.dashedRing(v.At(p), 1.09*r, chalk)
	}
	for _, step := range sketch.Steps {
		m.arrow(v.At(step.From), v.At(step.To), 0.35*r, chalkEdge)
	}
	for _, step := range sketch.Wrong {
		if step.From != rules.Hand {
			m.arrow(v.At(step.From), v.At(step.To), 0.75*r, redChalk)
		}
		m.Add(paint.Disc(v.At(step.To), 0.62*r, chalk))
		m.Add(paint.Disc(v.At(step.To), 0.54*r, redChalk))
		for _, arm := range []paint.Vec{{X: 0.2 * r, Y: 0.2 * r}, {X: 0.2 * r, Y: -0.2 * r}} {
			m.Add(paint.Line(v.At(step.To).Sub(arm), v.At(step.To).Add(arm), 0.14*r, chalk))
		}
	}
}
