package analysis

import (
	"fmt"

	"merels/game/internal/clock"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
)

func (m *Mode) tree() tree { return tree{kit: m.needs.Kit, study: m.study, goTo: m.goTo} }

// MovesDialog returns the tree of moves by itself.
func (m *Mode) MovesDialog() dialog.Dialog {
	return dialog.Dialog{
		Title: m.needs.Kit.Say("menu.moves"), Width: 560, Footer: m.tree().stepper(),
		Body: func(c *widget.Column) { m.tree().list(c, m.needs.Dialogs.CloseAll) },
	}
}

// ShowPanel fills the panel.
func (m *Mode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, status, steps := m.needs.Kit, m.needs.Table.Panel(), m.Status(), m.tree().stepper()
	players := m.game
	players.State.Clock = clock.Clock{}
	table.Cards{Kit: k, Game: players, Moment: m.study.Moment()}.ShowBoth(l.Players)

	other := k.Action("menu.review", widget.Graph, func() { m.SetReviewing(true) }).When(len(m.study.Root().Next) > 0)
	if m.reviewing {
		other = k.Action("menu.analyse", widget.Lens, func() { m.SetReviewing(false) })
	}
	leave, menu := parts.LeaveTool(m.needs.Leave), parts.MenuTool(m.needs.OpenMenu)
	var showTools func()
	if l.Tall {
		showTools = parts.ReserveTools(&room, leave, other, k.Action("menu.share", widget.Share, m.needs.Share), menu)
		k.UI.ActionRow(room.CutBottom(widget.Target, widget.Gap), steps...)
		moves := room.CutBottom(max(0.25*room.H, 2.5*widget.Target), widget.Gap)
		k.UI.Add(paint.Box(moves, 10, k.UI.Colours.Card))
		k.UI.Scroll("tree", k.Say("menu.moves"), moves, paint.XY(widget.Gap, 0), func(c *widget.Column) { m.tree().list(c, func() {}) })
	} else {
		list := k.Action("menu.moves", widget.List, func() { m.needs.Dialogs.Open(m.MovesDialog) })
		showTools = parts.ReserveTools(&room, steps[1], steps[2], list, leave, other, menu)
	}
	parts.ShowScrolling(room, status.String(), fmt.Sprint(m.study.At().Position.Hash(), m.reviewing), func(c *widget.Column) {
		showStatus := func() { parts.WriteStatus(status, c, 0) }
		if m.reviewing && m.review != nil {
			m.reviewPane().show(c, room.H, showStatus)
			m.tree().showForks(c)
			return
		}
		m.showAnalysis(c, status, showStatus)
	})
	showTools()
}

func (m *Mode) showAnalysis(c *widget.Column, status table.Status, showStatus func()) {
	k, s := m.needs.Kit, m.study
	lines := linesPane{kit: k, moment: s.Moment(), lines: m.analysis.Lines(s.At()), play: s.Play}
	lines.showBalance(c)
	if m.pen.on || len(status.Urgent)+len(status.Lines) > 0 || lines.moment.Turn != nil {
		showStatus()
	}
	if s.JustDeleted() {
		c.Actions(k.Action("games.undo", widget.Undo, s.Restore))
	}
	lines.show(c)
	m.tree().showForks(c)
	arrows := k.Action("study.arrows", nil, func() { m.pen = pen{on: !m.pen.on} })
	arrows.Selected = m.pen.on
	tools := []widget.Action{
		arrows,
		k.Action("study.play", nil, func() { m.playOn(s.At()) }).When(!lines.moment.Outcome.Over()),
		k.Action("menu.edit", nil, m.needs.Edit),
		k.Action("study.delete", nil, m.deleteMove).When(s.At().Parent != nil),
	}
	if s.InVariation() {
		tools = append(tools, k.Action("study.promote", nil, s.Promote))
	}
	if s.CanRestore() && !s.JustDeleted() {
		tools = append(tools, k.Action("study.restore", nil, s.Restore))
	}
	c.Actions(tools...)
	if m.kept {
		c.Write(k.Say("study.kept"), c.Text.Small())
	}
}

// deleteMove asks first if more moves would go with it.
func (m *Mode) deleteMove() {
	if m.study.Next() == nil {
		m.study.Delete()
		return
	}
	m.needs.Dialogs.Ask("study.delete", m.needs.Kit.Say("study.delete-text"), "study.keep", "games.delete", m.study.Delete)
}
