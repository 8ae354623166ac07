package studyui

import (
	"time"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match/moment"
	"merels/game/internal/study"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// This file is the mode in which a position is set up.

// EditorNeeds is what the mode is handed.
type EditorNeeds struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *kit.Stack
	Gallery kit.GalleryPage

	OpenMenu, Analyse, Share, Leave func()
	Play                            func(from rules.Position)
}

// EditorMode is the mode. It lasts as long as the window, so that leaving it throws no work away.
type EditorMode struct {
	needs   EditorNeeds
	draft   study.Draft
	start   study.Draft  // what it was opened with
	earlier *study.Draft // the last that was left with changes
	brush   rules.Side
}

// NewEditor returns an editor, which must be opened before it is shown.
func NewEditor(needs EditorNeeds) *EditorMode { return &EditorMode{needs: needs} }

// Open starts from a position.
func (e *EditorMode) Open(p rules.Position) {
	e.start = study.DraftOf(p)
	e.draft, e.brush = e.start, rules.First
}

// Leave sets the draft aside.
func (e *EditorMode) Leave() {
	if draft := e.draft; draft != e.start {
		e.earlier = &draft
	}
}

// Update has nothing to wait for.
func (e *EditorMode) Update() time.Time {
	return time.Time{}
}

// HandleKey reports false: the mode has no keys of its own.
func (*EditorMode) HandleKey(input.Event) bool { return false }

// Board returns what the table shows, and what it does with a step.
func (e *EditorMode) Board() table.Board {
	return table.Board{
		Moment: e.moment, Scene: e.scene,
		Try: func(step rules.Move) error {
			e.draft = e.draft.Toggle(e.brush, step.To)
			return nil
		},
	}
}

// moment has the draft's rules, and no more: the draft may be no position at all.
func (e *EditorMode) moment() moment.Moment {
	return moment.Live(rules.NewGame(e.draft.Rules.Start()), nil)
}

func (e *EditorMode) scene() boardview.Scene {
	scene := e.needs.Kit.StillScene(e.moment(), rules.First)
	scene.Men, scene.Hand = e.draft.Setup.Men, e.draft.Setup.Hand
	scene.Taken = [2]int{e.draft.Taken(rules.First), e.draft.Taken(rules.Second)}
	return scene
}

// Subject returns a game that starts from the position, or a [*rules.PositionError].
func (e *EditorMode) Subject() (table.Subject, error) {
	p, err := e.draft.Position()
	if err != nil {
		return table.Subject{}, err
	}
	game := rules.NewGame(p)
	return table.Subject{Game: savegame.Unsaved(game), Shown: game}, nil
}

// MovesDialog returns an empty list of moves.
func (e *EditorMode) MovesDialog() kit.Dialog {
	return table.MoveList{Kit: e.needs.Kit, Game: rules.NewGame(e.draft.Rules.Start())}.Dialog(e.needs.Dialogs.CloseAll)
}

// Status says how the editor works, or why its position cannot be played.
func (e *EditorMode) Status() table.Status {
	k := e.needs.Kit
	s := table.Status{Title: k.Say("menu.edit"), Lines: []string{k.Say("edit.how")}}
	if _, err := e.draft.Position(); err != nil {
		s.Title, s.Lines = k.Say("edit.impossible"), []string{k.Words.PositionErrorText(e.draft.Rules, err)}
	}
	return e.needs.Table.Complete(s)
}

func (e *EditorMode) change(draft study.Draft) { e.draft, e.needs.Table.Message = draft, "" }

func (e *EditorMode) useRules(set *rules.Set) { e.change(study.DraftOf(set.Start())) }
