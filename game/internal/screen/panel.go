package screen

import (
	"slices"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

func (t *table) showPanel(p plan) {
	u, room := &t.ui, p.panel
	u.Add(paint.Box(room.Moved(paint.XY(2, 6)), 18, theme.Fade(theme.Black, 0.45)).Soft(20))
	u.Add(paint.Box(room, 14, u.Colours.Panel))
	pad := paint.Clamp(min(room.W, room.H)/24-3, 4, 14)
	room = room.Inset(pad, pad)
	switch near := t.nearSide(); {
	case t.errand != nil:
		t.errand.showPanel(p, room)
	case p.tall:
		t.showPlayer(room.CutTop(t.playerHeight()+8, widget.Gap), near.Other())
		t.showPlayer(room.CutBottom(t.playerHeight()+8, widget.Gap), near)
		t.showTall(room)
	default:
		switch {
		case !p.players.Empty():
		case p.upright:
			t.showClocks(&room)
		case room.W >= 300 && room.H >= 290*u.TextScale:
			p.players = room.CutTop(t.playerHeight(), widget.Gap)
		case room.H >= 420*u.TextScale:
			t.showPlayer(room.CutTop(t.playerHeight(), widget.Gap), near.Other())
			t.showPlayer(room.CutBottom(t.playerHeight(), widget.Gap), near)
		default:
			t.showClocks(&room)
		}
		if !p.players.Empty() {
			t.showPlayer(p.players.Column(0, 2, widget.Gap), near)
			t.showPlayer(p.players.Column(1, 2, widget.Gap), near.Other())
		}
		t.showCompact(room)
	}
}

func (t *table) showTall(room paint.Rect) {
	u := &t.ui
	volume := room.CutBottom(widget.Target, widget.Gap)
	tools := room.CutBottom(56, widget.Gap)
	stepper := room.CutBottom(widget.Target, widget.Gap)
	t.showStatus(&room, false)
	if room.H >= 2*widget.Target {
		title := room.CutTop(widget.Target, 0)
		rulesButton := t.action("menu.rules", widget.Book, t.opens(t.rulesSheet)).as(widget.IconOnly)
		t.button(title.CutRight(widget.Target, widget.Gap), rulesButton)
		u.Label(title.Inset(6, 0), t.rulesName(t.match.Rules()), u.Heading().In(u.Colours.Muted), widget.Left)
		t.showMoves(room)
	}
	t.buttonRow(stepper, t.stepper())
	t.buttonRow(tools, append(t.tools(), t.menuTool()))
	t.showVolume(volume)
}

func (t *table) showCompact(room paint.Rect) {
	defer t.reserveTools(&room, append(t.tools(), t.muteTool(), t.menuTool()))()
	var stepper paint.Rect
	wanted := t.statusRoom(t.status(), room.W)
	if room.H >= widget.Target+widget.Gap+wanted {
		stepper = room.CutBottom(widget.Target, widget.Gap)
	}
	t.showStatus(&room, room.H < wanted+widget.Gap+1.5*widget.Target)
	if !room.Empty() {
		t.showMoves(room)
	}
	steps := slices.Insert(t.stepper(), 2, t.action("menu.moves", widget.List, t.opens(t.movesSheet)).as(widget.IconOnly))
	if !fitAcross(len(steps), room.W) {
		steps = steps[1:4]
	}
	if !stepper.Empty() {
		t.buttonRow(stepper, steps)
	}
}
