package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
)

// doubleMills handles, under double=each, the placements that close a mill and leave two of the mover's mills meeting.
// Only a placement can close two mills at once, because on this board any other man arrives along one of the two lines.
//
// Its grid has its own four result bits: one take wins, one take holds, two takes win, and two takes hold.
type doubleMills struct {
	*resultSource
	twiceTaken *table // nil if a second take ends the game
	second     layers
	grid       *resultGrid
}

// newDoubleMills returns nil where a second take makes no difference.
func (s *Solver) newDoubleMills(r *resultSource, twiceTaken, placed *table) *doubleMills {
	if !s.game.Set.TakesPerMill() || r.shape.Opponents < 5 || r.shape.Movers < 2 || r.taken == nil {
		return nil
	}
	d := &doubleMills{r, twiceTaken, layersOf(r.shape.Points-r.shape.Opponents, r.shape.Movers-1), s.resultGrid(1, placed)}
	s.attach(1, d.grid)
	return d
}

func (d *doubleMills) scatter(w *worker, row int) {
	moved := d.shape.Opponent(row)
	if d.inTwoMills(moved) == 0 {
		return
	}
	c, planes := &w.cube, w.fourPlanes(d.shape.Groups)
	w.take(d.board, d.shape.Free(row), d.taken.row(row), d.layers, planes[0], planes[1])
	// The values after one take are still in the cube. They remain the answer for the sets that have no second man to
	// take.
	c.swapPairs()
	if d.twiceTaken != nil {
		w.unpackReplies(d.twiceTaken.row(row), d.second.lower, 0)
	} else {
		for _, at := range d.second.lower {
			c.planes[0][at.High], c.planes[1][at.High] = at.Mask, at.Mask
		}
	}
	c.take(d.second, d.lastResort)
	c.swapPairs()
	c.take(d.layers, d.lastResort)
	kernels.Pack(planes[2], c.planes[2], d.layers.upper)
	kernels.Pack(planes[3], c.planes[3], d.layers.upper)
	w.scatterBuffers[1].scatter(moved, w.list(w.interleave(planes, d.shape.Width, 0), d.shape.Geometry, d.shape.Run(row)))
}

// place adds the results of these placements to the wins and holds of a row.
func (d *doubleMills) place(w *worker, row int, wins, holds []uint64) {
	w.successors = d.grid.drain(w.successors[:0], d.grid.Run(row))
	if d.takeable(d.grid.Opponent(row)) == 0 {
		return
	}
	before := w.predecessors[:0]
	for _, after := range w.successors {
		twice := d.inTwoMills(after)
		for men := d.inMills(after); men != 0; men &= men - 1 {
			takes := twice >> bits.TrailingZeros32(men) & 1
			before = append(before, after&pointMask^men&-men|after>>(2*takes)&^pointMask)
		}
	}
	w.predecessors, w.columns = before, sized(w.columns, len(before))
	kernels.Columns(w.columns, before, d.grid.Free(row), kernel.RankerOf(d.grid.Movers-1))
	for i, column := range w.columns {
		results := uint64(before[i] >> kernel.ResultShift)
		wins[column/64] |= results & 1 << (column % 64)
		holds[column/64] |= results >> 1 & 1 << (column % 64)
	}
}
