package relief

import (
	"math"
	"slices"

	"merels/game/internal/ui/paint"
)

// devices lists the emblem on each level's medal, in the order of the levels. Each stays within 68 units of the middle.
var devices = [...]func(*die){crook, pail, tankard, windmill, anchor, arch, book, crozier, eye}

var sides = [...]float64{-1, 1}

func crook(d *die) {
	for _, side := range sides {
		d.wire(3, curve(-6, 56, 18, 48, 38, 30, 47, 6).facing(side))
		for _, at := range [][3]float64{{17, 48, 14}, {20, 47, 88}, {33, 36, -2}, {34, 35, 68}, {43, 20, -20}, {43, 20, 48}, {47, 7, 8}} {
			d.plate(4, leaf(19, 9).put(at[0], at[1], at[2]).facing(side))
		}
	}
	d.wire(11, slices.Concat(line(-5, 59), arc(11, -38, 20, 20, 175, 385), curve(27, -26, 23, -17, 25, -9, 31, -7)))
	d.ball(32, -8, 6.5)
	for _, y := range []float64{-8, -2, 4} {
		d.wire(5, line(-13, y+1, -2, y-1))
	}
}

func pail(d *die) {
	d.wire(5.5, arc(0, -14, 39, 44, 180, 360))
	d.wire(10, line(-9, -57, 9, -57))
	d.plate(13, slices.Concat(arc(0, -14, 38, 10, 180, 360), arc(0, 47, 28, 8, 0, 180)))
	for _, x := range []float64{-24, -9, 9, 24} {
		d.engrave(1.8, line(x, -8, 0.74*x, 52))
	}
	d.plate(2, arc(0, -14, 37, 11, 0, 360))
	d.sink(0.8, arc(0, -14, 37, 11, 0, 360))
	d.plate(5, arc(0, -11, 29, 7, 0, 360))
	d.wire(5, arc(0, -14, 37, 11, 0, 360))
	d.wire(6.5, arc(0, 7, 34, 10, 0, 180))
	d.wire(6.5, arc(0, 35, 29.5, 9, 0, 180))
	d.ball(-39, -13, 5.5)
	d.ball(39, -13, 5.5)
}

func tankard(d *die) {
	d.wire(9.5, curve(18, -13, 36, -19, 49, -7, 46, 14, 33, 27, 20, 31))
	d.plate(14, slices.Concat(line(-34, -30, 20, -30), arc(-7, 46, 31, 6, 0, 180)))
	for _, x := range []float64{-21, -7, 7} {
		d.engrave(2, line(x, -8, x+(x+7)*0.1, 34))
	}
	d.wire(6, arc(-7, -11, 27, 4, 0, 180))
	d.wire(6, arc(-7, 31, 29.5, 5, 0, 180))
	d.wire(8, arc(-7, 44, 31, 5, 0, 180))
	d.plate(10, slices.Concat(
		arc(-31, -34, 10, 10, 140, 275), arc(-18, -45, 11, 10, 180, 315), arc(1, -48, 12, 11, 210, 350), arc(17, -36, 10, 12, 265, 450),
		arc(5, -26, 8, 6, 20, 160), arc(-12, -26, 9, 8, 15, 165), arc(-31, -14, 5.5, 6, 0, 180),
	))
	d.ball(30, -51, 3)
}

func windmill(d *die) {
	d.plate(8, line(-12, -14, 12, -14, 21, 58, -21, 58))
	d.plate(8, arc(0, -12, 16, 19, 180, 360))
	d.sink(0.9, slices.Concat(line(-6, 58), arc(0, 44, 6, 7, 180, 360), line(6, 58)))
	d.sink(0.9, circle(22, 3.6))
	d.wire(6, arc(0, 78, 48, 20, 236, 304))
	for turn := 45.0; turn < 360; turn += 90 {
		d.plate(2.5, line(0, -16, 16, -16, 20, -55, 0, -55).put(0, -11, turn))
		for _, y := range []float64{-26, -36, -46} {
			d.engrave(2, line(0, y, 20, y).put(0, -11, turn))
		}
		d.engrave(2, line(9.5, -16, 11, -55).put(0, -11, turn))
		d.wire(5.5, line(0, 0, 0, -56).put(0, -11, turn))
	}
	d.ball(0, -11, 7.5)
}

func anchor(d *die) {
	rope := curve(4, -45, 20, -42, 28, -28, 18, -12, 0, -4, -16, 5, -15, 18, 0, 24, 14, 30, 17, 38)
	twist := func(part path) {
		d.wire(5, part)
		for i := 1; i < len(part); i++ {
			d.engrave(1.2, line(-1.2, -2.4, 1.2, 2.4).put(part[i].X, part[i].Y, part[i].Sub(part[i-1]).Angle()*180/math.Pi))
		}
	}
	twist(rope)
	d.wire(6, circle(-52, 10))
	d.wire(11, line(0, -38, 0, 50))
	twist(rope[19:30])
	d.wire(9, line(-27, -29, 27, -29))
	d.plate(6, slices.Concat(curve(-47, 16, -33, 44, -12, 56, 0, 65), curve(0, 65, 12, 56, 33, 44, 47, 16), curve(41, 16, 26, 37, 0, 45, -26, 37, -41, 16)))
	for _, side := range sides {
		d.ball(29*side, -29, 6.5)
		d.plate(6, line(50, 0, 54, 30, 43, 24, 29, 23).facing(side))
	}
	d.plate(3, box(-7, -36, 7, -22))
}

func arch(d *die) {
	const spring = -8
	for _, side := range sides {
		for y := 1.0; y < 40; y += 14 {
			d.plate(3, box(23, y, 44, y+13).facing(side))
		}
		for from := -79.0; from < -10; from += 26.3 {
			d.plate(3, slices.Concat(arc(0, spring, 46, 46, from, from+25), arc(0, spring, 23, 23, from+24.5, from+0.5)).facing(side))
		}
		d.plate(3, box(19, spring, 49, 0).facing(side))
	}
	d.plate(4.5, line(-12, -63, 12, -63, 6, -26, -6, -26))
	d.plate(3, box(-46, 42, 46, 51))
	d.wire(1.8, line(0, -26, 0, 10))
	d.plate(6, line(0, 6, 7.5, 15, 0, 31, -7.5, 15))
}

func book(d *die) {
	d.plate(2, line(-1, 30, 9, 30, 9, 63, 4, 57, -1, 63))
	d.plate(3, line(-54, -16, 54, -16, 54, 39, 9, 39, 6, 43, -6, 43, -9, 39, -54, 39))
	d.sink(0.4, box(-56, -18, 56, 44))
	for _, side := range sides {
		edge := curve(0, -16, 12, -24, 30, -25, 48, -22)
		foot := edge.put(0, 53, 0)
		slices.Reverse(foot)
		d.plate(3, slices.Concat(edge, foot).put(1.5, 3.5, 0).facing(side))
		d.plate(7, slices.Concat(edge, foot).facing(side))
		for y := 13.0; y < 45; y += 9.5 {
			d.engrave(2.4, edge[5:16].put(0, y, 0).facing(side))
		}
	}
	d.engrave(2, line(0, -16, 0, 37))
	d.wire(6.5, line(0, -63, 0, -33))
	d.wire(6.5, line(-10, -52, 10, -52))
}

func crozier(d *die) {
	var scroll path
	for t := 0.0; t <= 1; t += 1.0 / 64 {
		scroll = append(scroll, paint.XY(3, -24).Add(paint.Polar(34-24*t, math.Pi*(0.9+2.85*t))))
	}
	for i := 3; i < 29; i += 4 {
		d.ball(3+(scroll[i].X-3)*1.22, -24+(scroll[i].Y+24)*1.22, 4.2)
	}
	d.plate(5, leaf(27, 12).put(-2, 17, 62))
	d.wire(9, line(-4, 30, -4, 62))
	d.wire(10, slices.Concat(curve(-4, 26, -7, 12, -19, 0, -27, -11), scroll))
	d.ball(4, -27, 7.5)
	d.wire(5, line(-11, 22, 3, 22))
	d.wire(5, line(-11, 42, 3, 42))
	d.plate(9, arc(-4, 32, 13, 9, 0, 360))
}

func eye(d *die) {
	for i := range 16 {
		from, to := 37.0, 66-10*float64(i%2)
		if side := i % 8; side < 3 || side > 5 {
			d.plate(4, line(-4.5, -from-3, 0, -from+1, 4.5, -from-3, 0, -to).put(0, 0, 22.5*float64(i)))
		}
	}
	upper, lower := curve(-58, 0, -30, -20, 0, -27, 30, -20, 58, 0), curve(58, 0, 30, 19, 0, 25, -30, 19, -58, 0)
	d.plate(7, circle(-1, 21))
	for turn := 0.0; turn < 360; turn += 20 {
		d.engrave(1.1, line(0, 12, 0, 17).put(0, -1, turn))
	}
	d.sink(1, circle(-1, 10))
	d.ball(-4.5, -6, 3.6)
	d.wire(6, lower)
	d.wire(8, upper)
}
