package onlineui

import (
	"slices"
	"time"

	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/online"
	"merels/game/internal/online/protocol"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// Pager tells the player what their live games want of them, on a card that lies over any screen.
type Pager struct {
	*screen.Env
	calls   []online.Call
	readyAt time.Time // The card may come up under a finger that is on its way to something else.
	marked  bool
}

// Update takes in the tracker's calls. A new call makes a sound, and marks a window that is hidden.
func (p *Pager) Update(hidden bool) {
	calls, marked := p.Tracker.Calls(), p.marked
	for _, c := range calls {
		if slices.ContainsFunc(p.calls, c.Same) {
			continue
		}
		marked, p.readyAt = true, p.Kit.UI.Now.Add(beforeAnswer)
		if !c.Room.PresentElsewhere() { // That window makes its own sound.
			p.Kit.Sound(sound.Place)
		}
	}
	marked = marked && hidden && len(calls) > 0
	if marked != p.marked {
		p.Tracker.Mark(marked)
	}
	p.calls, p.marked = calls, marked
}

// Text returns what the card says, or "" if there is no card.
func (p *Pager) Text() string {
	if len(p.calls) == 0 {
		return ""
	}
	return callText(p.Kit, p.calls[0])
}

// Show draws the most urgent call, if there is any. The card keeps clear of what matters most beneath it: the board,
// the clocks and the tools of the table, the buttons of a dialog, and the header of a page.
func (p *Pager) Show() {
	if len(p.calls) == 0 {
		return
	}
	const margin = 10
	k, u, call := p.Kit, p.Kit.UI, p.calls[0]
	ready, style := !u.Now.Before(p.readyAt), u.Text.Strong().In(u.Colours.Ink)
	if !ready {
		u.WakeAt(p.readyAt)
	}
	room := table.NewLayout(k).Panel
	if p.Nav.Covered() {
		room = k.Screen.Inset(widget.Gap, widget.Gap)
	}
	if p.Nav.OnPage() {
		room.CutTop(u.ControlHeight(), 3*widget.Gap)
	}
	room = room.CutRight(min(room.W, 470*u.Text.Scale), 0)

	open := k.Action("call.open", nil, func() { p.Resume(library.Kept{Game: call.Game}) }).AsPrimary().When(ready)
	openWidth := min(u.Text.Strong().Width(open.Label)+28, room.W-2*margin-widget.Target-widget.Gap)
	if call.Kind == online.CalledOff || call.Kind == online.Overtaken { // Neither has a game to go to.
		openWidth = 0
	}
	textWidth, buttonRow := room.W-2*margin-openWidth-widget.Target-2*widget.Gap, 0.0
	if textWidth < 150*u.Text.Scale { // The buttons go below the text.
		textWidth, buttonRow = room.W-2*margin, u.ControlHeight()
	}
	textHeight := widget.TextHeight(p.Text(), style, textWidth)
	card := room
	card.H = max(textHeight+buttonRow, u.ControlHeight()) + 2*margin
	if !p.Nav.Covered() {
		if above := room.H - table.ToolsHeight(room) - widget.Gap/2; above >= card.H+widget.Target { // The players' cards come first.
			room.H = above
		}
		card.Y = room.Bottom() - card.H
	}

	u.Register(widget.Control{ID: "call", Box: card, PointerOnly: true})
	u.Add(paint.Box(card, 16, theme.Fade(theme.Black, 0.8)).Soft(20))
	u.Paper(card)
	words := card.Inset(margin, margin)
	buttons := paint.Around(words.Middle(), words.W, u.ControlHeight())
	if buttonRow > 0 {
		buttons = words.CutBottom(buttonRow, 0)
	}
	u.Within(paint.Rect{X: words.X, Y: words.Middle().Y - textHeight/2, W: textWidth}).Write(p.Text(), style)
	closeBox := buttons.CutRight(widget.Target, widget.Gap)
	if openWidth > 0 {
		u.ActionRow(buttons.CutRight(openWidth, 0), open)
	}
	u.ActionRow(closeBox, k.Action("call.close", widget.Close, p.dismiss).As(widget.IconOnly).When(ready))
}

// dismiss closes the call that is shown. The games that merely wait for a move go together, as My games lists them.
func (p *Pager) dismiss() {
	for i, c := range p.calls {
		if i == 0 || c.Kind == online.OwnTurn && p.calls[0].Kind == online.OwnTurn {
			c.Dismiss()
		}
	}
}

func callText(k *kit.Kit, c online.Call) string {
	name, outcome := opponentName(k, c.Game), c.Game.State.Game.Outcome()
	switch c.Kind {
	case online.Offered:
		return offerText(k, c.Game, c.Offer)
	case online.CalledOff:
		return closureText(k, c.Game, c.Closure)
	case online.OnTheClock:
		return k.Say("call.on-the-clock", "Name", name)
	case online.OwnTurn:
		return k.Say("call.your-turn", "Name", name)
	case online.Rewound:
		return k.Say("live.rewound", "Name", name)
	case online.Overtaken:
		return k.Say("call.overtaken", "Name", name)
	case online.Begun:
		if c.Game.State.Mover() == c.Game.Host {
			return k.Say("call.begun-your-turn", "Name", name)
		}
		return k.Say("call.begun", "Name", name)
	}
	switch {
	case !outcome.Won():
		return k.Say("call.drawn", "Name", name)
	case outcome.Winner == c.Game.Host:
		return k.Say("call.won", "Name", name)
	case outcome.Reason == rules.OutOfTime:
		return k.Say("call.lost-on-time", "Name", name)
	}
	return k.Say("call.lost", "Name", name)
}

func opponentName(k *kit.Kit, g savegame.Game) string {
	return k.Players(g.Rules(), g.Seats).Name(g.Host.Other())
}

// closureText says why a game never came about.
func closureText(k *kit.Kit, g savegame.Game, closure protocol.Closure) string {
	switch {
	case closure.Why == protocol.Withdrawn && closure.By == "":
		return k.Say("live.expired")
	case closure.Why == protocol.Withdrawn:
		return k.Say("live.withdrawn")
	case closure.By == "":
		return k.Say("live.off-unplayed")
	case closure.By == "opponent" && !g.Online.Waiting:
		return k.Say("live.off-by", "Name", opponentName(k, g))
	}
	return k.Say("live.off")
}
