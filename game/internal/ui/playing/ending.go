package playing

import (
	"errors"

	"merels/game/internal/referee"
	"merels/game/rules"
)

// CanEnd reports whether anybody here can resign, or offer a draw.
func (m *Mode) CanEnd() bool { return m.match.Seats().People() > 0 && !m.match.State().Over() }

// OfferDraw asks the bot, or the other person at this screen.
func (m *Mode) OfferDraw() {
	side, players := m.match.Actor(), m.players()
	m.needs.Dialogs.CloseAll()
	if m.match.Seats().IsBot(side.Other()) {
		m.send(side, referee.OfferDraw{})
		return
	}
	text := m.needs.Kit.Say("draw.text", "Name", players.Name(side), "Other", players.Name(side.Other()))
	m.needs.Dialogs.Ask("menu.draw", text, "ask.play-on", "draw.accept", func() {
		m.send(side, referee.OfferDraw{})
		m.send(side.Other(), referee.OfferDraw{})
	})
}

// Resign asks first.
func (m *Mode) Resign() {
	side := m.match.Actor()
	text := m.needs.Kit.Say("resign.text", "Name", m.players().Name(side.Other()))
	m.needs.Dialogs.CloseAll()
	m.needs.Dialogs.Ask("menu.resign", text, "ask.play-on", "resign.confirm", func() { m.send(side, referee.Resign{}) })
}

func (m *Mode) send(side rules.Side, command referee.Command) {
	if err := m.match.Send(side, command, m.now()); err != nil && !errors.Is(err, referee.NoChange) {
		m.needs.Table.Refuse(m.needs.Kit.Words.Refusal(m.match.Game().Rules().Board(), err))
	}
}
