package moment

import (
	"errors"

	"merels/game/rules"
)

// ErrStuck is the answer to picking up a man that cannot move.
var ErrStuck = errors.New("the man has nowhere to go")

// Try returns the turn after a player's step, or says why there can be none. While a take is owed, the step's end
// is the man to take. A step from a point to itself is an attempt to pick up the man there.
func (m Moment) Try(step rules.Move) (rules.Turn, error) {
	p := m.Position
	switch {
	case m.Outcome.Over():
		return rules.Turn{}, &rules.IllegalMoveError{Rule: rules.GameOver}
	case m.Turn != nil:
		return m.Turn.Take(step.To)
	case step.From == rules.Hand && p.InHand(p.Turn()) == 0 && !p.Empty().Has(step.To):
		step.From = step.To
	}
	turn, err := p.Begin(step)
	var illegal *rules.IllegalMoveError
	if step.From == step.To && errors.As(err, &illegal) && illegal.Rule == rules.PointOccupied {
		return turn, ErrStuck
	}
	return turn, err
}

// MayTake returns why a man cannot be taken now, or nil.
func (m Moment) MayTake(man rules.Point) error {
	if m.Turn == nil {
		return &rules.IllegalMoveError{Rule: rules.NoTakeOwed, At: man, Board: m.Rules().Board()}
	}
	_, err := m.Turn.Take(man)
	return err
}
