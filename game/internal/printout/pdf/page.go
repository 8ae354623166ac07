package pdf

import (
	"bytes"
	"fmt"
	"strconv"

	"merels/game/internal/ui/text"
)

// Page is one page of a document. What is drawn later lies on top.
type Page struct {
	document *Document
	content  bytes.Buffer
}

// Pen is how a line is drawn. A Dash of 0 gives a solid line.
type Pen struct{ Width, Grey, Dash float64 }

// Style is how text is set. The face must come from a typesetter without system fonts, which cannot be embedded.
type Style struct {
	text.Face
	Grey float64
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

// Text sets one line of a paragraph, from the left end of its baseline.
func (p *Page) Text(x, y float64, s Style, line string, direction text.Direction) {
	p.do("g BT", s.Grey)
	p.do("Tm", 1, 0, 0, -1, x, y)
	end := 0.0 // of the glyph before, in ems
	for glyphs := s.Glyphs(line, direction); len(glyphs) > 0; {
		font := glyphs[0].Font
		fmt.Fprintf(&p.content, "/%s %.3f Tf [", font.Name(), s.Size)
		for ; len(glyphs) > 0 && glyphs[0].Font == font; glyphs = glyphs[1:] {
			g := glyphs[0]
			if kerning := g.X - end; kerning != 0 {
				fmt.Fprintf(&p.content, "%.2f", -kerning*unitsPerEm)
			}
			fmt.Fprintf(&p.content, "<%04X>", p.document.encode(g))
			end = g.X + g.Advance
		}
		p.do("] TJ")
	}
	p.do("ET")
}

// Clip calls draw with the origin moved to a place on the page, and hides whatever falls outside a rectangle.
func (p *Page) Clip(x, y, width, height, originX, originY float64, draw func()) {
	p.do("q")
	p.do("re W n", x, y, width, height)
	p.do("cm", 1, 0, 0, 1, originX, originY)
	draw()
	p.do("Q")
}
