package studyui

import (
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

const toolsID = "study.tools"

func (m *analysisMode) toolsButton() widget.Action {
	return m.Kit.Action(toolsID, widget.Dials, func() { m.Nav.Open(m.toolsPopOver) })
}

// toolsPopOver has what a player does to a study only now and then.
func (m *analysisMode) toolsPopOver() kit.Dialog {
	k, s := m.Kit, m.study
	arrows := k.Action("study.arrows", widget.Redo, m.togglePen)
	arrows.Selected = m.pen.on
	tools := []widget.Action{
		k.Action("study.remark", widget.Speech, m.openRemarks),
		arrows,
		k.Action("study.play", widget.Play, func() { m.playOn(s.At()) }).When(!s.Moment().Outcome.Over()),
		k.Action("menu.edit", widget.Pencil, m.To(screen.Editor{})),
	}
	if s.InVariation() {
		tools = append(tools, k.Action("study.promote", widget.Star, s.Promote))
	}
	tools = append(tools, k.Action("study.delete", widget.Close, m.deleteMove).When(s.At().Parent != nil))
	if s.CanRestore() {
		tools = append(tools, k.Action("study.restore", widget.Undo, s.Restore))
	}
	return kit.Dialog{Title: k.Say(toolsID), Width: 320, Anchor: toolsID, Body: func(c *widget.Column) {
		for _, tool := range tools {
			c.Whole(func() { c.Actions(then(m.Nav.CloseDialogs, tool)) })
		}
		c.Whole(func() {
			if c.Toggle("study.engine", k.Say("study.engine"), !k.Settings.EngineOff) {
				c.Later(m.toggleEngine)
			}
		})
	}}
}

// deleteMove asks first if more moves would go with it.
func (m *analysisMode) deleteMove() {
	if m.study.Next() == nil {
		m.study.Delete()
		return
	}
	m.Nav.Ask("study.delete", m.Kit.Say("study.delete-text"), "study.keep", "games.delete", m.study.Delete)
}
