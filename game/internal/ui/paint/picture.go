// Package paint describes a picture as a list of plain values. It draws nothing itself, so every screen can
// be laid out and checked without a window, and two frames can be compared to find what changed.
package paint

import (
	"image/color"
	"math"

	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

// Op is one thing to draw, such as a [Shape], a [Text], a [Man] or a [BoardImage]. All are comparable.
type Op interface{ Bounds() Rect }

// Item is an op, and the rectangle outside which it is not drawn.
type Item struct {
	Op   Op
	Clip Rect
}

// Picture is what to draw, from the back to the front.
type Picture struct {
	Items []Item
	Clip  Rect // for the ops that are added next
}

// Add puts an op in front of the others.
func (p *Picture) Add(op Op) { p.Items = append(p.Items, Item{op, p.Clip}) }

// Shape is a rounded box, which also serves for discs, rings, lines, glows and shadows.
type Shape struct {
	Box    Rect
	Round  float64
	Angle  float64 // about its middle
	Stroke float64 // the width of an outline, inside the box; 0 fills it
	Blur   float64
	Color  color.NRGBA
}

// Bounds holds all that the shape can touch.
func (s Shape) Bounds() Rect {
	sin, cos := math.Abs(math.Sin(s.Angle)), math.Abs(math.Cos(s.Angle))
	w, h := s.Box.W+s.Blur+2, s.Box.H+s.Blur+2
	return Around(s.Box.Middle(), w*cos+h*sin, w*sin+h*cos)
}

// Box returns a filled rectangle with round corners.
func Box(r Rect, round float64, c color.NRGBA) Shape { return Shape{Box: r, Round: round, Color: c} }

// Disc returns a filled circle.
func Disc(middle Vec, radius float64, c color.NRGBA) Shape {
	return Box(Around(middle, 2*radius, 2*radius), radius, c)
}

// Line returns a line with round ends.
func Line(from, to Vec, width float64, c color.NRGBA) Shape {
	along := to.Sub(from)
	return Shape{Box: Around(from.Toward(to, 0.5), along.Len()+width, width), Round: width / 2, Angle: along.Angle(), Color: c}
}

// Outline returns the edge of the shape alone.
func (s Shape) Outline(width float64) Shape {
	s.Stroke = width
	return s
}

// Soft returns the shape with a blurred edge.
func (s Shape) Soft(blur float64) Shape {
	s.Blur = blur
	return s
}

// Man is one counter, peg or pebble, without its shadow.
type Man struct {
	Material theme.Material
	Light    bool
	Grain    int // each man has a grain of its own
	At       Vec
	Radius   float64 // what its image is made for
	Scale    float64
	Opacity  float64
	Shade    float64 // from 0, in full light, to 1
}

// Middle is that of the man's figure, which for a peg is above At.
func (m Man) Middle() Vec { return m.At.Sub(XY(0, Rise(m.Material)*m.Radius*m.Scale)) }

// ManExtent is how far a man's image reaches from its middle, in radii.
const ManExtent = 1.2

// Bounds holds the man's image.
func (m Man) Bounds() Rect {
	side := 2*ManExtent*m.Radius*m.Scale + 4
	return Around(m.Middle(), side, side)
}

// BoardImage is an empty board on its ground.
type BoardImage struct {
	At Vec
	BoardSpec
}

// BoardSpec is all that decides how a [BoardImage] looks. Its rectangles count from the image's top left corner.
type BoardSpec struct {
	Material  theme.Material
	Board     *rules.Board
	Size      Vec
	Round     float64 // of the whole picture's corners
	BoardRect Rect
	Grid      Rect // from the middle of one corner point to that of the opposite one
	Trays     [2]Rect
	Man       float64 // the radius of the men
}

// Bounds is the whole ground.
func (t BoardImage) Bounds() Rect { return Rect{t.At.X, t.At.Y, t.Size.X, t.Size.Y} }

// GridPoint returns where a point of a board lies in its grid.
func GridPoint(board *rules.Board, grid Rect, p rules.Point) Vec {
	file, rank := board.Coordinates(p)
	pitch := grid.W / float64(board.Size()-1)
	return Vec{grid.X + float64(file)*pitch, grid.Bottom() - float64(rank)*pitch}
}
