package solve

import (
	"math/bits"
	"slices"

	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// tunedBoard is the tuned path's own knowledge of the 24-point board. Tests hold it equal to package rules.
type tunedBoard struct {
	flies, lastResort bool
	mills             []uint32
	ringMills         [256]uint8
	// The board has 32 edges. crossing gives those with exactly one end in a set: the slides of its men.
	ends     [32]uint32
	crossing *xorLookup
}

func newTunedBoard(set *rules.Set) *tunedBoard {
	m := &tunedBoard{flies: set.Flying(), lastResort: set.TakesFromMills()}
	board := set.Board()
	edgesAt := make([]uint32, kernel.MaxPoints)
	edge := 0
	for _, line := range board.Lines() {
		m.mills = append(m.mills, uint32(line[0].Set()|line[1].Set()|line[2].Set()))
		for _, end := range []rules.Point{line[0], line[2]} {
			m.ends[edge] = uint32(end.Set() | line[1].Set())
			edgesAt[end] |= 1 << edge
			edgesAt[line[1]] |= 1 << edge
			edge++
		}
	}
	m.crossing = newXORLookup(edgesAt)
	for ring := range m.ringMills {
		m.ringMills[ring] = uint8(board.InMills(rules.Points(ring)))
	}
	return m
}

func (m *tunedBoard) inMills(men uint32) uint32 {
	const middles = 0x55
	return men&(men>>8)&(men>>16)&middles*0x010101 |
		uint32(m.ringMills[uint8(men)]) | uint32(m.ringMills[uint8(men>>8)])<<8 | uint32(m.ringMills[uint8(men>>16)])<<16
}

// takeable reports whether a mill would take one of these men.
func (m *tunedBoard) takeable(men uint32) bool {
	return men != 0 && (m.lastResort || m.inMills(men) != men)
}

func (m *tunedBoard) edgesAmong(free uint32) (edges uint32) {
	for edge, ends := range m.ends {
		if ends&free == ends {
			edges |= 1 << edge
		}
	}
	return edges
}

// tunedMoves is the [moveGenerator] of the tuned path.
type tunedMoves struct {
	*tunedBoard
	shape shape
}

func (s tunedMoves) flying() bool { return s.flies && s.shape.movers == 3 }

func (s tunedMoves) count(_ *worker, row int, moves []uint8) {
	free := s.shape.free(row)
	if s.flying() {
		for i := range moves {
			moves[i] = uint8(3 * (bits.OnesCount32(free) - 3))
		}
		return
	}
	open := s.edgesAmong(free)
	edgesAt := make([]uint32, 0, kernel.MaxPoints)
	for rest := free; rest != 0; rest &= rest - 1 {
		edgesAt = append(edgesAt, s.crossing.of(rest&-rest)&open)
	}
	var crossing xorLookup
	crossing.fill(edgesAt)
	for i, men := range s.shape.subsets[s.shape.movers]()[:len(moves)] {
		moves[i] = uint8(bits.OnesCount32(crossing.of(men)))
	}
}

func (s tunedMoves) unmove(w *worker, row int, successors []uint32, taking bool) []uint32 {
	// The man that moved is one in a mill if the move took, and one outside if not. With nothing to take, it is any.
	free := s.shape.free(row)
	outside, counted := ^uint32(0), uint32(0)
	if taking {
		outside = 0
	}
	if s.takeable(s.shape.opponent(row)) {
		counted = pointMask
	}
	if s.flying() {
		predecessors := w.predecessors[:0]
		for _, after := range successors {
			for men := after & pointMask & (s.inMills(after)&counted ^ outside); men != 0; men &= men - 1 {
				for empty := free &^ after; empty != 0; empty &= empty - 1 {
					predecessors = append(predecessors, after^men&-men^empty&-empty)
				}
			}
		}
		w.predecessors = predecessors
		return predecessors
	}
	open := s.edgesAmong(free)
	edges := w.edges[:len(successors)]
	crossing := s.crossing
	for i, after := range successors {
		edges[i] = open & crossing.of(after) & crossing.of(after&(s.inMills(after)&counted^outside))
	}
	w.predecessors = slices.Grow(w.predecessors[:0], len(successors)*len(s.ends)+kernel.FlipSlack)
	return w.predecessors[:kernels.Flip(w.predecessors[:cap(w.predecessors)], successors, edges, &s.ends)]
}

// xorLookup is a map of sets that is the exclusive or of its values for single points.
type xorLookup [3][256]uint32

func newXORLookup(single []uint32) *xorLookup {
	var t xorLookup
	t.fill(single)
	return &t
}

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
