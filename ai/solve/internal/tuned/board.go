package tuned

import (
	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// board is this package's own, faster model of the 24-point board. Tests check that it agrees with package rules.
type board struct {
	lastResort bool
	mills      []uint32
	ringMills  [256]uint8
	hops       []hop
	// The board has 32 edges, and ends holds the two points of each. crossing gives the edges with exactly one end in a
	// set, along which the set's men could slide.
	ends     [32]uint32
	crossing xorLookup
	touching [3][256]uint32 // by each byte of a set, the edges with an end in it
}

type hop struct{ from, over, to uint32 }

func newBoard(set *rules.Set) *board {
	b := &board{lastResort: set.TakesFromMills()}
	edgesAt := make([]uint32, kernel.SetBits)
	for i, line := range set.Board().Lines() {
		b.mills = append(b.mills, uint32(line[0].Set()|line[1].Set()|line[2].Set()))
		for side, end := range []rules.Point{line[0], line[2]} {
			edge := 2*i + side
			b.ends[edge] = uint32(end.Set() | line[1].Set())
			edgesAt[end] |= 1 << edge
			edgesAt[line[1]] |= 1 << edge
			if set.Hop() == rules.HopOn || set.Hop() == rules.HopNoCorner && uint32(end.Set())&middles != 0 {
				b.hops = append(b.hops, hop{b.mills[i] &^ b.ends[edge], uint32(line[1].Set()), uint32(end.Set())})
			}
		}
	}
	b.crossing.fill(edgesAt)
	for points := range 256 {
		b.ringMills[points] = uint8(set.Board().InMills(rules.Points(points)))
		for p, edges := range edgesAt {
			b.touching[p/8][points] |= edges * uint32(points>>(p%8)&1)
		}
	}
	return b
}

// middles is the set of points that are not corners.
const middles = 0x555555

func (b *board) inMills(men uint32) uint32 { return b.inRingMills(men) | inCrossMills(men) }

func (b *board) inRingMills(men uint32) uint32 {
	return uint32(b.ringMills[uint8(men)]) | uint32(b.ringMills[uint8(men>>8)])<<8 | uint32(b.ringMills[uint8(men>>16)])<<16
}

// inCrossMills returns the men in the mills that lead from ring to ring.
func inCrossMills(men uint32) uint32 {
	return men & (men >> 8) & (men >> 16) & (middles & 0xff) * 0x010101
}

// inTwoMills returns the men on which two mills meet.
func (b *board) inTwoMills(men uint32) uint32 {
	ring := b.inRingMills(men)
	sides := ring & middles
	before, after := sides>>1&0x7f7f7f|sides<<7&0x808080, sides<<1
	return ring&inCrossMills(men) | before&after
}

// takeable returns those of some men that a mill or a hop may take.
func (b *board) takeable(men uint32) uint32 {
	if exposed := men &^ b.inMills(men); exposed != 0 || !b.lastResort {
		return exposed
	}
	return men
}

// edgesAmong returns the edges with both ends free.
func (b *board) edgesAmong(free uint32) uint32 {
	return ^(b.touching[0][uint8(^free)] | b.touching[1][uint8(^free>>8)] | b.touching[2][uint8(^free>>16)])
}

// xorLookup maps a set of points to the exclusive or of a value for each point.
type xorLookup [3][256]uint32

func (t *xorLookup) fill(single []uint32) {
	for p, value := range single {
		part, bit := &t[p/8], 1<<(p%8)
		for below := range bit {
			part[bit|below] = part[below] ^ value
		}
	}
}

func (t *xorLookup) of(set uint32) uint32 {
	return t[0][uint8(set)] ^ t[1][uint8(set>>8)] ^ t[2][uint8(set>>16)]
}
