// Package puzzles is the list of puzzles, and the mode in which one is solved.
package puzzles

import (
	"errors"
	"fmt"
	"time"

	"merels/game/internal/locale"
	"merels/game/internal/puzzle"
	"merels/game/internal/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/pinned"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit      *kit.Kit
	Table    *table.Table
	Dialogs  *dialog.Stack
	Settings *settings.File

	OpenMenu, OpenList, Analyse, Leave func()
	Start                              func(index int)
}

// Mode is one puzzle on the table.
type Mode struct {
	needs   Needs
	attempt *puzzle.Attempt
}

// New sets up a puzzle.
func New(needs Needs, index int) *Mode { return &Mode{needs: needs, attempt: puzzle.Start(index)} }

// Update plays the solution's line out. It returns when to be called again, or the zero time.
func (m *Mode) Update() time.Time {
	before := m.attempt.Game().Len()
	next := m.attempt.Update(m.needs.Kit.UI.Now)
	if m.attempt.Game().Len() > before {
		m.needs.Table.MarkStep(m.attempt.Shown().Last)
	}
	return next
}

// Board returns what the table shows, and what it does with a step.
func (m *Mode) Board() table.Board {
	return table.Board{Moment: m.attempt.Shown, Scene: m.scene, Try: m.needs.Table.WithEffects(m.attempt.Shown, m.try)}
}

func (m *Mode) scene() boardview.Scene {
	solver := m.attempt.Puzzle.Start.Turn()
	if m.attempt.Found() {
		return m.needs.Kit.StillScene(m.attempt.Shown(), solver)
	}
	return table.OpenScene(m.needs.Kit, m.attempt.Shown(), solver, solver)
}

func (m *Mode) try(step rules.Move) error {
	k, a := m.needs.Kit, m.attempt
	var wrong *puzzle.WrongMoveError
	switch err := a.Try(step, k.UI.Now); {
	case errors.Is(err, puzzle.ErrSolved):
		a.Browse(a.Game().Len())
	case errors.As(err, &wrong):
		m.note(settings.Missed)
		m.needs.Table.Refuse(k.Say(aimOf(a.Puzzle).wrong, "Move", locale.Move(a.Puzzle.Start.Rules().Board(), wrong.Move)))
	case err != nil:
		return err
	case a.Found():
		if !a.Missed {
			m.note(settings.Solved)
			k.Sound(sound.Flourish)
		}
		k.UI.Focus.To("puzzle.next")
	}
	return nil
}

func (m *Mode) reveal() {
	m.attempt.Reveal(m.needs.Kit.UI.Now)
	m.note(settings.Missed)
	m.needs.Table.Message = ""
	m.needs.Kit.UI.Focus.To("puzzle.next")
}

func (m *Mode) note(result settings.Attempt) {
	id := m.attempt.Puzzle.ID
	m.needs.Settings.Change(func(s *settings.Settings) {
		if s.Puzzles == nil {
			s.Puzzles = map[string]settings.Attempt{}
		}
		if s.Puzzles[id] != settings.Solved {
			s.Puzzles[id] = result
		}
	})
}

// Subject returns the puzzle as far as it has been played.
func (m *Mode) Subject() (table.Subject, error) {
	a, g := m.attempt, savegame.Unsaved(m.attempt.Game())
	g.Host = a.Puzzle.Start.Turn()
	return table.Subject{Game: g, Shown: table.Until(a.Game(), a.Shown().Moves), TakeOwed: a.Shown().Turn != nil}, nil
}

func (m *Mode) moveList() table.MoveList {
	return table.MoveList{Kit: m.needs.Kit, Game: m.attempt.Game(), Shown: m.attempt.Shown().Moves, Browse: m.attempt.Browse}
}

// MovesDialog returns the list of moves by itself.
func (m *Mode) MovesDialog() dialog.Dialog { return m.moveList().Dialog(m.needs.Dialogs.CloseAll) }

// HandleKey reports whether a key is the mode's, and handles it.
func (m *Mode) HandleKey(e input.Event) bool { return table.RunShortcut(m.moveList().Shortcuts(), e) }

// Leave has nothing to stop.
func (*Mode) Leave() {}

// Status returns the task, or the solution.
func (m *Mode) Status() table.Status {
	k, a, p := m.needs.Kit, m.attempt, m.attempt.Puzzle
	next := k.Action("puzzle.next", nil, func() { m.needs.Start(nextPuzzle(k.Settings.Puzzles, p.Grade, a.Index)) })
	s := table.Status{
		Title: gradeName(k, p.Grade), Lines: []string{task(k, p)},
		Actions: []widget.Action{k.Action("puzzle.reveal", nil, m.reveal), next.Labelled(k.Say("lesson.skip"))},
	}
	switch {
	case a.Found():
		s.Title = k.Say("lesson.well-done")
		if a.Missed {
			s.Title = k.Say("puzzle.solution")
		}
		s.Lines = []string{k.Say(aimOf(p).solved, "Move", locale.Move(p.Start.Rules().Board(), p.Line[0]))}
		s.Actions = []widget.Action{next.AsPrimary(), k.Action("menu.analyse", nil, m.needs.Analyse)}
	case a.Shown().Takeable != 0:
		s.Title, s.Lines = k.Say("status.take"), k.Words.Notes(a.Shown())
	case m.needs.Table.Message == "":
		s.Lines = append(s.Lines, k.Words.Notes(a.Shown())...)
	}
	return m.needs.Table.Complete(s)
}

// ShowPanel fills the panel.
func (m *Mode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, status, steps := m.needs.Kit, m.needs.Table.Panel(), m.Status(), m.moveList().Stepper()
	parts.ShowHeading(l.Players, k.Say("puzzle.number", "Number", fmt.Sprint(m.attempt.Index+1), "Total", fmt.Sprint(len(puzzle.All()))))
	showTools := parts.ReserveTools(&room, steps[1], steps[2], parts.LeaveTool(m.needs.Leave),
		k.Action("menu.puzzles", widget.Bullseye, m.needs.OpenList), parts.MenuTool(m.needs.OpenMenu))
	pinned.Status(parts, k.UI, status, &room, 2*widget.Target)
	if !room.Empty() {
		m.moveList().Show(room)
	}
	showTools()
}
