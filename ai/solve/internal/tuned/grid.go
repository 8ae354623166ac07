package tuned

import (
	"math/bits"
	"slices"
	"sync"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// A result is what a move leads to, for the player who made the move. It is stored under the position just after the
// step and before any take, in the mover's own layout.
const (
	moveWins = 1 << iota
	moveLoses
	takeWins
	takeLoses
)

// pointMask removes the result bits from a set of men.
const pointMask = 1<<kernel.ResultShift - 1

// groupCells is the number of cells in a group of 64 columns.
const groupCells = 64 / kernel.CellColumns

func inLanes(results uint32) uint64 {
	return uint64(results) * (1 | 1<<15 | 1<<30 | 1<<45) & kernel.Lanes
}

// transpose turns four planes into four cells, and back.
func transpose(a, b, c, d uint64) (_, _, _, _ uint64) {
	const even, low = 0x0000ffff0000ffff, 0xffffffff
	a, b = a&even|b&even<<16, a>>16&even|b&^even
	c, d = c&even|d&even<<16, c>>16&even|d&^even
	return a&low | c<<32, b&low | d<<32, a>>32 | c&^low, b>>32 | d&^low
}

// resultGrid holds results for every position of a sector.
type resultGrid struct {
	layout.Shape
	bans   *banLocator // nil if the sector has no bans
	cells  []uint64
	marks  []uint64 // a bit for each group that has results, or nil if every group will be read
	blocks []sync.Mutex
}

// newResultGrid returns a grid that is stored in cells, which must all be zero.
func newResultGrid(t *table, cells []uint64) *resultGrid {
	return &resultGrid{t.Shape, newBanLocator(t.bans), cells, make([]uint64, t.size()/64/64+1), make([]sync.Mutex, t.size()>>blockShift+1)}
}

func (g *resultGrid) row(row int) []uint64 {
	return g.cells[row*g.Groups*groupCells:][:g.Groups*groupCells]
}

// nextMarked returns the first range of groups that have results, searching from the group from up to limit. The range
// is empty if there is no such group.
func (g *resultGrid) nextMarked(from, limit int) (start, end int) {
	for from < limit && g.marks[from/64]>>(from%64) == 0 {
		from = from/64*64 + 64
	}
	if from >= limit {
		return limit, limit
	}
	start = from + bits.TrailingZeros64(g.marks[from/64]>>(from%64))
	end = start + bits.TrailingZeros64(^(g.marks[start/64] >> (start % 64)))
	return min(start, limit), min(end, limit)
}

// drain removes the results from a run. For each column that had results it appends the set of men, without the run's
// fixed men, with the results in the top byte.
func (g *resultGrid) drain(out []uint32, run layout.Run) []uint32 {
	first, count, sets := run.Start/64, len(out), g.Subsets[run.Men]()
	out = slices.Grow(out, run.Columns)
	for start, end := g.nextMarked(first, first+run.Groups); start < end; start, end = g.nextMarked(end, first+run.Groups) {
		cells := g.cells[start*groupCells : end*groupCells]
		count += kernels.List(out[count:cap(out)], cells, sets[(start-first)*64:], run.Free)
		clear(cells)
	}
	return out[:count]
}
