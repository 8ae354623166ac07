package boardview

import (
	"math"

	"merels/game/internal/ui/paint"
)

// onLid shrinks the grid until the barrel's round lid is seen whole, with the trays beside it. If the points would then
// be too close for a finger, the lid overflows instead, and the trays are cut into the lid.
func (l layout) onLid() layout {
	side, middle := max(min(l.boardRect.W, l.boardRect.H), 1), l.grid.Middle()
	lid := l.grid.W/math.Sqrt2 + paint.LidMargin*l.man
	whole := side / 2 / (lid * paint.LidRim)
	scale := max(whole, min(finger/l.pitch, 1))
	if l.trays[0].Empty() && side > 200 { // only a large picture can spare the room
		scale = whole
	}
	l.pitch, l.man, lid = scale*l.pitch, scale*l.man, scale*lid
	l.grid, l.margin = paint.Around(middle, scale*l.grid.W, scale*l.grid.H), 2.2*l.man
	if scale == whole {
		l.margin = 2.6 * l.man
	}

	for i, tray := range l.trays {
		if tray.Empty() {
			continue
		}
		out := tray.Middle().Sub(middle)
		thickness, length := 0.86*min(tray.W, tray.H), 0.86*max(tray.W, tray.H)
		distance := side/2 + 0.76*thickness
		if scale > whole {
			thickness = min(1.75*l.man, (max(l.boardRect.W, l.boardRect.H)-l.grid.W)/2-2.05*l.man-2)
			distance = l.grid.W/2 + 2.05*l.man + thickness/2
			ends := lid - 0.6*thickness // how far from the centre the tray's round ends lie
			length = thickness + 2*math.Sqrt(max(ends*ends-distance*distance, 0))
		}
		if tray.W < tray.H {
			thickness, length = length, thickness
		}
		l.trays[i] = paint.Around(middle.Add(out.Times(distance/out.Len())), length, thickness)
	}
	return l
}
