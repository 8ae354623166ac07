package solve

import (
	"bytes"
	"context"
	"math"
	"slices"
	"sync/atomic"
)

// mover is how the men of one sector move.
type mover interface {
	// count writes the number of moves for each column of a row.
	count(w *worker, row int, moves []uint8)
	// unmove returns the positions from which one move, taking or quiet, leads to some of a row. Each keeps the
	// top byte of the one that it leads to.
	unmove(w *worker, row int, afters []uint32, taking bool) []uint32
}

// side is one sector of a group that is being solved backwards, in waves: the positions that a wave decides
// are as many turns from a take, or from a block, as the wave's number.
type side struct {
	*table
	mover
	// open counts each position's moves that are not yet known to lose. It is 0 once the position is decided.
	open []uint8
	// distances is nil unless they are wanted.
	distances []uint8
	// inbox holds what this wave acts on, and the other what the next will.
	inbox, next *mailbox
	// opponent is the number of the side whose quiet moves lead here, and so of the couriers to it; or -1.
	opponent int
}

const batchSize = 256

func (s *solver) solveBackwards(ctx context.Context, group []sector, children map[sector]*table, sides []*side) error {
	for i, sec := range group {
		d := sides[i]
		clear(d.words)
		d.open, d.inbox, d.next = s.counters(i, d.size()), s.mailbox(2*i, d.shape), s.mailbox(2*i+1, d.shape)
		d.opponent, d.mover = -1, general{s.game, sec, d.shape, children, i}
		if s.slides(sec) {
			d.opponent = len(group) - 1 - i
		}
		s.serve(i, d.next)
	}
	for i, d := range sides {
		var err error
		if s.tuned != nil {
			d.mover = slider{s.tuned, d.shape}
			err = s.report(ctx, s.newReporter(group[i].flipped(), children), i)
		}
		if err == nil {
			err = s.forRows(ctx, d.rows(), d.start)
		}
		if err != nil {
			return err
		}
	}
	for wave := 1; ; wave++ {
		for i, d := range sides {
			d.inbox, d.next = d.next, d.inbox
			clear(d.next.marks)
			s.serve(i, d.next)
		}
		var decided atomic.Bool
		for _, d := range sides {
			if err := s.forRows(ctx, d.rows(), func(w *worker, row int) {
				if d.advance(w, row, wave) && !decided.Load() {
					decided.Store(true)
				}
			}); err != nil {
				return err
			}
		}
		if !decided.Load() {
			return nil
		}
	}
}

func (d *side) openIn(row int) []uint8 { return d.open[row*d.groups*64:][:d.columns] }

// start counts a row's moves. A position with none is lost.
func (d *side) start(w *worker, row int) {
	open, sets := d.openIn(row), d.subsets[d.movers]()
	d.count(w, row, open)
	w.decided, w.where = w.decided[:0], w.where[:0]
	for column := 0; ; column++ {
		ahead := bytes.IndexByte(open[column:], 0)
		if ahead < 0 {
			break
		}
		column += ahead
		w.decided, w.where = append(w.decided, deposit(sets[column], d.free(row))|moveLoses<<newsShift), append(w.where, uint32(column))
	}
	d.record(w, row, 0)
}

// advance acts on a row's news, and reports whether that decided anything.
func (d *side) advance(w *worker, row, wave int) bool {
	first, count, sets := row*d.groups, 0, d.subsets[d.movers]()
	w.afters = sized(w.afters, d.columns)
	for start, end := d.inbox.nextRun(first, first+d.groups); start < end; start, end = d.inbox.nextRun(end, first+d.groups) {
		cells := d.inbox.cells[start*groupCells : end*groupCells]
		count += kernel.list(w.afters[count:], cells, sets[(start-first)*64:], d.free(row))
		clear(cells)
	}
	if count == 0 {
		return false
	}
	w.decided, w.where = w.decided[:0], w.where[:0]
	for batch := range slices.Chunk(w.afters[:count], batchSize) {
		if wave > 1 {
			d.settle(w, row, d.unmove(w, row, batch, false))
			continue
		}
		// Only the first wave has news of takes.
		for i, taking := range [...]bool{false, true} {
			part := w.part[:0]
			for _, after := range batch {
				if news := after >> newsShift >> (2 * i) & (moveWins | moveLoses); news != 0 {
					part = append(part, after&pointMask|news<<newsShift)
				}
			}
			d.settle(w, row, d.unmove(w, row, part, taking))
		}
	}
	d.record(w, row, wave)
	return len(w.decided) > 0
}

// settle strikes moves off their positions: one that wins decides it, and so does the last of those that lose.
func (d *side) settle(w *worker, row int, befores []uint32) {
	w.columns = sized(w.columns, len(befores))
	kernel.columns(w.columns, befores, d.free(row), rankers()[d.movers])
	count := len(w.decided)
	decided, where := slices.Grow(w.decided, len(befores))[:count+len(befores)], slices.Grow(w.where, len(befores))[:count+len(befores)]
	count += strike(d.openIn(row), befores, w.columns, decided[count:], where[count:])
	w.decided, w.where = decided[:count], where[:count]
}

// strike has no branch, because none could be foreseen, and two passes, so that no write waits to learn its place.
func strike(open []uint8, befores, columns, decided, where []uint32) (count int) {
	columns, where = columns[:len(befores)], where[:len(decided)]
	for i, before := range befores {
		column := columns[i]
		was := int32(open[column])
		left := (was - 1) & -int32(before>>(newsShift+1)) &^ ((was - 1) >> 31)
		open[column], columns[i] = uint8(left), column|uint32((left-1)&-was)&(1<<31)
	}
	for i, column := range columns {
		decided[count], where[count] = befores[i], column&^(1<<31)
		count += int(column >> 31)
	}
	return count
}

// record writes down what the worker has decided, and tells the opponent, for whom a win is a loss.
func (d *side) record(w *worker, row, wave int) {
	values := d.row(row)
	for i, column := range w.where {
		values[column/64*2+w.decided[i]>>(newsShift+1)] |= 1 << (column % 64)
		w.decided[i] ^= (moveWins | moveLoses) << newsShift
	}
	for i := 0; i < len(w.where) && d.distances != nil; i++ {
		d.distances[row*d.groups*64+int(w.where[i])] = uint8(min(wave, math.MaxUint8))
	}
	if d.opponent >= 0 {
		w.couriers[d.opponent].send(d.waiter(row), w.decided)
	}
}
