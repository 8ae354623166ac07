package lobby

import (
	"errors"
	"time"

	"merels/game/internal/online"
	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/internal/settings"
	"merels/game/internal/ui/ceremony"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/live"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// attempt is a dialog that waits for a room. The current game stays on the table until there is another to put there.
type attempt struct {
	lobby   *Lobby
	link    protocol.Link
	setup   *protocol.Setup // of a game that is being made
	dialog  widget.ID
	ticket  online.Ticket
	client  *client.Client // nil until the ticket has been read
	failure error

	invited, joining, drawing bool
}

func (l *Lobby) begin(link protocol.Link, setup *protocol.Setup) {
	if l.attempt != nil {
		l.attempt.close()
	}
	a := &attempt{lobby: l, link: link, setup: setup}
	l.attempt, a.dialog = a, l.Dialogs.Open(a.build)
	l.Service.Ticket(link, true, func(t online.Ticket, err error) {
		a.ticket, a.failure = t, err
		if err == nil && l.attempt == a {
			a.client = l.Service.Connect(link, t, protocol.Request{Create: setup, Name: l.Kit.Settings.Names[0], Peek: true})
		}
	})
}

func (a *attempt) close() {
	if a.client != nil {
		a.client.Close()
	}
	a.lobby.Dialogs.Remove(a.dialog)
	a.lobby.attempt = nil
}

func (a *attempt) end() {
	a.close()
	a.lobby.Service.Answered()
}

func (a *attempt) update() time.Time {
	l := a.lobby
	if !l.Dialogs.IsOpen(a.dialog) {
		a.end()
		return time.Time{}
	}
	if a.client == nil || a.failure != nil {
		return time.Time{}
	}
	next := a.client.Poll(l.Kit.UI.Now)
	switch refusal, ended := a.client.Refusal(); {
	case a.drawing:
	case refusal.Reason == protocol.CodeTaken:
		l.begin(protocol.Link{Server: a.link.Server, Code: protocol.NewCode()}, a.setup)
	case ended:
		a.failure = refusal.Reason
	case a.client.Connected():
		a.arrive()
	}
	return next
}

func (a *attempt) arrive() {
	l := a.lobby
	state, _ := a.client.State()
	view, err := a.client.View()
	switch custom := settings.Start(state.Setup.Side); {
	case err != nil:
		a.failure = err
	case state.You == protocol.Watcher && state.Waiting:
		if !a.invited {
			a.invited = true
			l.Kit.UI.Focus.To("lobby.sit")
		}
	case state.You == protocol.Watcher && a.invited:
		a.start(l.Kit.Say("lobby.taken"))
	case a.joining && custom.Ceremony():
		l.Dialogs.Remove(a.dialog)
		a.drawing, a.dialog = true, ceremony.OpenDrawn(l.Kit, l.Dialogs, custom, view.Game.Game.At(0), rules.Side(state.You), func() { a.start("") })
	case a.joining:
		a.start(l.Kit.Say("live.you-play", "Colour", l.Kit.Colour(view.Game.Game.At(0).Rules(), rules.Side(state.You))))
	default:
		a.start("")
	}
}

func (a *attempt) start(message string) {
	state, _ := a.client.State()
	view, err := a.client.View()
	a.end()
	if err != nil {
		a.lobby.tell(live.Explain(a.lobby.Kit, err))
		return
	}
	a.lobby.code = ""
	a.lobby.Start(online.GameOf(a.link, state, view.Game), message)
}

func (a *attempt) join() {
	a.client.Close()
	a.joining = true
	a.client = a.lobby.Service.Connect(a.link, a.ticket, protocol.Request{Join: true, Name: a.lobby.Kit.Settings.Names[0]})
}

func (a *attempt) build() dialog.Dialog {
	k, dialogs := a.lobby.Kit, a.lobby.Dialogs
	d := dialog.Dialog{Title: k.Say("new.online"), Width: 460, Footer: []widget.Action{k.Action("open.cancel", nil, dialogs.Close)}}
	text := k.Say("lobby.connecting", "Server", a.link.Server)
	switch {
	case a.failure != nil:
		text, d.Footer = live.Explain(k, a.failure), []widget.Action{k.Action("status.dismiss", nil, dialogs.Close).AsPrimary()}
		if errors.Is(a.failure, protocol.NoSuchGame) {
			text = k.Say("lobby.no-game", "Code", a.link.Spoken())
		}
	case a.client == nil:
	case a.client.Connected() && a.invited:
		d.Body = a.showInvitation
		d.Footer = []widget.Action{k.Action("lobby.not-now", nil, dialogs.Close), k.Action("lobby.sit", nil, a.join).AsPrimary()}
		return d
	case a.client.Failures() > 0:
		text = k.Say("lobby.no-answer", "Server", a.link.Server)
		if refusal, _ := a.client.Refusal(); refusal.Reason != "" {
			text = live.Explain(k, refusal.Reason) + " " + k.Say("live.trying")
		}
	}
	d.Body, d.Stage = func(c *widget.Column) { c.Write(text, c.Text.Body()) }, text
	return d
}

func (a *attempt) showInvitation(c *widget.Column) {
	k := a.lobby.Kit
	state, _ := a.client.State()
	start, control, err := state.Setup.Start()
	if err != nil { // the next update says why
		return
	}
	set, title := start.Rules(), k.Say("lobby.invited")
	if name := protocol.CleanName(state.Seats[state.Host].Name); name != "" {
		title = k.Say("lobby.invited-by", "Name", name)
	}
	side := k.Say("lobby.by-lot")
	if chosen := settings.Start(state.Setup.Side); chosen == settings.Light || chosen == settings.Dark {
		side = k.Say("live.you-play", "Colour", k.Colour(set, rules.Side(state.Host).Other()))
	}
	if state.Setup.FEN != "" {
		side += " " + k.Say("lobby.set-up")
	}
	c.Write(title, c.Text.Heading())
	c.Write(k.RulesName(set)+" · "+a.lobby.ClockLabel(control.String()), c.Text.Strong())
	c.Write(side, c.Text.Body())
	a.lobby.showName(c)
	if entered(c, "settings.host") {
		c.Later(a.join)
	}
}
