package playing

import (
	"fmt"
	"slices"

	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
)

func (m *Mode) moveList() table.MoveList {
	return table.MoveList{Kit: m.needs.Kit, Game: m.match.State().Game, Shown: m.match.Shown().Moves, Browse: m.match.Browse}
}

// MovesDialog returns the list of moves by itself.
func (m *Mode) MovesDialog() dialog.Dialog { return m.moveList().Dialog(m.needs.Dialogs.CloseAll) }

// Clocks returns a function that draws the clocks in a strip, or nil if the game has none that matter.
func (m *Mode) Clocks() func(strip paint.Rect) {
	if s := m.match.State(); !s.Clock.Control.Timed() || s.Over() {
		return nil
	}
	return table.Cards{Kit: m.needs.Kit, Game: m.match.Game(), Moment: m.match.Shown()}.ShowClocks
}

// ShowPanel fills the panel.
func (m *Mode) ShowPanel(l table.Layout, room paint.Rect) {
	p := panel{needs: m.needs, status: m.Status(), moves: m.moveList(), tools: m.tools()}
	p.cards = table.Cards{Kit: m.needs.Kit, Game: m.match.Game(), Moment: m.match.Shown()}
	p.openMoves = func() { m.needs.Dialogs.Open(m.MovesDialog) }
	if l.Tall {
		p.showTall(room)
	} else {
		p.showPlayers(l, &room)
		p.showCompact(room)
	}
}

func (m *Mode) tools() []widget.Action {
	k, outcome := m.needs.Kit, m.match.State().Game.Outcome()
	if m.match.Seats().People() == 0 {
		pause := k.Action("tool.pause", widget.Pause, m.togglePause)
		if m.paused {
			pause.Label, pause.Icon = k.Say("tool.resume"), widget.Play
		}
		speed := widget.Button{ID: "speed", Label: k.Say("tool.speed", "Times", fmt.Sprint(m.pace)), Icon: widget.Faster, Repeats: true}
		return []widget.Action{pause, {Button: speed, Do: m.speedUp}}
	}
	third := k.Action("tool.hint", widget.Hint, m.askHint).When(m.match.MayMove() == nil)
	if k.Settings.Taunts && outcome.Won() && !m.match.Seats().IsBot(outcome.Winner) {
		third = k.Action("tool.taunt", widget.Speech, func() { m.taunted = true }).When(!m.taunted)
	}
	return []widget.Action{
		k.Action("tool.undo", widget.Undo, m.undo).When(m.match.CanUndo()).Repeating(),
		k.Action("tool.redo", widget.Redo, m.redo).When(m.match.CanRedo()).Repeating(),
		third,
	}
}

// panel lays out one pass's contents in whatever room there is.
type panel struct {
	needs     Needs
	status    table.Status
	cards     table.Cards
	moves     table.MoveList
	tools     []widget.Action
	openMoves func()
}

func (p panel) showTall(room paint.Rect) {
	k, u, parts := p.needs.Kit, p.needs.Kit.UI, p.needs.Table.Panel()
	p.cards.Show(room.CutTop(table.PlayerHeight(u)+8, widget.Gap), p.cards.Near().Other())
	p.cards.Show(room.CutBottom(table.PlayerHeight(u)+8, widget.Gap), p.cards.Near())
	volume := room.CutBottom(widget.Target, widget.Gap)
	tools := room.CutBottom(56, widget.Gap)
	stepper := room.CutBottom(widget.Target, widget.Gap)
	parts.ShowStatus(p.status, &room, false)
	if room.H >= 2*widget.Target {
		title := room.CutTop(widget.Target, 0)
		u.ActionRow(title.CutRight(widget.Target, widget.Gap), k.Action("menu.rules", widget.Book, p.needs.OpenRules).As(widget.IconOnly))
		u.Label(title.Inset(6, 0), k.RulesName(p.cards.Game.Rules()), u.Text.Heading().In(u.Colours.Muted), widget.Left)
		p.moves.Show(room)
	}
	u.ActionRow(stepper, p.moves.Stepper()...)
	for i := range p.tools {
		p.tools[i].Form = widget.Stacked
	}
	u.ActionRow(tools, append(p.tools, parts.MenuTool(p.needs.OpenMenu))...)
	p.needs.Volume.Show(volume)
}

// showPlayers puts the cards above the board or in the panel, or failing that shows the clocks alone.
func (p panel) showPlayers(l table.Layout, room *paint.Rect) {
	u := p.needs.Kit.UI
	height := table.PlayerHeight(u)
	switch {
	case !l.Players.Empty():
		p.cards.ShowBoth(l.Players)
	case !l.Upright && room.W >= 300 && room.H >= 290*u.Text.Scale:
		p.cards.ShowBoth(room.CutTop(height, widget.Gap))
	case !l.Upright && room.H >= 420*u.Text.Scale:
		p.cards.Show(room.CutTop(height, widget.Gap), p.cards.Near().Other())
		p.cards.Show(room.CutBottom(height, widget.Gap), p.cards.Near())
	case p.cards.Game.State.Clock.Control.Timed():
		p.cards.ShowClocks(room.CutTop(24, widget.Gap/2))
	}
}

func (p panel) showCompact(room paint.Rect) {
	k, parts := p.needs.Kit, p.needs.Table.Panel()
	showTools := parts.ReserveTools(&room, append(p.tools, p.needs.Volume.Mute(), parts.MenuTool(p.needs.OpenMenu))...)
	var stepper paint.Rect
	wanted := parts.StatusHeight(p.status, room.W)
	if room.H >= widget.Target+widget.Gap+wanted {
		stepper = room.CutBottom(widget.Target, widget.Gap)
	}
	parts.ShowStatus(p.status, &room, room.H < wanted+widget.Gap+1.5*widget.Target)
	if !room.Empty() {
		p.moves.Show(room)
	}
	steps := slices.Insert(p.moves.Stepper(), 2, k.Action("menu.moves", widget.List, p.openMoves).As(widget.IconOnly))
	if !table.FitAcross(len(steps), room.W) {
		steps = steps[1:4]
	}
	if !stepper.Empty() {
		k.UI.ActionRow(stepper, steps...)
	}
	showTools()
}
