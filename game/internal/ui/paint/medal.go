package paint

// Medal is an opponent's struck medal, without its shadow.
type Medal struct {
	Level   int // from 1 to 9
	At      Vec
	Radius  float64 // the radius at which the image is rendered, before Scale applies
	Scale   float64
	Opacity float64
	Blank   bool // bare metal, as it is before it has been struck
}

// Bounds returns a rectangle that holds the medal's image.
func (m Medal) Bounds() Rect {
	side := 2*(m.Radius+2)*m.Scale + 4
	return Around(m.At, side, side)
}
