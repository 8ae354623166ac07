// Package editor is the mode in which a position is set up.
package editor

import (
	"time"

	"merels/game/internal/moment"
	"merels/game/internal/savegame"
	"merels/game/internal/setup"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *dialog.Stack
	Gallery gallery.Page

	OpenMenu, Analyse, Share, Leave func()
	Play                            func(from rules.Position)
}

// Editor is the mode. It lasts as long as the window, so that leaving it throws no work away.
type Editor struct {
	needs   Needs
	draft   setup.Draft
	start   setup.Draft  // what it was opened with
	earlier *setup.Draft // the last that was left with changes
	brush   rules.Side
}

// New returns an editor, which must be opened before it is shown.
func New(needs Needs) *Editor { return &Editor{needs: needs} }

// Open starts from a position.
func (e *Editor) Open(p rules.Position) {
	e.start = setup.From(p)
	e.draft, e.brush = e.start, rules.First
}

// Leave sets the draft aside.
func (e *Editor) Leave() {
	if draft := e.draft; draft != e.start {
		e.earlier = &draft
	}
}

// Update has nothing to wait for.
func (e *Editor) Update() time.Time {
	return time.Time{}
}

// HandleKey reports false: the mode has no keys of its own.
func (*Editor) HandleKey(input.Event) bool { return false }

// Board returns what the table shows, and what it does with a step.
func (e *Editor) Board() table.Board {
	return table.Board{
		Moment: e.moment, Scene: e.scene,
		Try: func(step rules.Move) error {
			e.draft = e.draft.Toggle(e.brush, step.To)
			return nil
		},
	}
}

// moment has the draft's rules, and no more: the draft may be no position at all.
func (e *Editor) moment() moment.Moment {
	return moment.Live(rules.NewGame(e.draft.Rules.Start()), nil)
}

func (e *Editor) scene() boardview.Scene {
	scene := e.needs.Kit.StillScene(e.moment(), rules.First)
	scene.Men, scene.Hand = e.draft.Setup.Men, e.draft.Setup.Hand
	scene.Taken = [2]int{e.draft.Taken(rules.First), e.draft.Taken(rules.Second)}
	return scene
}

// Subject returns a game that starts from the position, or a [*rules.PositionError].
func (e *Editor) Subject() (table.Subject, error) {
	p, err := e.draft.Position()
	if err != nil {
		return table.Subject{}, err
	}
	game := rules.NewGame(p)
	return table.Subject{Game: savegame.Unsaved(game), Shown: game}, nil
}

// MovesDialog returns an empty list of moves.
func (e *Editor) MovesDialog() dialog.Dialog {
	return table.MoveList{Kit: e.needs.Kit, Game: rules.NewGame(e.draft.Rules.Start())}.Dialog(e.needs.Dialogs.CloseAll)
}

// Status says how the editor works, or why its position cannot be played.
func (e *Editor) Status() table.Status {
	k := e.needs.Kit
	s := table.Status{Title: k.Say("menu.edit"), Lines: []string{k.Say("edit.how")}}
	if _, err := e.draft.Position(); err != nil {
		s.Title, s.Lines = k.Say("edit.impossible"), []string{k.Words.PositionErrorText(e.draft.Rules, err)}
	}
	return e.needs.Table.Complete(s)
}

func (e *Editor) change(draft setup.Draft) { e.draft, e.needs.Table.Message = draft, "" }

func (e *Editor) useRules(set *rules.Set) { e.change(setup.From(set.Start())) }
