package online

import (
	"errors"
	"slices"
	"time"

	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/internal/referee"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/record"
	"merels/game/rules"
)

// ErrConnecting is the answer to a command before the server has been heard from.
var ErrConnecting = errors.New("the server has not been reached yet")

// Session is a play.Session whose referee is a server's.
type Session struct {
	service *Service
	link    protocol.Link
	ticket  Ticket
	client  *client.Client // nil until the ticket has been read
	failure error
	closed  bool

	state   *protocol.State // that view was made from
	view    client.View
	turnAt  time.Time // when the turn that is shown began
	changed bool

	// Follow is given the game each time that it changes.
	Follow func(savegame.Game, time.Time)
}

// Open returns the session of a game that this device has a ticket for. With peek it does not count as being there.
func (s *Service) Open(link protocol.Link, peek bool) *Session {
	session := &Session{service: s, link: link}
	s.Ticket(link, false, func(t Ticket, err error) {
		session.ticket, session.failure = t, err
		if err == nil && !session.closed {
			session.client = s.Connect(link, t, protocol.Request{Peek: peek})
		}
	})
	return session
}

// Link returns the room's.
func (s *Session) Link() protocol.Link { return s.link }

// State returns the room as it was last heard of, or nil.
func (s *Session) State() *protocol.State { return s.state }

// Connected reports whether the state is being kept up to date.
func (s *Session) Connected() bool { return s.client != nil && s.client.Connected() }

// Struggling reports whether there is no connection, for longer than a moment.
func (s *Session) Struggling() bool { return s.client != nil && s.client.Failures() > 1 }

// Refusal returns the reason that the server last gave for hanging up, or "".
func (s *Session) Refusal() protocol.Refusal {
	if s.client == nil {
		return ""
	}
	refusal, _ := s.client.Refusal()
	return refusal.Reason
}

// Failure returns why the session has ended, or nil.
func (s *Session) Failure() error { return s.failure }

// Gone reports whether there is no way back to the room.
func (s *Session) Gone() bool {
	return errors.Is(s.failure, protocol.NoSuchGame) || errors.Is(s.failure, ErrNoTicket)
}

// Sending reports whether a command of some type, or with none of any type, has no answer yet.
func (s *Session) Sending(types ...protocol.Type) bool {
	return slices.ContainsFunc(s.ticket.Pending, func(r protocol.Request) bool { return types == nil || slices.Contains(types, r.Type) })
}

// ClaimAt returns when the win can be claimed from a mover who has left, or the zero time.
func (s *Session) ClaimAt() time.Time {
	if !s.Connected() || s.state == nil || s.state.ClaimIn == nil {
		return time.Time{}
	}
	_, received := s.client.State()
	return received.Add(protocol.Milliseconds(*s.state.ClaimIn))
}

// News is [client.Client.News].
func (s *Session) News() []protocol.Message {
	if s.client == nil {
		return nil
	}
	return s.client.News()
}

// Cry says one of the [protocol.Cries].
func (s *Session) Cry(cry string) {
	if s.client != nil {
		s.client.Cry(cry)
	}
}

// Check is [client.Client.Check].
func (s *Session) Check(now time.Time) {
	if s.client != nil {
		s.client.Check(now)
	}
}

// Close hangs up. What has not been answered stays in the ticket.
func (s *Session) Close() {
	s.closed = true
	if s.client != nil {
		s.client.Close()
	}
}

// Send implements play.Session. A step is checked here first, so that a wrong one is explained at once.
func (s *Session) Send(side rules.Side, command referee.Command, now time.Time) error {
	if s.state == nil {
		return ErrConnecting
	}
	switch c := command.(type) {
	case referee.Play:
		if err := s.view.Game.MayMove(side); err != nil {
			return err
		}
		move := record.FormatMove(s.view.Game.Game.Position().Rules().Board(), c.Move)
		return s.Command(protocol.Request{Type: protocol.Move, Move: move, Think: now.Sub(s.turnAt).Milliseconds()}, now)
	case referee.Retract:
		return s.Command(protocol.Request{Type: protocol.Retract}, now)
	case referee.OfferDraw:
		return s.Command(protocol.Request{Type: protocol.Offer, What: protocol.Draw}, now)
	case referee.Resign:
		return s.Command(protocol.Request{Type: protocol.Resign}, now)
	}
	return referee.NoChange
}

// Command gives one for the turn that is shown, unless the same is on its way.
func (s *Session) Command(command protocol.Request, now time.Time) error {
	const mostPending = 16
	pending := s.ticket.Pending
	command.Turn, command.Given = s.view.Turn, now
	if s.state == nil || s.failure != nil || len(pending) >= mostPending {
		return ErrConnecting
	}
	if last := len(pending) - 1; last >= 0 && pending[last].Type == command.Type && pending[last].Move == command.Move && pending[last].What == command.What {
		return referee.NoChange
	}
	s.client.Command(command, now)
	s.notePending()
	return nil
}

// Poll implements play.Session. It has no events: each change goes whole to [Session.Follow].
func (s *Session) Poll(now time.Time) ([]referee.Event, time.Time) {
	if s.client == nil || s.failure != nil || s.closed {
		return nil, time.Time{}
	}
	next := s.client.Poll(now)
	s.notePending()
	if state, _ := s.client.State(); state != nil && (state != s.state || s.changed) {
		s.refresh(state, now)
	}
	if refusal, ended := s.client.Refusal(); ended && s.failure == nil {
		s.failure = refusal.Reason
	}
	return nil, next
}

func (s *Session) notePending() {
	if pending := s.client.Pending(); !slices.Equal(pending, s.ticket.Pending) {
		s.ticket.Pending, s.changed = pending, true
		s.service.Keep(s.link, s.ticket)
	}
}

func (s *Session) refresh(state *protocol.State, now time.Time) {
	view, err := s.client.View()
	if err != nil {
		s.failure = err
		s.client.Close()
		return
	}
	if s.state == nil || view.Turn != s.view.Turn {
		s.turnAt = now
	}
	if s.state == nil { // nothing is known of the thought before, so none of it is put down to lag
		s.turnAt = now.Add(-time.Hour)
	}
	s.state, s.view, s.changed = state, view, false
	s.Follow(GameOf(s.link, state, view.Game), now)
}

// GameOf returns a room's game as it is kept.
func GameOf(link protocol.Link, state *protocol.State, game referee.Snapshot) savegame.Game {
	var seats seat.Pair
	for side, s := range state.Seats {
		seats[side] = seat.Seat{Kind: seat.Remote, Name: protocol.CleanName(s.Name)}
	}
	near := rules.Side(state.Host)
	if state.You != protocol.Watcher {
		near = rules.Side(state.You)
		seats[near].Kind = seat.Person
	}
	return savegame.NewOnline(game, seats, near, savegame.Online{Link: link.String(), Waiting: state.Waiting}, time.Unix(state.Game.Started, 0))
}
