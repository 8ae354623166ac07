package online

import (
	"errors"
	"slices"
	"time"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match"
	"merels/game/internal/match/referee"
	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/record"
	"merels/game/rules"
)

// This file makes a room a [match.Session], and has the commands that only a live game has.

// The refusals that a command can get before it is sent.
var (
	ErrNoServer = errors.New("the server has not been reached")
	ErrDeclined = errors.New("that offer has been declined in this turn")
)

// Game implements [match.Session]. It is nil for a room that has not been heard of.
func (r *Room) Game() *savegame.Game { return r.game }

// Amend implements [match.Session]. It changes nothing, because all that is known of a live game comes from its server.
func (*Room) Amend(func(*savegame.Game)) {}

// Trouble implements [match.Session]. A live game has no bots.
func (*Room) Trouble() match.Trouble { return match.Trouble{} }

// Advance implements [match.Session].
func (r *Room) Advance(_ match.Conditions, now time.Time) time.Time { return r.update(now) }

// Send implements [match.Session]. A step is checked here first, so that a wrong one is explained at once.
func (r *Room) Send(side rules.Side, command referee.Command, now time.Time) error {
	switch c := command.(type) {
	case referee.Play:
		if err := r.game.State.MayMove(side); err != nil {
			return err
		}
		if r.SendingLastMove() {
			return referee.NoChange
		}
		// If the turn began before the launch, its length is not known, and none of it is put down to the network.
		think := min(now.Sub(r.turnAt), time.Hour)
		move := record.FormatMove(r.game.Rules().Board(), c.Move)
		return r.Command(protocol.Request{Type: protocol.Move, Move: move, Think: think.Milliseconds()}, now)
	case referee.Retract:
		return r.Command(protocol.Request{Type: protocol.Retract}, now)
	case referee.OfferDraw:
		return r.Command(protocol.Request{Type: protocol.Offer, What: protocol.Draw}, now)
	case referee.Resign:
		return r.Command(protocol.Request{Type: protocol.Resign}, now)
	}
	return referee.NoChange
}

// Command gives a command for the turn that is shown. It is stored, and is sent whenever there is a connection.
func (r *Room) Command(command protocol.Request, now time.Time) error {
	const mostPending = 16
	if r.client == nil || r.state == nil || r.failure != nil || len(r.pending) >= mostPending {
		return ErrNoServer
	}
	if last := len(r.pending) - 1; last >= 0 && r.pending[last].Type == command.Type && r.pending[last].Move == command.Move && r.pending[last].What == command.What {
		return referee.NoChange
	}
	if command.Type == protocol.Offer && r.Declined() == command.What && r.Offered() != command.What {
		return ErrDeclined
	}
	command.Turn = r.turn
	r.client.Command(command, now)
	r.syncFromClient(now)
	return nil
}

// Sending reports whether a command of one of some types has no answer yet. With no types, any command counts.
func (r *Room) Sending(types ...protocol.Type) bool {
	return slices.ContainsFunc(r.pending, func(c protocol.Request) bool { return types == nil || slices.Contains(types, c.Type) })
}

// SendingLastMove reports whether a move that would end the game is on its way. Such a move is not on the board,
// because only the server gives a result.
func (r *Room) SendingLastMove() bool {
	return slices.ContainsFunc(r.pending, func(c protocol.Request) bool {
		move, err := record.ParseMove(r.game.Rules().Board(), c.Move)
		if c.Type != protocol.Move || c.Turn != r.turn || err != nil {
			return false
		}
		turn, err := r.game.State.Game.Position().Begin(move)
		return err == nil && turn.Done()
	})
}

// Offered returns the opponent's offer, if one stands and has not been answered by a command that is on its way.
func (r *Room) Offered() protocol.Proposal {
	if !r.Connected() || !r.seated() || r.Sending(protocol.Accept, protocol.Decline, protocol.Move) {
		return ""
	}
	return r.state.Seats[r.game.Host.Other()].Offer
}

// Declined returns the player's own offer that has been turned down in the turn that is shown, if there is one.
func (r *Room) Declined() protocol.Proposal {
	if r.state == nil || r.state.Turn != r.turn {
		return ""
	}
	return r.state.Seats[r.game.Host].Declined
}

// ClaimAt returns when the win can be claimed from a mover who has left, or the zero time.
func (r *Room) ClaimAt() time.Time {
	return r.deadline(func(s *protocol.State) *int64 { return s.ClaimIn })
}

// CallOffAt returns when the server calls the game off for want of a first move, or the zero time.
func (r *Room) CallOffAt() time.Time {
	return r.deadline(func(s *protocol.State) *int64 { return s.CallOffIn })
}

func (r *Room) deadline(milliseconds func(*protocol.State) *int64) time.Time {
	if !r.Connected() || r.state.Turn != r.turn || milliseconds(r.state) == nil {
		return time.Time{}
	}
	_, received := r.client.State()
	return received.Add(protocol.Milliseconds(*milliseconds(r.state)))
}

// News returns the cries and the refusals since the last call.
func (r *Room) News() []client.News {
	if r.client == nil {
		return nil
	}
	return r.client.News()
}

// Cry says one of the [protocol.Cries].
func (r *Room) Cry(cry string) {
	if r.client != nil {
		r.client.Cry(cry)
	}
}

// Abandon takes the room's game out of My games, and resigns it or withdraws its invitation as soon as the server can
// be reached. It reports false if there is no such game to give up.
func (r *Room) Abandon() bool {
	if r.client == nil || !r.unfinished() {
		return false
	}
	r.ticket.Leaving, r.ending = r.game.State.ID, nil
	r.store()
	r.tracker.library.WithdrawLive(r.game.State.ID, nil)
	r.tracker.changes++
	// The server is told only once that is stored, or another window would hear of the end and list the game again.
	r.leaveAt = r.tracker.now.Add(time.Minute)
	r.tracker.store.Fetch(func() func() { return func() { r.leaveAt = time.Time{} } })
	return true
}

func (r *Room) leaving() bool { return r.unfinished() && r.ticket.Leaving == r.game.State.ID }

// leave gives the command that an abandoned game needs. It does so anew until the game is gone, because the game may
// have begun, or the command may have been refused, in the meantime.
func (r *Room) leave(now time.Time) {
	const pause = 2 * time.Second
	if !r.leaving() || !r.Connected() || r.Sending() || now.Before(r.leaveAt) {
		return
	}
	command := protocol.Request{Type: protocol.Resign}
	if r.state.Waiting {
		command.Type = protocol.Cancel
	}
	r.leaveAt = now.Add(pause)
	_ = r.Command(command, now) // The room is connected, and nothing else is pending.
}

func (r *Room) nextLeaving(now time.Time) time.Time {
	if r.leaving() && r.leaveAt.After(now) {
		return r.leaveAt
	}
	return time.Time{}
}
