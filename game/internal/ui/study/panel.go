package studyui

import (
	"fmt"
	"slices"

	"merels/game/internal/match/clock"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
)

func (m *analysisMode) tree() tree {
	return tree{kit: m.Kit, study: m.study, goTo: m.goTo, marked: m.study.At()}
}

// movesDialog returns the tree of moves by itself.
func (m *analysisMode) movesDialog() kit.Dialog {
	return kit.Dialog{
		Title: m.Kit.Say("menu.moves"), Width: 560, Footer: m.tree().stepper(),
		Body: func(c *widget.Column) { m.tree().list(c, m.Nav.CloseDialogs) },
	}
}

func (m *analysisMode) showPanel(l table.Layout, room paint.Rect, status table.Status) {
	k, parts, steps := m.Kit, m.Table.Panel(), m.tree().stepper()
	players := m.game
	players.State.Clock = clock.Clock{}
	table.Cards{Kit: k, Game: players, Moment: m.study.Moment()}.ShowBoth(l.Players)

	other := k.Action("menu.review", widget.Graph, m.To(screen.Analyse{Review: true})).When(len(m.study.Root().Next) > 0)
	leave, menu := m.LeaveTool(), m.MenuTool()
	var showTools func()
	if l.Tall {
		showTools = parts.ReserveTools(&room, leave, other, k.Action("menu.share", widget.Share, m.To(screen.Share{})), menu)
		moves := room.CutBottom(max(0.2*room.H, 2.5*widget.Target)+widget.Target, widget.Gap)
		k.UI.Add(paint.Box(moves, 12, k.UI.Colours.Card))
		for i := range steps {
			steps[i].Flat = true
		}
		k.UI.ActionRow(moves.CutBottom(widget.Target, 0), steps...)
		k.UI.Scroll("tree", k.Say("menu.moves"), moves, paint.XY(widget.Gap, 0), func(c *widget.Column) { m.tree().list(c, func() {}) })
	} else {
		list := k.Action("menu.moves", widget.List, m.To(screen.Moves{}))
		showTools = parts.ReserveTools(&room, steps[1], steps[2], list, leave, other, menu)
	}
	showButtons := table.PinButtons(k.UI, &room, append(status.Actions, m.wayBack()...)...)
	spoken := status.String()
	parts.ShowScrolling(room, spoken, fmt.Sprint(m.study.At().Position.Hash())+spoken, func(c *widget.Column) { m.showAnalysis(c, room.H, status) })
	showButtons()
	showTools()
}

// wayBack returns the button that ends the drawing of arrows, or that undoes a deletion just made, or none.
func (m *analysisMode) wayBack() []widget.Action {
	switch {
	case m.pen.on:
		return []widget.Action{m.arrowsSwitch()}
	case m.study.JustDeleted():
		return []widget.Action{m.Kit.Action("games.undo", nil, m.study.Restore)}
	}
	return nil
}

func (m *analysisMode) arrowsSwitch() widget.Action {
	arrows := m.Kit.Action("study.arrows", widget.Redo, func() { m.pen = pen{on: !m.pen.on} })
	arrows.Selected = m.pen.on
	return arrows
}

func (m *analysisMode) showAnalysis(c *widget.Column, room float64, status table.Status) {
	k, s := m.Kit, m.study
	lines := linesPane{kit: k, moment: s.Moment(), lines: m.analysis.Lines(s.At()), play: s.Play}
	switch balance := balanceHeight(c); {
	case k.Settings.EngineOff:
		table.WriteCard(c, status, 0, room)
	case !m.pen.on && len(status.Urgent)+len(status.Lines)+len(status.Comments) == 0 && lines.moment.Turn == nil:
		lines.showBalance(c)
	case balance+table.CardHeight(k.UI, status, c.W) <= room:
		lines.showBalance(c)
		table.WriteCard(c, status, 0, room)
	default:
		table.WriteCard(c, status, 0, room)
		lines.showBalance(c)
	}
	if !k.Settings.EngineOff {
		lines.show(c)
	}
	m.tree().showForks(c)
	if c.Toggle("study.engine", k.Say("study.engine"), !k.Settings.EngineOff) {
		c.Later(m.toggleEngine)
	}
	tools := []widget.Action{
		k.Action("study.remark", widget.Speech, m.openRemarks),
		k.Action("study.play", widget.Play, func() { m.playOn(s.At()) }).When(!lines.moment.Outcome.Over()),
		k.Action("menu.edit", widget.Pencil, m.To(screen.Editor{})),
		k.Action("study.delete", widget.Close, m.deleteMove).When(s.At().Parent != nil),
	}
	if !m.pen.on {
		tools = slices.Insert(tools, 0, m.arrowsSwitch())
	}
	if s.InVariation() {
		tools = append(tools, k.Action("study.promote", nil, s.Promote))
	}
	if s.CanRestore() && (m.pen.on || !s.JustDeleted()) {
		tools = append(tools, k.Action("study.restore", nil, s.Restore))
	}
	c.Actions(tools...)
	if m.kept {
		c.Write(k.Say("study.kept"), c.Text.Small())
	}
}

// deleteMove asks first if more moves would go with it.
func (m *analysisMode) deleteMove() {
	if m.study.Next() == nil {
		m.study.Delete()
		return
	}
	m.Nav.Ask("study.delete", m.Kit.Say("study.delete-text"), "study.keep", "games.delete", m.study.Delete)
}
