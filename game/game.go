// Package game runs Merels in a window, or in a browser's page.
package game

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/platform"
	"merels/game/internal/screen"
	"merels/game/internal/store"
	"merels/game/internal/tables"
	"merels/game/internal/uciclient"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/render"
	"merels/game/record"
	"merels/sound"
)

// run plays until the window is closed. dataDir is the folder for settings and games, or "" for the usual
// one; a browser has its own. The games in open are imported.
func run(dataDir string, open []*record.Record) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	w := &window{system: platform.New(), renderer: render.New()}
	files, tablesDir := platform.Storage(dataDir)
	saves, keeper := store.New(files, w.sleeper.Wake), tables.New(tablesDir, w.sleeper.Wake)
	defer saves.Flush()
	defer keeper.Close()
	// The game starts with the first frame, so that a window that cannot open changes nothing on the disk.
	w.start = func() (*screen.App, error) {
		app, err := screen.New(screen.Services{
			System:   w.system,
			Exchange: w.system,
			Camera:   render.New(),
			Speaker:  sound.Open(),
			Store:    saves,
			Tables:   keeper,
			Thinker:  uciclient.New(platform.Engine(ctx), keeper.Dir, w.sleeper.Wake),
			Dice:     rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		}, time.Now(), open)
		if crash := platform.WatchForCrashes(files); crash != "" && err == nil {
			app.Report(crash)
		}
		return app, err
	}
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err := platform.Run(w)
	if w.app != nil && w.failure == nil {
		w.app.Close(time.Now())
	}
	return errors.Join(err, w.failure)
}

// window is the [ebiten.Game].
type window struct {
	system   *platform.System
	sleeper  platform.Sleeper
	renderer *render.Renderer
	start    func() (*screen.App, error)
	app      *screen.App
	failure  error // of start

	pixels  image.Point
	scale   float64 // of the screen's pixels to one of the picture's
	picture []paint.Item
	next    time.Time // when the game wants a frame
}

func (w *window) Update() error {
	if w.app == nil {
		w.app, w.failure = w.start()
		if w.failure != nil {
			return ebiten.Termination
		}
	}
	now := time.Now()
	events, held := w.system.Events(now, w.scale)
	w.picture, w.next = w.app.Frame(now, paint.XY(float64(w.pixels.X), float64(w.pixels.Y)).Times(1/w.scale), events)
	if held {
		w.next = now
	}
	return nil
}

func (w *window) Draw(target *ebiten.Image) {
	if w.renderer.Draw(target, w.picture, w.scale) {
		w.sleeper.Changed(time.Now())
	}
	w.sleeper.Until(w.next, time.Now())
}

func (w *window) LayoutF(width, height float64) (float64, float64) {
	device := ebiten.Monitor().DeviceScaleFactor()
	w.scale = device * screen.Zoom(paint.XY(width, height))
	w.pixels = image.Pt(max(int(math.Round(width*device)), 1), max(int(math.Round(height*device)), 1))
	return float64(w.pixels.X), float64(w.pixels.Y)
}

// Layout is never called, because there is a LayoutF.
func (w *window) Layout(int, int) (int, int) { return w.pixels.X, w.pixels.Y }
