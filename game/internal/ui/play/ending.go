package play

import (
	"errors"
	"fmt"

	"merels/game/internal/match"
	"merels/game/internal/match/referee"
	"merels/game/internal/ui/kit"
	onlineui "merels/game/internal/ui/online"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Endings are the ways in which a player can end a game.
type Endings struct {
	needs Needs
	match *match.Match
	live  *onlineui.Panel // nil unless the game is online
}

func (e Endings) players() kit.Players {
	return e.needs.Kit.Players(e.match.Game().Rules(), e.match.Seats())
}

// Open reports whether anybody here can resign, or offer a draw.
func (e Endings) Open() bool {
	return e.match.Seats().People() > 0 && !e.match.State().Over() && !e.match.Game().Online.Waiting && (e.live == nil || !e.live.Failed())
}

// OfferDraw asks the other side.
func (e Endings) OfferDraw() {
	side, players := e.match.Actor(), e.players()
	e.needs.Dialogs.CloseAll()
	if !e.match.Seats().IsHere(side.Other()) {
		e.send(side, referee.OfferDraw{})
		return
	}
	text := e.needs.Kit.Say("draw.text", "Name", players.Name(side), "Other", players.Name(side.Other()))
	if e.match.Game().ByLink {
		text = e.needs.Kit.Say("draw.by-link", "Name", players.Name(rules.First), "Other", players.Name(rules.Second))
	}
	e.needs.Dialogs.Ask("menu.draw", text, "ask.play-on", "draw.accept", func() {
		e.send(side, referee.OfferDraw{})
		e.send(side.Other(), referee.OfferDraw{})
	})
}

// CallsOff reports whether giving up would call the game off, because it is online and both have not yet moved.
func (e Endings) CallsOff() bool { return e.live != nil && !e.match.Game().BothMoved() }

// Resign asks before it gives the game up.
func (e Endings) Resign() {
	side := e.match.Actor()
	e.needs.Dialogs.CloseAll()
	switch {
	case e.CallsOff():
		e.live.CallOff()
	case e.match.Seats().People() == 2 && !e.match.Game().ByLink:
		e.askWhoResigns()
	default:
		text := e.needs.Kit.Say("resign.text", "Name", e.players().Name(side.Other()))
		e.needs.Dialogs.Ask("menu.resign", text, "ask.play-on", "resign.confirm", func() { e.send(side, referee.Resign{}) })
	}
}

// askWhoResigns is for two players at one screen, either of whom may give up at any time.
func (e Endings) askWhoResigns() {
	k, dialogs := e.needs.Kit, e.needs.Dialogs
	resigns := func(side rules.Side) widget.Action {
		button := widget.Button{ID: widget.ID(fmt.Sprint("resign/", side)), Label: k.Say("resign.side", "Name", e.players().Name(side))}
		return widget.Action{Button: button, Do: func() {
			dialogs.Close()
			e.send(side, referee.Resign{})
		}}
	}
	dialogs.Open(func() kit.Dialog {
		return kit.Dialog{
			Title: k.Say("menu.resign"), Width: 420, Footer: []widget.Action{k.Action("ask.play-on", nil, dialogs.Close).AsPrimary()},
			Body: func(c *widget.Column) {
				c.Actions(resigns(rules.First))
				c.Actions(resigns(rules.Second))
			},
		}
	})
}

func (e Endings) send(side rules.Side, command referee.Command) {
	err := e.match.Send(side, command, e.needs.Kit.UI.Now)
	if e.live != nil {
		err = e.live.Explain(err)
	}
	if err != nil && !errors.Is(err, referee.NoChange) {
		e.needs.Table.Refuse(e.needs.Kit.Words.Refusal(e.match.Game().Rules().Board(), err))
	}
}
