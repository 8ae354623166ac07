package room

import (
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

func (r *Room) count(test func(*member) bool) (count int) {
	for _, m := range r.members {
		if test(m) {
			count++
		}
	}
	return count
}

func (r *Room) present(side rules.Side) bool {
	own := r.series.Players[side].Key
	return own != "" && r.count(func(m *member) bool { return m.key == own && !m.peek }) > 0
}

// claimIn returns how long it is until the mover, who is away, can be claimed against.
func (r *Room) claimIn(now time.Time) (wait time.Duration, claimable bool) {
	game := r.series.game
	claimable = game.Clock.Control.Timed() && !game.Over() && !game.Paused && !r.series.waiting() && !r.present(game.Mover())
	return max(claimAfter-now.Sub(r.awaySince), 0), claimable
}

func (r *Room) state(now time.Time) protocol.State {
	s := r.series
	state := protocol.State{
		Number: r.number, You: protocol.Watcher, Setup: s.Setup, Waiting: s.waiting(), Host: int(s.Host), Round: s.Round, Turn: s.Turn,
		Game: protocol.GameOf(s.game, s.started, now), Running: s.game.Clock.Running(s.game.Mover()),
		Watchers: r.count(func(m *member) bool { return m.key == "" && !m.peek }),
	}
	for side, p := range s.Players {
		state.Seats[side] = protocol.Seat{Name: p.Name, Present: r.present(rules.Side(side)), Score: p.Score, Offer: p.Offer, Declined: p.Declined}
	}
	if wait, claimable := r.claimIn(now); claimable {
		state.ClaimIn = new((wait + time.Millisecond - 1).Milliseconds())
	}
	return state
}

func (r *Room) tell(m *member, state protocol.State) {
	if side, seated := r.series.sideOf(m.key); seated {
		state.You, state.Acked = int(side), r.series.Players[side].Acked
	}
	m.peer.Send(protocol.Message{Type: protocol.Update, State: &state})
}

// broadcast begins with the mover, whose clock is running.
func (r *Room) broadcast(now time.Time) {
	r.number++
	state, mover := r.state(now), r.series.Players[r.series.game.Mover()].Key
	for _, first := range []bool{true, false} {
		for _, m := range r.members {
			if m.key == mover == first {
				r.tell(m, state)
			}
		}
	}
}
