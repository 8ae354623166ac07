package play

import (
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// This file has what the table says and offers in a game by link.

// awaitsReply reports whether it is the friend's turn in a game by link.
func (m *Mode) awaitsReply() bool {
	g := m.match.Game()
	return g.ByLink && !g.State.Over() && g.State.Mover() != g.Host
}

func (m *Mode) refuseFriendsMove(rules.Move) error {
	m.needs.Table.Refuse(m.needs.Kit.Say("link.locked"))
	return nil
}

func (m *Mode) linkIsOwed() bool { return m.match.Game().HasUnsent() || !m.match.Game().Posted }

func (m *Mode) linkAdvice() string {
	if m.linkIsOwed() {
		return m.needs.Kit.Say("link.copy")
	}
	return m.needs.Kit.Say("link.sent")
}

func (m *Mode) copyLinkAction() widget.Action {
	return m.needs.Kit.Action("share.copy-link", nil, func() {
		subject, _ := m.Subject()
		m.needs.CopyLink(&subject, func(message string) { m.needs.Table.Message = message })
	})
}

func (m *Mode) linkActions() []widget.Action {
	k, game := m.needs.Kit, m.match.Game()
	link, paste := m.copyLinkAction(), k.Action("status.paste-reply", nil, m.needs.Paste)
	link.Primary = m.awaitsReply() && m.linkIsOwed()
	copyHere := k.Action("link.both-sides", nil, func() { m.needs.Start(game.AtOneScreen(m.now())) })
	switch triedFriendsMove := m.needs.Table.Message == k.Say("link.locked"); {
	case triedFriendsMove && m.linkIsOwed():
		return []widget.Action{link, copyHere}
	case triedFriendsMove:
		return []widget.Action{copyHere, paste}
	case k.Settings.Names[0] == "" && (!m.awaitsReply() || game.HasUnsent()):
		return []widget.Action{link, k.Action("link.name", nil, m.askName)}
	}
	return []widget.Action{link, paste}
}

// askName is for a player who has come by a link, and so has never seen the page with the names.
func (m *Mode) askName() {
	const longestName = 20
	k, dialogs, name := m.needs.Kit, m.needs.Dialogs, m.match.Seats()[m.match.Game().Host].Name
	done := func() {
		dialogs.Close()
		m.needs.SetName(name)
		m.game.Sign(name, m.now())
	}
	dialogs.Open(func() kit.Dialog {
		return kit.Dialog{
			Title: k.Say("link.name"), Width: 420, Footer: []widget.Action{k.Action("link.name-done", nil, done).AsPrimary()},
			Body: func(c *widget.Column) {
				name, _ = c.Field("settings.host", k.Say("settings.host"), name, longestName)
				if focused, _ := c.Focus.Control(); focused.TakesText && c.Event.Is(input.Enter) {
					c.Later(done)
				}
			},
		}
	})
	k.UI.Focus.To("settings.host")
}
