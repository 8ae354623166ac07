package ui

import (
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/ui/home"
	"merels/game/internal/ui/kit"
	learnui "merels/game/internal/ui/learn"
	"merels/game/internal/ui/learn/rulebook"
	"merels/game/internal/ui/play"
	studyui "merels/game/internal/ui/study"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// This file has what the menu and the shortcuts lead to.

// subject returns what the mode has to analyse or to share. If it has nothing, it stays, and says so.
func (s *screens) subject() (table.Subject, bool) {
	subject, err := s.modes.active.Subject()
	if err != nil {
		s.dialogs.CloseAll()
		s.table.Refuse(s.kit.Say("edit.mend-first"))
	}
	return subject, err == nil
}

func (s *screens) canReview() bool {
	subject, err := s.modes.active.Subject()
	return err == nil && subject.Game.State.Game.Len() > 0
}

// showsLiveGame reports whether the table has a game in which there is no help.
func (s *screens) showsLiveGame() bool {
	return s.current.isPlaying() && s.current.game.Match.Game().Live()
}

// mayHelp says why not, if the position on the table may not be studied.
func (s *screens) mayHelp() bool {
	if s.showsLiveGame() {
		s.dialogs.CloseAll()
		s.table.Refuse(s.kit.Say("live.no-help"))
	}
	return !s.showsLiveGame()
}

// mayLeave keeps a clock that cannot be stopped in view.
func (s *screens) mayLeave() bool {
	running := s.showsLiveGame() && s.current.onTheClock()
	if running {
		s.dialogs.CloseAll()
		s.table.Refuse(s.kit.Say("live.finish-first"))
	}
	return !running
}

func (s *screens) enter(next func() mode) {
	if s.mayLeave() {
		s.modes.enter(next())
	}
}

func (s *screens) analyse() { s.study(false) }

func (s *screens) review() {
	if s.canReview() {
		s.study(true)
	}
}

// study opens what is on the table as a study, unless it is one.
func (s *screens) study(reviewing bool) {
	if study, open := s.modes.active.(*studyui.AnalysisMode); open {
		study.SetReviewing(reviewing)
		s.dialogs.CloseAll()
		return
	}
	subject, ok := s.subject()
	if !ok || !s.mayHelp() {
		return
	}
	setUp := s.modes.active == mode(s.pages.editor)
	study := s.openStudy(library.Kept{Game: subject.Game}, subject.Shown.Len(), reviewing, s.modes.borrow)
	if setUp && subject.Game.Begun() { // the position is work already
		study.Keep()
	}
}

func (s *screens) openStudy(k library.Kept, moves int, reviewing bool, enter func(mode)) *studyui.AnalysisMode {
	study := studyui.NewAnalysis(s.pages.analysis, s.countHelp(k), moves)
	enter(study)
	study.SetReviewing(reviewing)
	return study
}

// countHelp marks an unfinished game against a bot that is about to be studied, also by way of the editor.
func (s *screens) countHelp(k library.Kept) library.Kept {
	isOpen := func(g savegame.Game) bool {
		return g.Seats.People() == 1 && !g.IsOnline() && !g.Analysis && !g.State.Line.Outcome().Over()
	}
	current := s.current.game.Match.Game()
	isCurrent := current.State.ID == k.Game.State.ID
	samePosition := current.Begun() && current.State.Game.Position().Key() == k.Game.State.Game.Position().Key()
	if isOpen(current) && (isCurrent || samePosition) {
		s.current.game.Adviser.CountHelp(s.kit.UI.Now)
	}
	if k.File != "" && !isCurrent && isOpen(k.Game) && k.Game.Hints == 0 {
		writer := s.library.Writer(k)
		k.Game.Hints = 1
		writer.Save(k.Game)
		k.File = writer.File()
	}
	return k
}

func (s *screens) share() {
	if subject, ok := s.subject(); ok {
		s.pages.sharer.Open(subject)
	}
}

func (s *screens) edit() {
	if !s.mayHelp() {
		return
	}
	if s.modes.active != mode(s.pages.editor) {
		s.pages.editor.Open(s.modes.active.Board().Moment().Position)
	}
	s.modes.borrow(s.pages.editor)
}

// goBack leaves the analysis board or the editor for where their position came from, and a mode that teaches for Learn.
func (s *screens) goBack() {
	switch {
	case s.modes.lender != nil:
		s.modes.enter(s.modes.lender)
	case s.modes.isTeaching():
		s.current.leaveMode()
		s.pages.learn.Open()
	default:
		s.current.leaveMode()
	}
}

// rulesInHand returns those of the game that the player is at: the current one, or before it has begun, the one chosen at Home.
func (s *screens) rulesInHand() *rules.Set {
	if chosen := s.kit.Settings.NewGame.Set(); s.dialogs.Len() > 0 && !s.current.game.Match.Game().Begun() {
		return chosen
	}
	return s.current.game.Match.Game().Rules()
}

func (s *screens) explore() {
	s.enter(func() mode { return learnui.NewExplorer(s.pages.explorer, s.rulesInHand()) })
}

func (s *screens) finishLesson() {
	s.declineLesson()
	s.current.leaveMode()
}

func (s *screens) startLesson() {
	needs := s.pages.lessons
	if fromLearn := s.dialogs.Len() > 0; fromLearn {
		needs.Leave = s.goBack
	}
	s.enter(func() mode { return learnui.NewLesson(needs, s.rulesInHand()) })
}

func (s *screens) declineLesson() {
	if s.kit.Settings.OfferLesson {
		s.settings.Change(func(s *settings.Settings) { s.OfferLesson = false })
	}
}

func (s *screens) shownRules() *rules.Set { return s.modes.active.Board().Moment().Rules() }

func (s *screens) openRules() { rulebook.Open(s.kit, s.dialogs, s.shownRules()) }

func (s *screens) openGames() { s.pages.games.Open("") }

// tabs returns the ways to the pages.
func (s *screens) tabs() []widget.Action {
	k := s.kit
	return []widget.Action{
		k.Action("home.play", nil, s.openNewGame), k.Action("home.learn", nil, s.pages.learn.Open), k.Action("menu.games", nil, s.openGames),
		k.Action("menu.settings", nil, func() { s.pages.preferences.Open(s.current.game.Match.Game().Rules()) }),
	}
}

func (s *screens) openNewGame() { s.pages.newGame.Open(nil) }

func (s *screens) openKeys() {
	s.dialogs.Open(func() kit.Dialog { return home.Keys(s.kit, append(s.current.playing.Shortcuts(), s.shortcuts()...)) })
}

func (s *screens) openMenu() {
	play.OpenMenu(s.menuPage)
}

// menuPage enables the entries that apply just now.
func (s *screens) menuPage() play.MenuPage {
	page := s.pages.menu
	page.Moves = func() { s.dialogs.Open(s.modes.active.MovesDialog) }
	if s.current.isPlaying() && s.current.playing.Endings.Open() {
		page.OfferDraw, page.Resign = s.current.playing.Endings.OfferDraw, s.current.playing.Endings.Resign
		page.CallsOff = s.current.playing.Endings.CallsOff()
	}
	if s.canReview() {
		page.Review = s.review
	}
	if s.showsLiveGame() {
		page.Review, page.Analyse, page.Edit = nil, nil, nil
	}
	return page
}

// shortcuts returns the letters that work in every mode.
func (s *screens) shortcuts() []table.Shortcut {
	entries := s.pages.menu
	return []table.Shortcut{
		{Letter: 'n', ID: "menu.new", Do: entries.NewGame},
		{Letter: 'v', ID: "menu.review", Do: s.review},
		{Letter: 'i', ID: "menu.analyse", Do: entries.Analyse},
		{Letter: 's', ID: "menu.share", Do: entries.Share},
		{Letter: 'o', ID: "menu.open", Do: s.pages.importer.Open},
		{Letter: 'l', ID: "menu.games", Do: s.openGames},
		{Letter: 'z', ID: "menu.puzzles", Do: s.pages.learn.Puzzles.Open},
		{Letter: 'm', ID: "tool.mute", Do: entries.Volume.Toggle},
		{Letter: '?', ID: "menu.keys", Do: s.openKeys},
	}
}
