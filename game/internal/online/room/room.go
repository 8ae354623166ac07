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

const (
	// claimAfter is how long a player must have been away on their own turn.
	claimAfter = time.Minute
	// returnWithin is how long the clocks wait for the players after a restart.
	returnWithin = 30 * time.Second
	retryAfter   = 2 * time.Second
	cryEvery     = 2 * time.Second

	mostWatchers = 200
	mostPerSeat  = 8
)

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

	// awaySince is when the mover's absence, or their turn, began.
	awaySince time.Time
	criedAt   [2]time.Time
	// The clocks are held until the players are back or it is returnBy, and from a failed save until one that works.
	returnBy, retryAt time.Time
}

type member struct {
	peer          Peer
	key           key // "" for a watcher
	peek          bool
	heard, pinged time.Time
}

// Open returns the room that was stored as data, or with nil one that is yet to be created.
func Open(needs Needs, data []byte, now time.Time) (*Room, error) {
	r := &Room{needs: needs, awaySince: now, number: 1}
	if data == nil {
		return r, nil
	}
	s, err := readSeries(data)
	if err != nil {
		return nil, fmt.Errorf("the room %s: %w", needs.Code, err)
	}
	r.series = &s
	if s.game.Clock.Control.Timed() && !s.game.Over() {
		s.hold(true, now)
		r.returnBy = now.Add(returnWithin)
	}
	return r, nil
}

// Idle reports whether the room has nothing that is not stored.
func (r *Room) Idle() bool {
	return len(r.members) == 0 && (r.series == nil || r.series.game.Clock.Deadline().IsZero() && r.returnBy.IsZero() && r.retryAt.IsZero())
}

// Hear takes a peer's message. A peer's first must be a hello.
func (r *Room) Hear(peer Peer, request protocol.Request, now time.Time) {
	r.advance(now)
	i := slices.IndexFunc(r.members, func(m *member) bool { return m.peer == peer })
	if i < 0 {
		if err := r.greet(peer, request, now); err != nil {
			peer.Send(refusal(0, err))
			peer.Close()
		}
		return
	}
	m := r.members[i]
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

func (r *Room) greet(peer Peer, hello protocol.Request, now time.Time) error {
	newcomer := player{Key: keyOf(r.needs.Code, hello.Secret), Name: protocol.CleanName(hello.Name)}
	switch {
	case hello.Type != protocol.Hello:
		return fmt.Errorf("%w: the first message is a hello", protocol.Malformed)
	case hello.Version != protocol.Version:
		return fmt.Errorf("%w: this server speaks version %d", protocol.OtherVersion, protocol.Version)
	case newcomer.Key == "" && (hello.Create != nil || hello.Join):
		return fmt.Errorf("%w: a seat needs a secret of 22 to 128 characters", protocol.Malformed)
	}
	if err := r.seat(peer, newcomer, hello, now); err != nil {
		return err
	}
	m := &member{peer: peer, peek: hello.Peek, heard: now}
	most := mostWatchers
	if _, seated := r.series.sideOf(newcomer.Key); seated {
		m.key, most = newcomer.Key, mostPerSeat
	}
	if r.count(func(other *member) bool { return other.key == m.key }) >= most {
		return protocol.Busy
	}
	r.members = append(r.members, m)
	if !r.returnBy.IsZero() && r.present(rules.First) && r.present(rules.Second) {
		r.returnBy = now
		r.advance(now)
	} else {
		r.broadcast(now)
	}
	return nil
}

// seat creates or joins the game, if a hello asks for that and has not done so already.
func (r *Room) seat(peer Peer, newcomer player, hello protocol.Request, now time.Time) error {
	if r.series == nil && hello.Create == nil {
		return protocol.NoSuchGame
	}
	if r.series == nil {
		created, err := newSeries(*hello.Create, newcomer, now)
		if err != nil {
			return fmt.Errorf("%w: %w", protocol.BadSetup, err)
		}
		if err := r.needs.Admit(peer); err != nil {
			return err
		}
		return r.commit(created, now)
	}
	switch _, seated := r.series.sideOf(newcomer.Key); {
	case seated:
	case hello.Create != nil:
		return protocol.CodeTaken
	case hello.Join && r.series.waiting():
		next := *r.series
		next.join(newcomer, r.needs.Toss())
		return r.commit(next, now)
	}
	return nil
}

func (r *Room) command(m *member, request protocol.Request, now time.Time) error {
	side, seated := r.series.sideOf(m.key)
	switch wait, claimable := r.claimIn(now); {
	case !seated:
		return protocol.NotSeated
	case request.ID <= r.series.Players[side].Acked: // the answer must have been lost
		r.tell(m, r.state(now))
		return nil
	case request.Type == protocol.Cancel:
		return r.cancel()
	case request.Type == protocol.Claim && (!claimable || wait > 0 || side == r.series.game.Mover()):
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

func (r *Room) cancel() error {
	if !r.series.waiting() {
		return errors.New("the game has begun")
	}
	if r.needs.Store.Delete(r.needs.Code) != nil {
		return protocol.Storage
	}
	r.end()
	return nil
}

func (r *Room) end() {
	for _, m := range r.members {
		m.peer.Send(refusal(0, protocol.NoSuchGame))
		m.peer.Close()
	}
	*r = Room{needs: r.needs, number: r.number}
}

// commit makes a change count, if it can be stored. If not, the clocks stop, because nobody can move.
func (r *Room) commit(next series, now time.Time) error {
	next.Changed = now.Unix()
	if r.needs.Store.Save(next.record(r.needs.Code, now)) != nil {
		if r.series != nil && !r.series.game.Clock.Deadline().IsZero() || !r.retryAt.IsZero() {
			r.series.hold(true, now)
			r.retryAt = now.Add(retryAfter)
		}
		return protocol.Storage
	}
	if r.series == nil || next.Turn != r.series.Turn || next.waiting() != r.series.waiting() || !r.retryAt.IsZero() {
		r.awaySince = now
	}
	r.series, r.retryAt = &next, time.Time{}
	r.series.hold(!r.returnBy.IsZero(), now)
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

// Leave is told of a connection that has ended.
func (r *Room) Leave(peer Peer, now time.Time) {
	i := slices.IndexFunc(r.members, func(m *member) bool { return m.peer == peer })
	if i < 0 {
		return
	}
	m := r.members[i]
	r.members = slices.Delete(r.members, i, i+1)
	if m.peek {
		return
	}
	if m.key == r.series.Players[r.series.game.Mover()].Key {
		r.awaySince = now
	}
	r.broadcast(now)
}

// Tick does what time alone brings about. It returns when it should next be called, or the zero time.
func (r *Room) Tick(now time.Time) time.Time {
	r.advance(now)
	if r.series == nil {
		return time.Time{}
	}
	next := r.series.expires()
	consider := func(t time.Time) {
		if t.After(now) && t.Before(next) {
			next = t
		}
	}
	for _, m := range slices.Clone(r.members) {
		switch silence := now.Sub(m.heard); {
		case silence >= protocol.DropAfter:
			m.peer.Close()
			r.Leave(m.peer, now)
			continue
		case silence >= protocol.PingAfter && now.Sub(m.pinged) >= protocol.PingAfter:
			m.pinged = now
			m.peer.Send(protocol.Message{Type: protocol.Ping})
		}
		consider(m.heard.Add(protocol.PingAfter))
		consider(m.pinged.Add(protocol.PingAfter))
		consider(m.heard.Add(protocol.DropAfter))
	}
	consider(r.series.game.Clock.Deadline())
	consider(r.returnBy)
	consider(r.retryAt)
	return next
}

func (r *Room) advance(now time.Time) {
	if r.series == nil {
		return
	}
	next := *r.series
	switch {
	case !now.Before(r.series.expires()):
		r.end() // whoever keeps the store sweeps it
		return
	case !r.returnBy.IsZero() && !now.Before(r.returnBy):
		r.returnBy, r.awaySince = time.Time{}, now
		r.series.hold(!r.retryAt.IsZero(), now)
	case now.Before(r.retryAt):
		return
	case next.flag(now) || !r.retryAt.IsZero():
		if r.commit(next, now) != nil {
			return
		}
	default:
		return
	}
	r.broadcast(now)
}

// Shut stores the clocks as they stand, and hangs up on everybody.
func (r *Room) Shut(now time.Time) (err error) {
	if r.series != nil && !r.series.game.Clock.Deadline().IsZero() {
		r.series.flag(now)
		r.series.hold(true, now)
		err = r.needs.Store.Save(r.series.record(r.needs.Code, now))
	}
	for _, m := range r.members {
		m.peer.Close()
	}
	*r = Room{needs: r.needs}
	return err
}
