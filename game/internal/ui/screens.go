package ui

import (
	"time"

	"merels/game/internal/current"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/ui/analysis"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/help"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/lessons"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/playing"
	"merels/game/internal/ui/puzzles"
	"merels/game/internal/ui/rulebook"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// mode is what has the table: the game in hand, or something for which that waits.
type mode interface {
	// Update comes before each pass. It returns when the next is wanted, or the zero time.
	Update() time.Time
	Board() table.Board
	ShowPanel(l table.Layout, room paint.Rect)
	Status() table.Status
	MovesDialog() dialog.Dialog
	// HandleKey reports whether a key is the mode's, and handles it.
	HandleKey(input.Event) bool
	// Subject returns what the mode has to analyse or to share, or why it has nothing.
	Subject() (table.Subject, error)
	Leave()
}

// screens holds the mode and the dialogs, and goes from one to another.
type screens struct {
	kit      *kit.Kit
	settings *settings.File
	library  *library.Library
	bookmark *library.Bookmark
	engine   engine.Engine

	table   *table.Table
	dialogs *dialog.Stack
	pages   pages

	game    *current.Game
	playing *playing.Mode
	mode    mode
}

func (s *screens) isPlaying() bool { return s.mode == mode(s.playing) }

func (s *screens) update() time.Time {
	const experienced = 4 // moves
	if s.game.Match.State().Game.Len() >= experienced {
		s.declineLesson()
	}
	if s.dialogs.Len() > 0 {
		s.table.View.LetGo()
	}
	return s.mode.Update()
}

func (s *screens) show() {
	showTable := func() { s.table.Show(s.mode.Board(), s.mode.ShowPanel) }
	if s.dialogs.Len() == 0 {
		showTable()
		return
	}
	s.kit.UI.Behind(showTable)
	if s.isPlaying() {
		s.dialogs.Show(s.playing.Clocks())
	} else {
		s.dialogs.Show(nil)
	}
}

func (s *screens) engineFailure() error {
	if study, open := s.mode.(*analysis.Mode); open {
		return study.Failure()
	}
	return s.game.Failure()
}

func (s *screens) enterMode(m mode) {
	s.switchMode(m)
	s.dialogs.CloseAll()
}

func (s *screens) switchMode(m mode) {
	if s.mode != nil && s.mode != m {
		s.mode.Leave()
	}
	s.mode = m
	s.table.Clear()
}

func (s *screens) leaveMode() { s.enterMode(s.playing) }

// takeInHand changes the game in hand, and leaves the dialogs, and any other mode, as they are.
func (s *screens) takeInHand(k library.Kept) {
	shown := s.mode == nil || s.isPlaying()
	s.game = current.Open(k, s.library, s.bookmark, s.engine, s.kit.UI.Now)
	s.playing = playing.New(s.pages.playing, s.game)
	if shown {
		s.switchMode(s.playing)
	}
}

// startGame puts the game in hand away, and goes to the table with another.
func (s *screens) startGame(k library.Kept) {
	s.game.Stop(s.kit.UI.Now)
	old := s.game.Saved().Game
	// The game in hand stays if it is the same one, because it also knows what has been undone.
	if k.File == "" || !old.Covers(k.Game) || !k.Game.Covers(old) || k.Game.ByLink != old.ByLink {
		s.takeInHand(k)
	}
	s.leaveMode()
	if old.Begun() && !old.State.Line.Outcome().Over() && old.State.ID != k.Game.State.ID {
		s.tellKept(old.State.ID, "new.kept")
	}
}

// tellKept says that a game which has left the board is in My games, if it is, and if nothing else is being said.
func (s *screens) tellKept(id, message string) {
	playing := s.playing
	s.library.Check(id, func(kept bool) {
		if kept && s.mode == mode(playing) && s.table.Remark == "" {
			s.table.Remark = s.kit.Say(message)
		}
	})
}

// playImported shows a game that came with some moves, of which My games may have more.
func (s *screens) playImported(k library.Kept, moves int, warnings []string) {
	s.startGame(k)
	match := s.game.Match
	for match.CanRedo() {
		match.Redo(s.kit.UI.Now)
	}
	match.News()
	for _, warning := range warnings {
		s.playing.Notices.Add(warning)
	}
	if moves < match.State().Game.Len() {
		s.table.Remark = s.kit.Say("open.gone-on")
		if !k.Game.ByLink {
			match.Browse(moves)
		}
	}
}

func (s *screens) playOn(of savegame.Game, line *rules.Game, own rules.Side) {
	g := s.pages.maker.PlayOn(of, line, own)
	s.startGame(library.Kept{Game: g})
	s.table.Remark = s.kit.Say("study.sides", "Colour", s.kit.Colour(g.Rules(), own), "Name", g.Seats[own.Other()].Name)
}

// gamesChanged follows a deletion from My games, or with nil the undoing of one.
func (s *screens) gamesChanged(deleted *savegame.Game) {
	s.table.Remark = ""
	if study, open := s.mode.(*analysis.Mode); open {
		study.CheckKept()
	}
	if deleted != nil && deleted.Covers(s.game.Saved().Game) {
		s.game.Abandon(s.kit.UI.Now)
		s.takeInHand(library.Kept{Game: s.pages.maker.Chosen()})
	}
}

// subject returns what the mode has to analyse or to share. If it has nothing, it stays, and says so.
func (s *screens) subject() (table.Subject, bool) {
	subject, err := s.mode.Subject()
	if err != nil {
		s.dialogs.CloseAll()
		s.table.Refuse(s.kit.Say("edit.mend-first"))
	}
	return subject, err == nil
}

func (s *screens) canReview() bool {
	subject, err := s.mode.Subject()
	return err == nil && subject.Game.State.Game.Len() > 0
}

func (s *screens) analyse() { s.study(false) }

func (s *screens) review() {
	if s.canReview() {
		s.study(true)
	}
}

// study opens what is on the table as a study, unless it is one.
func (s *screens) study(reviewing bool) {
	if study, open := s.mode.(*analysis.Mode); open {
		study.SetReviewing(reviewing)
		s.dialogs.CloseAll()
		return
	}
	subject, ok := s.subject()
	if !ok {
		return
	}
	setUp := s.mode == mode(s.pages.editor)
	study := s.openStudy(library.Kept{Game: subject.Game}, subject.Shown.Len(), reviewing)
	if setUp && subject.Game.Begun() { // the position is work already
		study.Keep()
	}
}

func (s *screens) openStudy(k library.Kept, moves int, reviewing bool) *analysis.Mode {
	study := analysis.New(s.pages.analysis, k, moves)
	s.enterMode(study)
	study.SetReviewing(reviewing)
	return study
}

func (s *screens) share() {
	if subject, ok := s.subject(); ok {
		s.pages.sharer.Open(subject)
	}
}

func (s *screens) edit() {
	if s.mode != mode(s.pages.editor) {
		s.pages.editor.Open(s.mode.Board().Moment().Position)
	}
	s.enterMode(s.pages.editor)
}

func (s *screens) startLesson() {
	s.declineLesson()
	s.enterMode(lessons.New(s.pages.lessons))
}

func (s *screens) declineLesson() {
	if s.kit.Settings.OfferLesson {
		s.settings.Change(func(s *settings.Settings) { s.OfferLesson = false })
	}
}

func (s *screens) startPuzzle(index int) { s.enterMode(puzzles.New(s.pages.puzzles, index)) }

func (s *screens) openPuzzles() {
	s.dialogs.Open(func() dialog.Dialog { return puzzles.List(s.kit, s.startPuzzle) })
}

func (s *screens) openRules() { rulebook.Open(s.kit, s.dialogs, s.mode.Board().Moment().Rules()) }

func (s *screens) openNewGame() { s.pages.newGame.Open(nil) }

func (s *screens) openKeys() {
	s.dialogs.Open(func() dialog.Dialog { return help.Keys(s.kit, append(s.playing.Shortcuts(), s.shortcuts()...)) })
}

func (s *screens) openMenu() {
	s.pages.newGame.Tables.Refresh()
	page := s.pages.menu
	page.Moves = func() { s.dialogs.Open(s.mode.MovesDialog) }
	if s.isPlaying() && s.playing.CanEnd() {
		page.OfferDraw, page.Resign = s.playing.OfferDraw, s.playing.Resign
	}
	if s.canReview() {
		page.Review = s.review
	}
	page.Open()
}

// shortcuts returns the letters that work in every mode.
func (s *screens) shortcuts() []table.Shortcut {
	menu := s.pages.menu
	return []table.Shortcut{
		{Letter: 'n', ID: "menu.new", Do: menu.NewGame},
		{Letter: 'v', ID: "menu.review", Do: s.review},
		{Letter: 'i', ID: "menu.analyse", Do: menu.Analyse},
		{Letter: 's', ID: "menu.share", Do: menu.Share},
		{Letter: 'o', ID: "menu.open", Do: menu.Import},
		{Letter: 'l', ID: "menu.games", Do: menu.Games},
		{Letter: 'z', ID: "menu.puzzles", Do: menu.Puzzles},
		{Letter: 'm', ID: "tool.mute", Do: menu.Volume.Toggle},
		{Letter: '?', ID: "menu.keys", Do: menu.Keys},
	}
}
