package boardview

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

// A tray holds its owner's men in hand in a row at one end, and the men that its owner has taken in a heap at the other
// end.

// heapStep is how far a heap grows along its tray with each man, as a share of a man's radius.
const heapStep = 0.55

// inTray returns a position in a tray, given the distance along the tray from its owner's end and the offset to one
// side.
func (l layout) inTray(tray int, along, aside float64) paint.Vec {
	r := l.trays[tray]
	along -= math.Abs(r.W-r.H) / 2
	if tray == 1 {
		along = -along
	}
	if r.H > r.W {
		return r.Middle().Add(paint.XY(aside, -along))
	}
	return r.Middle().Add(paint.XY(along, aside))
}

// trayRoom returns the radius of a man in a tray, and the distance from the tray's first slot to its last slot.
func (l layout) trayRoom(tray int) (radius, length float64) {
	r := l.trays[tray]
	return min(l.man, 0.43*min(r.W, r.H)), math.Abs(r.W - r.H)
}

// slot returns the position and the radius of a man in hand. The row closes up to leave room for the heap.
func (l layout) slot(tray, index, hand, taken int) (paint.Vec, float64) {
	radius, length := l.trayRoom(tray)
	if taken > 0 {
		length -= radius * (2.4 + heapStep*float64(taken-1))
	}
	return l.inTray(tray, float64(index)*min(2.06*radius, length/float64(max(hand-1, 1))), 0), radius
}

// heap returns the position and the radius of a taken man.
func (l layout) heap(tray, index int) (paint.Vec, float64) {
	radius, length := l.trayRoom(tray)
	i := float64(index)
	return l.inTray(tray, length-radius*(heapStep*i+0.1*math.Sin(5*i)), 0.27*radius*math.Cos(2.4*i)), 0.76 * radius
}

// trayName writes a side's name at that side's end of its tray, if there is room beside the board.
func (p painter) trayName(side rules.Side) {
	v, tray := p.view, p.view.trayOf(side)
	r, name := v.layout.trays[tray], v.scene.Names[side]
	style := paint.Style{Font: paint.Serif, Size: 15, Color: v.scene.Material.Marks().Lettering}
	if v.scene.Material == theme.Barrel { // The barrel's trays lie on the dark floor.
		style.Color = theme.RGB(0xe6d6b4)
	}
	style.Size = min(style.Size, math.Floor(style.Size*1.1*r.W/max(style.Width(name), 1)))
	if style.Size < 11 && name != "" {
		style.Size = 11
		name = style.Head(name, 1.1*r.W-style.Width("…")) + "…"
	}
	if name == "" || r.W >= r.H || r.W < 40 || r.Y-v.layout.boardRect.Y < 2*style.Size || v.layout.pitch <= finger {
		return
	}
	x, y := r.Middle().X, r.Bottom()+1.1*style.Size
	if tray == 1 {
		y = r.Y - 1.1*style.Size
	}
	if v.scene.Material == theme.MessDeck { // The name moves clear of the brass corners.
		x += math.Copysign(0.4*r.W, v.layout.grid.Middle().X-x)
	}
	p.picture.Add(style.Centred(name, paint.XY(x, y)))
}
