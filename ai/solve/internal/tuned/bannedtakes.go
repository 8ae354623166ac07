package tuned

import (
	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// bannedTakes is the [resultSource] of the moving phase under reform=wait.
type bannedTakes struct {
	*board
	after  *layout.Bans // the layout of the positions after a step and before its take
	taken  *table       // nil if a take ends the game
	layers [2]layers    // by a row's part
}

func (s *Solver) newBannedTakes(after layout.Sector, children map[layout.Sector]*table) *bannedTakes {
	free := s.game.Points - after.Opponents
	return &bannedTakes{s.board, s.game.BansOf(after), children[after.Less(1)], [2]layers{layersOf(free, after.Movers), layersOf(free-1, after.Movers)}}
}

func (t *bannedTakes) scatter(w *worker, class int, to *scatterBuffer) {
	if t.inMills(t.after.Shape.Opponent(class)) == 0 {
		return
	}
	for ban := range t.after.OpponentBans(class) {
		t.scatterRow(w, class, ban, to)
	}
}

func (t *bannedTakes) scatterRow(w *worker, class int, takersBan layout.Ban, to *scatterBuffer) {
	row := t.after.RowOf(class, takersBan)
	run := t.after.RunOf(&row, layout.NoBan)
	var leftRow layout.Row
	var left layout.Values
	if t.taken != nil {
		leftRow = t.taken.bans.RowOf(class, takersBan)
		left = t.taken.values.Run(t.taken.bans.RunOf(&leftRow, layout.NoBan))
	}
	planes := w.fourPlanes(run.Groups)
	w.take(t.board, run.Free, left, t.layers[row.Part()], planes[2], planes[3])
	invert(planes[3])
	to.scatterBanned(&row, w.list(w.interleave(planes, run.Width, 0), t.after.Shape.Geometry, run), nil)
	results := &w.own
	results.reset()
	for ban := range row.Blocks.All() {
		victims := t.withoutBan(w, &row, ban, planes[2], planes[3])
		if t.taken != nil {
			t.keepBan(w, victims, &leftRow, ban)
		}
		for _, men := range victims {
			if men > pointMask {
				results.add(men&pointMask|men&^pointMask*takeWins, ban)
			}
		}
	}
	to.scatterBanned(&row, results.men, results.bans)
}

// withoutBan returns the sets of a block, each with the result that its best take would have if there were no ban.
func (t *bannedTakes) withoutBan(w *worker, row *layout.Row, ban layout.Ban, wins, loses []uint64) []uint32 {
	run := t.after.RunOf(row, ban)
	w.successors, w.columns = sized(w.successors, run.Columns), sized(w.columns, run.Columns)
	kernels.Spread(w.successors, t.after.Shape.Subsets[run.Men]()[:run.Columns], run.Free, run.Fixed)
	kernels.Columns(w.columns, w.successors, row.Free, kernel.RankerOf(t.after.Shape.Movers))
	for i, column := range w.columns {
		w.successors[i] |= uint32(wins[column/64]>>(column%64)&1*moveWins|loses[column/64]>>(column%64)&1*moveLoses) << kernel.ResultShift
	}
	return w.successors
}

// keepBan tries again the takes that leave the victim's mill open, so that its ban stays. A ban can only help the player
// who takes.
func (t *bannedTakes) keepBan(w *worker, victims []uint32, leftRow *layout.Row, ban layout.Ban) {
	mill, left := t.after.Movers.All[ban], t.taken.bans
	// The victim may now fly, and open mills are numbered differently for three men that fly.
	run := left.RunOf(leftRow, left.Movers.Find(mill.Men, mill.Opener(mill.Men)|mill.Gap))
	values, takeable, owners, sets := t.taken.values.Run(run), w.columns[:len(victims)], w.owners[:0], w.predecessors[:0]
	for i, men := range victims {
		takeable[i] = t.takeable(men&pointMask) &^ mill.Men & (men>>kernel.ResultShift&moveWins - 1)
	}
	for i, men := range victims {
		for rest := takeable[i]; rest != 0; rest &= rest - 1 {
			sets, owners = append(sets, men^rest&-rest), append(owners, uint32(i))
		}
	}
	kernels.Columns(sets, sets, run.Free, kernel.RankerOf(run.Men))
	for i, column := range sets {
		victims[owners[i]] = better(victims[owners[i]], values.At(int(column)))
	}
	w.owners, w.predecessors = owners, sets
}
