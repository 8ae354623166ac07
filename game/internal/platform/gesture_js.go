package platform

import "github.com/hajimehoshi/ebiten/v2"

// eagerGame is a game that handles a click or a key before the browser's event has ended. Safari allows the file picker,
// the clipboard and full screen only during the event, and not in the next frame.
type eagerGame struct {
	ebiten.Game
	updated bool // the next frame's update has already run
}

// running is the page's one game.
var running eagerGame

// updateInGesture runs an update during the event, and must be called from the event's listener. Go runs every runnable
// goroutine before it returns to the browser. The update has a goroutine of its own because it may wait for a frame, as
// reading pixels back does.
func (g *eagerGame) updateInGesture() {
	const shown = 2 // the frames that it takes to start and to remove the loading screen
	if ebiten.Tick() >= shown {
		g.updated = false
		go func() { g.updated = g.Game.Update() == nil }()
	}
}

// Update skips the update after a gesture, so that the gesture's picture is drawn first. A double click is timed from the
// update that follows that picture.
func (g *eagerGame) Update() error {
	if g.updated {
		g.updated = false
		wake()
		return nil
	}
	return g.Game.Update()
}

// LayoutF calls the game's LayoutF, which the embedded interface does not expose.
func (g *eagerGame) LayoutF(width, height float64) (float64, float64) {
	return g.Game.(ebiten.LayoutFer).LayoutF(width, height)
}
