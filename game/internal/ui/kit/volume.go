package kit

import (
	"merels/game/internal/settings"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// This file is the control for the sound, which several screens have.

// Volume changes the settings.
type Volume struct {
	Kit      *Kit
	Settings *settings.File
	Dialogs  *Stack
}

// Toggle mutes or unmutes.
func (v Volume) Toggle() {
	muted := !v.Kit.Settings.Muted
	v.Settings.Change(func(s *settings.Settings) { s.Muted = muted })
}

// Mute returns the button for [Volume.Toggle].
func (v Volume) Mute() widget.Action {
	mute := v.Kit.Action("tool.mute", widget.Sound, v.Toggle)
	if v.Kit.Settings.Muted {
		mute.Label, mute.Icon = v.Kit.Say("tool.unmute"), widget.Muted
	}
	return mute
}

// Tool returns the button that opens the control in a pop-over.
func (v Volume) Tool() widget.Action {
	tool := v.Kit.Action("tool.sound", v.Mute().Icon, func() {
		v.Dialogs.Open(func() Dialog {
			return Dialog{Title: v.Kit.Say("settings.volume"), Anchor: "tool.sound", Width: 230, Body: func(c *widget.Column) {
				v.Show(c.Row(widget.Target))
			}}
		})
	})
	return tool.As(widget.Stacked)
}

// Show draws the mute button and a slider.
func (v Volume) Show(row paint.Rect) {
	k := v.Kit
	k.UI.ActionRow(row.CutLeft(widget.Target+12, 0), v.Mute().As(widget.IconOnly))
	shown := k.Settings.Volume
	if k.Settings.Muted {
		shown = 0
	}
	if volume, changed := k.UI.Slider(row, "volume", k.Say("settings.volume"), shown); changed {
		k.UI.Later(func() {
			v.Settings.Change(func(s *settings.Settings) { s.Volume, s.Muted = volume, false })
			k.Sound(sound.Place)
		})
	}
}
