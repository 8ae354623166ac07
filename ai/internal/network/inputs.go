package network

import (
	"encoding/binary"

	"merels/game/rules"
)

// A cross is the five points of the two lines through one point. What stands on it shows that point's forks,
// open mills and free neighbours, which a network would otherwise have to spend its layers on.
const (
	Points      = 24
	corners     = 12
	crossStates = 243 // 3⁵
	menStates   = 8   // two to nine
	handStates  = 2*9 + 1
	// MaxMen is the most that a side can have in a wide layout.
	MaxMen     = 12
	wideStates = MaxMen + 1

	// MaxActive is the most rows of the first layer that a position selects.
	MaxActive = Points + 2 + 1 + 2 + 2 + corners
	// Heads is the number of stages of a phase that have later layers of their own.
	Heads = 16
)

// Layout says what a network sees beyond the crosses of board 24, the numbers of men, and the number in hand.
type Layout struct {
	Variants  uint8 // if it is not 0, which of so many rule sets is played
	Bans      bool  // the point at which each side may not close a mill
	Wide      bool  // up to MaxMen men, and each hand apart
	Diagonals bool  // for each corner of board 24x, its diagonal and its two neighbours in the square
}

// LayoutFor returns the layout that some rule sets need, on boards 24 or 24x.
func LayoutFor(sets ...*rules.Set) (l Layout) {
	if len(sets) > 1 {
		l.Variants = uint8(len(sets))
	}
	for _, set := range sets {
		l.Bans = l.Bans || set.Reform() != rules.ReformFree
		l.Wide = l.Wide || set.Men() > 9 || set.PlacesAnyTime()
		l.Diagonals = l.Diagonals || set.Board() != rules.Standard().Board()
	}
	return l
}

// CommonRows is the number of rows with which every layout starts.
const CommonRows = Points*crossStates + menStates*menStates + handStates

// Rows returns the number of rows of the first layer.
func (l Layout) Rows() int {
	rows := CommonRows + int(l.Variants)
	if l.Bans {
		rows += 2 * (Points + 1)
	}
	if l.Wide {
		rows += 2 * wideStates * wideStates
	}
	if l.Diagonals {
		rows += corners * crossStates
	}
	return rows
}

// Phase chooses a network.
type Phase uint8

// The phases.
const (
	Placing Phase = iota
	Moving
	Phases
)

// Input is a position, the mover first.
type Input struct {
	Men     [2]rules.Points
	Hand    [2]uint8
	Bans    [2]uint8 // 0, or one more than the point
	Variant uint8
}

// InputOf describes a position.
func (l Layout) InputOf(p *rules.Position, variant uint8) Input {
	mover, opponent := p.Turn(), p.Turn().Other()
	in := Input{Men: [2]rules.Points{p.Men(mover), p.Men(opponent)}, Hand: [2]uint8{uint8(p.InHand(mover)), uint8(p.InHand(opponent))}, Variant: variant}
	if l.Bans {
		for i, side := range [...]rules.Side{mover, opponent} {
			if step, barred := p.Barred(side); barred {
				in.Bans[i] = uint8(step.To) + 1
			}
		}
	}
	return in
}

// Phase returns the network that evaluates the position.
func (in *Input) Phase() Phase {
	if in.Hand == [2]uint8{} {
		return Moving
	}
	return Placing
}

// Head returns the stage of the phase.
func (in *Input) Head() int {
	if inHand := int(in.Hand[0] + in.Hand[1]); inHand > 0 {
		return min(inHand, Heads) - 1
	}
	return (min(in.Men[0].Count(), 9)-2)/2*4 + (min(in.Men[1].Count(), 9)-2)/2
}

// Select fills in a position's rows of the first layer, and returns how many there are.
func (l Layout) Select(in *Input, rows *[MaxActive]uint16) int {
	var states [Points]uint8
	for word := range Points / 8 {
		binary.LittleEndian.PutUint64(states[8*word:], crossDigits.of(in.Men[0], word)+2*crossDigits.of(in.Men[1], word))
	}
	for i, state := range states {
		rows[i] = uint16(i*crossStates) + uint16(state)
	}
	count, first := Points, Points*crossStates
	choose := func(state, states int) {
		rows[count] = uint16(first + state)
		count, first = count+1, first+states
	}
	movers, opponents := in.Men[0].Count()+int(in.Hand[0]), in.Men[1].Count()+int(in.Hand[1])
	choose((min(movers, 9)-2)*menStates+min(opponents, 9)-2, menStates*menStates)
	choose(min(int(in.Hand[0]+in.Hand[1]), handStates-1), handStates)
	if l.Variants > 0 {
		choose(int(in.Variant), int(l.Variants))
	}
	if l.Bans {
		choose(int(in.Bans[0]), Points+1)
		choose(int(in.Bans[1]), Points+1)
	}
	if l.Wide {
		choose(movers*wideStates+opponents, wideStates*wideStates)
		choose(int(in.Hand[0])*wideStates+int(in.Hand[1]), wideStates*wideStates)
	}
	if l.Diagonals {
		for word := range 2 {
			binary.LittleEndian.PutUint64(states[8*word:], diagonalDigits.of(in.Men[0], word)+2*diagonalDigits.of(in.Men[1], word))
		}
		for _, state := range states[:corners] {
			choose(int(state), crossStates)
		}
	}
	return count
}

// digits has, by each byte of a set of men, what it adds to each pattern: a number in base three, with a 1 for each man.
type digits [3][256][Points / 8]uint64

// of returns eight patterns at once, a byte each.
func (t *digits) of(men rules.Points, word int) uint64 {
	return t[0][uint8(men)][word] + t[1][uint8(men>>8)][word] + t[2][uint8(men>>16)][word]
}

func newDigits(count int, pointsOf func(pattern int) rules.Points) (lookup digits) {
	for pattern := range count {
		digit := uint64(1)
		for p := range pointsOf(pattern).All() {
			for men := range 256 {
				lookup[p/8][men][pattern/8] += uint64(men>>(p%8)&1) * digit << (pattern % 8 * 8)
			}
			digit *= 3
		}
	}
	return lookup
}

var crossDigits = newDigits(Points, func(centre int) rules.Points {
	board := rules.Standard().Board()
	lines := board.MillsAt(board.Points(), rules.Point(centre))
	return lines[0] | lines[1]
})

// The corners are the odd points, and those of one diagonal are eight apart.
var diagonalDigits = newDigits(corners, func(number int) rules.Points {
	corner := rules.Point(2*number + 1)
	return rules.Standard().Board().Adjacent(corner.Set()) | 0x010101<<(corner%8)
})
