// Package relief models the emblems, or devices, on the opponents' medals. It raises paths into a height field, for a
// shader to light.
package relief

import (
	"image"
	"math"

	"merels/game/internal/ui/paint"
)

// Device returns a level's emblem as a square of RGBA pixels, for a medal of the given radius in the middle of that
// square. Red and green are the slope, with 128 for flat and 32 steps to a slope of 1. Blue is the brightness of the
// metal, and alpha is the share of the pixel that the emblem covers. No part is made thinner than thinnest pixels.
func Device(level, side int, radius, thinnest float64) []byte {
	d := &die{side: side, scale: radius / 100, thinnest: thinnest, cells: make([]cell, side*side)}
	devices[min(max(level, 1), len(devices))-1](d)
	return d.pixels()
}

// die is the height field of an emblem, in pixels. Each new part lies over the earlier parts.
type die struct {
	side            int
	scale, thinnest float64
	cells           []cell
	within          []float64 // reused by each part
}

type cell struct{ height, cover, tarnish float64 }

// plate raises a filled path. edge is the width of its rounded edge.
func (d *die) plate(edge float64, p path) {
	edge *= d.scale
	d.trace(append(p[:len(p):len(p)], p[0]), edge, true, func(c *cell, within float64) { c.raise(within, edge, 0.55) })
}

// wire raises a round rod along a path.
func (d *die) wire(width float64, p path) {
	radius := max(width*d.scale, d.thinnest) / 2
	d.trace(p, radius, false, func(c *cell, within float64) { c.raise(within+radius, radius, 0.8) })
}

func (d *die) ball(x, y, radius float64) { d.wire(2*radius, line(x, y, x, y)) }

// engrave cuts a dark line into what has been raised.
func (d *die) engrave(width float64, p path) {
	radius := width * d.scale / 2
	d.trace(p, radius, false, func(c *cell, within float64) {
		cut := paint.Clamp(within+radius+0.5, 0, min(2*radius, 1))
		c.height -= 0.5 * max(within+radius, 0)
		c.tarnish = max(c.tarnish, 0.75*cut)
	})
}

// sink darkens the inside of a path, as a hollow is dark.
func (d *die) sink(depth float64, p path) {
	d.trace(append(p[:len(p):len(p)], p[0]), 0, true, func(c *cell, within float64) {
		c.tarnish = max(c.tarnish, depth*paint.Clamp(within+0.5, 0, 1))
	})
}

// raise lays a part over a cell that lies the distance within inside the part's edge. Tarnish gathers at the foot of the
// part.
func (c *cell) raise(within, edge, steepness float64) {
	cover, t := paint.Clamp(within+0.5, 0, 1), 1-paint.Clamp(within/edge, 0, 1)
	c.height += (steepness*edge*(1-t*t) - c.height) * cover
	c.tarnish = max(c.tarnish, 0.6*paint.Clamp(1+within/margin, 0, 1)*c.cover) * (1 - cover)
	c.cover += (1 - c.cover) * cover
}

// margin is the number of pixels beyond its edge that a part still affects.
const margin = 2

// trace visits the cells within reach of a path, with each cell's signed distance from the path. The distance is
// positive only inside a filled path.
func (d *die) trace(p path, reach float64, filled bool, visit func(c *cell, within float64)) {
	middle := paint.XY(float64(d.side-1)/2, float64(d.side-1)/2)
	p, reach = p.each(func(v paint.Vec) paint.Vec { return middle.Add(v.Times(d.scale)) }), reach+margin
	area := d.around(p, reach)
	within := d.within[:0]
	for range area.Dx() * area.Dy() {
		within = append(within, reach*reach)
	}
	d.within = within
	for i := range len(p) - 1 {
		a, along, near := p[i], p[i+1].Sub(p[i]), d.around(p[i:i+2], reach)
		inverse := 1 / (along.X*along.X + along.Y*along.Y + 1e-9)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			row := within[(y-area.Min.Y)*area.Dx():]
			for x := near.Min.X; x < near.Max.X; x++ {
				dx, dy := float64(x)-a.X, float64(y)-a.Y
				t := paint.Clamp((dx*along.X+dy*along.Y)*inverse, 0, 1)
				dx, dy = dx-t*along.X, dy-t*along.Y
				row[x-area.Min.X] = min(row[x-area.Min.X], dx*dx+dy*dy)
			}
		}
	}
	var crossings []float64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if filled {
			crossings = p.crossings(crossings[:0], float64(y))
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			distance := -math.Sqrt(within[(y-area.Min.Y)*area.Dx()+x-area.Min.X])
			for _, crossing := range crossings {
				if crossing < float64(x) {
					distance = -distance
				}
			}
			if distance > 0.01-reach {
				visit(&d.cells[y*d.side+x], distance)
			}
		}
	}
}

// crossings adds the places where a path crosses a row.
func (p path) crossings(xs []float64, y float64) []float64 {
	for i, b := range p[1:] {
		if a := p[i]; (a.Y < y) != (b.Y < y) {
			xs = append(xs, a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y))
		}
	}
	return xs
}

func (d *die) around(p path, reach float64) (area image.Rectangle) {
	for _, v := range p {
		area = area.Union(image.Rect(int(v.X-reach), int(v.Y-reach), int(v.X+reach)+1, int(v.Y+reach)+1))
	}
	return area.Intersect(image.Rect(0, 0, d.side, d.side))
}

func (d *die) pixels() []byte {
	pixels := make([]byte, 4*len(d.cells))
	// The slope is blurred across its direction, which softens the die's corners.
	slope := func(i, along, across int) byte {
		rise := func(i int) float64 { return d.cells[i+along].height - d.cells[i-along].height }
		return byte(paint.Clamp(128.5+4*(rise(i-across)+2*rise(i)+rise(i+across)), 0, 255))
	}
	for i := d.side + 1; i < len(d.cells)-d.side-1; i++ {
		if c := &d.cells[i]; c.cover > 0 {
			pixels[4*i], pixels[4*i+1] = slope(i, 1, d.side), slope(i, d.side, 1)
			pixels[4*i+2], pixels[4*i+3] = byte(255*(1-c.tarnish)), byte(255*c.cover)
		}
	}
	return pixels
}
