package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// Settling turns what is known about a set of men into the values of all the positions that have those men. Each step
// goes over a whole list without a branch, so that its cache misses overlap.

// settling holds a worker's scratch lists for settling.
type settling struct {
	won, cornered verdicts
	// variants lists positions with a ban on the mover. places holds their indexes in the sector, and owners holds the
	// index of the verdict that each comes from.
	variants              banned
	owners, places, frees []uint32
	closerSets            []uint64
	alive                 []uint8
}

// verdicts lists sets of men, with their columns. A won set has a winning move, and wins unless that move is the banned
// closer. In a cornered set, every move but the closers is known to lose.
type verdicts struct {
	banned
	columns []uint32
}

// resize sets the length of the lists. Their contents survive only if they shrink.
func (v *verdicts) resize(count int) {
	v.men, v.bans, v.columns = sized(v.men, count), sized(v.bans, count), sized(v.columns, count)
}

// publish decides every position that it can in the row, and scatters the results. It reports whether it decided any
// position.
func (r *bannedRow) publish(wave int) bool {
	w := r.w
	if len(w.decided)+len(w.closers.men) == 0 {
		return false
	}
	r.sortVerdicts()
	won := r.settle(&w.won, wave) // The wins go first, because a win also ends a position's count.
	return r.settle(&w.cornered, wave) || won
}

func (r *bannedRow) sortVerdicts() {
	w, won, cornered := r.w, &r.w.won, &r.w.cornered
	won.resize(len(w.decided) + len(w.closers.men))
	cornered.resize(len(won.men))
	wins, losses := 0, 0
	for i, men := range w.decided {
		won.men[wins], won.bans[wins], won.columns[wins] = men, layout.NoBan, w.decidedColumns[i]
		cornered.men[losses], cornered.bans[losses], cornered.columns[losses] = men, layout.NoBan, w.decidedColumns[i]
		lost := int(men >> (kernel.ResultShift + 1))
		wins, losses = wins+1-lost, losses+lost
	}
	w.columns = sized(w.columns, len(w.closers.men))
	kernels.Columns(w.columns, w.closers.men, r.row.Free, kernel.RankerOf(r.Movers))
	movesLeft, first := r.movesLeft[r.row.Plain:], uint32(r.bans.PlainSize)
	for i, index := range r.indexesOf(&w.closers) {
		men, column := w.closers.men[i], w.columns[i]
		won.men[wins], won.bans[wins], won.columns[wins] = men, w.closers.bans[i], column
		cornered.men[losses], cornered.bans[losses], cornered.columns[losses] = men, layout.NoBan, column
		lost := men >> (kernel.ResultShift + 1)
		r.lostClosers[(index-first)/64] |= uint64(lost) << (index % 64)
		wins, losses = wins+int(1-lost), losses+int(lost&((uint32(movesLeft[column])-1)>>31))
	}
	won.resize(wins)
	cornered.resize(losses)
}

// indexesOf returns the index in the row of each set of men with its ban.
func (r *bannedRow) indexesOf(b *banned) []uint32 {
	w, mills := r.w, r.bans.Movers.All
	indexes, frees := sized(w.places, len(b.men)), sized(w.frees, len(b.men))
	stride, row := uint32(r.bans.Block[r.row.Part()].Stride()), r.row
	for i, ban := range b.bans {
		indexes[i], frees[i] = row.Banned+below(row.Blocks[0], ban)*stride, row.Free&^(mills[ban].Men|mills[ban].Gap)
	}
	kernels.AddRanks(indexes, b.men, frees, r.current.bans.blockRanker)
	w.places, w.frees = indexes, frees
	return indexes
}

// expand lists each position with a ban on the mover that a verdict applies to. It skips the ban that the verdict itself
// names.
func (r *bannedRow) expand(v *verdicts) {
	w, mills, blocks := r.w, &r.mills.open, r.row.Blocks[0]
	all, total := sized(w.closerSets, len(v.men)), 2
	for i, set := range v.men {
		all[i] = mills.of(set) & blocks &^ (1 << v.bans[i])
		total += bits.OnesCount64(all[i])
	}
	men, bans, owners, count := sized(w.variants.men, total), sized(w.variants.bans, total), sized(w.owners, total), 0
	for i, closers := range all {
		// Two entries are written at a time, needed or not, which is cheaper than a branch that is hard to predict.
		for at := count; at == count || closers != 0; at += 2 {
			bans[at], owners[at] = layout.Ban(bits.TrailingZeros64(closers)), uint32(i)
			closers &= closers - 1
			bans[at+1], owners[at+1] = layout.Ban(bits.TrailingZeros64(closers)), uint32(i)
			closers &= closers - 1
		}
		count += bits.OnesCount64(all[i])
	}
	for i, owner := range owners[:count] {
		men[i] = v.men[owner]
	}
	w.closerSets = all
	w.variants.men, w.variants.bans, w.owners = men[:count], bans[:count], owners[:count]
}

// settle decides and scatters the positions that the verdicts apply to, and reports whether any of them was undecided.
func (r *bannedRow) settle(v *verdicts, wave int) bool {
	if len(v.men) == 0 {
		return false
	}
	w := r.w
	r.expand(v)
	indexes := r.indexesOf(&w.variants)
	if v == &w.cornered {
		r.clearUnprovenLosses(v, indexes)
	}
	to := &w.scatterBuffers[r.predecessor]
	plain := r.decide(int(r.row.Plain), &v.banned, v.columns, wave)
	to.scatterBanned(&r.row, v.men[:plain], nil)
	variants := r.decide(0, &w.variants, indexes, wave)
	to.scatterBanned(&r.row, w.variants.men[:variants], w.variants.bans[:variants])
	return plain+variants > 0
}

// clearUnprovenLosses clears the loss from each cornered position that still has a closer which is neither banned nor known to
// lose.
func (r *bannedRow) clearUnprovenLosses(v *verdicts, indexes []uint32) {
	w, first := r.w, uint32(r.bans.PlainSize)
	alive, own := sized(w.alive, len(v.men)), w.frees[:len(indexes)]
	clear(alive)
	for i, index := range indexes {
		own[i] = uint32(^r.lostClosers[(index-first)/64] >> (index % 64) & 1)
	}
	for i, owner := range w.owners {
		alive[owner] += uint8(own[i])
	}
	for i, owner := range w.owners {
		w.variants.men[i] &^= (own[i] - uint32(alive[owner])) &^ pointMask
	}
	for i, count := range alive {
		v.men[i] &^= -uint32(count) &^ pointMask
	}
	w.alive = alive
}

// decide stores the result in the top byte of each set of men as the value of its position. The indexes count from
// start. It moves the positions that were undecided to the front, and returns their number.
func (r *bannedRow) decide(start int, b *banned, indexes []uint32, wave int) (count int) {
	values, men, bans := r.values[layout.Words(start):], b.men[:len(indexes)], b.bans[:len(indexes)]
	for i, index := range indexes {
		group := (*[2]uint64)(values[index/64*2:])
		open, result := ^(group[0]|group[1])>>(index%64)&1, uint64(men[i]>>kernel.ResultShift)
		group[0] |= open & result << (index % 64)
		group[1] |= open & (result >> 1) << (index % 64)
		men[i] &= uint32(-open)
	}
	for i, set := range men {
		men[count], bans[count], indexes[count] = set, bans[i], indexes[i]
		count += int(-(set >> kernel.ResultShift) >> 31)
	}
	r.record(start, men[:count], indexes[:count], wave)
	return count
}
