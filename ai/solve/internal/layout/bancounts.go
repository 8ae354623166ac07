package layout

import (
	"math/bits"

	"merels/ai/internal/symmetry"
	"merels/ai/solve/internal/kernel"
)

// banCounts holds totals over all classes of the opponent's men: the number of rows with a ban, and the number of blocks
// in the rows without and with a ban.
type banCounts struct {
	rows   int
	blocks [2]int
}

// banCountsKey holds everything that a banCounts depends on.
type banCountsKey struct {
	opponents                 int
	moverMills, opponentMills *OpenMills
}

// sizeWithBans computes [Bans.Size] in a millisecond, so that an estimate need not wait for the classes to be listed.
func (g *Game) sizeWithBans(s Sector) int {
	b := g.bareBans(s)
	key := banCountsKey{s.Opponents, b.Movers, b.Opponents}
	known, ok := g.banCounts.Load(key)
	if !ok {
		known, _ = g.banCounts.LoadOrStore(key, g.countBans(key))
	}
	c := known.(banCounts)
	return b.Shape.Size() + c.rows*b.Plain[1].Stride() + c.blocks[0]*b.Block[0].Stride() + c.blocks[1]*b.Block[1].Stride()
}

// countBans uses Burnside's lemma: a sum over the classes equals the mean, over the symmetries, of the sum over the sets
// that each symmetry fixes. The identity fixes too many sets to list, so its sum is counted by open mill instead.
func (g *Game) countBans(key banCountsKey) (c banCounts) {
	holding := func(men, empty uint32) int {
		return kernel.Choose(g.Points-bits.OnesCount32(men|empty), key.opponents-bits.OnesCount32(men))
	}
	for _, own := range key.moverMills.All {
		c.blocks[0] += holding(0, own.Men|own.Gap)
	}
	for _, theirs := range key.opponentMills.All {
		c.rows += holding(theirs.Men, theirs.Gap)
		free := g.All &^ (theirs.Men | theirs.Gap)
		for ban := range key.moverMills.Among(free, free).All() {
			own := key.moverMills.All[ban]
			c.blocks[1] += holding(theirs.Men, theirs.Gap|own.Men|own.Gap)
		}
	}
	for _, m := range g.Symmetries[1:] {
		eachFixedSet(m, 0, g.All, key.opponents, func(men uint32) {
			free := g.All ^ men
			c.blocks[0] += key.moverMills.Among(free, free).Count()
			for ban := range key.opponentMills.Among(men, free).All() {
				left := free ^ key.opponentMills.All[ban].Gap
				c.rows, c.blocks[1] = c.rows+1, c.blocks[1]+key.moverMills.Among(left, left).Count()
			}
		})
	}
	count := len(g.Symmetries)
	return banCounts{c.rows / count, [2]int{c.blocks[0] / count, c.blocks[1] / count}}
}

// eachFixedSet visits every way to extend a set by a given number of points, using only whole cycles of a symmetry.
func eachFixedSet(m *symmetry.Map, set, points uint32, more int, visit func(uint32)) {
	if more == 0 {
		visit(set)
	}
	for more > 0 && points != 0 {
		cycle := cycleOf(m, points&-points)
		points ^= cycle
		eachFixedSet(m, set|cycle, points, more-bits.OnesCount32(cycle), visit)
	}
}

func cycleOf(m *symmetry.Map, point uint32) (cycle uint32) {
	for ; cycle&point == 0; point = m.Apply(point) {
		cycle |= point
	}
	return cycle
}
