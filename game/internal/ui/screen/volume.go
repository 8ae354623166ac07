package screen

import (
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// ToggleMute turns the sound off or on.
func (e *Env) ToggleMute() {
	muted := !e.Kit.Settings.Muted
	e.Settings.Change(func(s *settings.Settings) { s.Muted = muted })
}

func (e *Env) muteButton() widget.Action {
	mute := e.Kit.Action("tool.mute", widget.Sound, e.ToggleMute)
	if e.Kit.Settings.Muted {
		mute.Label, mute.Icon = e.Kit.Say("tool.unmute"), widget.Muted
	}
	return mute
}

// VolumeTool returns the button that opens the volume control in a pop-over.
func (e *Env) VolumeTool() widget.Action {
	tool := e.Kit.Action("tool.sound", e.muteButton().Icon, func() {
		e.Nav.Open(func() kit.Dialog {
			return kit.Dialog{Title: e.Kit.Say("settings.volume"), Anchor: "tool.sound", Focus: "volume", Width: 230, Body: func(c *widget.Column) {
				e.ShowVolume(c.Row(widget.Target))
				if focused, _ := c.Focus.Control(); focused.ID == "volume" && c.Event.Is(input.Enter) {
					c.Later(e.Nav.Close)
				}
			}}
		})
	})
	return tool.As(widget.Stacked)
}

// ShowVolume draws the mute button and a slider.
func (e *Env) ShowVolume(row paint.Rect) {
	k := e.Kit
	k.UI.ActionRow(row.CutLeft(widget.Target+12, 0), e.muteButton().As(widget.IconOnly))
	shown := k.Settings.Volume
	if k.Settings.Muted {
		shown = 0
	}
	if volume, changed := k.UI.Slider(row, "volume", k.Say("settings.volume"), shown); changed {
		k.UI.Later(func() {
			e.Settings.Change(func(s *settings.Settings) { s.Volume, s.Muted = volume, false })
			k.Sound(sound.Place)
		})
	}
}
