package solve

import (
	"context"
	"math/bits"

	"merels/ai/solve/internal/kernel"
)

// resultSource works out the results of a sector's moves on the tuned path, from the sectors that they lead to. It
// goes by the rows of those sectors, in which the men who have moved are the opponent's.
type resultSource struct {
	*tunedBoard
	shape     shape
	placed    *sectorValues // nil in the moving phase, whose quiet moves are not known yet
	taken     *sectorValues // nil if a take ends the game, or if there can be none
	layers    layers
	commonest uint32 // the commonest results, which are not scattered
}

func (s *solver) newResultSource(after sector, children map[sector]*sectorValues) *resultSource {
	r := &resultSource{tunedBoard: s.tuned, shape: s.shapeOf(after), placed: children[after]}
	after.movers--
	r.taken = children[after]
	if r.taken != nil {
		r.layers = layers{chunksOf(s.points-after.opponents, after.movers), chunksOf(s.points-after.opponents, after.movers+1)}
	}
	return r
}

// cells returns how the results of a row differ from the commonest, or nil if they cannot.
func (r *resultSource) cells(w *worker, row int) []uint64 {
	groups, takes := r.shape.groups, r.inMills(r.shape.opponent(row)) != 0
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
	commonest := inLanes(r.commonest) * 0xffff
	if !takes {
		commonest &= 1<<32 - 1
	}
	cells := sized(w.cells, groups*groupCells)
	for g := range groups {
		a, b, c, d := transpose(planes[0][g], planes[1][g], planes[2][g], planes[3][g])
		*(*[groupCells]uint64)(cells[g*groupCells:]) = [groupCells]uint64{a ^ commonest, b ^ commonest, c ^ commonest, d ^ commonest}
	}
	last := r.shape.columns / kernel.CellColumns
	if last < len(cells) {
		cells[last] &= kernel.Lanes * (1<<(r.shape.columns%kernel.CellColumns) - 1)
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

func (r *resultSource) take(w *worker, row int, wins, loses []uint64) {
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
	kernels.Unpack(c.planes[0], lost, r.layers.lower)
	kernels.Unpack(c.planes[1], unwon, r.layers.lower)
	c.take(r.layers)
	kernels.Pack(wins, c.planes[2], r.layers.upper)
	kernels.Pack(loses, c.planes[3], r.layers.upper)
	for g := range loses {
		loses[g] = ^loses[g]
	}
}

// sampleCommonest looks at a sample of the rows.
func (r *resultSource) sampleCommonest(w *worker) {
	var counts, totals [4]int
	for row := 0; row < r.shape.rows(); row += 97 {
		for _, cell := range r.cells(w, row) {
			for lane := range counts {
				counts[lane] += bits.OnesCount16(uint16(cell >> (16 * lane)))
			}
		}
		totals[0] += r.shape.columns
		if r.inMills(r.shape.opponent(row)) != 0 {
			totals[2] += r.shape.columns
		}
	}
	for _, lane := range []int{0, 2} {
		switch wins, losses := counts[lane], counts[lane+1]; {
		case wins > max(losses, totals[lane]-wins-losses):
			r.commonest |= moveWins << lane
		case losses > totals[lane]-wins-losses:
			r.commonest |= moveLoses << lane
		}
	}
}

// scatterResults writes a source's results through each worker's scatter buffer of a number.
func (s *solver) scatterResults(ctx context.Context, r *resultSource, buffer int) error {
	columns := s.subsets[r.shape.movers]()
	return s.forRows(ctx, r.shape.rows(), func(w *worker, row int) {
		w.successors = sized(w.successors, r.shape.columns)
		count := kernels.List(w.successors, r.cells(w, row), columns, r.shape.free(row))
		w.scatterBuffers[buffer].scatter(r.shape.opponent(row), w.successors[:count])
	})
}

// solvePlacing takes one pass, because no placement can be undone.
func (s *solver) solvePlacing(ctx context.Context, sec sector, children map[sector]*sectorValues, t *sectorValues) error {
	r := s.newResultSource(sector{sec.opponents, sec.movers + 1, sec.opponentHand, sec.moverHand - 1}, children)
	r.sampleCommonest(s.workers[0])
	grid := s.resultGrid(0, s.shape(sec.movers+1, sec.opponents))
	grid.marks = nil
	s.attach(0, grid)
	if err := s.scatterResults(ctx, r, 0); err != nil {
		return err
	}
	l := layers{chunksOf(s.points-sec.opponents, sec.movers), chunksOf(s.points-sec.opponents, sec.movers+1)}
	// Losses are turned into holds on the way.
	change := inLanes(r.commonest^moveLoses^takeLoses) * 0xffff
	return s.forRows(ctx, t.rows(), func(w *worker, row int) {
		c, cells := &w.cube, grid.row(row)
		planes := [4][]uint64{w.plane(0, grid.groups), w.plane(1, grid.groups), w.plane(2, grid.groups), w.plane(3, grid.groups)}
		for g := range grid.groups {
			group := (*[groupCells]uint64)(cells[g*groupCells:])
			planes[0][g], planes[1][g], planes[2][g], planes[3][g] = transpose(group[0]^change, group[1]^change, group[2]^change, group[3]^change)
		}
		clear(cells)
		c.prepare(s.tuned.mills, t.free(row))
		for i, plane := range planes {
			kernels.Unpack(c.planes[i], plane, l.upper)
		}
		c.place(l, s.tuned.takeable(t.opponent(row)))
		wins, holds := w.plane(0, t.groups), w.plane(1, t.groups)
		values := t.row(row)
		kernels.Pack(wins, c.planes[4], l.lower)
		kernels.Pack(holds, c.planes[5], l.lower)
		for g := range t.groups {
			values[2*g], values[2*g+1] = wins[g], ^holds[g]
		}
		values[len(values)-1] &= ^uint64(0) >> (t.groups*64 - t.columns)
	})
}
