package solve

import (
	"sync"

	"merels/ai/internal/symmetry"
	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// geometry is a board's symmetries, and the classes of sets that they make.
type geometry struct {
	points     int
	all        uint32
	symmetries []*symmetry.Map // the identity first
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
	g.symmetries = symmetry.Of(board)
	for _, m := range g.symmetries {
		for men, count := range g.fixedSets(m) {
			g.classCount[men] += count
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
func (g *geometry) fixedSets(m *symmetry.Map) (counts [kernel.MaxMen + 1]int) {
	counts[0] = 1
	for rest := g.all; rest != 0; {
		length := 0
		for point := rest & -rest; rest&point != 0; point = m.Apply(point) {
			rest ^= point
			length++
		}
		for men := kernel.MaxMen; men >= length; men-- {
			counts[men] += counts[men-length]
		}
	}
	return counts
}

func (g *geometry) classify(men int) *classes {
	sets, ranks := g.subsets[men](), kernel.RankerOf(men)
	c := &classes{of: make([]uint32, len(sets))}
	for i, set := range sets {
		least, by := set, 0
		var fixes uint16
		for s, m := range g.symmetries[1:] {
			if image := m.Apply(set); image < least {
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
		c.least = append(c.least, set)
		c.fixes = append(c.fixes, fixes)
	}
	return c
}
