package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// andLookup maps a set of points to the open mills that all three of its bytes allow.
type andLookup [3][256]uint64

func (t *andLookup) of(set uint32) uint64 {
	return t[0][uint8(set)] & t[1][uint8(set>>8)] & t[2][uint8(set>>16)]
}

// millLookup is a faster [layout.OpenMills.Among], for open mills that fit one word. open gives the open mills of a set
// of men, and fitting gives the open mills that fit on a set of points.
type millLookup struct{ open, fitting andLookup }

func newMillLookup(mills *layout.OpenMills) *millLookup {
	var l millLookup
	for part := range l.open {
		for points := range uint32(256) {
			in, out := points<<(8*part), ^points&0xff<<(8*part)
			l.open[part][points], l.fitting[part][points] = mills.Among(^out, ^in)[0], mills.Among(^out, ^out)[0]
		}
	}
	return &l
}

// below is [layout.BanSet.Below] for a set that fits one word.
func below(set uint64, ban layout.Ban) uint32 {
	return uint32(bits.OnesCount64(set & (1<<(ban&63) - 1)))
}

// banLocator holds the look-ups for finding many indexes quickly in a sector with bans.
type banLocator struct {
	*layout.Bans
	movers, opponents *millLookup
	blockRanker       *kernel.Ranker
}

func newBanLocator(b *layout.Bans) *banLocator {
	if b == nil {
		return nil
	}
	return &banLocator{b, newMillLookup(b.Movers), newMillLookup(b.Opponents), kernel.RankerOf(b.Shape.Movers - b.Movers.Fixed)}
}

// scatterBanned is [scatterBuffer.scatter] for the positions of a row under reform=wait. bans holds a ban for every
// entry, or is nil.
func (b *scatterBuffer) scatterBanned(from *layout.Row, entries []uint32, bans []layout.Ban) {
	if len(entries) == 0 || bans == nil && from.Ban == layout.NoBan {
		b.scatter(from.Opponent, entries)
		return
	}
	aim(&b.target, b.grid.Symmetries, from.Opponent)
	for first := 0; first < len(entries); first += len(b.indexes) {
		batch := entries[first:min(first+len(b.indexes), len(entries))]
		b.locateRows(batch)
		if bans == nil {
			b.locateColumns(len(batch), 0, from.Ban)
		} else {
			b.locateBannedRows(bans[first:][:len(batch)])
			b.locateColumns(len(batch), 1, from.Ban)
		}
		for _, i := range b.addBatch(batch) {
			theirs := layout.NoBan
			if bans != nil {
				theirs = bans[first+int(i)]
			}
			b.scatterBannedSymmetric(batch[i], theirs, from.Ban)
		}
	}
}

// locateRows finds the class of each set, and the number and the free points of that class's row with no ban.
func (b *scatterBuffer) locateRows(sets []uint32) {
	classOf, least, ranker, all := b.target.ClassOf, b.target.Least, b.target.Opponents, b.target.All
	classes, rows, frees := b.classes[:len(sets)], b.indexes[:len(sets)], b.frees[:len(sets)]
	for i, set := range sets {
		classes[i] = classOf[ranker.Rank(set)]
	}
	for i, class := range classes {
		rows[i], frees[i] = class>>kernel.RowShift, all^least[class>>kernel.RowShift]
	}
}

// locateBannedRows replaces each row that locateRows found by the same class's row with the given ban.
func (b *scatterBuffer) locateBannedRows(bans []layout.Ban) {
	to := b.grid.bans
	first, open, images, mills, all := to.FirstRows, &to.opponents.open, to.Opponents.Images, to.Opponents.All, b.target.All
	classes, rows, frees := b.classes[:len(bans)], b.indexes[:len(bans)], b.frees[:len(bans)]
	for i, class := range classes {
		ban := images[class&kernel.SymmetryMask][bans[i]]
		rows[i] = first[rows[i]] + below(open.of(all^frees[i]), ban)
		frees[i] ^= mills[ban].Gap
	}
}

// locateColumns turns row numbers into indexes, for the target's men with the ban own. The rows must all be in the same
// part.
func (b *scatterBuffer) locateColumns(count, part int, own layout.Ban) {
	to, images := b.grid.bans, &b.target.Images
	classes, indexes, frees, men := b.classes[:count], b.indexes[:count], b.frees[:count], b.men[:count]
	if own == layout.NoBan {
		stride := uint32(to.Plain[part].Stride())
		start := uint32(part) * (uint32(to.Shape.Size()) - uint32(to.Shape.Rows())*stride)
		for i, class := range classes {
			indexes[i], men[i] = start+indexes[i]*stride|symmetricFlag(class), images[class&kernel.SymmetryMask]
		}
		kernels.AddRanks(indexes, men, frees, b.target.Movers)
		return
	}
	var earlier [kernel.SymmetryMask + 1]uint64
	var used [kernel.SymmetryMask + 1]uint32
	for by := range to.Movers.Images {
		ban := to.Movers.Images[by][own]
		earlier[by], used[by] = 1<<ban-1, to.Movers.All[ban].Men|to.Movers.All[ban].Gap
	}
	stride, starts, fitting := uint32(to.Block[part].Stride()), to.BlockStarts, &to.movers.fitting
	for i, class := range classes {
		by := class & kernel.SymmetryMask
		indexes[i] = starts[indexes[i]] + uint32(bits.OnesCount64(fitting.of(frees[i])&earlier[by]))*stride | symmetricFlag(class)
		men[i], frees[i] = images[by], frees[i]&^used[by]
	}
	kernels.AddRanks(indexes, men, frees, to.blockRanker)
}

func symmetricFlag(class uint32) uint32 {
	return class & kernel.IsSymmetric * (kernel.SymmetricRow / kernel.IsSymmetric)
}

// scatterBannedSymmetric covers the other places that a symmetric class has for the same position.
func (b *scatterBuffer) scatterBannedSymmetric(entry uint32, theirs, own layout.Ban) {
	to := b.grid.bans
	class := b.target.ClassOf[b.target.Opponents.Rank(entry)]
	by := class & kernel.SymmetryMask
	theirs, own = to.Opponents.Images[by][theirs], to.Movers.Images[by][own]
	for fixes := b.fixes[class>>kernel.RowShift]; fixes != 0; fixes &= fixes - 1 {
		fix := bits.TrailingZeros16(fixes)
		row := to.RowOf(int(class>>kernel.RowShift), to.Opponents.Images[fix][theirs])
		index := to.RunOf(&row, to.Movers.Images[fix][own]).Index(to.Shape.Symmetries[fix].Apply(b.target.Images[by]))
		b.add(uint32(index), entry>>kernel.ResultShift)
	}
}
