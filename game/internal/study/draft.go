package study

import "merels/game/rules"

// Draft is a position that is being set up, and may not be legal yet. It is a value: its methods return a changed copy.
type Draft struct {
	Rules *rules.Set
	Setup rules.Setup

	// fromHand has the men that return to their side's hand when they are taken off the board.
	fromHand rules.Points
}

// DraftOf starts a draft from a position. If men are still being placed, a man that is taken off returns to the hand.
func DraftOf(p rules.Position) Draft {
	d := Draft{Rules: p.Rules(), Setup: rules.Setup{Turn: p.Turn()}}
	for _, side := range []rules.Side{rules.First, rules.Second} {
		d.Setup.Men[side], d.Setup.Hand[side] = p.Men(side), p.InHand(side)
	}
	if d.Setup.Hand != [2]int{} {
		d.fromHand = p.Men(rules.First) | p.Men(rules.Second)
	}
	return d
}

// Position returns the position that has been set up, or a [*rules.PositionError] if no game can start from it.
func (d Draft) Position() (rules.Position, error) { return d.Rules.Playable(d.Setup) }

// Taken returns how many of a side's men are neither on the board nor in hand.
func (d Draft) Taken(side rules.Side) int { return max(d.spare(side), 0) }

func (d Draft) spare(side rules.Side) int {
	return d.Rules.Men() - d.Setup.Men[side].Count() - d.Setup.Hand[side]
}

// Toggle puts a side's man on a point, replacing any enemy man. If the side has a man there already, Toggle removes the
// man.
func (d Draft) Toggle(side rules.Side, p rules.Point) Draft {
	had := d.Setup.Men[side].Has(p)
	d = d.takeOff(p)
	if had {
		return d
	}
	if d.spare(side) <= 0 && d.Setup.Hand[side] > 0 {
		d.Setup.Hand[side]--
		d.fromHand |= p.Set()
	}
	d.Setup.Men[side] |= p.Set()
	return d
}

func (d Draft) takeOff(p rules.Point) Draft {
	for _, side := range []rules.Side{rules.First, rules.Second} {
		if !d.Setup.Men[side].Has(p) {
			continue
		}
		d.Setup.Men[side] &^= p.Set()
		if d.fromHand.Has(p) && d.spare(side) > 0 {
			d.Setup.Hand[side]++
		}
	}
	d.fromHand &^= p.Set()
	return d
}

// Cleared returns the draft with no man on the board or in hand.
func (d Draft) Cleared() Draft { return Draft{Rules: d.Rules} }
