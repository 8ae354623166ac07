// Package lessons is the mode that leads through the first lesson.
package lessons

import (
	"errors"
	"fmt"
	"time"

	"merels/game/internal/lesson"
	"merels/game/internal/savegame"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/pinned"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *dialog.Stack
	Leave   func()
}

// Mode shows one exercise after another.
type Mode struct {
	needs   Needs
	attempt *lesson.Attempt
	done    map[int]bool // by number

}

// New starts with the first exercise.
func New(needs Needs) *Mode {
	return &Mode{needs: needs, attempt: lesson.Start(0), done: map[int]bool{}}
}

// Update lets the opponent move. It returns when to be called again, or the zero time.
func (m *Mode) Update() time.Time {
	return m.attempt.Update(m.needs.Kit.UI.Now)
}

// Board returns what the table shows, and what it does with a step.
func (m *Mode) Board() table.Board {
	a := m.attempt
	return table.Board{Moment: a.Moment, Scene: m.scene, MayMove: a.MayMove, Try: m.needs.Table.WithEffects(a.Moment, m.try)}
}

func (m *Mode) scene() boardview.Scene {
	return table.OpenScene(m.needs.Kit, m.attempt.Moment(), rules.First, rules.First)
}

func (m *Mode) try(step rules.Move) error {
	k := m.needs.Kit
	err := m.attempt.Try(step, k.UI.Now)
	if errors.Is(err, lesson.ErrMissesPoint) {
		m.needs.Table.Refuse(k.Say("lesson.again"))
		return nil
	}
	if m.attempt.Done() {
		m.done[m.attempt.Number] = true
		k.UI.Focus.To("lesson.next")
	}
	return err
}

// Subject returns the exercise as far as it has gone.
func (m *Mode) Subject() (table.Subject, error) {
	game := m.attempt.Game()
	return table.Subject{Game: savegame.Unsaved(game), Shown: game.Clone(), TakeOwed: m.attempt.Moment().Turn != nil}, nil
}

// MovesDialog returns the list of moves, which is too short to step through.
func (m *Mode) MovesDialog() dialog.Dialog {
	game := m.attempt.Game()
	d := table.MoveList{Kit: m.needs.Kit, Game: game, Shown: game.Len(), Browse: func(int) {}}.Dialog(m.needs.Dialogs.CloseAll)
	d.Footer = nil
	return d
}

// HandleKey reports false: the mode has no keys of its own.
func (*Mode) HandleKey(input.Event) bool { return false }

// Leave has nothing to stop.
func (*Mode) Leave() {}

// Status returns the task, or how it has gone.
func (m *Mode) Status() table.Status {
	k, now := m.needs.Kit, m.attempt.Moment()
	id := "lesson." + lesson.Exercises[m.attempt.Number].Name
	s := table.Status{Title: k.Say(id + ".title"), Lines: []string{k.Say(id + ".task")}}
	switch {
	case m.attempt.Done():
		s.Title, s.Lines = k.Say("lesson.well-done"), []string{k.Say(id + ".done")}
	case now.Takeable != 0:
		s.Title, s.Lines = k.Say("status.take"), append([]string{k.Say("lesson.take")}, k.Words.Notes(now)...)
	case now.Moves > 0:
		s.Lines = []string{k.Say("lesson.once-more")}
	}
	return m.needs.Table.Complete(s)
}

// ShowPanel fills the panel.
func (m *Mode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, number := m.needs.Kit, m.needs.Table.Panel(), m.attempt.Number
	next := k.Action("lesson.next", nil, func() {
		m.attempt = lesson.Start(number + 1)
		m.needs.Table.Clear()
		k.UI.Focus.To("")
	})
	if number == len(lesson.Exercises)-1 {
		next.Label, next.Do = k.Say("lesson.finish"), m.needs.Leave
	} else if !m.attempt.Done() {
		next.Label = k.Say("lesson.skip")
	}
	next.Primary = m.attempt.Done()
	pinned.Buttons(k.UI, &room, k.Action("lesson.leave", nil, m.needs.Leave), next)()
	pinned.Status(parts, k.UI, m.Status(), &room, 4*k.UI.ControlHeight())
	parts.ShowHeading(l.Players, k.Say("lesson.progress", "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(len(lesson.Exercises))))
	m.listExercises(room)
}

// listExercises lists them if there is room.
func (m *Mode) listExercises(room paint.Rect) {
	u := m.needs.Kit.UI
	height := min(room.H/float64(len(lesson.Exercises)), u.ControlHeight())
	if height <= 1.5*u.Text.Body().Size {
		return
	}
	for i, exercise := range lesson.Exercises {
		row, style := room.CutTop(height, 0), u.Text.Body().In(u.Colours.Muted)
		mark := row.CutLeft(36, 0).Middle()
		if i == m.attempt.Number {
			style = u.Text.Strong()
			u.DrawIcon(widget.Next, mark, 18, u.Colours.Accent)
		} else if m.done[i] {
			u.DrawIcon(widget.Tick, mark, 18, u.Colours.Muted)
		}
		u.Label(row, m.needs.Kit.Say("lesson."+exercise.Name+".title"), style, widget.Left)
	}
}
