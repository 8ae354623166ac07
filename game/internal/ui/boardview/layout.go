package boardview

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

// Size returns the size of the largest board, with its trays, that fits in room. An upright board has its trays above
// and below.
func Size(room paint.Vec, upright bool) paint.Vec {
	short, long := room.Y, room.X
	if upright {
		short, long = long, short
	}
	stretch := 1.2 + 0.035*paint.Clamp((short-360)/200, 0, 1) // A phone has less room to spare for the trays.
	least := stretch
	if short < 440 && upright {
		least = 1.14 // On a short screen the trays get thinner before the board gets smaller.
	}
	short = math.Floor(max(min(short, long/least), 0))
	stretch = min(stretch, long/max(short, 1))
	if upright {
		return paint.XY(short, math.Floor(short*stretch))
	}
	return paint.XY(math.Floor(short*stretch), short)
}

// finger is the least distance between points that a finger can tell apart. On a small screen the margins shrink first.
const finger = 44

// layout is where the parts of a board lie on the screen.
type layout struct {
	boardRect, grid paint.Rect
	trays           [2]paint.Rect // the near tray first; both are empty on a square board
	pitch           float64
	margin          float64 // round the grid
	man             float64
}

func newLayout(scene Scene, boardRect paint.Rect) layout {
	side := max(min(boardRect.W, boardRect.H), 1)
	l := layout{boardRect: boardRect}
	switch scene.Board.Size() {
	case 3:
		l.pitch, l.man = 0.325*side, 0.075*side
	case 5:
		l.pitch, l.man = 0.185*side, 0.058*side
	default:
		l.pitch = max(side/7.7, min(finger, side/7.25))
		l.man = 0.35 * l.pitch
	}
	switch diagram := boardRect.W == boardRect.H; {
	case diagram && scene.Coordinates && scene.Board.Size() == 7: // Nobody touches a diagram, and the coordinates need the margin.
		l.pitch = side / 7.9
		l.man = 0.38 * l.pitch
	case diagram: // A diagram is small, so its men are enlarged.
		l.man *= 1.25
	}
	span := l.pitch * float64(scene.Board.Size()-1)
	l.grid, l.margin = paint.Around(boardRect.Middle(), span, span), (side-span)/2

	band := (max(boardRect.W, boardRect.H) - side) / 2
	if boardRect.W > boardRect.H {
		room := boardRect.Inset(0.2*band, 0.055*side)
		l.trays = [2]paint.Rect{room.CutLeft(0.82*band, 0), room.CutRight(0.82*band, 0)}
	} else if boardRect.H > boardRect.W {
		room := boardRect.Inset(0.055*side, 0.2*band)
		l.trays = [2]paint.Rect{room.CutBottom(0.82*band, 0), room.CutTop(0.82*band, 0)}
	}
	if scene.Material == theme.Barrel {
		return l.onLid()
	}
	return l
}

// pan returns the stereo position of a place on the screen, from -1 at the board's left edge to 1 at its right edge.
func (l layout) pan(at paint.Vec) float64 {
	return paint.Clamp(2*(at.X-l.boardRect.Middle().X)/max(l.boardRect.W, 1), -1, 1)
}

// reach returns how near the pointer must come to a point to hit it.
func (l layout) reach() float64 { return min(0.62*l.pitch, 2*l.man) }

func (l layout) poseAt(at paint.Vec, radius float64) pose {
	return pose{at: at.Sub(l.grid.Middle()).Times(1 / l.pitch), radius: radius / l.pitch}
}

func (l layout) onScreen(p pose) (at paint.Vec, radius float64) {
	return l.grid.Middle().Add(p.at.Times(l.pitch)), p.radius * l.pitch
}

// At returns where a point is on the screen.
func (v *View) At(p rules.Point) paint.Vec {
	at := paint.GridPoint(v.scene.Board, v.layout.grid, p)
	if v.scene.Turned {
		return v.layout.grid.Middle().Times(2).Sub(at)
	}
	return at
}

func (v *View) trayOf(side rules.Side) int {
	if (side == v.scene.Near) != v.scene.Turned {
		return 0
	}
	return 1
}

// manCentre returns the middle of the man on a point, or the point itself if it is empty. The middle of a peg is above
// its point.
func (v *View) manCentre(p rules.Point) paint.Vec {
	if !(v.scene.Men[0] | v.scene.Men[1]).Has(p) {
		return v.At(p)
	}
	return v.At(p).Sub(paint.XY(0, paint.Rise(v.scene.Material)*v.layout.man))
}

// nearest returns the closest of the given points, if it is within reach.
func (v *View) nearest(to paint.Vec, among rules.Points, reach float64) (point rules.Point, found bool) {
	for p := range among.All() {
		if distance := min(v.At(p).Sub(to).Len(), v.manCentre(p).Sub(to).Len()); distance < reach {
			point, found, reach = p, true, distance
		}
	}
	return point, found
}
