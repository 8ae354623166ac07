package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// resultSource works out the results of a sector's moves from the sectors that those moves lead to. It goes through the
// rows of those later sectors, in which the player who has moved is the opponent.
type resultSource struct {
	*board
	shape     layout.Shape
	placed    *table // nil in the moving phase, where the results of quiet moves are not known yet
	taken     *table // nil if a take ends the game, or if no take is possible
	layers    layers
	commonest uint32 // the commonest results, which are not scattered
	// skipsDoubles treats every take as a loss where two mills meet, because [doubleMills] handles those positions.
	skipsDoubles bool
}

func (s *Solver) newResultSource(after layout.Sector, placed, taken *table) *resultSource {
	shape := s.game.ShapeOf(after)
	return &resultSource{board: s.board, shape: shape, placed: placed, taken: taken, layers: layersOf(shape.Points-shape.Opponents, shape.Movers)}
}

// scatter writes the results of a row through the worker's scatter buffer with the given number.
func (r *resultSource) scatter(w *worker, row, buffer int) {
	w.scatterBuffers[buffer].scatter(r.shape.Opponent(row), w.list(r.cells(w, row), r.shape.Geometry, r.shape.Run(row)))
}

// cells returns how the results of a row differ from the commonest results, or nil if they cannot differ.
func (r *resultSource) cells(w *worker, row int) []uint64 {
	groups, moved := r.shape.Groups, r.shape.Opponent(row)
	takes := r.inMills(moved) != 0
	if !takes && r.placed == nil {
		return nil
	}
	planes := w.fourPlanes(groups)
	if r.skipsDoubles && r.inTwoMills(moved) != 0 {
		invert(planes[3])
	} else if takes {
		w.take(r.board, r.shape.Free(row), r.taken.row(row), r.layers, planes[2], planes[3])
		invert(planes[3])
	}
	for g, values := 0, r.placed.row(row); g < len(values)/2; g++ {
		planes[0][g], planes[1][g] = values[2*g+1], values[2*g]
	}
	commonest := inLanes(r.commonest) * 0xffff
	if !takes {
		commonest &= 1<<32 - 1
	}
	return w.interleave(planes, r.shape.Width, commonest)
}

// sampleCommonest estimates the commonest results from a sample of the rows.
func (r *resultSource) sampleCommonest(w *worker) {
	var counts, totals [4]int
	for row := 0; row < r.shape.Rows(); row += 97 {
		for _, cell := range r.cells(w, row) {
			for lane := range counts {
				counts[lane] += bits.OnesCount16(uint16(cell >> (16 * lane)))
			}
		}
		totals[0] += r.shape.Columns
		if r.inMills(r.shape.Opponent(row)) != 0 {
			totals[2] += r.shape.Columns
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

func (w *worker) fourPlanes(groups int) [4][]uint64 {
	return [4][]uint64{w.plane(0, groups), w.plane(1, groups), w.plane(2, groups), w.plane(3, groups)}
}

func invert(plane []uint64) {
	for g, word := range plane {
		plane[g] = ^word
	}
}

// interleave turns the planes of a run into cells, and flips the given bits in each cell.
func (w *worker) interleave(planes [4][]uint64, width layout.Width, flipped uint64) []uint64 {
	cells := sized(w.cells, width.Groups*groupCells)
	for g := range width.Groups {
		a, b, c, d := transpose(planes[0][g], planes[1][g], planes[2][g], planes[3][g])
		*(*[groupCells]uint64)(cells[g*groupCells:]) = [groupCells]uint64{a ^ flipped, b ^ flipped, c ^ flipped, d ^ flipped}
	}
	last := width.Columns / kernel.CellColumns
	if last < len(cells) {
		cells[last] &= kernel.Lanes * (1<<(width.Columns%kernel.CellColumns) - 1)
		clear(cells[last+1:])
	}
	w.cells = cells
	return cells
}

// list returns the set of men for each column that has results, with the results in the top byte.
func (w *worker) list(cells []uint64, g *layout.Geometry, run layout.Run) []uint32 {
	w.successors = sized(w.successors, run.Columns)
	return w.successors[:kernels.List(w.successors, cells, g.Subsets[run.Men](), run.Free)]
}

// take finds, for each set of victims on the free points, whether some take wins and whether some take avoids a loss.
// left holds the values of the sets that remain after a take, or is nil if every take wins. wins and holds must be
// zeroed.
func (w *worker) take(b *board, free uint32, left layout.Values, l layers, wins, holds []uint64) {
	if left == nil {
		invert(wins)
		invert(holds)
		return
	}
	w.cube.prepare(b.mills, free)
	w.unpackReplies(left, l.lower, 0)
	w.cube.take(l, b.lastResort)
	kernels.Pack(wins, w.cube.planes[2], l.upper)
	kernels.Pack(holds, w.cube.planes[3], l.upper)
}

// unpackReplies fills two planes of the cube, starting at the given plane, from the opponent's values. The first plane
// marks where the player who has just moved wins, and the second where that player avoids a loss.
func (w *worker) unpackReplies(values layout.Values, chunks []kernel.Chunk, plane int) {
	groups := len(values) / 2
	lost, unwon := w.plane(4, groups), w.plane(5, groups)
	for g := range groups {
		lost[g], unwon[g] = values[2*g+1], ^values[2*g]
	}
	kernels.Unpack(w.cube.planes[plane], lost, chunks)
	kernels.Unpack(w.cube.planes[plane+1], unwon, chunks)
}
