package tuned

import (
	"math/bits"

	"merels/ai/internal/symmetry"
	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// A value is found in the opponent's layout, where rows and columns have changed places. Writing each value straight to
// its place would miss the cache and the TLB every time, so results are first sorted into bins, one for each block of
// the grid.
const (
	blockShift = 21
	binSize    = 1 << 13
	binStride  = binSize + 16 // so that the bins' ends do not share a set of the cache
)

// cellBits is indexed by column<<4 | results.
var cellBits = func() (lookup [256]uint64) {
	for i := range lookup {
		lookup[i] = inLanes(uint32(i&15)) << (i >> 4)
	}
	return lookup
}()

// scatterBuffer gathers one worker's writes to a resultGrid in bins, and writes a full bin at once.
type scatterBuffer struct {
	grid   *resultGrid
	target kernel.Target
	fixes  []uint16
	bins   []uint32 // index within the block<<4 | results
	filled []uint32
	// These arrays hold the intermediate steps of locating a batch.
	indexes, classes, frees, men [1024]uint32
	symmetric                    [1024]uint16
}

func (b *scatterBuffer) attach(grid *resultGrid, largest int) {
	b.grid = grid
	reserve(&b.bins, len(grid.blocks)*binStride, (largest>>blockShift+1)*binStride)
	b.filled = sized(b.filled, len(grid.blocks))
	clear(b.filled)
	b.fixes, b.target = grid.Classes().Fixes, targetOf(grid.Shape)
}

func targetOf(s layout.Shape) kernel.Target {
	return kernel.Target{
		All: s.All, Stride: uint32(s.Stride()), ClassOf: s.Classes().Of, Least: s.Classes().Least,
		Opponents: kernel.RankerOf(s.Opponents), Movers: kernel.RankerOf(s.Movers),
	}
}

// aim sets the men whose rank gives the column in a target.
func aim(target *kernel.Target, symmetries []*symmetry.Map, men uint32) {
	for s, m := range symmetries {
		target.Images[s] = m.Apply(men)
	}
}

// scatter adds the results of positions in which the player who has just moved has the same men. Each entry is the other
// player's men, with the results in the top byte.
func (b *scatterBuffer) scatter(mover uint32, entries []uint32) {
	if len(entries) > 0 {
		aim(&b.target, b.grid.Symmetries, mover)
	}
	for len(entries) > 0 {
		batch := entries[:min(len(entries), len(b.indexes))]
		kernels.Locate(b.indexes[:], batch, &b.target)
		for _, i := range b.addBatch(batch) {
			b.scatterSymmetric(batch[i])
		}
		entries = entries[len(batch):]
	}
}

// addBatch adds each entry's results at the matching index in b.indexes. It returns the places in the batch of the
// entries that fall in symmetric rows.
func (b *scatterBuffer) addBatch(batch []uint32) []uint16 {
	bins, filled, indexes, symmetric := b.bins, b.filled, b.indexes[:len(batch)], &b.symmetric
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
	return symmetric[:duplicates]
}

// scatterSymmetric covers the other columns that a symmetric row has for the same position.
func (b *scatterBuffer) scatterSymmetric(entry uint32) {
	grid := b.grid
	class := b.target.ClassOf[b.target.Opponents.Rank(entry)]
	row, mover := class>>kernel.RowShift, b.target.Images[class&kernel.SymmetryMask]
	duplicates, count := b.indexes[:kernel.SymmetryMask], 0
	for fixes := b.fixes[row]; fixes != 0; fixes &= fixes - 1 {
		duplicates[count] = grid.Symmetries[bits.TrailingZeros16(fixes)].Apply(mover)
		count++
	}
	kernels.Columns(duplicates, duplicates[:count], grid.All^b.target.Least[row], b.target.Movers)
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
