package platform

import "github.com/hajimehoshi/ebiten/v2"

// eagerGame is a game that handles a click or a key before the browser's event has ended. Safari opens the file picker,
// the clipboard and the full screen only then, and not in the next frame.
type eagerGame struct {
	ebiten.Game
	updated bool // for the next frame
}

// running is the page's one game.
var running eagerGame

// updateInGesture must be called from the event's listener. Go runs every goroutine that it can before it returns to
// the browser, and one of its own may wait for a frame, as reading a picture back does.
func (g *eagerGame) updateInGesture() {
	const shown = 2 // the frames that it takes to start and to lift the cover
	if ebiten.Tick() >= shown {
		g.updated = false
		go func() { g.updated = g.Game.Update() == nil }()
	}
}

// Update leaves a gesture's picture to be drawn first, because a double click is timed from the update after that.
func (g *eagerGame) Update() error {
	if g.updated {
		g.updated = false
		wake()
		return nil
	}
	return g.Game.Update()
}

// LayoutF is the game's, which embedding alone would hide.
func (g *eagerGame) LayoutF(width, height float64) (float64, float64) {
	return g.Game.(ebiten.LayoutFer).LayoutF(width, height)
}
