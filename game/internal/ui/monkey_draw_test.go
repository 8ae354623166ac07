//go:build linux && draw

package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/ui/render"
)

// drawnMonkey runs the monkey in a real window, and draws its picture now and then.
type drawnMonkey struct {
	*monkey
	renderer *render.Renderer
}

func (d drawnMonkey) Update() error {
	for range 1000 {
		if !d.step() {
			return ebiten.Termination
		}
	}
	return nil
}

func (d drawnMonkey) Draw(target *ebiten.Image) { d.renderer.Draw(target, d.picture, 1) }

func (drawnMonkey) Layout(int, int) (int, int) { return 1280, 800 }

// This test needs a display, and so has a build tag: docs/architecture.md has the command.
func TestAMonkeyBreaksNothingThatIsDrawn(t *testing.T) {
	d := drawnMonkey{newMonkey(t), render.New()}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(d); err != nil {
		t.Fatal(err)
	}
	d.finish()
}
