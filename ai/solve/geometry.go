package solve

import (
	"slices"
	"sync"

	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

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

// geometry is a board's symmetries, and the classes of sets that they make.
type geometry struct {
	points     int
	all        uint32
	symmetries []*xorLookup // the identity first
	subsets    [kernel.MaxMen + 1]func() []uint32
	classCount [kernel.MaxMen + 1]int
	classesOf  [kernel.MaxMen + 1]func() *classes
}

// classes sorts the sets of one size by symmetry. Each class is a row of a sector.
type classes struct {
	least []uint32 // by row, the set that stands for it
	fixes []uint16 // by row, the symmetries other than the identity that leave that set as it is
	of    []uint32 // by a set's rank: row<<5 | kernel.IsSymmetric | the symmetry that gives the row's set
}

func newGeometry(board *rules.Board) *geometry {
	g := &geometry{points: board.Points().Count(), all: uint32(board.Points())}
	centre, rings := g.points%8, g.points/8
	// The candidates turn and mirror every square, and may turn the board inside out.
	for candidate := range 16 {
		turn, mirror, invert := candidate&3*2, 1-candidate>>2&1*2, candidate>>3 == 1
		images := make([]uint32, g.points)
		images[0] = 1
		for p := centre; p < g.points; p++ {
			ring, place := (p-centre)/8, (p-centre)%8
			if invert {
				ring = rings - 1 - ring
			}
			images[p] = 1 << (centre + ring*8 + (place*mirror+turn+8)%8)
		}
		if symmetry := newXORLookup(images); keepsLines(board, symmetry) && (rings > 1 || !invert) {
			g.symmetries = append(g.symmetries, symmetry)
			for men, count := range g.fixedSets(symmetry) {
				g.classCount[men] += count
			}
		}
	}
	for men := range g.classesOf {
		g.classCount[men] /= len(g.symmetries) // Burnside's lemma, which spares an estimate the work of classify
		g.subsets[men] = sync.OnceValue(func() []uint32 { return kernel.Subsets(g.points, men) })
		g.classesOf[men] = sync.OnceValue(func() *classes { return g.classify(men) })
	}
	return g
}

// fixedSets counts, by size, the sets that a symmetry leaves as they are: those made of its whole cycles.
func (g *geometry) fixedSets(symmetry *xorLookup) (counts [kernel.MaxMen + 1]int) {
	counts[0] = 1
	for rest := g.all; rest != 0; {
		length := 0
		for point := rest & -rest; rest&point != 0; point = symmetry.of(point) {
			rest, length = rest^point, length+1
		}
		for men := kernel.MaxMen; men >= length; men-- {
			counts[men] += counts[men-length]
		}
	}
	return counts
}

func keepsLines(board *rules.Board, symmetry *xorLookup) bool {
	for p := range board.Points().All() {
		image := rules.Points(symmetry.of(uint32(p.Set())))
		if symmetry.of(uint32(board.Adjacent(p.Set()))) != uint32(board.Adjacent(image)) {
			return false
		}
		for _, mill := range board.MillsAt(board.Points(), p) {
			if !slices.Contains(board.MillsAt(board.Points(), image.First()), rules.Points(symmetry.of(uint32(mill)))) {
				return false
			}
		}
	}
	return true
}

func (g *geometry) classify(men int) *classes {
	sets, ranks := g.subsets[men](), kernel.RankerOf(men)
	c := &classes{of: make([]uint32, len(sets))}
	for i, set := range sets {
		least, by, fixes := set, 0, uint16(0)
		for s, symmetry := range g.symmetries[1:] {
			if image := symmetry.of(set); image < least {
				least, by = image, s+1
			} else if image == set {
				fixes |= 2 << s
			}
		}
		if least != set {
			c.of[i] = c.of[ranks.Rank(least)] | uint32(by)
			continue
		}
		c.of[i] = uint32(len(c.least)) << kernel.RowShift
		if fixes != 0 {
			c.of[i] |= kernel.IsSymmetric
		}
		c.least, c.fixes = append(c.least, set), append(c.fixes, fixes)
	}
	return c
}
