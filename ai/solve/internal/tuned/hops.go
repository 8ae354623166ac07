package tuned

import (
	"iter"

	"merels/ai/solve/internal/kernel"
)

// A hop always takes, so it leads to a smaller sector that is solved already. Hops are few, so each result is looked up
// directly and not scattered.

type hopScratch struct{ hoppers, landed, closed, indexes []uint32 }

// hopsIn yields each hop that a row allows, with the sets of men that can make it.
func (d freeSector) hopsIn(w *worker, row int) iter.Seq2[hop, []uint32] {
	return func(yield func(hop, []uint32) bool) {
		free, takeable := d.Free(row), d.takeable(d.Opponent(row))
		for _, h := range d.hops {
			if ends := h.from | h.to; !d.flying && takeable&h.over != 0 && free&ends == ends {
				others := d.Subsets[d.Movers-1]()[:kernel.Choose(d.Points-d.Opponents-2, d.Movers-1)]
				w.hoppers = sized(w.hoppers, len(others))
				kernels.Spread(w.hoppers, others, free^ends, h.from)
				if !yield(h, w.hoppers) {
					return
				}
			}
		}
	}
}

func (d freeSector) countHops(w *worker, row int, movesLeft []uint8) {
	for _, hoppers := range d.hopsIn(w, row) {
		w.columns = sized(w.columns, len(hoppers))
		kernels.Columns(w.columns, hoppers, d.Free(row), kernel.RankerOf(d.Movers))
		for _, column := range w.columns {
			movesLeft[column]++
		}
	}
}

func (d freeSector) countOffHops(w *worker, row int) {
	for h, hoppers := range d.hopsIn(w, row) {
		left := d.Opponent(row) ^ h.over
		victims := d.takeable(left)
		landed, closed := w.landed[:0], w.closed[:0]
		for _, men := range hoppers {
			men ^= h.from | h.to
			if d.inMills(men)&h.to != 0 && victims != 0 {
				closed = append(closed, men|moveLoses<<kernel.ResultShift)
			} else {
				landed = append(landed, men|moveLoses<<kernel.ResultShift)
			}
		}
		w.improve(landed, d.hopped[0], left)
		for ; victims != 0; victims &= victims - 1 {
			w.improve(closed, d.hopped[1], left^victims&-victims)
		}
		landed = append(landed, closed...)
		w.landed, w.closed = landed, closed
		decided := hoppers[:0]
		for _, after := range landed {
			if after > pointMask {
				decided = append(decided, after^h.from^h.to)
			}
		}
		d.countOff(w, d.Run(row), decided)
	}
}

// improve looks up each set of men against the opponent's men left, in the smaller sector child. It keeps the better of
// that result and the result that the set already has.
func (w *worker) improve(sets []uint32, child *table, left uint32) {
	if child == nil {
		for i, men := range sets {
			sets[i] = men&pointMask | moveWins<<kernel.ResultShift
		}
		return
	}
	target := targetOf(child.Shape)
	aim(&target, child.Symmetries, left)
	w.indexes = sized(w.indexes, len(sets))
	kernels.Locate(w.indexes, sets, &target)
	for i, index := range w.indexes {
		sets[i] = better(sets[i], child.values.At(int(index&^kernel.SymmetricRow)))
	}
}

// better returns a set of men with the better of two results: the result that it has, and the result of a move that
// leaves the opponent the value reply.
func better(men uint32, reply int8) uint32 {
	lost, won := uint32(reply)>>31, uint32(-reply)>>31
	return men&^((1-won)*moveLoses<<kernel.ResultShift) | lost*moveWins<<kernel.ResultShift
}
