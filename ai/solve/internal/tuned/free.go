package tuned

import (
	"math/bits"
	"slices"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// freeSector is the [rowSolver] under reform=free.
type freeSector struct {
	*sectorState
	takes *resultSource
	// hopped holds the sectors that a hop leads to, without and with a mill. A sector is nil if that hop ends the game.
	hopped [2]*table
}

func (s *Solver) newFreeSector(d *sectorState, sector layout.Sector, children map[layout.Sector]*table) freeSector {
	after := sector.Flipped()
	return freeSector{d, s.newResultSource(after, nil, children[after.Less(1)]), [2]*table{children[after.Less(1)], children[after.Less(2)]}}
}

func (d freeSector) seed(w *worker, row int) { d.takes.scatter(w, row, d.own) }

func (d freeSector) start(w *worker, row int) {
	run := d.Run(row)
	movesLeft := d.movesLeft[run.Start:][:run.Columns]
	d.count(run.Free, movesLeft)
	d.countHops(w, row, movesLeft)
	w.decided, w.decidedColumns = w.decided[:0], w.decidedColumns[:0]
	w.decideBlocked(movesLeft, d.Subsets[d.Movers](), run.Free)
	d.publish(w, row, 0)
}

// count writes the number of slides or flights for each column of a row.
func (d freeSector) count(free uint32, moves []uint8) {
	if d.flying {
		for i := range moves {
			moves[i] = flights(free)
		}
		return
	}
	open := d.edgesAmong(free)
	edgesAt := make([]uint32, 0, kernel.SetBits)
	for rest := free; rest != 0; rest &= rest - 1 {
		edgesAt = append(edgesAt, d.crossing.of(rest&-rest)&open)
	}
	var crossing xorLookup
	crossing.fill(edgesAt)
	for i, men := range d.Subsets[d.Movers]()[:len(moves)] {
		moves[i] = uint8(bits.OnesCount32(crossing.of(men)))
	}
}

// flights returns the number of moves of three men on some free points.
func flights(free uint32) uint8 { return uint8(3 * (bits.OnesCount32(free) - 3)) }

func (d freeSector) advance(w *worker, row, wave int) bool {
	run := d.Run(row)
	w.decided, w.decidedColumns = w.decided[:0], w.decidedColumns[:0]
	if wave == 1 {
		d.countOffHops(w, row)
	}
	w.successors = d.current.drain(w.successors[:0], run)
	for batch := range slices.Chunk(w.successors, batchSize) {
		if wave > 1 {
			d.countOff(w, run, d.unmove(w, run.Free, batch, false))
			continue
		}
		// Only the first wave has results of takes.
		for i, taking := range [...]bool{false, true} {
			count := 0
			for _, after := range batch {
				results := after >> kernel.ResultShift >> (2 * i) & (moveWins | moveLoses)
				w.part[count%batchSize] = after&pointMask | results<<kernel.ResultShift
				count += int(-results >> 31)
			}
			d.countOff(w, run, d.unmove(w, run.Free, w.part[:count], taking))
		}
	}
	d.publish(w, row, wave)
	return len(w.decided) > 0
}

// unmove returns the positions from which one move leads to one of the successors. taking chooses between moves that
// take and quiet moves. Each position keeps the result byte of its successor.
func (d freeSector) unmove(w *worker, free uint32, successors []uint32, taking bool) []uint32 {
	// If the move took, the man that moved stands in a mill, and otherwise it stands outside every mill. If the opponent
	// has no man to take, any man may have moved.
	outside, counted := ^uint32(0), uint32(0)
	if taking {
		outside = 0
	}
	if d.takeable(d.All^free) != 0 {
		counted = pointMask
	}
	b := d.board
	if d.flying {
		predecessors := w.predecessors[:0]
		for _, after := range successors {
			for men := after & pointMask & (b.inMills(after)&counted ^ outside); men != 0; men &= men - 1 {
				for empty := free &^ after; empty != 0; empty &= empty - 1 {
					predecessors = append(predecessors, after^men&-men^empty&-empty)
				}
			}
		}
		w.predecessors = predecessors
		return predecessors
	}
	open, edges := b.edgesAmong(free), w.edges[:len(successors)]
	for i, after := range successors {
		edges[i] = open & b.crossing.of(after) & b.crossing.of(after&(b.inMills(after)&counted^outside))
	}
	return w.flip(successors, edges, &b.ends)
}

// publish records what the worker has decided, and scatters it to the opponent.
func (d freeSector) publish(w *worker, row, wave int) {
	values := d.row(row)
	for i, column := range w.decidedColumns {
		values[column/64*2+w.decided[i]>>(kernel.ResultShift+1)] |= 1 << (column % 64)
	}
	d.record(row*d.Stride(), w.decided, w.decidedColumns, wave)
	w.scatterBuffers[d.predecessor].scatter(d.Opponent(row), w.decided)
}
