package solve

import (
	"math/bits"
	"sync"

	"merels/ai/solve/internal/kernel"
)

// A result is what a move leads to, for the player who made it. It is kept under the position just after the
// move and before any take, in the mover's own layout.
const (
	moveWins = 1 << iota
	moveLoses
	takeWins
	takeLoses
)

// pointMask takes the results off a set of men.
const pointMask = 1<<kernel.ResultShift - 1

// groupCells is the number of cells in a group of 64 columns.
const groupCells = 64 / kernel.CellColumns

func inLanes(results uint32) uint64 {
	return uint64(results) * (1 | 1<<15 | 1<<30 | 1<<45) & kernel.Lanes
}

// cellBits is indexed by column<<4 | results.
var cellBits = func() (lookup [256]uint64) {
	for i := range lookup {
		lookup[i] = inLanes(uint32(i&15)) << (i >> 4)
	}
	return lookup
}()

// A value is found in the opponent's layout, whose rows are this one's columns. Writing it straight over would
// miss the cache and the TLB each time, so results are sorted into bins, one for each block of the grid.
const (
	blockShift = 21
	binSize    = 1 << 13
	binStride  = binSize + 16 // so that the bins' ends do not share a set of the cache
)

// resultGrid holds results for every position of a shape.
type resultGrid struct {
	shape
	cells  []uint64
	marks  []uint64 // a bit for each group that has results; nil if all will be read
	blocks []sync.Mutex
}

// newResultGrid takes cells that are all zero.
func newResultGrid(s shape, cells []uint64) *resultGrid {
	return &resultGrid{s, cells[:s.size()/kernel.CellColumns], make([]uint64, s.size()/64/64+1), make([]sync.Mutex, s.size()>>blockShift+1)}
}

func (g *resultGrid) row(row int) []uint64 {
	return g.cells[row*g.groups*groupCells:][:g.groups*groupCells]
}

// nextRun returns the next groups with results, from a group up to a limit, or an empty run.
func (g *resultGrid) nextRun(from, limit int) (start, end int) {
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

// scatterBuffer gathers one worker's writes to a resultGrid in bins, and writes a full bin at once.
type scatterBuffer struct {
	grid    *resultGrid
	target  kernel.Target
	fixes   []uint16
	bins    []uint32 // index within the block<<4 | results
	filled  []uint32
	indexes [1024]uint32
}

func (b *scatterBuffer) attach(grid *resultGrid) {
	b.grid = grid
	b.bins = sized(b.bins, len(grid.blocks)*binStride)
	b.filled = sized(b.filled, len(grid.blocks))
	clear(b.filled)
	b.fixes = grid.classes().fixes
	b.target = kernel.Target{
		All: grid.all, Stride: uint32(grid.groups * 64), ClassOf: grid.classes().of, Least: grid.classes().least,
		Opponents: kernel.RankerOf(grid.opponents), Movers: kernel.RankerOf(grid.movers),
	}
}

// scatter adds the results of positions that share the men who have just moved. Each entry is the other men, with the
// results in its top byte.
func (b *scatterBuffer) scatter(mover uint32, entries []uint32) {
	for s := 0; s < len(b.grid.symmetries) && len(entries) > 0; s++ {
		b.target.Images[s] = b.grid.symmetries[s].Apply(mover)
	}
	for len(entries) > 0 {
		batch := entries[:min(len(entries), len(b.indexes))]
		kernels.Locate(b.indexes[:], batch, &b.target)
		b.addBatch(batch)
		entries = entries[len(batch):]
	}
}

func (b *scatterBuffer) addBatch(batch []uint32) {
	bins, filled, indexes := b.bins, b.filled, b.indexes[:len(batch)]
	var symmetric [len(b.indexes)]uint16
	duplicates := 0
	for i, entry := range batch {
		index := indexes[i]
		symmetric[duplicates%len(symmetric)] = uint16(i)
		duplicates += int(index / kernel.SymmetricRow)
		// This is add, written out because it is too long to be inlined.
		block := index &^ kernel.SymmetricRow >> blockShift
		count := filled[block]
		bins[block*binStride+count] = index%(1<<blockShift)<<4 | entry>>kernel.ResultShift
		filled[block] = count + 1
		if count+1 == binSize {
			b.flushBin(block)
		}
	}
	for _, i := range symmetric[:duplicates] {
		b.scatterSymmetric(batch[i])
	}
}

// scatterSymmetric covers the other columns that a symmetric row has for the same position.
func (b *scatterBuffer) scatterSymmetric(entry uint32) {
	grid := b.grid
	class := b.target.ClassOf[b.target.Opponents.Rank(entry)]
	row, mover := class>>kernel.RowShift, b.target.Images[class&kernel.SymmetryMask]
	duplicates, count := b.indexes[:kernel.SymmetryMask], 0
	for fixes := b.fixes[row]; fixes != 0; fixes &= fixes - 1 {
		duplicates[count] = grid.symmetries[bits.TrailingZeros16(fixes)].Apply(mover)
		count++
	}
	kernels.Columns(duplicates, duplicates[:count], grid.all^b.target.Least[row], b.target.Movers)
	for _, column := range duplicates[:count] {
		b.add(row*b.target.Stride+column, entry>>kernel.ResultShift)
	}
}

func (b *scatterBuffer) add(index, results uint32) {
	block := index >> blockShift
	b.bins[block*binStride+b.filled[block]] = index%(1<<blockShift)<<4 | results
	b.filled[block]++
	if b.filled[block] == binSize {
		b.flushBin(block)
	}
}

func (b *scatterBuffer) flushBin(block uint32) {
	grid, first := b.grid, int(block)<<blockShift
	cells := grid.cells[first/kernel.CellColumns:]
	items := b.bins[block*binStride:][:b.filled[block]]
	grid.blocks[block].Lock()
	for _, item := range items {
		cells[item>>4/kernel.CellColumns] |= cellBits[uint8(item)]
	}
	if grid.marks != nil {
		marks := grid.marks[first/64/64:]
		for _, item := range items {
			marks[item>>4/64/64] |= 1 << (item >> 4 / 64 % 64)
		}
	}
	grid.blocks[block].Unlock()
	b.filled[block] = 0
}

func (b *scatterBuffer) flush() {
	for block, count := range b.filled {
		if count > 0 {
			b.flushBin(uint32(block))
		}
	}
}

// sized returns a buffer of a length, with any contents.
func sized[T any](buffer []T, length int) []T {
	if cap(buffer) < length {
		return make([]T, length)
	}
	return buffer[:length]
}
