// Package volume is the control for the sound, which several screens have.
package volume

import (
	"merels/game/internal/settings"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// Control changes the settings.
type Control struct {
	Kit      *kit.Kit
	Settings *settings.File
	Dialogs  *dialog.Stack
}

// Toggle mutes or unmutes.
func (v Control) Toggle() {
	muted := !v.Kit.Settings.Muted
	v.Settings.Change(func(s *settings.Settings) { s.Muted = muted })
}

// Mute returns the button for [Control.Toggle].
func (v Control) Mute() widget.Action {
	mute := v.Kit.Action("tool.mute", widget.Sound, v.Toggle)
	if v.Kit.Settings.Muted {
		mute.Label, mute.Icon = v.Kit.Say("tool.unmute"), widget.Muted
	}
	return mute
}

// Tool returns the button that opens the control in a pop-over.
func (v Control) Tool() widget.Action {
	tool := v.Kit.Action("tool.sound", v.Mute().Icon, func() {
		v.Dialogs.Open(func() dialog.Dialog {
			return dialog.Dialog{Title: v.Kit.Say("settings.volume"), Anchor: "tool.sound", Width: 230, Body: func(c *widget.Column) {
				v.Show(c.Row(widget.Target))
			}}
		})
	})
	return tool.As(widget.Stacked)
}

// Show draws the mute button and a slider.
func (v Control) Show(row paint.Rect) {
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
