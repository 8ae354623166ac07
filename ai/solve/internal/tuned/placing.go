package tuned

import (
	"context"

	"merels/ai/solve/internal/layout"
)

// solvePlacing solves a placing sector. One pass is enough, because no placement can be undone.
func (s *Solver) solvePlacing(ctx context.Context, sector layout.Sector, children map[layout.Sector]*table, t *table) error {
	after := sector.Placed()
	r := s.newResultSource(after, children[after], children[after.Less(1)])
	placed := &table{Shape: s.game.ShapeOf(after.Flipped())}
	doubles := s.newDoubleMills(r, children[after.Less(2)], placed)
	r.skipsDoubles = doubles != nil
	r.sampleCommonest(s.workers[0])
	grid := s.resultGrid(0, placed)
	grid.marks = nil
	s.attach(0, grid)
	err := s.forRows(ctx, r.shape.Rows(), func(w *worker, row int) {
		r.scatter(w, row, 0)
		if doubles != nil {
			doubles.scatter(w, row)
		}
	})
	if err != nil {
		return err
	}
	l := layersOf(t.Points-t.Opponents, t.Movers+1)
	// Losses are turned into holds on the way.
	change := inLanes(r.commonest^moveLoses^takeLoses) * 0xffff
	return s.forRows(ctx, t.Rows(), func(w *worker, row int) {
		c, cells, planes := &w.cube, grid.row(row), w.fourPlanes(grid.Groups)
		for g := range grid.Groups {
			group := (*[groupCells]uint64)(cells[g*groupCells:])
			planes[0][g], planes[1][g], planes[2][g], planes[3][g] = transpose(group[0]^change, group[1]^change, group[2]^change, group[3]^change)
		}
		clear(cells)
		c.prepare(s.board.mills, t.Free(row))
		for i, plane := range planes {
			kernels.Unpack(c.planes[i], plane, l.upper)
		}
		c.place(l, s.board.takeable(t.Opponent(row)) != 0)
		wins, holds := w.plane(0, t.Groups), w.plane(1, t.Groups)
		kernels.Pack(wins, c.planes[4], l.lower)
		kernels.Pack(holds, c.planes[5], l.lower)
		if doubles != nil {
			doubles.place(w, row, wins, holds)
		}
		values := t.row(row)
		for g := range t.Groups {
			values[2*g], values[2*g+1] = wins[g], ^holds[g]
		}
		values[len(values)-1] &= ^uint64(0) >> (t.Stride() - t.Columns)
	})
}
