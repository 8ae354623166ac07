package screen

import (
	"fmt"

	"merels/game/internal/store"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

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
	t.pace *= 2
	if t.pace > fastest {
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

func (a *App) showVolume(row paint.Rect) {
	a.button(row.CutLeft(widget.Target+12, 0), a.muteTool().as(widget.IconOnly))
	shown := a.settings.Volume
	if a.settings.Muted {
		shown = 0
	}
	if volume, changed := a.ui.Slider(row, "volume", a.Say("settings.volume"), shown); changed {
		a.change(func(s *store.Settings) { s.Volume, s.Muted = volume, false })
		a.sound(sound.Place)
	}
}

// reserveTools takes the room for some buttons from the bottom, in two rows if they need them. They are shown last,
// by the function that it returns, so that the keyboard comes to them last.
func (t *table) reserveTools(room *paint.Rect, tools []action) (show func()) {
	height, rows := paint.Clamp(room.H/4, widget.Target, 56), [][]action{tools}
	if !fitAcross(len(tools), room.W) {
		half := (len(tools) + 1) / 2
		height, rows = widget.Target, [][]action{tools[:half], tools[half:]}
	}
	bar := room.CutBottom(float64(len(rows))*(height+widget.Gap)-widget.Gap, widget.Gap)
	for i := range tools {
		if tools[i].Form == widget.Beside {
			tools[i].Form = widget.Stacked
		}
	}
	return func() {
		for _, row := range rows {
			t.buttonRow(bar.CutTop(height, widget.Gap), row)
		}
	}
}

func fitAcross(buttons int, width float64) bool {
	return float64(buttons)*(widget.Target+widget.Gap)-widget.Gap <= width
}
