package moment

import (
	"errors"

	"merels/game/rules"
)

var (
	// ErrStuck is the answer to picking up a man that cannot move. It is joined with any rule that holds it.
	ErrStuck = errors.New("the man has nowhere to go")
	// ErrNoFlying is joined with a refusal that would not have come in a game with flying.
	ErrNoFlying = errors.New("men do not fly in this game")
)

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
	switch rule := violation(err); {
	case rule == rules.PointOccupied && step.From == step.To:
		err = errors.Join(ErrStuck, obstacle(p, step.From))
	case rule != rules.NotAdjacent:
		return turn, err
	}
	if p.Left(p.Turn()) == 3 && !p.Rules().Flying() {
		err = errors.Join(err, ErrNoFlying)
	}
	return turn, err
}

// obstacle returns a rule that keeps a man from a point which it seems able to reach, or nil.
func obstacle(p rules.Position, from rules.Point) error {
	for to := range p.Empty().All() {
		_, err := p.Begin(rules.Move{From: from, To: to})
		if err != nil && violation(err) != rules.NotAdjacent {
			return err
		}
	}
	return nil
}

// Blocker returns the rule that forbids a blocked player's hop, or 0 if there is none to forbid.
func (m Moment) Blocker() rules.Violation {
	if m.Outcome.Reason != rules.Blocked {
		return 0
	}
	// A game that has ended refuses every step alike. With men in hand, it would go on.
	set, err := m.Rules().With("place=any-time,fly=off")
	if err != nil {
		return 0
	}
	mover := m.Position.Turn()
	theirs := m.Men[mover.Other()]
	for from := range m.Men[mover].All() {
		trial, err := set.Position(rules.Setup{Men: [2]rules.Points{from.Set(), theirs}, Hand: [2]int{2, m.Hand[mover.Other()]}})
		for to := range m.Position.Empty().All() {
			if hop := (rules.Move{From: from, To: to}); err == nil && trial.Jumped(hop)&theirs != 0 {
				_, refusal := trial.Begin(hop)
				return violation(refusal)
			}
		}
	}
	return 0
}

// violation returns the rule that an error names, or 0.
func violation(err error) rules.Violation {
	var illegal *rules.IllegalMoveError
	if !errors.As(err, &illegal) {
		return 0
	}
	return illegal.Rule
}

// MayTake returns why a man cannot be taken now, or nil.
func (m Moment) MayTake(man rules.Point) error {
	if m.Turn == nil {
		return &rules.IllegalMoveError{Rule: rules.NoTakeOwed, At: man, Board: m.Rules().Board()}
	}
	_, err := m.Turn.Take(man)
	return err
}
