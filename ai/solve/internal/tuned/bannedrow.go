package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// bannedRow is the state of a worker in one row of a [bannedSector].
type bannedRow struct {
	*bannedSector
	w   *worker
	row layout.Row
	// closingShift is the position of the result bits for a step that closes a mill. If there is no man to take, they are
	// the bits of a quiet move.
	closingShift uint
}

func (d *bannedSector) inRow(w *worker, class int, ban layout.Ban) bannedRow {
	w.closers.reset()
	w.decided, w.decidedColumns = w.decided[:0], w.decidedColumns[:0]
	r := bannedRow{d, w, d.bans.RowOf(class, ban), kernel.ResultShift}
	if d.takeable(r.row.Opponent) != 0 {
		r.closingShift += 2
	}
	return r
}

// closers returns the closers of a set of men that can be banned in the row.
func (r *bannedRow) closers(men uint32) uint64 { return r.mills.open.of(men) & r.row.Blocks[0] }

// count counts each position's moves, apart from the closers that can be banned.
func (r *bannedRow) count() {
	w, run, free := r.w, r.bans.RunOf(&r.row, layout.NoBan), r.All^r.row.Opponent
	movesLeft, crossing, open := r.movesLeft[run.Start:][:run.Columns], &r.crossing, r.edgesAmong(free)
	mills, blocks, flying := &r.mills.open, r.row.Blocks[0], r.flying
	w.successors = sized(w.successors, run.Columns)
	kernels.Spread(w.successors, r.Subsets[run.Men]()[:run.Columns], run.Free, 0)
	for column, men := range w.successors {
		moves := uint8(bits.OnesCount32(crossing.of(men) & open))
		if flying {
			moves = flights(free)
		}
		movesLeft[column] = moves - uint8(bits.OnesCount64(mills.of(men)&blocks))
	}
	w.decideBlocked(movesLeft, r.Subsets[run.Men](), run.Free)
}

// undo passes results back to the positions one move earlier. If gap is not 0, it undoes only the steps into that point.
// The mover cannot be banned from such a step, because the opponent has only just left the point.
func (r *bannedRow) undo(results *banned, gap uint32) {
	run := r.bans.RunOf(&r.row, layout.NoBan)
	for first := 0; first < len(results.men); first += batchSize {
		last := min(first+batchSize, len(results.men))
		if r.flying {
			r.countOff(r.w, run, r.unfly(results.men[first:last], results.bans[first:last], gap))
		} else {
			r.countOff(r.w, run, r.unslide(results.men[first:last], results.bans[first:last], gap))
		}
	}
}

// unslide returns the positions before each counted move, and adds the positions before each closer to w.closers.
func (r *bannedRow) unslide(successors []uint32, bans []layout.Ban, gap uint32) []uint32 {
	w, b := r.w, r.board
	open := b.edgesAmong(r.row.Free | gap)
	if gap != 0 {
		open &= b.crossing.of(gap)
	}
	var closed [batchSize]uint32
	mills, quiet, edges := &r.mills.open, w.part[:len(successors)], w.edges[:len(successors)]
	for i, after := range successors {
		// A step that left a mill leads to a position with a ban on the way back. Any other step leads to a position with no
		// ban.
		steps := uint32(1) << (bans[i] & 31)
		if bans[i] == layout.NoBan {
			back := mills.of(after)
			steps = b.crossing.of(after) &^ uint32(back|back>>32)
		}
		steps &= open
		closing := b.crossing.of(b.inMills(after))
		quiet[i] = after & (pointMask | (moveWins|moveLoses)<<kernel.ResultShift)
		edges[i] = steps &^ closing & uint32(-int32(quiet[i]>>kernel.ResultShift)>>31)
		closed[i] = steps & closing & uint32(-int32(after>>r.closingShift&3)>>31)
	}
	counted := w.flip(quiet, edges, &b.ends)
	for i, after := range successors {
		for steps := closed[i]; steps != 0; steps &= steps - 1 {
			edge := bits.TrailingZeros32(steps)
			before := (after^b.ends[edge])&pointMask | after>>r.closingShift&3<<kernel.ResultShift
			if gap != 0 {
				counted = append(counted, before)
			} else {
				w.closers.add(before, layout.Ban(bits.TrailingZeros64(r.closers(before)&((1<<32|1)<<edge))))
			}
		}
	}
	return counted
}

// unfly is [bannedRow.unslide] for three men that fly.
func (r *bannedRow) unfly(successors []uint32, bans []layout.Ban, gap uint32) []uint32 {
	counted := r.w.predecessors[:0]
	for i, after := range successors {
		men, moved, origins := after&pointMask, after&pointMask, r.row.Free&^after
		if bans[i] != layout.NoBan {
			mill := r.bans.Movers.All[bans[i]]
			moved, origins = mill.Opener(men), mill.Gap
		}
		if gap != 0 {
			moved &= gap
		}
		closes, result := r.inMills(men) != 0, after>>kernel.ResultShift&3
		if closes {
			result = after >> r.closingShift & 3
		}
		for ; moved != 0 && result != 0; moved &= moved - 1 {
			for rest := origins; rest != 0; rest &= rest - 1 {
				step := moved&-moved | rest&-rest
				switch before := men ^ step | result<<kernel.ResultShift; {
				case bans[i] == layout.NoBan && r.inMills(before) != 0:
				case closes && gap == 0:
					r.w.closers.add(before, r.bans.Movers.Find(men^step, step))
				default:
					counted = append(counted, before)
				}
			}
		}
	}
	r.w.predecessors = counted
	return counted
}
