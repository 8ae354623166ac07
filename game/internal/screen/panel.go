package screen

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"merels/game/internal/boardview"
	"merels/game/internal/paint"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/theme"
	"merels/game/internal/widget"
	"merels/game/rules"
)

// plan divides the screen.
type plan struct {
	slab, panel   paint.Rect
	players       paint.Rect // above an upright board, if there is room
	upright, tall bool
}

func (t *table) plan() plan {
	screen, scale := t.screen, t.ui.TextScale
	margin := math.Round(paint.Clamp((min(screen.W, screen.H)-320)*0.06, 0, 28))
	room := screen.Inset(margin, margin)
	gap := paint.Clamp(margin, 4, 24)
	if screen.W > 1.1*screen.H {
		least := paint.Clamp(0.235*screen.W, 180, 300) * (1 + (scale-1)*paint.Clamp((screen.W-700)/600, 0, 1))
		size := boardview.SlabSize(paint.XY(room.W-least-gap, room.H), false)
		width := math.Floor(paint.Clamp(room.W-size.X-gap, 0, 380*scale))
		both := paint.Around(room.Middle(), size.X+gap+width, max(size.Y, min(room.H, 720)))
		slab := paint.Around(both.CutLeft(size.X, gap).Middle(), size.X, size.Y)
		return plan{slab: slab, panel: both, tall: both.H >= 440+180*scale}
	}
	size := boardview.SlabSize(paint.XY(room.W, room.H-paint.Clamp(0.28*room.H, 180, 300)), true)
	gap = min(gap, 12)
	room = paint.Around(room.Middle(), max(size.X, min(room.W, 560)), room.H)
	p := plan{upright: true}
	if room.H-size.Y >= 280*scale {
		p.players = room.CutTop(t.playerHeight(), gap)
	}
	p.slab = paint.Around(room.CutTop(size.Y, gap).Middle(), size.X, size.Y)
	p.panel = room
	return p
}

func (t *table) playerHeight() float64 { return math.Ceil(14 + 40*t.ui.TextScale) }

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

func (t *table) nearSide() rules.Side {
	if t.settings.Turned {
		return t.match.Seats().Host.Other()
	}
	return t.match.Seats().Host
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
	if t.showStatus(&room, room.H < wanted+widget.Gap+1.5*widget.Target); !room.Empty() {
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

func fitAcross(buttons int, width float64) bool {
	return float64(buttons)*(widget.Target+widget.Gap)-widget.Gap <= width
}

func (t *table) tools() []action {
	m := t.match
	tools := []action{
		t.action("tool.undo", widget.Undo, m.Undo).when(m.CanUndo()),
		t.action("tool.redo", widget.Redo, m.Redo).when(m.CanRedo()),
		t.action("tool.hint", widget.Hint, t.askHint).when(m.HumanToMove()),
	}
	if taunts, byItself := t.mayTaunt(m.Live()); taunts && !byItself {
		tools[2] = t.action("tool.taunt", widget.Speech, func() { t.taunted = true }).when(!t.taunted)
	}
	if m.Seats().Humans() == 0 {
		pause := t.action("tool.pause", widget.Pause, t.togglePause)
		if m.Pace == 0 {
			pause.Label, pause.Icon = t.Say("tool.resume"), widget.Play
		}
		speed := action{widget.Button{ID: "speed", Label: t.Say("tool.speed", "Times", fmt.Sprint(t.pace)), Icon: widget.Faster}, t.speedUp}
		tools = []action{pause, speed}
	}
	for i := range tools {
		tools[i].Form = widget.Stacked
	}
	return tools
}

func (t *table) menuTool() action {
	return t.action("tool.menu", widget.Menu, t.openMenu).as(widget.Stacked)
}

func (t *table) askHint() {
	t.hurry()
	t.match.AskHint()
}

func (t *table) togglePause() {
	if t.match.Pace == 0 {
		t.match.Pace = t.pace
	} else if t.match.Seats().Humans() == 0 {
		t.match.Pace = 0
	}
}

func (t *table) speedUp() {
	const fastest = 8
	if t.pace *= 2; t.pace > fastest {
		t.pace = 1
	}
	t.match.Pace = t.pace
}

func (a *App) muteTool() action {
	mute := a.action("tool.mute", widget.Sound, a.toggleMute)
	if a.settings.Muted {
		mute.Label, mute.Icon = a.Say("tool.unmute"), widget.Muted
	}
	return mute
}

func (a *App) toggleMute() {
	muted := !a.settings.Muted
	a.change(func(s *store.Settings) { s.Muted = muted })
}

func (t *table) showPlayer(box paint.Rect, side rules.Side) {
	u, m := &t.ui, t.match.Shown()
	u.Add(paint.Box(box, 10, u.Colours.Card))
	if m.Position.Turn() == side && !m.Outcome.Over() {
		u.Add(paint.Box(box, 10, u.Colours.Control))
		u.Add(paint.Box(box, 10, u.Colours.Accent).Outline(2))
	}
	room := box.Inset(paint.Clamp(box.W/24, 6, 12), 5)
	radius := paint.Clamp(box.W/14, 10, 19)
	man := room.CutLeft(2*radius, radius/2).Middle()
	u.Add(paint.Disc(man, radius+1.5, theme.Fade(u.Colours.Muted, 0.6)))
	u.Add(paint.Man{Material: t.settings.Material, Light: side == t.match.Rules().Light(), At: man, Radius: radius, Scale: 1, Opacity: 1})

	if t.hasClock() && box.W >= 260*u.TextScale {
		t.showClock(room.CutRight(72*u.TextScale, widget.Gap).Inset(0, 6), side, "")
	} else if t.hasClock() {
		u.Label(room.CutTop(0.45*room.H, 0), t.cardName(side), u.Strong(), widget.Left)
		t.showClock(room, side, "")
		return
	}
	var facts []string
	if level := t.match.Seats().Levels[side]; level != play.Human {
		facts = append(facts, t.Say("player.level", "Level", fmt.Sprint(level)))
	}
	if m.Hand[side] > 0 {
		facts = append(facts, t.Count("player.hand", m.Hand[side]))
	} else {
		facts = append(facts, t.Count("player.men", m.Men[side].Count()))
	}
	if taken := m.Taken(side.Other()); taken > 0 {
		facts = append(facts, t.Count("player.taken", taken))
	}
	for len(facts) > 1 && u.Small().Width(strings.Join(facts, " · ")) > 1.15*room.W {
		facts = facts[:len(facts)-1]
	}
	u.Label(room.CutTop(0.57*room.H, 0), t.cardName(side), u.Heading(), widget.Left)
	u.Label(room, strings.Join(facts, " · "), u.Small(), widget.Left)
}
