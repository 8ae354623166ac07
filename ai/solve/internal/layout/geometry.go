package layout

import (
	"math/bits"
	"sync"

	"merels/ai/internal/symmetry"
	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// Geometry holds a board's symmetries, and the classes into which they sort the sets of points.
type Geometry struct {
	Points     int
	All        uint32
	Symmetries []*symmetry.Map // the identity first
	Subsets    [kernel.MaxMen + 1]func() []uint32

	classCount [kernel.MaxMen + 1]int
	classesOf  [kernel.MaxMen + 1]func() *Classes
}

// Classes sorts the sets of one size by symmetry. Each class is a row of a sector.
type Classes struct {
	Least []uint32 // by row, the least set of the class, which stands for the whole class
	Fixes []uint16 // by row, the symmetries other than the identity that fix the least set
	Of    []uint32 // by a set's rank: row<<5 | kernel.IsSymmetric | the symmetry that gives the row's set
}

func newGeometry(board *rules.Board) *Geometry {
	g := &Geometry{Points: board.Points().Count(), All: uint32(board.Points())}
	g.Symmetries = symmetry.Of(board)
	for _, m := range g.Symmetries {
		for men, count := range g.fixedSets(m) {
			g.classCount[men] += count
		}
	}
	for men := range g.classesOf {
		g.classCount[men] /= len(g.Symmetries) // By Burnside's lemma. An estimate can then skip the work of classify.
		g.Subsets[men] = sync.OnceValue(func() []uint32 { return kernel.Subsets(g.Points, men) })
		g.classesOf[men] = sync.OnceValue(func() *Classes { return g.classify(men) })
	}
	return g
}

// fixedSets counts, by size, the sets that a symmetry maps to themselves. They are the unions of its cycles.
func (g *Geometry) fixedSets(m *symmetry.Map) (counts [kernel.MaxMen + 1]int) {
	counts[0] = 1
	for rest := g.All; rest != 0; {
		cycle := cycleOf(m, rest&-rest)
		length := bits.OnesCount32(cycle)
		rest ^= cycle
		for men := kernel.MaxMen; men >= length; men-- {
			counts[men] += counts[men-length]
		}
	}
	return counts
}

func (g *Geometry) classify(men int) *Classes {
	sets, ranks := g.Subsets[men](), kernel.RankerOf(men)
	c := &Classes{Of: make([]uint32, len(sets))}
	for i, set := range sets {
		least, by := set, 0
		var fixes uint16
		for s, m := range g.Symmetries[1:] {
			if image := m.Apply(set); image < least {
				least, by = image, s+1
			} else if image == set {
				fixes |= 2 << s
			}
		}
		if least != set {
			c.Of[i] = c.Of[ranks.Rank(least)] | uint32(by)
			continue
		}
		c.Of[i] = uint32(len(c.Least)) << kernel.RowShift
		if fixes != 0 {
			c.Of[i] |= kernel.IsSymmetric
		}
		c.Least = append(c.Least, set)
		c.Fixes = append(c.Fixes, fixes)
	}
	return c
}
