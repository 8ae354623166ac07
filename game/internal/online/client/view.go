package client

import (
	"time"

	"merels/game/internal/clock"
	"merels/game/internal/online/protocol"
	"merels/game/internal/referee"
	"merels/game/record"
	"merels/game/rules"
)

// View is the game as its player should see it: the server's, with their own steps that are still on their way.
type View struct {
	Game referee.Snapshot
	Turn int // that the next command is meant for
}

// View needs a state. A move that would end the game is left out, because only the server gives a result.
func (c *Client) View() (View, error) {
	s := c.state
	game, err := s.Game.Snapshot(s.Setup, protocol.GameID(c.link.Code, s.Round, s.Game.Started))
	if err != nil {
		return View{}, err
	}
	if s.Running {
		game.Clock = game.Clock.Start(c.received)
	}
	game.Paused = !s.Running && game.Game.Len() > 1
	v := View{game, s.Turn}
	for _, command := range c.pending {
		if next, ok := v.after(rules.Side(s.You), command, c.received); ok && !next.Game.Over() && s.You != protocol.Watcher {
			v = next
		}
	}
	return v, nil
}

func (v View) after(side rules.Side, command protocol.Request, received time.Time) (View, bool) {
	var step referee.Command = referee.Retract{}
	move, err := record.ParseMove(v.Game.Game.Position().Rules().Board(), command.Move)
	switch {
	case command.Turn != v.Turn:
		return v, false
	case command.Type == protocol.Move && err == nil:
		step = referee.Play{Move: move, ThinkTime: clock.Longest}
	case command.Type != protocol.Retract:
		return v, false
	}
	game := v.Game
	game.Clock.Lag = clock.Times{clock.Longest, clock.Longest} // only the server says that a flag has fallen
	r := referee.New(game)
	if _, err := r.Apply(side, step, latest(received, command.Given)); err != nil {
		return v, false
	}
	next := View{r.Snapshot(), v.Turn + r.Snapshot().Game.Len() - game.Game.Len()}
	next.Game.Clock.Lag = clock.Times{}
	return next, true
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
