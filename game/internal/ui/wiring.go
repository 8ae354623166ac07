package ui

import (
	"math/rand/v2"

	"merels/ai"
	"merels/game/internal/coach"
	"merels/game/internal/content"
	"merels/game/internal/current"
	"merels/game/internal/ending"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/online"
	"merels/game/internal/puzzle"
	"merels/game/internal/queue"
	"merels/game/internal/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/tablebase"
	"merels/game/internal/ui/analysis"
	"merels/game/internal/ui/chapters"
	"merels/game/internal/ui/coaching"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/editor"
	"merels/game/internal/ui/endings"
	"merels/game/internal/ui/explorer"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/games"
	"merels/game/internal/ui/help"
	"merels/game/internal/ui/houserules"
	"merels/game/internal/ui/importer"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/learn"
	"merels/game/internal/ui/lessons"
	"merels/game/internal/ui/live"
	"merels/game/internal/ui/lobby"
	"merels/game/internal/ui/menu"
	"merels/game/internal/ui/mistakes"
	"merels/game/internal/ui/newgame"
	"merels/game/internal/ui/opponents"
	"merels/game/internal/ui/playing"
	"merels/game/internal/ui/preferences"
	"merels/game/internal/ui/printing"
	"merels/game/internal/ui/puzzles"
	"merels/game/internal/ui/share"
	"merels/game/internal/ui/solving"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/volume"
	"merels/game/rules"
)

// System is what differs between a desktop and a browser.
type System interface {
	kit.Accessibility
	library.Tab
	Languages() []string
	// Hidden reports whether the window is minimised, or the tab is behind another.
	Hidden() bool
	// CatchBack asks that the system's way back, if it has one, come as [input.Back], because there is something to close.
	CatchBack(catch bool)
	FullScreen() bool
	SetFullScreen(on bool)
	// Prompt asks for a text on a device that may have no keyboard, and returns it unchanged if it cannot.
	Prompt(label, text string) string
}

// Exchange passes texts and files to other programs and back.
type Exchange interface {
	share.Sink
	importer.Source
}

// Services are what the game needs from outside.
type Services struct {
	System     System
	Exchange   Exchange
	Rasterizer share.Rasterizer
	Speaker    kit.Speaker
	Store      *store.Store
	Inbox      *queue.Inbox // the store's
	Tables     *tablebase.Manager
	Engine     engine.Engine
	Content    content.Source
	Network    online.Network
	Rand       *rand.Rand
}

// pages is every page, and what every mode needs. This file is the only place where they are told of one another.
type pages struct {
	menu        menu.Page
	newGame     newgame.Page
	games       games.Page
	learn       learn.Page
	preferences preferences.Page
	volume      volume.Control
	sharer      *share.Sharer
	importer    *importer.Importer
	lobby       *lobby.Lobby
	pager       *live.Pager

	analysis analysis.Needs
	lessons  lessons.Needs
	explorer explorer.Needs
	editor   *editor.Editor
}

// newScreens returns screens that have no current game yet.
func newScreens(a *App) *screens {
	s := &screens{
		kit: a.kit, settings: a.settings, library: a.library, engine: a.services.Engine,
		table: table.New(a.kit, &a.notices), dialogs: dialog.NewStack(a.kit),
	}
	s.modes = &modes{table: s.table, dialogs: s.dialogs}
	s.current = &switcher{
		kit: a.kit, library: a.library, table: s.table, modes: s.modes,
		services: current.Needs{Library: a.library, Bookmark: a.bookmark, Engine: s.engine, Tracker: a.tracker},
		maker:    newgame.Maker{Kit: a.kit, Tables: a.services.Tables, Rand: a.services.Rand},
	}
	wireExchange(a, s)
	wirePages(a, s)
	wireLearning(a, s)
	wireModes(a, s)
	return s
}

func wireExchange(a *App, s *screens) {
	s.pages.sharer = share.New(share.Needs{
		Kit: s.kit, Dialogs: s.dialogs, Notices: &a.notices, Inbox: a.services.Inbox, Library: s.library,
		Sink: a.services.Exchange, Rasterizer: a.services.Rasterizer,
		Sent: s.current.gameSent,
	})
	// An import may end after a panic has replaced these screens.
	s.pages.importer = importer.New(importer.Needs{
		Kit: s.kit, Dialogs: s.dialogs, Inbox: a.services.Inbox, Library: s.library, Source: a.services.Exchange,
		Play: func(k library.Kept, moves int, warnings []func() string) {
			a.screens.current.playImported(k, moves, warnings)
		},
		ShowGames: func(message string) {
			a.screens.dialogs.CloseAll()
			a.screens.pages.games.Open(message)
		},
	})
}

func wirePages(a *App, s *screens) {
	k, p, tablebases := s.kit, &s.pages, a.services.Tables
	p.volume = volume.Control{Kit: k, Settings: s.settings, Dialogs: s.dialogs}
	solve := solving.Page{Kit: k, Dialogs: s.dialogs, Tables: tablebases, Engine: s.engine}
	choose := gallery.Page{Kit: k, Dialogs: s.dialogs, Settings: s.settings}
	p.preferences = preferences.Page{
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Volume: p.volume, Solving: solve, Keys: s.openKeys,
		HasAddress: func() bool { return a.services.Exchange.Address() != "" },
		FullScreen: a.services.System.FullScreen, ToggleFullScreen: a.toggleFullScreen,
	}
	p.pager = &live.Pager{Kit: k, Tracker: a.tracker, Open: func(g savegame.Game) { s.current.resume(library.Kept{Game: g}) }}
	p.lobby = &lobby.Lobby{
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Tracker: a.tracker, Start: s.current.startOnline, Confirm: s.current.confirm,
		ClockLabel: func(control string) string { return newgame.ClockLabel(k, control) },
	}
	p.newGame = newgame.Page{
		Lobby: p.lobby, Confirm: s.current.confirm,
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Tables: tablebases, Maker: s.current.maker, Gallery: choose, Solving: solve,
		HouseRules: houserules.Page{Kit: k, Dialogs: s.dialogs, Settings: s.settings, Gallery: choose},
		Records:    &opponents.Records{Kit: k, Library: s.library},
		Start:      func(g savegame.Game) { s.current.startGame(library.Kept{Game: g}) },
		CheckKept: func(done func(kept bool)) {
			if g := s.current.game.Match.Game(); g.Begun() && !g.State.Line.Outcome().Over() {
				done(true) // it nearly always is, and the page should not shift as it opens
				s.library.Check(g.State.ID, done)
			}
		},
	}
	p.games = games.Page{
		Kit: k, Dialogs: s.dialogs, Library: s.library, Tracker: a.tracker,
		Current: func() savegame.Summary { return s.current.game.Saved().Game.Summary() },
		Results: func() { p.learn.OpenStanding() },
		Import:  p.importer.Open, ExportAll: p.sharer.ExportAll,
		Resume:  s.current.resume,
		Deleted: s.current.gameDeleted, Restored: s.current.gameRestored,
		Study: func(kept library.Kept, review bool) {
			if s.mayLeave() {
				s.openStudy(kept, kept.Game.State.Game.Len(), review, s.modes.enter)
			}
		},
		Share: func(g savegame.Game) {
			p.sharer.Open(table.Subject{Game: g, Shown: g.State.Game, TakeOwed: g.State.Turn != nil})
		},
	}
	p.menu = menu.Page{
		Kit: k, Dialogs: s.dialogs, Volume: p.volume,
		NewGame: s.openNewGame, Rules: s.openRules, Analyse: s.analyse, Share: s.share, Edit: s.edit,
	}
	s.dialogs.Tabs, s.dialogs.OverGame = s.tabs, s.current.isPlaying
}

func wireLearning(a *App, s *screens) {
	k, p := s.kit, &s.pages
	common := coaching.Needs{Kit: k, Dialogs: s.dialogs, Content: &content.Loader{Source: a.services.Content}, Progress: a.progress}
	solving := puzzles.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, OpenMenu: s.openMenu, Analyse: s.analyse, Leave: s.current.leaveMode,
	}
	start := func(task puzzles.Task) { s.enter(func() mode { return puzzles.New(solving, task) }) }
	practising := endings.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Progress: a.progress, Seed: func() int { return 1 + a.services.Rand.IntN(1<<30) },
		OpenMenu: s.openMenu, OpenList: func() { p.learn.Endings.Open() }, Leave: s.current.leaveMode,
	}
	overview := &coach.Overview{Library: s.library, Progress: a.progress}
	p.learn = learn.Page{
		Needs: common, Overview: overview,
		Chapters: chapters.Page{Needs: common, Start: start, FirstLesson: func() gallery.Tile { return p.learn.FirstLesson() }},
		Puzzles:  &puzzles.Page{Needs: common, Start: start},
		Endings: endings.Page{Needs: common, Start: func(e ending.Ending, positions []puzzle.Puzzle, number int) {
			s.enter(func() mode { return endings.New(practising, e, positions, number) })
		}},
		Mistakes: &mistakes.Page{
			Needs: common, Overview: overview, Start: start, Reviewer: &coach.Reviewer{Library: s.library, Engine: s.engine, Progress: a.progress},
		},
		Set: s.shownRules, Chosen: s.rulesInHand,
		BestLevel: func() ai.Level { return a.services.Tables.BestLevel(k.Settings.NewGame.Set()) },
		PlayLevel: func(level ai.Level) {
			s.settings.Change(func(s *settings.Settings) { s.NewGame.Opponent, s.NewGame.Levels[0] = settings.Computer, level })
			s.openNewGame()
		},
		SetGuard: func(on bool) { s.settings.Change(func(s *settings.Settings) { s.Guard = on }) },
		Lesson:   s.startLesson, Openings: s.explore, Rules: s.openRules, Analyse: s.analyse, Edit: s.edit,
		History: func() { s.dialogs.Open(func() dialog.Dialog { return help.History(k) }) },
		Print:   func() { printing.Page{Kit: k, Dialogs: s.dialogs, Save: p.sharer.Save}.Open(s.shownRules()) },
	}
	p.explorer = explorer.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Library: s.library, Gallery: p.newGame.Gallery,
		OpenMenu: s.openMenu, Analyse: s.analyse, Leave: s.current.leaveMode,
	}
}

func wireModes(a *App, s *screens) {
	k, p := s.kit, &s.pages
	start := func(g savegame.Game) { s.current.startGame(library.Kept{Game: g}) }
	s.current.needs = playing.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Volume: p.volume, Records: p.newGame.Records,
		OpenMenu: s.openMenu, OpenRules: s.openRules, Review: s.review, NewGame: s.openNewGame, Start: start,
		StartLesson: s.startLesson, DeclineLesson: s.declineLesson,
		Rematch:   func() { s.current.startGame(library.Kept{Game: s.current.maker.Rematch(s.current.game.Match.Game())}) },
		Replaced:  func(id string) { s.current.tellKept(id, "new.branched") },
		BestLevel: a.services.Tables.BestLevel, Paste: a.services.Exchange.Paste,
		PlayLevel: func(level ai.Level) {
			s.settings.Change(func(s *settings.Settings) { s.NewGame.Levels[0] = level })
			s.current.startGame(library.Kept{Game: s.current.maker.Against(s.current.game.Match.Game(), level)})
		},
		CopyLink: p.sharer.CopyLink,
		SetName:  func(name string) { s.settings.Change(func(s *settings.Settings) { s.Names[0] = name }) },
		Live:     live.Needs{Kit: k, Table: s.table, Dialogs: s.dialogs, Tracker: a.tracker, Copy: p.sharer.Copy, Start: start, NewGame: s.openNewGame},
	}
	p.analysis = analysis.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Library: s.library, Settings: s.settings, Progress: a.progress,
		OpenMenu: s.openMenu, Share: s.share, Edit: s.edit, Leave: s.goBack, PlayOn: s.current.playOn, Practise: p.learn.Mistakes.Practise,
	}
	p.lessons = lessons.Needs{Kit: k, Table: s.table, Dialogs: s.dialogs, Progress: a.progress, Leave: s.current.leaveMode, Finish: s.finishLesson}
	p.editor = editor.New(editor.Needs{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Gallery: p.newGame.Gallery,
		OpenMenu: s.openMenu, Analyse: s.analyse, Share: s.share, Leave: s.goBack,
		Play: func(from rules.Position) { p.newGame.Open(&from) },
	})
}
