package pdf

import (
	"bytes"
	"strconv"
)

// Page is drawn on in order, so that what comes later lies on top.
type Page struct{ content bytes.Buffer }

// Pen is how a line is drawn. With a Dash of 0 it is solid.
type Pen struct{ Width, Grey, Dash float64 }

// Style is how text is set. Size is that of an em.
type Style struct {
	Font       *Font
	Size, Grey float64
}

// Width returns the width of a line of text.
func (s Style) Width(text string) (width float64) {
	for _, letter := range text {
		width += s.Font.glyph(letter).advance
	}
	return width * s.Size / unitsPerEm
}

// do writes an operator after its operands.
func (p *Page) do(operator string, operands ...float64) {
	for _, x := range operands {
		p.content.WriteString(strconv.FormatFloat(x, 'f', 3, 64) + " ")
	}
	p.content.WriteString(operator + "\n")
}

// SetPen chooses the pen for the lines that follow.
func (p *Page) SetPen(pen Pen) {
	p.do("w", pen.Width)
	p.do("G", pen.Grey)
	p.do("[")
	if pen.Dash > 0 {
		p.do("", pen.Dash)
	}
	p.do("] 0 d")
}

// Line draws a straight line.
func (p *Page) Line(x0, y0, x1, y1 float64) {
	p.do("m", x0, y0)
	p.do("l S", x1, y1)
}

// Box outlines a rectangle.
func (p *Page) Box(x, y, width, height float64) { p.do("re S", x, y, width, height) }

// Circle outlines a circle.
func (p *Page) Circle(x, y, radius float64) {
	p.circle(x, y, radius)
	p.do("s")
}

// Disc fills a circle.
func (p *Page) Disc(x, y, radius, grey float64) {
	p.do("g", grey)
	p.circle(x, y, radius)
	p.do("f")
}

func (p *Page) circle(x, y, radius float64) {
	const handle = 0.5523 // of the Bézier curve that is nearest to a quarter circle
	dx, dy := radius, 0.0
	p.do("m", x+dx, y)
	for range 4 {
		p.do("c", x+dx-handle*dy, y+dy+handle*dx, x-dy+handle*dx, y+dx+handle*dy, x-dy, y+dx)
		dx, dy = -dy, dx
	}
}

// Text sets one line from the left end of its baseline.
func (p *Page) Text(x, y float64, s Style, text string) {
	p.do("g BT /"+s.Font.name, s.Grey)
	p.do("Tf", s.Size)
	p.do("Tm <"+s.Font.encode(text)+"> Tj ET", 1, 0, 0, -1, x, y)
}

// Window shows in a rectangle what draw draws, with its origin moved to a place on the page.
func (p *Page) Window(x, y, width, height, originX, originY float64, draw func()) {
	p.do("q")
	p.do("re W n", x, y, width, height)
	p.do("cm", 1, 0, 0, 1, originX, originY)
	draw()
	p.do("Q")
}
