package network

import (
	"encoding/binary"

	"merels/game/rules"
)

// A cross is the five points of the two lines through one point. What stands on it shows that point's forks,
// open mills and free neighbours, which a network would otherwise have to spend its layers on.
const (
	crosses     = 24
	crossStates = 243 // 3⁵
	menStates   = 8   // two to nine

	// Active is how many rows of the first layer a position selects: one for each cross, one for the numbers
	// of men, and one for the number in hand.
	Active = crosses + 2
	// Rows is the number of rows of the first layer.
	Rows = crosses*crossStates + menStates*menStates + 2*9 + 1
	// Heads is the number of stages of a phase that have later layers of their own.
	Heads = 16
)

// Phase chooses a network.
type Phase uint8

// The phases.
const (
	Placing Phase = iota
	Moving
	Phases
)

// Input is a position of the standard game, the mover first.
type Input struct {
	Men  [2]rules.Points
	Hand [2]uint8
}

// InputOf describes a position on board 24 with at most nine men a side.
func InputOf(p rules.Position) Input {
	mover, opponent := p.Turn(), p.Turn().Other()
	return Input{[2]rules.Points{p.Men(mover), p.Men(opponent)}, [2]uint8{uint8(p.InHand(mover)), uint8(p.InHand(opponent))}}
}

// Phase returns the network that evaluates the position.
func (in Input) Phase() Phase {
	if in.Hand == [2]uint8{} {
		return Moving
	}
	return Placing
}

// Head returns the stage of the phase.
func (in Input) Head() int {
	if inHand := int(in.Hand[0] + in.Hand[1]); inHand > 0 {
		return min(inHand, Heads) - 1
	}
	return (in.Men[0].Count()-2)/2*4 + (in.Men[1].Count()-2)/2
}

// Select fills in the position's rows of the first layer.
func (in Input) Select(rows *[Active]uint16) {
	var states [crosses]uint8
	for word := range crosses / 8 {
		binary.LittleEndian.PutUint64(states[8*word:], crossDigits(in.Men[0], word)+2*crossDigits(in.Men[1], word))
	}
	for i, state := range states {
		rows[i] = uint16(i*crossStates) + uint16(state)
	}
	movers, opponents := in.Men[0].Count()+int(in.Hand[0]), in.Men[1].Count()+int(in.Hand[1])
	rows[crosses] = uint16(crosses*crossStates + (movers-2)*menStates + opponents - 2)
	rows[crosses+1] = uint16(crosses*crossStates+menStates*menStates) + uint16(in.Hand[0]+in.Hand[1])
}

// crossDigits returns eight crosses at once, a byte each, as numbers in base three with a 1 for each man.
func crossDigits(men rules.Points, word int) uint64 {
	t := &digitsByByte
	return t[0][uint8(men)][word] + t[1][uint8(men>>8)][word] + t[2][uint8(men>>16)][word]
}

var digitsByByte = func() (lookup [3][256][crosses / 8]uint64) {
	for cross := range crosses {
		digit := uint64(1)
		for p := range pointsOf(rules.Point(cross)).All() {
			for men := range 256 {
				lookup[p/8][men][cross/8] += uint64(men>>(p%8)&1) * digit << (cross % 8 * 8)
			}
			digit *= 3
		}
	}
	return lookup
}()

// pointsOf returns the points of the two lines through a point.
func pointsOf(centre rules.Point) rules.Points {
	board := rules.Standard().Board()
	lines := board.MillsAt(board.Points(), centre)
	return lines[0] | lines[1]
}
