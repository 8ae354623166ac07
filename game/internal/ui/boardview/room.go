package boardview

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/rules"
)

// Room finds a place for a banner that covers no man and no point. The place is close to the points in near, or to the
// top of the board if near is empty. If every place covers something, it returns the place that covers least, and false.
func (v *View) Room(size paint.Vec, near rules.Points) (place paint.Rect, free bool) {
	l := v.layout
	wanted := paint.XY(l.grid.Middle().X, l.grid.Y-l.pitch)
	if near != 0 {
		wanted = paint.XY(0, -0.4*l.pitch)
		for p := range near.All() {
			wanted = wanted.Add(v.At(p).Times(1 / float64(near.Count())))
		}
	}
	step, best := max(l.pitch/8, 1), math.Inf(1)
	reach := l.boardRect.Inset(size.X/2, size.Y/2)
	for y := reach.Y; y <= reach.Bottom(); y += step {
		for x := l.grid.Middle().X - step*math.Floor(reach.W/2/step); x <= reach.Right(); x += step {
			box := paint.Around(paint.XY(x, y), size.X, size.Y)
			if distance := box.Middle().Sub(wanted).Len(); distance < best {
				covered := v.covered(box)
				if cost := distance + 1e3*covered; cost < best {
					place, free, best = box, covered == 0, cost
				}
			}
		}
	}
	return place, free
}

// covered measures how far a box overlaps the men and the empty points. Men that may be taken count most.
func (v *View) covered(box paint.Rect) (depth float64) {
	for p := range v.scene.Board.Points().All() {
		at, radius, weight := v.manCentre(p), 1.06*v.layout.man, 1.0
		if v.scene.Takeable.Has(p) {
			radius, weight = 1.3*v.layout.man, 100
		}
		nearest := paint.XY(paint.Clamp(at.X, box.X, box.Right()), paint.Clamp(at.Y, box.Y, box.Bottom()))
		depth += weight * max(radius-nearest.Sub(at).Len(), 0)
	}
	return depth
}
