package play

import "merels/game/rules"

// CanUndo reports whether a person has anything to take back.
func (m *Match) CanUndo() bool {
	_, found := m.lastHumanTurn()
	return found || m.seats.Humans() > 0 && (m.game.Outcome().Declared() || m.turn != nil && m.HumanToMove())
}

// Undo takes back a half-made move, or an end that was declared, or else goes back to a person's last turn.
func (m *Match) Undo() {
	if !m.CanUndo() {
		return
	}
	halfMade := m.turn != nil && m.HumanToMove()
	m.Interrupt()
	m.turn = nil
	if !halfMade {
		m.undos++
		if m.future == nil {
			m.future = m.game.Clone()
		}
		moves, _ := m.lastHumanTurn()
		if m.game.Outcome().Declared() {
			moves = m.game.Len()
			if outcome := m.game.Outcome(); outcome.Reason == rules.OutOfTime {
				m.clock.left[outcome.Winner.Other()] = secondWind
			}
			m.game.Undo()
		}
		for m.game.Len() > moves {
			m.game.Undo()
		}
	}
	m.noteChange()
}

func (m *Match) lastHumanTurn() (moves int, found bool) {
	for i := m.game.Len() - 1; i >= max(m.game.Len()-2, 0); i-- {
		if m.seats.Levels[m.game.At(i).Turn()] == Human {
			return i, true
		}
	}
	return 0, false
}

// CanRedo reports whether anything has been taken back, with no move made since.
func (m *Match) CanRedo() bool { return m.future != nil }

// Redo makes again what the last undo took back.
func (m *Match) Redo() {
	if m.future == nil {
		return
	}
	m.Interrupt()
	if m.game.Len() == m.future.Len() {
		*m.game = *m.future
	}
	for m.game.Len() < m.future.Len() && m.game.PlayOn(m.future.Move(m.game.Len())) == nil && !m.HumanToMove() {
		continue
	}
	if m.game.Len() == m.future.Len() && m.game.Outcome() == m.future.Outcome() {
		m.future = nil
	}
	m.noteChange()
}

// Browse shows the position after a number of moves. The game itself goes on.
func (m *Match) Browse(moves int) { m.behind = m.game.Len() - min(max(moves, 0), m.game.Len()) }

// Browsing reports whether an earlier position is shown.
func (m *Match) Browsing() bool { return m.behind > 0 }

// Shown returns the moment that the player is looking at.
func (m *Match) Shown() Moment {
	if m.behind > 0 {
		return momentAt(m.game, m.game.Len()-m.behind, nil)
	}
	return m.Live()
}

// Live returns the game as it stands.
func (m *Match) Live() Moment {
	now := momentAt(m.game, m.game.Len(), m.turn)
	now.Outcome, now.Hint, now.Repeated = m.game.Outcome(), m.hint, m.game.Occurrences() == 2
	now.Slow = m.slow
	if m.Marks {
		now.Values = m.values
	}
	return now
}
