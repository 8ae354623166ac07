package relief

import (
	"math"

	"merels/game/internal/ui/paint"
)

// path is a run of short straight lines. Its coordinates are in hundredths of a medal's radius, from the medal's middle.
type path []paint.Vec

// line returns the path through positions that are given as x and y in turn.
func line(xy ...float64) (p path) {
	for i := 0; i < len(xy); i += 2 {
		p = append(p, paint.XY(xy[i], xy[i+1]))
	}
	return p
}

// curve returns a Catmull-Rom spline through positions that are given as for line.
func curve(xy ...float64) (p path) {
	const steps = 6
	knots := line(xy...)
	last := len(knots) - 1
	for i := range last {
		a, d := knots[i], knots[i+1]
		b, c := a.Add(d.Sub(knots[max(i-1, 0)]).Times(1.0/6)), d.Sub(knots[min(i+2, last)].Sub(a).Times(1.0/6))
		for step := range steps {
			t := float64(step) / steps
			middle := b.Toward(c, t)
			p = append(p, a.Toward(b, t).Toward(middle, t).Toward(middle.Toward(c.Toward(d, t), t), t))
		}
	}
	return append(p, knots[last])
}

// arc is a part of an ellipse, in degrees clockwise from the right.
func arc(x, y, rx, ry, from, to float64) (p path) {
	steps := math.Ceil(math.Abs(to-from) / 10)
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos((from + (to-from)*i/steps) * math.Pi / 180)
		p = append(p, paint.XY(x+rx*cos, y+ry*sin))
	}
	return p
}

// circle returns a circle whose centre is on the medal's vertical axis.
func circle(y, r float64) path { return arc(0, y, r, r, 0, 360) }

func box(left, top, right, bottom float64) path {
	return line(left, top, right, top, right, bottom, left, bottom)
}

// leaf returns the outline of a leaf that points up from the origin.
func leaf(length, width float64) path {
	return append(curve(0, 0, width/2, -0.42*length, 0, -length), curve(0, -length, -width/2, -0.42*length, 0, 0)...)
}

func (p path) each(change func(paint.Vec) paint.Vec) path {
	changed := make(path, len(p))
	for i, v := range p {
		changed[i] = change(v)
	}
	return changed
}

// put turns a path clockwise about the origin, and then moves the origin to x, y.
func (p path) put(x, y, degrees float64) path {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return p.each(func(v paint.Vec) paint.Vec { return paint.XY(x+v.X*cos-v.Y*sin, y+v.X*sin+v.Y*cos) })
}

// facing mirrors a path if side is -1.
func (p path) facing(side float64) path {
	return p.each(func(v paint.Vec) paint.Vec { return paint.XY(side*v.X, v.Y) })
}
