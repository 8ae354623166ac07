package table

import (
	"math"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
)

// Layout divides the screen.
type Layout struct {
	Board, Panel  paint.Rect
	Players       paint.Rect // above an upright board, if there is room
	Upright, Tall bool
}

// NewLayout returns the layout for the screen and the size of text.
func NewLayout(k *kit.Kit) Layout {
	screen, scale := k.Screen, k.UI.Text.Scale
	margin := math.Round(paint.Clamp((min(screen.W, screen.H)-320)*0.06, 0, 28))
	room := screen.Inset(margin, margin)
	if screen.H > screen.W && screen.H < 600 {
		room = screen.Inset(margin, 0)
	}
	gap := paint.Clamp(margin, 4, 24)
	if screen.W > 1.1*screen.H {
		least := paint.Clamp(0.28*screen.W, 180, 300) * (1 + (scale-1)*paint.Clamp((screen.W-700)/600, 0, 1))
		size := boardview.Size(paint.XY(room.W-least-gap, room.H), false)
		width := math.Floor(paint.Clamp(room.W-size.X-gap, 0, 380*scale))
		both := paint.Around(room.Middle(), size.X+gap+width, max(size.Y, min(room.H, 720)))
		boardRect := paint.Around(both.CutLeft(size.X, gap).Middle(), size.X, size.Y)
		return Layout{Board: boardRect, Panel: both, Tall: both.H >= 440+180*scale}
	}
	const leastBoard = 364 // On a board of this size the points are a finger's width apart.
	gap = min(gap, 12)
	size := boardview.Size(paint.XY(room.W, max(room.H-paint.Clamp(0.36*room.H, 185, 300), min(leastBoard, room.H-180))), true)
	room = paint.Around(room.Middle(), max(size.X, min(room.W, 560)), room.H)
	l := Layout{Upright: true}
	if room.H-size.Y >= 300*scale {
		l.Players = room.CutTop(PlayerHeight(k.UI), gap)
	}
	l.Board = paint.Around(room.CutTop(size.Y, gap).Middle(), size.X, size.Y)
	l.Panel = room
	return l
}
