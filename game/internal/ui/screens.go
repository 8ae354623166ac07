package ui

import (
	"time"

	"merels/game/internal/current"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/settings"
	"merels/game/internal/ui/analysis"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/playing"
	"merels/game/internal/ui/table"
)

// mode is the active screen. While it is not ordinary play, the current game waits.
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
	// deletedID is that of the last game that was deleted from the board.
	deletedID string
}

func (s *screens) isPlaying() bool { return s.mode == mode(s.playing) }

func (s *screens) update() time.Time {
	const experienced = 4 // moves
	if s.game.Match.State().Game.Len() >= experienced {
		s.declineLesson()
	}
	if s.dialogs.Len() > 0 {
		s.table.DropInput()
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
