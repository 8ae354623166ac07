// Package room is a live game on a server: its two seats, its watchers and its referee. It trusts no message, and tells
// nobody of a change before that is stored. It has no goroutine, reads no clock, and knows no network.
package room

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

const cryEvery = 2 * time.Second

// Peer is a connection. Neither method may wait.
type Peer interface {
	Send(protocol.Message)
	// Close hangs up, after what has been sent.
	Close()
}

// Needs is what a room is handed.
type Needs struct {
	Code  string
	Store Store
	// Admit decides whether a peer may create the game.
	Admit func(Peer) error
	Toss  func() bool
}

// Room is not safe for concurrent use.
type Room struct {
	needs   Needs
	series  *series // nil if there is no such game
	number  int
	members []*member

	turnSince time.Time // when the turn began, or the clocks were last let go
	awaySince time.Time // the same, or when the mover left, if that was later
	savedAt   time.Time
	criedAt   [2]time.Time
	// The clocks are held until the players are back or it is returnBy, and from a failed save until one that works.
	returnBy, retryAt time.Time
}

// Open returns the room that was stored as data, or with nil one that is yet to be created.
func Open(needs Needs, data []byte, now time.Time) (*Room, error) {
	r := &Room{needs: needs, number: 1}
	if data == nil {
		return r, nil
	}
	s, err := readSeries(data)
	if err != nil {
		return nil, fmt.Errorf("the room %s: %w", needs.Code, err)
	}
	r.series = &s
	r.awaitPlayers(now, now)
	return r, nil
}

// Idle reports whether the room can be dropped from memory, because nobody is in it and no time is counting.
func (r *Room) Idle() bool { return len(r.members) == 0 && (r.series == nil || !r.series.onTheClock()) }

// Hear takes a peer's message. A peer's first must be a hello.
func (r *Room) Hear(peer Peer, request protocol.Request, now time.Time) {
	wasMember := r.member(peer) != nil
	r.advance(now)
	m := r.member(peer)
	if m == nil {
		if !wasMember {
			r.greet(peer, request, now)
		}
		return
	}
	m.heard = now
	switch request.Type {
	case protocol.Hello:
		r.tell(m, r.state(now))
	case protocol.Pong:
		if request.Number != r.number {
			r.tell(m, r.state(now))
		}
	case protocol.Cry:
		r.cry(m, request.Cry, now)
	default:
		if err := r.command(m, request, now); err != nil {
			peer.Send(refusal(request.ID, err))
		}
	}
}

func refusal(id int, err error) protocol.Message {
	m := protocol.Message{Type: protocol.Refused, ID: id, Reason: protocol.NotAllowed}
	errors.As(err, &m.Reason)
	if err.Error() != string(m.Reason) {
		m.Detail = err.Error()
	}
	return m
}

func (r *Room) command(m *member, request protocol.Request, now time.Time) error {
	side, seated := r.series.sideOf(m.key)
	switch claimAt := r.claimAt(); {
	case !seated:
		return protocol.NotSeated
	case request.ID <= r.series.Players[side].Acked: // the answer must have been lost
		r.tell(m, r.state(now))
		return nil
	case request.Type == protocol.Cancel || request.Type == protocol.Resign && r.series.unplayed():
		return r.cancel(side, request.Turn, now)
	case request.Type == protocol.Claim && r.series.unplayed():
		return errors.New("a game has no loser until both players have moved")
	case request.Type == protocol.Claim && (claimAt.IsZero() || now.Before(claimAt) || side == r.series.game.Mover()):
		return errors.New("the other player has not been away for long enough")
	}
	next := *r.series
	if err := next.command(side, request, now); err != nil {
		return err
	}
	err := r.commit(next, now)
	r.broadcast(now)
	return err
}

// cancel withdraws an invitation, or calls off a game in which both players have not yet moved.
func (r *Room) cancel(side rules.Side, turn int, now time.Time) error {
	switch s := r.series; {
	case s.waiting():
		return r.close(closure{Why: protocol.Withdrawn, By: &side}, now)
	case s.game.Over():
		return errors.New("the game is over")
	case !s.unplayed():
		return errors.New("both players have moved")
	case s.Round > 1 && turn < s.RoundTurn:
		return protocol.Stale
	}
	return r.close(closure{Why: protocol.CalledOff, By: &side}, now)
}

// close ends the room. It stays on the disk for a while, so that whoever comes later can be told why.
func (r *Room) close(why closure, now time.Time) error {
	next := *r.series
	next.Closed = &why
	if err := r.commit(next, now); err != nil {
		r.broadcast(now) // the clocks may now be held
		return err
	}
	for _, m := range r.members {
		r.tellClosed(m)
	}
	r.members, r.returnBy = nil, time.Time{}
	return nil
}

// Expire tells the room that the store has deleted it.
func (r *Room) Expire() {
	for _, m := range r.members {
		dismiss(m.peer, refusal(0, protocol.NoSuchGame))
	}
	*r = Room{needs: r.needs, number: r.number}
}

// commit makes a change count, if it can be stored.
func (r *Room) commit(next series, now time.Time) error {
	next.lapseOffers(r.present)
	if r.needs.Store.Save(next.record(r.needs.Code, now)) != nil {
		r.holdForDisk(now)
		return protocol.Storage
	}
	if r.series == nil || next.Turn != r.series.Turn || next.waiting() != r.series.waiting() || !r.retryAt.IsZero() {
		r.turnSince, r.awaySince = now, now
	}
	r.series, r.savedAt, r.retryAt = &next, now, time.Time{}
	r.series.hold(r.held(), now)
	return nil
}

func (r *Room) cry(m *member, cry string, now time.Time) {
	side, seated := r.series.sideOf(m.key)
	outcome := r.series.game.Game.Outcome()
	known := slices.Contains(protocol.Cries, cry) || slices.Contains(protocol.Taunts, cry) && outcome.Won() && outcome.Winner == side
	if !seated || !known || now.Sub(r.criedAt[side]) < cryEvery {
		m.peer.Send(protocol.Message{Type: protocol.Ping}) // so that whoever speaks also hears
		return
	}
	r.criedAt[side] = now
	for _, listener := range r.members {
		listener.peer.Send(protocol.Message{Type: protocol.Cry, Cry: cry, Side: new(int(side))})
	}
}

// Shut stores the clocks as they stand, and hangs up on everybody.
func (r *Room) Shut(now time.Time) (err error) {
	if r.series != nil && !r.series.game.Clock.Deadline().IsZero() {
		r.series.flag(now)
		r.series.hold(true, now)
		err = r.needs.Store.Save(r.series.record(r.needs.Code, now))
	}
	r.hangUp()
	*r = Room{needs: r.needs}
	return err
}
