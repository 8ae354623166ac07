package onlineui

import (
	"merels/game/internal/settings"
	"merels/game/internal/ui/widget"
)

func (l *Lobby) showServer(c *widget.Column) {
	k, host := l.Kit, l.Tracker.Host
	boxes := l.pair(c, "lobby.server-caption", "lobby.host-caption")
	if !host.Running() {
		if address, edited := c.Within(boxes[0]).Field("lobby.server", k.Say("lobby.server"), k.Settings.Server, longestAddress); edited {
			c.Later(func() { l.Settings.Change(func(s *settings.Settings) { s.Server = address }) })
		}
		c.ActionRow(boxes[1], k.Action("lobby.host", nil, func() { l.askToHost("", func() {}) }))
		return
	}
	text := k.Say("lobby.no-network")
	if shared := host.Shared(); shared != nil {
		text = k.Say("lobby.hosting", "Address", shared[0])
	}
	c.Label(boxes[0], text, c.Text.Small(), widget.Start)
	c.ActionRow(boxes[1], k.Action("lobby.stop", nil, func() {
		l.Nav.Ask("lobby.stop", k.Say("lobby.stop-text"), "open.cancel", "lobby.stop", func() {
			host.Stop()
			l.Settings.Change(func(s *settings.Settings) { s.Hosting = false })
		})
	}))
}

func (l *Lobby) askToHost(preface string, then func()) {
	l.Nav.Ask("lobby.host", preface+l.Kit.Say("lobby.host-text"), "open.cancel", "lobby.start", func() {
		if err := l.Tracker.Host.Start(); err != nil {
			l.tell(l.Kit.Say("lobby.host-failed", "Cause", err.Error()))
			return
		}
		l.Settings.Change(func(s *settings.Settings) { s.Hosting = true })
		then()
	})
}
