package play

import (
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	libraryui "merels/game/internal/ui/library"
	"merels/game/internal/ui/widget"
)

// This file has what the table says and offers in a game by link.

// awaitsReply reports whether it is the friend's turn in a game by link.
func (m *Mode) awaitsReply() bool {
	g := m.match.Game()
	return g.ByLink && !g.State.Over() && g.State.Mover() != g.Host
}

func (m *Mode) linkIsOwed() bool { return m.match.Game().HasUnsent() || !m.match.Game().Posted }

func (m *Mode) linkAdvice() string {
	if m.linkIsOwed() {
		return m.Kit.Say("link.copy")
	}
	return m.Kit.Say("link.sent")
}

func (m *Mode) copyLinkAction() widget.Action {
	return m.Kit.Action("share.copy-link", nil, func() {
		subject, _ := m.Subject()
		libraryui.CopyLink(m.Env, &subject, m.say)
	})
}

func (m *Mode) linkActions() []widget.Action {
	k, game := m.Kit, m.match.Game()
	link, paste := m.copyLinkAction(), k.Action("status.paste-reply", nil, m.Exchange.Paste)
	link.Primary = m.awaitsReply() && m.linkIsOwed()
	copyHere := k.Action("link.both-sides", nil, func() { m.StartGame(game.AtOneScreen(m.now())) })
	switch {
	case m.triedFriendsMove && m.linkIsOwed():
		return []widget.Action{link, copyHere}
	case m.triedFriendsMove:
		return []widget.Action{copyHere, paste}
	case k.Settings.Names[0] == "" && (!m.awaitsReply() || game.HasUnsent()):
		return []widget.Action{link, k.Action("link.name", nil, m.askName)}
	}
	return []widget.Action{link, paste}
}

// askName is for a player who has come by a link, and so has never seen the page with the names.
func (m *Mode) askName() {
	const longestName = 20
	k, nav, name := m.Kit, m.Nav, m.match.Seats()[m.match.Game().Host].Name
	done := func() {
		nav.Close()
		m.Settings.Change(func(s *settings.Settings) { s.Names[0] = name })
		m.Current.Sign()
	}
	nav.Open(func() kit.Dialog {
		return kit.Dialog{
			Title: k.Say("link.name"), Width: 420, Focus: "settings.host", Footer: []widget.Action{k.Action("link.name-done", nil, done).AsPrimary()},
			Body: func(c *widget.Column) {
				name, _ = c.Field("settings.host", k.Say("settings.host"), name, longestName)
				if focused, _ := c.Focus.Control(); focused.TakesText && c.Event.Is(input.Enter) {
					c.Later(done)
				}
			},
		}
	})
}
