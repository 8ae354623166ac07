package ui

import (
	"math/rand/v2"

	"merels/ai"
	"merels/game/internal/current"
	"merels/game/internal/engine"
	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/online"
	"merels/game/internal/platform/queue"
	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/ui/home"
	"merels/game/internal/ui/kit"
	learnui "merels/game/internal/ui/learn"
	libraryui "merels/game/internal/ui/library"
	onlineui "merels/game/internal/ui/online"
	"merels/game/internal/ui/play"
	studyui "merels/game/internal/ui/study"
	"merels/game/internal/ui/table"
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
	libraryui.Sink
	libraryui.Source
}

// Services are what the game needs from outside.
type Services struct {
	System     System
	Exchange   Exchange
	Rasterizer libraryui.Rasterizer
	Speaker    kit.Speaker
	Store      *store.Store
	Inbox      *queue.Inbox // the store's
	Tables     *engine.Tables
	Engine     engine.Engine
	Content    content.Source
	Network    online.Network
	Rand       *rand.Rand
}

// pages is every page, and what every mode needs. This file is the only place where they are told of one another.
type pages struct {
	menu        play.MenuPage
	newGame     home.HomePage
	games       libraryui.GamesPage
	learn       learnui.LearnPage
	preferences home.SettingsPage
	volume      kit.Volume
	sharer      *libraryui.Sharer
	importer    *libraryui.Importer
	lobby       *onlineui.Lobby
	pager       *onlineui.Pager

	analysis studyui.AnalysisNeeds
	lessons  learnui.LessonNeeds
	explorer learnui.ExplorerNeeds
	editor   *studyui.EditorMode
}

// newScreens returns screens that have no current game yet.
func newScreens(a *App) *screens {
	s := &screens{
		kit: a.kit, settings: a.settings, library: a.library, engine: a.services.Engine,
		table: table.New(a.kit, &a.notices), dialogs: kit.NewStack(a.kit),
	}
	s.modes = &modes{table: s.table, dialogs: s.dialogs}
	s.current = &switcher{
		kit: a.kit, library: a.library, table: s.table, modes: s.modes,
		services: current.Needs{Library: a.library, Bookmark: a.bookmark, Engine: s.engine, Tracker: a.tracker},
		maker:    home.Maker{Kit: a.kit, Tables: a.services.Tables, Rand: a.services.Rand},
	}
	wireExchange(a, s)
	wirePages(a, s)
	wireLearning(a, s)
	wireModes(a, s)
	return s
}

func wireExchange(a *App, s *screens) {
	s.pages.sharer = libraryui.NewSharer(libraryui.ShareNeeds{
		Kit: s.kit, Dialogs: s.dialogs, Notices: &a.notices, Inbox: a.services.Inbox, Library: s.library,
		Sink: a.services.Exchange, Rasterizer: a.services.Rasterizer,
		Sent: s.current.gameSent,
	})
	// An import may end after a panic has replaced these screens.
	s.pages.importer = libraryui.NewImporter(libraryui.ImportNeeds{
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
	p.volume = kit.Volume{Kit: k, Settings: s.settings, Dialogs: s.dialogs}
	solve := home.SolverPage{Kit: k, Dialogs: s.dialogs, Tables: tablebases, Engine: s.engine}
	choose := kit.GalleryPage{Kit: k, Dialogs: s.dialogs, Settings: s.settings}
	p.preferences = home.SettingsPage{
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Volume: p.volume, Solving: solve, Keys: s.openKeys,
		HasAddress: func() bool { return a.services.Exchange.Address() != "" },
		FullScreen: a.services.System.FullScreen, ToggleFullScreen: a.toggleFullScreen,
	}
	p.pager = &onlineui.Pager{Kit: k, Tracker: a.tracker, Open: func(g savegame.Game) { s.current.resume(library.Kept{Game: g}) }}
	p.lobby = &onlineui.Lobby{
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Tracker: a.tracker, Start: s.current.startOnline, Confirm: s.current.confirm,
		ClockLabel: func(control string) string { return home.ClockLabel(k, control) },
	}
	p.newGame = home.HomePage{
		Lobby: p.lobby, Confirm: s.current.confirm,
		Kit: k, Dialogs: s.dialogs, Settings: s.settings, Tables: tablebases, Maker: s.current.maker, Gallery: choose, Solving: solve,
		HouseRules: home.HousePage{Kit: k, Dialogs: s.dialogs, Settings: s.settings, Gallery: choose},
		Records:    &kit.Records{Kit: k, Library: s.library},
		Start:      func(g savegame.Game) { s.current.startGame(library.Kept{Game: g}) },
		CheckKept: func(done func(kept bool)) {
			if g := s.current.game.Match.Game(); g.Begun() && !g.State.Line.Outcome().Over() {
				done(true) // it nearly always is, and the page should not shift as it opens
				s.library.Check(g.State.ID, done)
			}
		},
	}
	p.games = libraryui.GamesPage{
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
	p.menu = play.MenuPage{
		Kit: k, Dialogs: s.dialogs, Volume: p.volume,
		NewGame: s.openNewGame, Rules: s.openRules, Analyse: s.analyse, Share: s.share, Edit: s.edit,
	}
	s.dialogs.Tabs, s.dialogs.OverGame = s.tabs, s.current.isPlaying
}

func wireLearning(a *App, s *screens) {
	k, p := s.kit, &s.pages
	common := learnui.Coaching{Kit: k, Dialogs: s.dialogs, Content: &content.Loader{Source: a.services.Content}, Progress: a.progress}
	solving := learnui.PuzzleNeeds{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, OpenMenu: s.openMenu, Analyse: s.analyse, Leave: s.current.leaveMode,
	}
	start := func(task learnui.Task) { s.enter(func() mode { return learnui.NewPuzzle(solving, task) }) }
	practising := learnui.EndgameNeeds{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Progress: a.progress, Seed: func() int { return 1 + a.services.Rand.IntN(1<<30) },
		OpenMenu: s.openMenu, OpenList: func() { p.learn.Endings.Open() }, Leave: s.current.leaveMode,
	}
	overview := &learn.Overview{Library: s.library, Progress: a.progress}
	p.learn = learnui.LearnPage{
		Coaching: common, Overview: overview,
		Chapters: learnui.CoursePage{Coaching: common, Start: start, FirstLesson: func() kit.Tile { return p.learn.FirstLesson() }},
		Puzzles:  &learnui.PuzzlesPage{Coaching: common, Start: start},
		Endings: learnui.EndgamesPage{Coaching: common, Start: func(e endgame.Endgame, positions []puzzle.Puzzle, number int) {
			s.enter(func() mode { return learnui.NewEndgame(practising, e, positions, number) })
		}},
		Mistakes: &learnui.MistakesPage{
			Coaching: common, Overview: overview, Start: start, Reviewer: &learn.Reviewer{Library: s.library, Engine: s.engine, Progress: a.progress},
		},
		Set: s.shownRules, Chosen: s.rulesInHand,
		BestLevel: func() ai.Level { return a.services.Tables.BestLevel(k.Settings.NewGame.Set()) },
		PlayLevel: func(level ai.Level) {
			s.settings.Change(func(s *settings.Settings) { s.NewGame.Opponent, s.NewGame.Levels[0] = settings.Computer, level })
			s.openNewGame()
		},
		SetGuard: func(on bool) { s.settings.Change(func(s *settings.Settings) { s.Guard = on }) },
		Lesson:   s.startLesson, Openings: s.explore, Rules: s.openRules, Analyse: s.analyse, Edit: s.edit,
		History: func() { s.dialogs.Open(func() kit.Dialog { return home.History(k) }) },
		Print:   func() { learnui.PrintPage{Kit: k, Dialogs: s.dialogs, Save: p.sharer.Save}.Open(s.shownRules()) },
	}
	p.explorer = learnui.ExplorerNeeds{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Library: s.library, Gallery: p.newGame.Gallery,
		OpenMenu: s.openMenu, Analyse: s.analyse, Leave: s.current.leaveMode,
	}
}

func wireModes(a *App, s *screens) {
	k, p := s.kit, &s.pages
	start := func(g savegame.Game) { s.current.startGame(library.Kept{Game: g}) }
	s.current.needs = play.Needs{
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
		Live:     onlineui.Needs{Kit: k, Table: s.table, Dialogs: s.dialogs, Tracker: a.tracker, Copy: p.sharer.Copy, Start: start, NewGame: s.openNewGame},
	}
	p.analysis = studyui.AnalysisNeeds{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Engine: s.engine, Library: s.library, Settings: s.settings, Progress: a.progress,
		OpenMenu: s.openMenu, Share: s.share, Edit: s.edit, Leave: s.goBack, PlayOn: s.current.playOn, Practise: p.learn.Mistakes.Practise,
	}
	p.lessons = learnui.LessonNeeds{Kit: k, Table: s.table, Dialogs: s.dialogs, Progress: a.progress, Leave: s.current.leaveMode, Finish: s.finishLesson}
	p.editor = studyui.NewEditor(studyui.EditorNeeds{
		Kit: k, Table: s.table, Dialogs: s.dialogs, Gallery: p.newGame.Gallery,
		OpenMenu: s.openMenu, Analyse: s.analyse, Share: s.share, Leave: s.goBack,
		Play: func(from rules.Position) { p.newGame.Open(&from) },
	})
}
