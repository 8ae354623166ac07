package online

import (
	"cmp"
	"slices"

	"merels/game/internal/library/savegame"
	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

// Call is something in a live game that its player should be told, on whatever screen they are.
type Call struct {
	Room    *Room
	Kind    CallKind
	Game    savegame.Game
	Offer   protocol.Proposal // for Offered
	Closure protocol.Closure  // for CalledOff
}

// CallKind says what a call is about. The most urgent kind comes first.
type CallKind uint8

// The kinds of call.
const (
	OnTheClock CallKind = iota + 1 // it is the player's turn, in a game with a clock
	Offered
	Ended
	Rewound // the server has gone back to a backup
	Begun   // a guest has come or a rematch has begun, and the player has yet to move
	OwnTurn
	CalledOff
	Overtaken // the game was finished on another device, and the server no longer has its end
)

// callKey tells one standing call from the next.
type callKey struct {
	kind  CallKind
	turn  int
	offer protocol.Proposal
}

// Same reports whether two calls are about the same event.
func (c Call) Same(other Call) bool {
	return c.Room == other.Room && c.Kind == other.Kind && c.Offer == other.Offer &&
		c.Game.State.ID == other.Game.State.ID && c.Game.State.Game.Len() == other.Game.State.Game.Len()
}

// Calls returns what the player has not seen yet, the most urgent first.
func (t *Tracker) Calls() (calls []Call) {
	for _, r := range t.rooms {
		if r.ending != nil {
			calls = append(calls, *r.ending)
		}
		if key := r.standingCall(); key != (callKey{}) && key != r.answered {
			calls = append(calls, Call{Room: r, Kind: key.kind, Game: *r.game, Offer: key.offer})
		}
	}
	slices.SortStableFunc(calls, func(a, b Call) int { return cmp.Compare(a.Kind, b.Kind) })
	return calls
}

// standingCall returns what the room wants of its player just now. It takes only the server's word for that.
func (r *Room) standingCall() callKey {
	if !r.heard || !r.seated() || r.visiting || r.failure != nil || r.ticket.Leaving == r.game.State.ID || r.game.Online.Waiting {
		return callKey{}
	}
	s, key := r.game.State, callKey{turn: r.turn, offer: r.Offered()}
	ownTurn := r.game.Live() && s.Mover() == r.game.Host && !r.SendingLastMove()
	switch {
	case key.offer != "":
		key.kind = Offered
	case r.game.Live() && (s.Game.Len() == 0 || s.Game.Len() == 1 && ownTurn):
		key.kind = Begun
	case ownTurn && s.Clock.Control.Timed():
		key.kind = OnTheClock
	case ownTurn:
		key.kind = OwnTurn
	default:
		return callKey{}
	}
	return key
}

// noteEnding tells of an end that the player has not brought about.
func (r *Room) noteEnding(c Call) {
	outcome := c.Game.State.Game.Outcome()
	resigned := outcome.Reason == rules.Resignation && outcome.Winner != c.Game.Host
	if !resigned && !r.visiting && r.ticket.Leaving != c.Game.State.ID {
		c.Room, r.ending = r, &c
	}
}

// Dismiss takes a call as seen.
func (c Call) Dismiss() {
	if ending := c.Room.ending; ending != nil && ending.Kind == c.Kind {
		c.Room.ending = nil
	} else {
		c.Room.answered = c.Room.standingCall()
	}
}

// SetInView says whether the player can see the game on the table. What they can see needs no call.
func (t *Tracker) SetInView(inView bool) {
	for _, r := range t.rooms {
		r.inView = inView && r == t.onTable
		if !r.inView {
			continue
		}
		r.answered = r.standingCall()
		if r.ending != nil && r.ending.Game.State.ID == r.game.State.ID {
			r.ending = nil
		}
	}
}

// PresentElsewhere reports whether the player has the room's game on the table of another window or device.
func (r *Room) PresentElsewhere() bool {
	return r.Connected() && !r.present && r.seated() && r.state.Seats[r.game.Host].Present
}
