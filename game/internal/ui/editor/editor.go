// Package editor is the mode in which a position is set up.
package editor

import (
	"fmt"
	"time"

	"merels/game/internal/moment"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/internal/setup"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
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
func (*Editor) Update() time.Time { return time.Time{} }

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

// ShowPanel fills the panel.
func (e *Editor) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, status := e.needs.Kit, e.needs.Table.Panel(), e.Status()
	p, err := e.draft.Position()
	parts.ShowHeading(l.Players, k.RulesName(e.draft.Rules))
	showTools := parts.ReserveTools(&room,
		parts.LeaveTool(e.needs.Leave),
		k.Action("edit.play", widget.Play, func() { e.needs.Play(p) }).When(err == nil),
		k.Action("menu.analyse", widget.Lens, e.needs.Analyse).When(err == nil),
		parts.MenuTool(e.needs.OpenMenu),
	)
	parts.ShowScrolling(room, status.String(), "", func(c *widget.Column) {
		parts.WriteStatus(status, c, min(104*c.Text.Scale, room.H/2))
		if e.earlier != nil && *e.earlier != e.draft && e.draft == e.start {
			c.Actions(k.Action("edit.earlier", nil, func() { e.change(*e.earlier) }))
		}
		e.showChoices(c)
		c.Actions(
			k.Action("edit.clear", nil, func() { e.change(e.draft.Cleared()) }),
			k.Action("edit.start", nil, func() { e.useRules(e.draft.Rules) }),
			k.Action("edit.rules", nil, func() { e.needs.Gallery.Open(e.draft.Rules, e.useRules) }),
			k.Action("menu.share", nil, e.needs.Share).When(err == nil),
		)
	})
	showTools()
}

func (e *Editor) change(draft setup.Draft) { e.draft, e.needs.Table.Message = draft, "" }

func (e *Editor) useRules(set *rules.Set) { e.change(setup.From(set.Start())) }

func (e *Editor) showChoices(c *widget.Column) {
	k, draft := e.needs.Kit, e.draft
	colour := func(side rules.Side) string { return k.Colour(draft.Rules, side) }
	c.Write(k.Say("edit.brush"), c.Text.Small())
	if side, ok := widget.Choice(c, "brush", seat.Sides[:], e.brush, colour); ok {
		e.brush = side
	}
	c.Write(k.Say("edit.turn"), c.Text.Small())
	if side, ok := widget.Choice(c, "turn", seat.Sides[:], draft.Setup.Turn, colour); ok {
		draft.Setup.Turn = side
	}
	for _, side := range seat.Sides {
		hand := draft.Setup.Hand[side]
		c.Write(k.Say("edit.hand", "Colour", colour(side)), c.Text.Small())
		draft.Setup.Hand[side] += c.Stepper(widget.ID(fmt.Sprint("hand", side)), fmt.Sprint(hand), hand > 0, hand < draft.Rules.Men())
	}
	if draft != e.draft {
		c.Later(func() { e.change(draft) })
	}
}
