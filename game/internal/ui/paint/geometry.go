package paint

import "math"

// Vec is a place or a distance on the screen, in pixels that are independent of the device.
type Vec struct{ X, Y float64 }

// XY returns a vector.
func XY(x, y float64) Vec { return Vec{x, y} }

// Polar returns the vector of a length at an angle, clockwise from the right.
func Polar(length, angle float64) Vec { return Vec{length * math.Cos(angle), length * math.Sin(angle)} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v scaled by k.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Hypot(v.X, v.Y) }

// Angle returns the direction of v, as [Polar] takes it.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Toward returns the place that lies a fraction of the way to w.
func (v Vec) Toward(w Vec, fraction float64) Vec { return v.Add(w.Sub(v).Times(fraction)) }

// Rect is an upright rectangle. None of its methods gives a negative size, however little room there is.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size with its middle at a place.
func Around(middle Vec, w, h float64) Rect {
	w, h = max(w, 0), max(h, 0)
	return Rect{middle.X - w/2, middle.Y - h/2, w, h}
}

// Origin returns the top left corner.
func (r Rect) Origin() Vec { return Vec{r.X, r.Y} }

// Middle returns the centre.
func (r Rect) Middle() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether a place lies in r.
func (r Rect) Has(v Vec) bool { return v.X >= r.X && v.X < r.Right() && v.Y >= r.Y && v.Y < r.Bottom() }

// Moved returns r shifted by a vector.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Inset returns r with x taken off each side, and y off its top and its bottom. Negative margins grow r.
func (r Rect) Inset(x, y float64) Rect { return Around(r.Middle(), r.W-2*x, r.H-2*y) }

// Intersect returns the area that two rectangles share.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// Union returns the smallest rectangle that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// CutTop takes a strip, and a gap after it, off the top of r, and returns the strip.
func (r *Rect) CutTop(height, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, Clamp(height, 0, r.H)}
	cut := min(strip.H+gap, r.H)
	r.Y, r.H = r.Y+cut, r.H-cut
	return strip
}

// CutBottom is [Rect.CutTop] for the bottom.
func (r *Rect) CutBottom(height, gap float64) Rect {
	height = Clamp(height, 0, r.H)
	strip := Rect{r.X, r.Bottom() - height, r.W, height}
	r.H = max(r.H-height-gap, 0)
	return strip
}

// CutLeft is [Rect.CutTop] for the left side.
func (r *Rect) CutLeft(width, gap float64) Rect {
	strip := Rect{r.X, r.Y, Clamp(width, 0, r.W), r.H}
	cut := min(strip.W+gap, r.W)
	r.X, r.W = r.X+cut, r.W-cut
	return strip
}

// CutRight is [Rect.CutTop] for the right side.
func (r *Rect) CutRight(width, gap float64) Rect {
	width = Clamp(width, 0, r.W)
	strip := Rect{r.Right() - width, r.Y, width, r.H}
	r.W = max(r.W-width-gap, 0)
	return strip
}

// Column returns the ith of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	width := max((r.W-gap*float64(n-1))/float64(n), 0)
	return Rect{r.X + float64(i)*(width+gap), r.Y, width, r.H}
}

// Clamp returns the value nearest to x between least and most. If least is greater than most, it returns least.
func Clamp(x, least, most float64) float64 { return max(min(x, most), least) }

// Ease turns a fraction of an animation's time into a fraction of its distance: slow, fast, slow.
func Ease(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// Round drops the last digits of a length, which differ with the order of a sum and would defeat a cache. The
// step is odd so that common fractions do not fall halfway between two steps.
func Round(x float64) float64 { return math.Round(x*61) / 61 }

// Rounded applies [Round] to each of the rectangle's numbers.
func (r Rect) Rounded() Rect { return Rect{Round(r.X), Round(r.Y), Round(r.W), Round(r.H)} }
