package playing

import (
	"merels/ai/solve"
	"merels/game/internal/moment"
	"merels/game/internal/seat"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

func (m *Mode) scene() boardview.Scene {
	s, players := m.position(), m.players()
	for _, side := range seat.Sides {
		s.Names[side] = players.Label(side)
		if m.match.Seats().IsBot(side) {
			s.Names[side] = m.needs.Kit.ShortLevel(m.match.Seats()[side].Level)
		}
	}
	if !m.match.Browsing() {
		s.Ending = table.Cause(m.match.State().Game)
	}
	return s
}

func (m *Mode) position() boardview.Scene {
	shown, near := m.match.Shown(), m.match.Game().Host
	if m.match.Browsing() || m.match.Seats().People() == 0 {
		return m.needs.Kit.StillScene(shown, near)
	}
	s, advice := table.OpenScene(m.needs.Kit, shown, near, m.match.Actor()), m.game.Adviser.Advice()
	s.Verdicts = verdicts(&m.needs.Table.View, shown, advice.Values)
	switch hint := advice.Hint; {
	case hint == nil:
	case shown.Takeable == 0:
		s.Hints = []boardview.Step{{From: hint.From, To: hint.To}}
	default:
		s.Hints = []boardview.Step{{From: rules.Hand, To: (hint.Takes & shown.Takeable).First()}}
	}
	return s
}

var verdictOf = map[solve.Value]boardview.Verdict{solve.Loss: boardview.Losing, solve.Draw: boardview.Drawing, solve.Win: boardview.Winning}

// verdicts marks what the next click would choose with the best that it can lead to.
func verdicts(view *boardview.View, m moment.Moment, values map[rules.Move]solve.Value) map[rules.Point]boardview.Verdict {
	marks := map[rules.Point]boardview.Verdict{}
	from, selected := view.Selected()
	for move, value := range values {
		var points rules.Points
		switch {
		case m.Takeable != 0:
			points = move.Takes & m.Takeable
		case selected && move.From == from, !selected && move.From == rules.Hand:
			points = move.To.Set()
		case !selected:
			points = move.From.Set()
		}
		for p := range points.All() {
			marks[p] = max(marks[p], verdictOf[value])
		}
	}
	return marks
}
