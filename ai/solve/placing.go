package solve

import (
	"context"
	"math/bits"
)

// reporter works out the news of a sector's moves on the tuned path, from the tables that they lead to. It
// goes by the rows of those tables, in which the men who have moved are the waiting ones.
type reporter struct {
	*morris
	shape  shape
	placed *table // nil in the moving phase, whose quiet moves are not known yet
	taken  *table // nil if a take ends the game, or if there can be none
	layers layers
	usual  uint32 // the commonest news, which is not sent
}

func (s *solver) newReporter(after sector, tables map[sector]*table) *reporter {
	r := &reporter{morris: s.tuned, shape: s.shapeOf(after), placed: tables[after]}
	after.movers--
	r.taken = tables[after]
	if r.taken != nil {
		r.layers = layers{chunksOf(s.points-after.waiters, after.movers), chunksOf(s.points-after.waiters, after.movers+1)}
	}
	return r
}

// cells returns how the news of a row differs from the usual, or nil if it cannot.
func (r *reporter) cells(w *worker, row int) []uint64 {
	groups, takes := r.shape.groups, r.inMills(r.shape.waiter(row)) != 0
	if !takes && r.placed == nil {
		return nil
	}
	var planes [4][]uint64
	for i := range planes {
		planes[i] = w.plane(i, groups)
	}
	if takes {
		r.take(w, row, planes[2], planes[3])
	}
	if r.placed != nil {
		for g, values := 0, r.placed.row(row); g < groups; g++ {
			planes[0][g], planes[1][g] = values[2*g+1], values[2*g]
		}
	}
	usual := inLanes(r.usual) * 0xffff
	if !takes {
		usual &= 1<<32 - 1
	}
	cells := sized(w.cells, groups*groupCells)
	for g := range groups {
		a, b, c, d := transpose(planes[0][g], planes[1][g], planes[2][g], planes[3][g])
		*(*[groupCells]uint64)(cells[g*groupCells:]) = [groupCells]uint64{a ^ usual, b ^ usual, c ^ usual, d ^ usual}
	}
	last := r.shape.columns / cellColumns
	if last < len(cells) {
		cells[last] &= lanes * (1<<(r.shape.columns%cellColumns) - 1)
		clear(cells[last+1:])
	}
	w.cells = cells
	return cells
}

// transpose turns four planes into four cells, and back.
func transpose(a, b, c, d uint64) (_, _, _, _ uint64) {
	const even, low = 0x0000ffff0000ffff, 0xffffffff
	a, b = a&even|b&even<<16, a>>16&even|b&^even
	c, d = c&even|d&even<<16, c>>16&even|d&^even
	return a&low | c<<32, b&low | d<<32, a>>32 | c&^low, b>>32 | d&^low
}

func (r *reporter) take(w *worker, row int, wins, loses []uint64) {
	if r.taken == nil {
		for g := range wins {
			wins[g] = ^uint64(0)
		}
		return
	}
	c, values := &w.cube, r.taken.row(row)
	lost, unwon := w.plane(4, r.taken.groups), w.plane(5, r.taken.groups)
	for g := range r.taken.groups {
		lost[g], unwon[g] = values[2*g+1], ^values[2*g]
	}
	c.prepare(r.mills, r.shape.free(row))
	kernel.unpack(c.planes[0], lost, r.layers.lower)
	kernel.unpack(c.planes[1], unwon, r.layers.lower)
	c.take(r.layers)
	kernel.pack(wins, c.planes[2], r.layers.upper)
	kernel.pack(loses, c.planes[3], r.layers.upper)
	for g := range loses {
		loses[g] = ^loses[g]
	}
}

// learnUsual looks at a sample of the rows.
func (r *reporter) learnUsual(w *worker) {
	var counts, totals [4]int
	for row := 0; row < r.shape.rows(); row += 97 {
		for _, cell := range r.cells(w, row) {
			for lane := range counts {
				counts[lane] += bits.OnesCount16(uint16(cell >> (16 * lane)))
			}
		}
		totals[0] += r.shape.columns
		if r.inMills(r.shape.waiter(row)) != 0 {
			totals[2] += r.shape.columns
		}
	}
	for _, lane := range []int{0, 2} {
		switch wins, losses := counts[lane], counts[lane+1]; {
		case wins > max(losses, totals[lane]-wins-losses):
			r.usual |= moveWins << lane
		case losses > totals[lane]-wins-losses:
			r.usual |= moveLoses << lane
		}
	}
}

// report sends the news through each worker's courier of a number.
func (s *solver) report(ctx context.Context, r *reporter, courier int) error {
	columns := s.subsets[r.shape.movers]()
	return s.forRows(ctx, r.shape.rows(), func(w *worker, row int) {
		w.afters = sized(w.afters, r.shape.columns)
		count := kernel.list(w.afters, r.cells(w, row), columns, r.shape.free(row))
		w.couriers[courier].send(r.shape.waiter(row), w.afters[:count])
	})
}

// solvePlacing takes one pass, because no placement can be undone.
func (s *solver) solvePlacing(ctx context.Context, sec sector, children map[sector]*table, t *table) error {
	r := s.newReporter(sector{sec.waiters, sec.movers + 1, sec.waiterHand, sec.moverHand - 1}, children)
	r.learnUsual(s.workers[0])
	box := s.mailbox(0, s.shape(sec.movers+1, sec.waiters))
	box.marks = nil
	s.serve(0, box)
	if err := s.report(ctx, r, 0); err != nil {
		return err
	}
	l := layers{chunksOf(s.points-sec.waiters, sec.movers), chunksOf(s.points-sec.waiters, sec.movers+1)}
	// Losses are turned into holds on the way.
	change := inLanes(r.usual^moveLoses^takeLoses) * 0xffff
	return s.forRows(ctx, t.rows(), func(w *worker, row int) {
		c, cells := &w.cube, box.row(row)
		planes := [4][]uint64{w.plane(0, box.groups), w.plane(1, box.groups), w.plane(2, box.groups), w.plane(3, box.groups)}
		for g := range box.groups {
			group := (*[groupCells]uint64)(cells[g*groupCells:])
			planes[0][g], planes[1][g], planes[2][g], planes[3][g] = transpose(group[0]^change, group[1]^change, group[2]^change, group[3]^change)
		}
		clear(cells)
		c.prepare(s.tuned.mills, t.free(row))
		for i, plane := range planes {
			kernel.unpack(c.planes[i], plane, l.upper)
		}
		c.place(l, s.tuned.takeable(t.waiter(row)))
		wins, holds, values := w.plane(0, t.groups), w.plane(1, t.groups), t.row(row)
		kernel.pack(wins, c.planes[4], l.lower)
		kernel.pack(holds, c.planes[5], l.lower)
		for g := range t.groups {
			values[2*g], values[2*g+1] = wins[g], ^holds[g]
		}
		values[len(values)-1] &= ^uint64(0) >> (t.groups*64 - t.columns)
	})
}
