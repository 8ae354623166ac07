package boardview

import (
	"image/color"
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/rules"
)

// marker draws what explains a position. No two marks differ by colour alone.
type marker struct {
	*paint.Picture
	view   *View
	colour theme.Marks
}

func (m marker) radius() float64 { return m.view.layout.man }

func (m marker) stroke() float64 {
	if m.view.scene.Bold {
		return max(0.16*m.radius(), 3)
	}
	return max(0.09*m.radius(), 1.8)
}

func (m marker) underMen() {
	v, r := m.view, m.radius()
	if v.scene.Bold {
		for _, line := range v.scene.Board.Lines() {
			m.Add(paint.Line(v.At(line[0]), v.At(line[len(line)-1]), max(0.24*r, 1.5), m.colour.Lettering))
		}
		for p := range v.scene.Board.Points().All() {
			m.Add(paint.Disc(v.At(p), 0.38*r, m.colour.Lettering))
		}
	}
	for _, last := range v.scene.Last {
		if last.From != rules.Hand {
			m.Add(paint.Line(v.At(last.From), v.At(last.To), 0.5*r, theme.Fade(m.colour.Trail, 0.32)).Soft(0.25 * r))
			m.Add(paint.Disc(v.At(last.From), 0.62*r, theme.Fade(m.colour.Trail, 0.9)).Outline(m.stroke()))
		}
		m.Add(paint.Disc(v.At(last.To), 1.3*r, theme.Fade(m.colour.Trail, 0.85)).Soft(0.4 * r))
	}
	for _, mill := range v.scene.Mills {
		m.mill(mill)
	}
	for p := range v.scene.Emptied.All() {
		m.dashedRing(v.At(p), 0.86*r, m.colour.Danger)
	}
	if v.grip.selected && v.grip.from != rules.Hand {
		m.Add(paint.Disc(v.At(v.grip.from), 1.3*r, m.colour.Target).Outline(m.stroke()))
	}
	if v.grip.selected && v.scene.ShowTargets {
		for p := range v.scene.Steps[v.grip.from].All() {
			m.Add(paint.Disc(v.At(p), 0.48*r, theme.Fade(theme.RGB(0x58c884), 0.6)))
			m.Add(paint.Disc(v.At(p), 0.48*r, m.colour.Target).Outline(m.stroke()))
		}
	}
	if p, ok := v.hovered(); ok {
		m.Add(paint.Disc(v.At(p), 1.2*r, theme.Fade(theme.RGB(0x2f9c5c), 0.28)))
		m.Add(paint.Disc(v.At(p), 1.2*r, m.colour.Target).Outline(m.stroke()))
	}
}

// mill lights up from its middle, and flares once.
func (m marker) mill(points rules.Points) {
	v, r := m.view, m.radius()
	t := v.progress(v.glow, glowTime)
	grown, flare := paint.Ease(2.5*t-0.6), math.Sin(math.Pi*paint.Ease(1.6*t-0.6))
	var middle, end paint.Vec
	for p := range points.All() {
		middle = middle.Add(v.At(p).Times(1.0 / 3))
	}
	for p := range points.All() {
		if way := v.At(p).Sub(middle); way.Len() > end.Len() {
			end = way
		}
		m.Add(paint.Disc(v.At(p), (1.22+0.35*flare)*r, theme.Fade(m.colour.Glow, 0.9*grown)).Soft(0.5 * r))
	}
	from, to := middle.Sub(end.Times(grown)), middle.Add(end.Times(grown))
	m.Add(paint.Line(from, to, (0.6+0.5*flare)*r, theme.Fade(theme.RGB(0xffb838), 0.75*grown)).Soft(0.6 * r))
	m.Add(paint.Line(from, to, 0.22*r, theme.Fade(theme.RGB(0xfff6d0), grown)))
}

func (m marker) overMen() {
	v, r := m.view, m.radius()
	for p := range v.scene.Takeable.All() {
		m.Add(paint.Disc(v.At(p), 1.27*r, m.colour.Danger).Outline(1.2 * m.stroke()))
		for i := range 4 {
			way := paint.Polar(r, (float64(i)+0.5)*math.Pi/2)
			m.Add(paint.Line(v.At(p).Add(way.Times(1.02)), v.At(p).Add(way.Times(1.5)), 1.3*m.stroke(), m.colour.Danger))
		}
	}
	for p := range v.scene.Protected.All() {
		m.shield(v.At(p), 0.5*r)
	}
	for _, barred := range v.scene.Barred {
		for _, arm := range []paint.Vec{{X: 0.45 * r, Y: 0.45 * r}, {X: 0.45 * r, Y: -0.45 * r}} {
			m.Add(paint.Line(v.At(barred.To).Sub(arm), v.At(barred.To).Add(arm), 1.8*m.stroke(), m.colour.Danger))
		}
	}
	for p := range v.scene.Board.Points().All() {
		if verdict, ok := v.scene.Verdicts[p]; ok {
			m.verdict(v.At(p), verdict)
		}
	}
	for _, hint := range v.scene.Hints {
		m.hint(hint)
	}
	green := theme.RGB(0x137a3c)
	for _, arrow := range v.scene.Arrows {
		if arrow.From == arrow.To {
			m.Add(paint.Disc(v.At(arrow.To), 1.32*r, theme.White).Outline(0.3 * r))
			m.Add(paint.Disc(v.At(arrow.To), 1.26*r, green).Outline(0.18 * r))
		} else {
			m.arrow(v.At(arrow.From), v.At(arrow.To), 0.2*r, green)
		}
	}
}

// verdict is a minus, an equals sign or a plus.
func (m marker) verdict(at paint.Vec, verdict Verdict) {
	r := paint.Clamp(0.45*m.radius(), 9, 18)
	across, down, width := paint.XY(0.45*r, 0), paint.XY(0, 0.45*r), 0.2*r
	m.Add(paint.Disc(at, r+1.5, theme.White))
	m.Add(paint.Disc(at, r, theme.RGB([...]uint32{Losing: 0xb02412, Drawing: 0x4a4f5a, Winning: 0x137a3c}[verdict])))
	bars := []paint.Vec{at}
	if verdict == Drawing {
		bars = []paint.Vec{at.Sub(down.Times(0.55)), at.Add(down.Times(0.55))}
	}
	for _, middle := range bars {
		m.Add(paint.Line(middle.Sub(across), middle.Add(across), width, theme.White))
	}
	if verdict == Winning {
		m.Add(paint.Line(at.Sub(down), at.Add(down), width, theme.White))
	}
}

func (m marker) dashedRing(middle paint.Vec, radius float64, c color.NRGBA) {
	const dashes = 10
	for i := range dashes {
		angle := float64(i) * 2 * math.Pi / dashes
		m.Add(paint.Line(middle.Add(paint.Polar(radius, angle)), middle.Add(paint.Polar(radius, angle+0.3)), m.stroke(), c))
	}
}

// shield is a square on its corner under a box, with a pale rim.
func (m marker) shield(middle paint.Vec, size float64) {
	for i, c := range []color.NRGBA{theme.RGB(0xf4f1e8), theme.RGB(0x31558c)} {
		half := size * (0.9 - 0.2*float64(i))
		point := paint.Box(paint.Around(middle.Add(paint.XY(0, 0.2*size)), 1.56*half, 1.56*half), 0.25*half, c)
		point.Angle = math.Pi / 4
		m.Add(point)
		m.Add(paint.Box(paint.Around(middle.Add(paint.XY(0, 0.24*size-0.6*half)), 2*half, 1.3*half), 0.15*half, c))
	}
}

// hint is an arrow along a step, or a short one that points at a single point.
func (m marker) hint(step Step) {
	v, r := m.view, m.radius()
	to := v.At(step.To)
	from, short := to.Add(paint.XY(-1.75*r, -1.75*r)), 1.35*r
	if step.From != rules.Hand {
		from, short = v.At(step.From), 0.2*r
	} else {
		m.Add(paint.Disc(to, 1.15*r, m.colour.Hint).Outline(1.4 * m.stroke()))
		if !v.layout.boardRect.Has(from) {
			from = to.Add(paint.Polar(2.5*r, v.layout.grid.Middle().Sub(to).Angle()))
		}
	}
	m.arrow(from, to, short, theme.RGB(0x1659bd))
}

// arrow stops some way short of where it points.
func (m marker) arrow(from, to paint.Vec, short float64, colour color.NRGBA) {
	r, angle := m.radius(), to.Sub(from).Angle()
	tip := to.Sub(paint.Polar(short, angle))
	for i, c := range []color.NRGBA{theme.RGB(0xf4f8ff), colour} {
		width := 0.24*r + float64(1-i)*max(0.12*r, 1.5)
		for _, end := range []paint.Vec{from, tip.Sub(paint.Polar(0.62*r, angle+0.62)), tip.Sub(paint.Polar(0.62*r, angle-0.62))} {
			m.Add(paint.Line(end, tip, width, c))
		}
	}
}

func (m marker) cursor(at paint.Vec) {
	r := m.radius()
	frame := paint.Around(at, 2.75*r, 2.75*r)
	m.Add(paint.Box(frame.Inset(-2, -2), 0.5*r+2, theme.Black).Outline(7))
	m.Add(paint.Box(frame, 0.5*r, theme.White).Outline(3))
}
