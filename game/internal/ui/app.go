// Package ui is the whole game but for its window: it takes events and the time, and gives a picture. It is the shell
// that runs the current game, holds the mode and the dialogs, and routes input. Each mode and page is a package below.
package ui

import (
	"time"

	"merels/game/internal/learn"
	"merels/game/internal/library"
	"merels/game/internal/locale"
	"merels/game/internal/match"
	"merels/game/internal/online"
	"merels/game/internal/online/protocol"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// App is the game. It is not safe for concurrent use.
type App struct {
	services Services
	kit      *kit.Kit
	settings *settings.File
	progress *learn.ProgressFile
	library  *library.Library
	bookmark *library.Bookmark
	tracker  *online.Tracker
	notices  kit.Notices
	crashes  crashes

	screens *screens

	prepared  *rules.Set // those that the engine was last told of
	wasHidden bool
	retryAt   time.Time // for writes that have failed
	spoken    [3]string // the news, the focus and any call, as last announced
}

// New resumes the last game or starts one. Any games to open are then taken in.
func New(services Services, now time.Time, open []library.File) *App {
	a := &App{services: services, library: library.New(services.Store)}
	a.kit = &kit.Kit{UI: &widget.UI{Now: now, Prompt: services.System.Prompt}, Speaker: services.Speaker, System: services.System}
	a.settings = settings.Open(services.Store, a.settingsChanged)
	a.applySettings()
	a.progress = learn.OpenProgress(services.Store, a.kit.Settings.Puzzles)
	if a.kit.Settings.FullScreen {
		services.System.SetFullScreen(true)
	}
	a.bookmark = a.library.Bookmark(services.System)
	a.tracker = online.NewTracker(services.Network, services.Store, a.library, func() { services.Inbox.Post(func() {}) }, now)
	if a.kit.Settings.Hosting && a.tracker.Host != nil {
		if err := a.tracker.Host.Start(); err != nil {
			a.notices.Add(a.kit.Message("lobby.host-failed", "Cause", err.Error()))
		}
	}
	a.screens = newScreens(a)
	last, found := a.bookmark.Load()
	if !found {
		last = library.Kept{Game: a.screens.current.maker.Chosen()}
	}
	a.screens.current.set(last)
	a.tracker.Resume()
	if len(open) == 1 && protocol.HasLink(open[0].Text) {
		a.screens.pages.lobby.Follow(open[0].Text)
	} else if len(open) > 0 {
		a.screens.pages.importer.Import(open)
	}
	const oneGame = 16 << 10
	if len(open) == 1 && len(open[0].Text) < oneGame { // so that the first picture is of that game
		services.Store.Flush()
		services.Inbox.Deliver()
	}
	return a
}

// Close saves the clocks, and stops any import and any hosting. All else has been saved already.
func (a *App) Close(now time.Time) {
	a.screens.current.game.Stop(now)
	a.tracker.Close()
	a.screens.pages.importer.Stop()
	if a.tracker.Host != nil {
		a.tracker.Host.Stop()
	}
}

// Zoom returns how much larger than its own pixels the picture should be shown on a large screen.
func Zoom(size paint.Vec) float64 {
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	return paint.Clamp(min(long/1280, short/860), 1, 3)
}

// Advance lets the game go on, and draws nothing. It is for when no frames come. It returns when it should next be
// called, or the zero time if only a wake can change anything.
func (a *App) Advance(now time.Time) (next time.Time) {
	defer func() {
		if a.recoverPanic(recover()) {
			next = now
		}
	}()
	a.kit.UI.Now = now
	a.services.Inbox.Deliver()
	return match.Sooner(a.advance(), a.retrySaving())
}

func (a *App) advance() time.Time {
	s, attention, hidden := a.screens, match.Present, a.services.System.Hidden()
	a.tracker.Update(a.kit.UI.Now)
	if a.wasHidden && !hidden {
		s.current.catchUp()
		a.tracker.Resume()
		a.progress.Refresh()
	}
	a.wasHidden = hidden
	switch {
	case !s.current.isPlaying() || s.dialogs.Len() > 0 || s.current.playing.Paused() || s.pages.importer.Busy():
		attention = match.Away
	case hidden:
		attention = match.Hidden
	}
	best := a.services.Tables.BestLevel(s.current.game.Match.Game().Rules())
	next := s.current.game.Advance(match.Conditions{Attention: attention, Adviser: best}, a.kit.Settings.Verdicts, a.kit.UI.Now)
	s.pages.lobby.Update()
	a.tracker.SetInView(!hidden && s.current.isPlaying() && (s.dialogs.Len() == 0 || s.current.playing.ShowsInvitation()))
	s.pages.pager.Update(hidden)
	// Any of these may have given the tracker something to do.
	return match.Sooner(next, a.tracker.Update(a.kit.UI.Now))
}

// retrySaving tries again now and then, because room may be made outside the game.
func (a *App) retrySaving() time.Time {
	const every = 10 * time.Second
	store, now := a.services.Store, a.kit.UI.Now
	switch {
	case store.Failure() == nil:
		a.retryAt = time.Time{}
	case a.retryAt.IsZero():
		a.retryAt = now.Add(every)
	case !now.Before(a.retryAt):
		a.retryAt = now.Add(every)
		store.Do(store.Retry)
	}
	return a.retryAt
}

// Frame handles events, and returns the picture and when the next frame is wanted. That is the zero time if
// only an event or a wake can change anything.
func (a *App) Frame(now time.Time, size paint.Vec, events []input.Event) (picture []paint.Item, next time.Time) {
	defer func() {
		if a.recoverPanic(recover()) {
			picture, next = nil, now
		}
	}()
	u := a.kit.UI
	if size != paint.XY(a.kit.Screen.W, a.kit.Screen.H) && u.Focus.Shown() {
		u.Focus.Reveal()
	}
	u.Now, a.kit.Screen = now, paint.Rect{W: size.X, H: size.Y}
	a.services.Inbox.Deliver()
	busy := a.screens.pages.sharer.Update()
	events = a.takeImports(events)
	a.settle()
	for i, e := range events {
		if e.Kind != input.Move || i+1 == len(events) || events[i+1].Kind != input.Move {
			a.pass(a.shortcut(e))
			a.settle()
		}
	}
	if busy {
		u.WakeAt(now)
	}
	a.announce()
	a.prepareEngine()
	a.services.System.CatchBack(a.screens.dialogs.Len() > 0 || !a.screens.current.isPlaying())
	a.crashes.consecutivePanics = 0
	return u.Items, u.Wake()
}

// prepareEngine has a browser fetch the game's data while there is a network, whoever is playing.
func (a *App) prepareEngine() {
	if set := a.screens.current.game.Match.Game().Rules(); a.prepared == nil || !a.prepared.Equal(set) {
		a.prepared = set
		a.services.Engine.Prepare(set)
	}
}

// settle repeats a pass until the picture shows what the last one did.
func (a *App) settle() {
	const enough = 4
	for range enough {
		if a.pass(input.Event{}) {
			return
		}
	}
}

// pass brings the game and the mode up to date, and only then draws them.
func (a *App) pass(e input.Event) (settled bool) {
	s, u := a.screens, a.kit.UI
	next := a.advance()
	next = match.Sooner(next, s.update())
	a.updateNotices()
	u.Begin(a.kit.Screen, e)
	u.WakeAt(next)
	s.show()
	s.pages.pager.Show(s.dialogs.Len() > 0, s.dialogs.PageOnTop())
	return u.End()
}

func (a *App) settingsChanged(before settings.Settings) {
	a.applySettings()
	if now := a.kit.Settings; now.Language != before.Language {
		a.screens.table.Message = ""
		a.notices.DropOutcomes()
		a.kit.UI.Focus.Reveal()
	} else if now.TextSize != before.TextSize {
		a.kit.UI.Focus.Reveal()
	}
	if names := a.kit.Settings.Names; names != before.Names {
		a.screens.current.game.Rename(names, a.kit.UI.Now)
	}
}

func (a *App) applySettings() {
	k, s := a.kit, a.settings.Current()
	if k.Words == nil || s.Language != k.Settings.Language {
		k.Words = locale.New(append([]string{s.Language}, a.services.System.Languages()...)...)
	}
	k.Settings, k.UI.Colours = s, theme.Colours(s.HighContrast)
	k.UI.Text = widget.Styles{Scale: float64(s.TextSize) / 100, Colours: k.UI.Colours}
}

func (a *App) toggleFullScreen() {
	on := !a.services.System.FullScreen()
	a.services.System.SetFullScreen(on)
	a.settings.Change(func(s *settings.Settings) { s.FullScreen = on })
}
