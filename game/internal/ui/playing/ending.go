package playing

import (
	"errors"
	"fmt"

	"merels/game/internal/referee"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/widget"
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
	if m.match.Game().ByLink {
		text = m.needs.Kit.Say("draw.by-link", "Name", players.Name(rules.First), "Other", players.Name(rules.Second))
	}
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
	if m.match.Game().ByLink {
		m.askWhoResigns()
		return
	}
	m.needs.Dialogs.Ask("menu.resign", text, "ask.play-on", "resign.confirm", func() { m.send(side, referee.Resign{}) })
}

// askWhoResigns is for a game by link, where the player at this screen may be either.
func (m *Mode) askWhoResigns() {
	k, dialogs := m.needs.Kit, m.needs.Dialogs
	resigns := func(side rules.Side) widget.Action {
		button := widget.Button{ID: widget.ID(fmt.Sprint("resign/", side)), Label: k.Say("resign.side", "Name", m.players().Name(side))}
		return widget.Action{Button: button, Do: func() {
			dialogs.Close()
			m.send(side, referee.Resign{})
		}}
	}
	dialogs.Open(func() dialog.Dialog {
		return dialog.Dialog{
			Title: k.Say("menu.resign"), Width: 420, Footer: []widget.Action{k.Action("ask.play-on", nil, dialogs.Close).AsPrimary()},
			Body: func(c *widget.Column) {
				c.Actions(resigns(rules.First))
				c.Actions(resigns(rules.Second))
			},
		}
	})
}

func (m *Mode) send(side rules.Side, command referee.Command) {
	if err := m.match.Send(side, command, m.now()); err != nil && !errors.Is(err, referee.NoChange) {
		m.needs.Table.Refuse(m.needs.Kit.Words.Refusal(m.match.Game().Rules().Board(), err))
	}
}
