package live

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/internal/play"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Complete adds the room's news to the status of its game. told is false while the board shows why a game has ended.
func (p *Panel) Complete(s table.Status, browsing, told bool) table.Status {
	k, game, state := p.needs.Kit, p.match.Game(), p.session.State()
	switch {
	case browsing:
	case game.Online.Waiting:
		s = table.Status{
			Title: k.Say("live.waiting"), Lines: []string{k.Say("live.send-link", "Code", p.session.Link().Spoken())},
			Actions: []widget.Action{
				k.Action("live.invite", nil, p.OpenInvitation).AsPrimary(),
				k.Action("live.withdraw", nil, p.command(protocol.Cancel, "")).When(state != nil && !p.session.Sending()),
			},
		}
	case game.Live():
		s = p.turn(s)
	case told:
		s = p.ending(s)
	}
	if state != nil && !game.Watched() && (game.Live() || told) {
		s = p.offers(s, state, browsing)
	}
	if p.now().Before(p.cryUntil) {
		s.Urgent = append(s.Urgent, p.cried())
	}
	if trouble := p.trouble(); trouble != "" {
		s.Urgent = slices.Insert(s.Urgent, 0, trouble)
	}
	if state != nil && state.Watchers > 0 && p.session.Connected() {
		s.Asides = append(s.Asides, k.Count("live.watchers", state.Watchers))
	}
	return s
}

func (p *Panel) cried() string {
	k, side := p.needs.Kit, rules.Side(*p.cry.Side)
	name := k.Players(p.match.Game().Rules(), p.match.Seats()).Label(side)
	if number := slices.Index(protocol.Taunts, p.cry.Cry); number >= 0 {
		return k.Words.Taunt(number, name)
	}
	return k.Say("taunt.said", "Name", name, "Line", k.Say("cry."+p.cry.Cry))
}

func (p *Panel) trouble() string {
	k := p.needs.Kit
	switch s := p.session; {
	case s.Connected() || s.Gone() || !p.match.Game().Live() && !s.Sending():
		return ""
	case s.Failure() != nil:
		return Explain(k, s.Failure())
	case s.Refusal() != "":
		return Explain(k, s.Refusal()) + " " + k.Say("live.trying")
	case s.State() == nil && !s.Struggling():
		return k.Say("live.connecting")
	case s.Sending(protocol.Move):
		return k.Say("live.lost") + " " + k.Say("live.will-send")
	}
	return k.Say("live.lost") + " " + k.Say("live.trying")
}

func (p *Panel) turn(s table.Status) table.Status {
	k, game, mover := p.needs.Kit, p.match.Game(), p.match.State().Mover()
	s.Actions = nil
	presence := p.Presence()
	switch {
	case game.Seats.IsHere(mover):
	case presence[mover] == table.Away:
		s.Title = k.Say("status.waiting", "Name", p.name(mover))
	case game.State.Turn != nil:
		s.Title = k.Say("status.has-mill", "Name", p.name(mover))
	default:
		s.Title = k.Say("status.thinking", "Name", p.name(mover))
	}
	for side, is := range presence {
		if is == table.Away {
			s.Lines = append(s.Lines, k.Say("live.away", "Name", p.name(rules.Side(side))))
		}
	}
	if state := p.session.State(); state != nil && game.State.Clock.Control.Timed() && game.State.Paused {
		s.Lines = append(s.Lines, k.Say("live.clocks-held"))
	}
	if state := p.session.State(); state != nil && state.Round > 1 {
		s.Asides = append(s.Asides, p.score(state))
	}
	if game.Watched() {
		s.Lines = append(s.Lines, k.Say("live.watching"))
		return s
	}
	if _, set := p.match.Premove(); set {
		s.Lines = append(s.Lines, k.Say("live.premove"))
	}
	switch at := p.session.ClaimAt(); {
	case at.IsZero() || presence[mover] != table.Away:
	case at.After(p.now()):
		const step = 10 * time.Second // a screen reader says each change
		s.Lines = append(s.Lines, k.Say("live.claim-soon", "Seconds", fmt.Sprint((at.Sub(p.now())+step-1).Truncate(step).Seconds())))
	default:
		s.Actions = []widget.Action{k.Action("live.claim", nil, p.command(protocol.Claim, "")).AsPrimary()}
	}
	return s
}

func (p *Panel) ending(s table.Status) table.Status {
	k, state := p.needs.Kit, p.session.State()
	if state != nil {
		s.Lines = append(s.Lines, p.score(state))
	}
	rematch := k.Action("status.rematch", nil, p.command(protocol.Offer, protocol.Rematch))
	s.Actions = slices.Clone(s.Actions)
	switch at := slices.IndexFunc(s.Actions, func(a widget.Action) bool { return a.ID == rematch.ID }); {
	case at < 0:
	case p.match.Game().Watched() || p.session.Failure() != nil:
		s.Actions = slices.Delete(s.Actions, at, at+1)
	default:
		s.Actions[at] = rematch.When(state != nil && state.Seats[p.own()].Offer == "" && state.Seats[p.own()].Declined == "" && !p.session.Sending())
		if other := p.own().Other(); p.Presence()[other] == table.Away {
			s.Lines = append(s.Lines, k.Say("live.away", "Name", p.name(other)))
		}
	}
	return s
}

func (p *Panel) score(state *protocol.State) string {
	k, players := p.needs.Kit, p.needs.Kit.Players(p.match.Game().Rules(), p.match.Seats())
	points := func(side rules.Side) string {
		halves := state.Seats[side].Score
		if halves%2 == 0 {
			return fmt.Sprint(halves / 2)
		}
		return strings.TrimPrefix(fmt.Sprint(halves/2, "½"), "0")
	}
	own, other := p.own(), p.own().Other()
	return k.Say("live.score", "Name", players.Label(own), "Score", points(own)+"\u00a0:\u00a0"+points(other), "Other", players.Label(other))
}

var offerWords = map[protocol.Proposal]struct{ theirs, ours, declined string }{
	protocol.Draw:     {"live.draw-theirs", "live.draw-ours", "draw.declined"},
	protocol.Takeback: {"live.back-theirs", "live.back-ours", "live.back-declined"},
	protocol.Rematch:  {"live.again-theirs", "live.again-ours", "live.again-declined"},
}

// Offer words one that the other player has made. It is "" for a kind that this version does not know.
func Offer(k *kit.Kit, match *play.Match, what protocol.Proposal) string {
	words, known := offerWords[what]
	if !known {
		return ""
	}
	return k.Say(words.theirs, "Name", k.Players(match.Game().Rules(), match.Seats()).Name(match.Game().Host.Other()))
}

func (p *Panel) offers(s table.Status, state *protocol.State, browsing bool) table.Status {
	k, own, name := p.needs.Kit, state.Seats[p.own()], p.name(p.own().Other())
	// After the end, a line takes the place of the score, so that the buttons below it stay where they are.
	say := func(text string) {
		if score := slices.Index(s.Lines, p.score(state)); score >= 0 {
			s.Lines[score] = text
		} else {
			s.Urgent = append(s.Urgent, text)
		}
	}
	if words, made := offerWords[own.Offer]; made {
		say(k.Say(words.ours))
	} else if words, declined := offerWords[own.Declined]; declined && state.Seats[p.own().Other()].Offer == "" {
		say(k.Say(words.declined, "Name", name))
	}
	what := state.Seats[p.own().Other()].Offer
	// An answer or a move that is on its way has settled it.
	text := Offer(k, p.match, what)
	if text == "" || p.session.Sending(protocol.Accept, protocol.Decline, protocol.Move) {
		return s
	}
	accept, decline := k.Action("draw.accept", nil, p.command(protocol.Accept, what)).AsPrimary(), k.Action("live.decline", nil, p.command(protocol.Decline, what))
	switch {
	case browsing:
		s.Urgent = append(s.Urgent, text)
	case what != protocol.Rematch:
		ready := !p.now().Before(p.answerFrom)
		if p.match.State().Turn != nil && p.match.MayMove() == nil { // the take is still owed, on the clock
			s.Urgent = append(s.Urgent, s.Title+".")
		}
		s.Title, s.Actions, s.Asides = strings.TrimSuffix(text, "."), []widget.Action{accept.When(ready), decline.When(ready)}, nil
	default: // Rematch stays where it is, for a player who was just about to press it
		say(text)
		for i, action := range s.Actions {
			s.Actions[i].Primary = false
			switch action.ID {
			case "status.rematch":
				s.Actions[i] = k.Action("status.rematch", nil, accept.Do).AsPrimary()
			case "menu.new":
				s.Actions[i] = decline.When(!p.now().Before(p.answerFrom))
			}
		}
	}
	return s
}
