package solve

import (
	"bytes"
	"context"
	"math"
	"slices"
	"sync/atomic"

	"merels/ai/solve/internal/kernel"
)

// moveGenerator is how the men of one sector move.
type moveGenerator interface {
	// count writes the number of moves for each column of a row.
	count(w *worker, row int, moves []uint8)
	// unmove returns the positions from which one move, taking or quiet, leads to some of a row. Each keeps the
	// top byte of the one that it leads to.
	unmove(w *worker, row int, successors []uint32, taking bool) []uint32
}

// sectorState is one sector of a group during retrograde analysis, which goes in waves: the positions that a wave decides
// are as many turns from a take, or from a block, as the wave's number.
type sectorState struct {
	*sectorValues
	moveGenerator
	// movesLeft counts each position's moves that are not yet known to lose. It is 0 once the position is decided.
	movesLeft []uint8
	// distances is nil unless they are wanted.
	distances []uint8
	// current holds the results that this wave acts on, and next those for the following one.
	current, next *resultGrid
	// predecessor is the number of the sector whose quiet moves lead here, and so of the scatter buffers to it; or -1.
	predecessor int
}

const batchSize = 256

func (s *solver) solveRetrograde(ctx context.Context, group []sector, children map[sector]*sectorValues, states []*sectorState) error {
	for i, sec := range group {
		d := states[i]
		clear(d.words)
		d.movesLeft = s.counters(i, d.size())
		d.current, d.next = s.resultGrid(2*i, d.shape), s.resultGrid(2*i+1, d.shape)
		d.moveGenerator = generalMoves{s.game, sec, d.shape, children, i}
		d.predecessor = -1
		if s.slides(sec) {
			d.predecessor = len(group) - 1 - i
		}
		s.attach(i, d.next)
	}
	for i, d := range states {
		var err error
		if s.tuned != nil {
			d.moveGenerator = tunedMoves{s.tuned, d.shape}
			err = s.scatterResults(ctx, s.newResultSource(group[i].flipped(), children), i)
		}
		if err == nil {
			err = s.forRows(ctx, d.rows(), d.start)
		}
		if err != nil {
			return err
		}
	}
	for wave := 1; ; wave++ {
		for i, d := range states {
			d.current, d.next = d.next, d.current
			clear(d.next.marks)
			s.attach(i, d.next)
		}
		var decided atomic.Bool
		for _, d := range states {
			err := s.forRows(ctx, d.rows(), func(w *worker, row int) {
				if d.advance(w, row, wave) && !decided.Load() {
					decided.Store(true)
				}
			})
			if err != nil {
				return err
			}
		}
		if !decided.Load() {
			return nil
		}
	}
}

func (d *sectorState) movesLeftIn(row int) []uint8 { return d.movesLeft[row*d.groups*64:][:d.columns] }

// start counts a row's moves. A position with none is lost.
func (d *sectorState) start(w *worker, row int) {
	movesLeft, sets := d.movesLeftIn(row), d.subsets[d.movers]()
	d.count(w, row, movesLeft)
	w.decided, w.decidedColumns = w.decided[:0], w.decidedColumns[:0]
	for column := 0; ; column++ {
		ahead := bytes.IndexByte(movesLeft[column:], 0)
		if ahead < 0 {
			break
		}
		column += ahead
		w.decided = append(w.decided, kernel.Deposit(sets[column], d.free(row))|moveLoses<<kernel.ResultShift)
		w.decidedColumns = append(w.decidedColumns, uint32(column))
	}
	d.record(w, row, 0)
}

// advance acts on a row's results, and reports whether that decided anything.
func (d *sectorState) advance(w *worker, row, wave int) bool {
	first := row * d.groups
	sets := d.subsets[d.movers]()
	count := 0
	w.successors = sized(w.successors, d.columns)
	for start, end := d.current.nextRun(first, first+d.groups); start < end; start, end = d.current.nextRun(end, first+d.groups) {
		cells := d.current.cells[start*groupCells : end*groupCells]
		count += kernels.List(w.successors[count:], cells, sets[(start-first)*64:], d.free(row))
		clear(cells)
	}
	if count == 0 {
		return false
	}
	w.decided, w.decidedColumns = w.decided[:0], w.decidedColumns[:0]
	for batch := range slices.Chunk(w.successors[:count], batchSize) {
		if wave > 1 {
			d.applyResults(w, row, d.unmove(w, row, batch, false))
			continue
		}
		// Only the first wave has results of takes.
		for i, taking := range [...]bool{false, true} {
			part := w.part[:0]
			for _, after := range batch {
				if results := after >> kernel.ResultShift >> (2 * i) & (moveWins | moveLoses); results != 0 {
					part = append(part, after&pointMask|results<<kernel.ResultShift)
				}
			}
			d.applyResults(w, row, d.unmove(w, row, part, taking))
		}
	}
	d.record(w, row, wave)
	return len(w.decided) > 0
}

// applyResults counts moves off their positions: one that wins decides its position, and so does the last of those that lose.
func (d *sectorState) applyResults(w *worker, row int, predecessors []uint32) {
	w.columns = sized(w.columns, len(predecessors))
	kernels.Columns(w.columns, predecessors, d.free(row), kernel.RankerOf(d.movers))
	count := len(w.decided)
	decided := slices.Grow(w.decided, len(predecessors))[:count+len(predecessors)]
	decidedColumns := slices.Grow(w.decidedColumns, len(predecessors))[:count+len(predecessors)]
	count += countDown(d.movesLeftIn(row), predecessors, w.columns, decided[count:], decidedColumns[count:])
	w.decided, w.decidedColumns = decided[:count], decidedColumns[:count]
}

// countDown has no branch, because none could be predicted, and two passes, so that no write waits to learn its place.
func countDown(movesLeft []uint8, predecessors, columns, decided, decidedColumns []uint32) (count int) {
	columns, decidedColumns = columns[:len(predecessors)], decidedColumns[:len(decided)]
	for i, before := range predecessors {
		column := columns[i]
		was := int32(movesLeft[column])
		left := (was - 1) & -int32(before>>(kernel.ResultShift+1)) &^ ((was - 1) >> 31)
		movesLeft[column] = uint8(left)
		columns[i] = column | uint32((left-1)&-was)&(1<<31)
	}
	for i, column := range columns {
		decided[count], decidedColumns[count] = predecessors[i], column&^(1<<31)
		count += int(column >> 31)
	}
	return count
}

// record writes down what the worker has decided, and scatters it to the opponent, for whom a win is a loss.
func (d *sectorState) record(w *worker, row, wave int) {
	values := d.row(row)
	for i, column := range w.decidedColumns {
		values[column/64*2+w.decided[i]>>(kernel.ResultShift+1)] |= 1 << (column % 64)
		w.decided[i] ^= (moveWins | moveLoses) << kernel.ResultShift
	}
	for i := 0; i < len(w.decidedColumns) && d.distances != nil; i++ {
		d.distances[row*d.groups*64+int(w.decidedColumns[i])] = uint8(min(wave, math.MaxUint8))
	}
	if d.predecessor >= 0 {
		w.scatterBuffers[d.predecessor].scatter(d.opponent(row), w.decided)
	}
}
