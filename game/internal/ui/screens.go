package ui

import (
	"time"

	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/play"
	studyui "merels/game/internal/ui/study"
	"merels/game/internal/ui/table"
)

// mode is the active screen. While it is not ordinary play, the current game waits.
type mode interface {
	// Update comes before each pass. It returns when the next is wanted, or the zero time.
	Update() time.Time
	Board() table.Board
	ShowPanel(l table.Layout, room paint.Rect)
	Status() table.Status
	MovesDialog() kit.Dialog
	// HandleKey reports whether a key is the mode's, and handles it.
	HandleKey(input.Event) bool
	// Subject returns what the mode has to analyse or to share, or why it has nothing.
	Subject() (table.Subject, error)
	Leave()
}

// modes knows which mode has the table.
type modes struct {
	table   *table.Table
	dialogs *kit.Stack
	active  mode
	// lender is the puzzle or the like whose position the analysis board or the editor has borrowed, or nil.
	lender mode
}

func (m *modes) enter(next mode) {
	m.lender = nil
	m.switchTo(next)
	m.dialogs.CloseAll()
}

// isTeaching reports whether the active mode is one of those that Learn leads to.
func (m *modes) isTeaching() bool {
	switch m.active.(type) {
	case *play.Mode, *studyui.AnalysisMode, *studyui.EditorMode:
		return false
	}
	return true
}

// borrow enters the analysis board or the editor, with the position of the active mode.
func (m *modes) borrow(next mode) {
	lender := m.lender
	if m.isTeaching() {
		lender = m.active
	}
	if test, ok := m.active.(interface{ LookedUp() }); ok {
		test.LookedUp()
	}
	m.enter(next)
	m.lender = lender
}

// switchTo leaves the dialogs open.
func (m *modes) switchTo(next mode) {
	if m.active != nil && m.active != next {
		m.active.Leave()
	}
	m.active = next
	m.table.Clear()
}

// screens holds the modes and the pages, and goes from one to another.
type screens struct {
	kit      *kit.Kit
	settings *settings.File
	library  *library.Library
	engine   engine.Engine

	table   *table.Table
	dialogs *kit.Stack
	pages   pages
	modes   *modes
	current *switcher
}

func (s *screens) update() time.Time {
	const experienced = 4 // moves
	if s.current.game.Match.State().Game.Len() >= experienced {
		s.declineLesson()
	}
	if s.dialogs.Len() > 0 {
		s.table.DropInput()
	}
	s.pages.learn.Mistakes.Update()
	return s.modes.active.Update()
}

func (s *screens) show() {
	showTable := func() { s.table.Show(s.modes.active.Board(), s.modes.active.ShowPanel) }
	if s.dialogs.Len() == 0 {
		showTable()
		return
	}
	if s.current.isPlaying() {
		s.dialogs.Show(showTable, s.current.playing.Clocks(), s.current.game.Room != nil)
	} else {
		s.dialogs.Show(showTable, nil, false)
	}
}

func (s *screens) engineFailure() error {
	if asking, ok := s.modes.active.(interface{ Failure() error }); ok {
		return asking.Failure()
	}
	return s.current.game.Failure()
}
