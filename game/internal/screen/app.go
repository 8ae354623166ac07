// Package screen is the whole game but for its window: it takes events and the time, and gives a picture.
// The table is always there, and sheets lie on top of it, a file each.
package screen

import (
	"runtime/debug"
	"time"

	"merels/game/internal/locale"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/sound"
)

// App is the game.
type App struct {
	Services
	*locale.Words
	ui       widget.UI
	screen   paint.Rect
	settings store.Settings

	game   *table
	away   *table // that of an errand, while it lasts
	sheets []openSheet
	opened int // sheets so far, which gives each a scroll of its own

	saved    *record.Record // the game in hand as it was last saved, to go back to after a panic
	stumbles int            // frames in a row that have panicked

	notices []string
	unsaved bool      // a notice says so
	spoken  [2]string // the news and the focus, as last announced
}

// New resumes the saved game or starts one. Any games to open are then taken in.
func New(services Services, now time.Time, open []*record.Record) (*App, error) {
	a := &App{Services: services, settings: services.Store.LoadSettings()}
	a.ui.Now, a.ui.Prompt = now, a.System.Prompt
	a.applySettings(store.Settings{})

	if len(open) == 1 {
		if _, err := play.Resume(open[0].Clone(), play.Nobody{}); err != nil { // before anything is saved
			return nil, err
		}
	}
	a.Store.LoadGame(func(saved *record.Record) error {
		match, err := play.Resume(saved, a.Thinker)
		if err == nil {
			a.game, a.saved = a.newTable(match), saved.Clone()
		}
		return err
	})
	if choice := a.settings.NewGame; a.game == nil {
		a.startGame(choice.Set().Start(), choice, a.drawSide(choice))
	} else if a.game.match.Game().Outcome().Over() {
		a.game.save() // it was cut off on its way to the kept games
	}
	if len(open) > 0 {
		return a, a.takeIn(open)
	}
	return a, nil
}

// Close saves the clocks. All else has been saved already.
func (a *App) Close(now time.Time) {
	if a.away == nil && a.game.hasClock() && !a.game.match.Game().Outcome().Over() {
		a.game.match.Update(now)
		a.game.save()
	}
}

// Zoom returns how much larger than its own pixels the picture should be shown on a large screen.
func Zoom(size paint.Vec) float64 {
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	return paint.Clamp(min(long/1280, short/860), 1, 3)
}

// Frame handles events, and returns the picture and when the next frame is wanted. That is the zero time if
// only an event or a call to wake can change anything.
func (a *App) Frame(now time.Time, size paint.Vec, events []input.Event) (picture []paint.Item, next time.Time) {
	defer func() {
		if cause := recover(); cause != nil {
			a.survive(cause, debug.Stack())
			picture, next = nil, now
		}
	}()
	a.ui.Now, a.screen = now, paint.Rect{W: size.X, H: size.Y}
	a.takeTroubles()
	a.Store.Deliver()
	a.settle()
	for i, e := range events {
		if e.Kind != input.Move || i+1 == len(events) || events[i+1].Kind != input.Move {
			a.pass(a.shortcut(e))
			a.settle()
		}
	}
	a.announce()
	a.stumbles = 0
	return a.ui.Items, a.ui.Wake()
}

// settle repeats a pass until the picture shows what the last one did.
func (a *App) settle() {
	const enough = 4
	for i := 0; i < enough && !a.pass(input.Event{}); i++ {
		continue
	}
}

func (a *App) pass(e input.Event) (settled bool) {
	u := &a.ui
	u.Begin(a.screen, e)
	if len(a.sheets) == 0 {
		a.table().show()
	} else {
		u.Behind(a.table().show)
		a.showSheet()
	}
	return u.End()
}

func (a *App) table() *table {
	if a.away != nil {
		return a.away
	}
	return a.game
}

func (a *App) sound(cue sound.Cue) {
	timbres := map[theme.Material]sound.Timbre{theme.MessDeck: sound.Pegs, theme.Barrel: sound.Barrel, theme.Stone: sound.Stone}
	if !a.settings.Muted {
		a.Speaker.Play(cue, timbres[a.settings.Material], float64(a.settings.Volume)/100)
	}
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
