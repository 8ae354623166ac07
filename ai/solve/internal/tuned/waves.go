package tuned

import (
	"bytes"
	"context"
	"math"
	"slices"
	"sync/atomic"

	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
)

// rowSolver runs retrograde analysis in one sector, one class of the opponent's men at a time. It works in waves: the
// positions that wave n decides are n turns from a take or a blockade.
type rowSolver interface {
	// seed scatters the results of the takes that a class of the mover's men can have made.
	seed(w *worker, class int)
	// start counts each position's moves. A position with no move is lost.
	start(w *worker, class int)
	// advance applies the results that have arrived, and reports whether they decided any position.
	advance(w *worker, class, wave int) bool
}

// sectorState is one sector of a group, as it is solved.
type sectorState struct {
	*table
	*board
	flying bool
	// movesLeft counts each position's moves that are not yet known to lose. It becomes 0 once a move is known to win.
	movesLeft []uint8
	// distances is nil unless they are wanted.
	distances []uint8
	// current holds the results for this wave, and next holds the results for the next wave. They may be the same grid.
	current, next *resultGrid
	// own is the number of the scatter buffer that writes to this sector. predecessor is the number of the buffer for the
	// sector whose quiet moves lead here.
	own, predecessor int
}

const batchSize = 256

func (s *Solver) solveMoving(ctx context.Context, group []layout.Sector, children map[layout.Sector]*table, withDistances bool) ([]layout.Solution, error) {
	var states []*sectorState
	var solvers []rowSolver
	var solutions []layout.Solution
	for i, sector := range group {
		d := s.newSectorState(group, i, withDistances)
		states, solutions = append(states, d), append(solutions, layout.Solution{Values: d.values, Distances: d.distances})
		if d.bans != nil {
			solvers = append(solvers, s.newBannedSector(d, sector, children))
		} else {
			solvers = append(solvers, s.newFreeSector(d, sector, children))
		}
	}
	for i, solver := range solvers {
		if err := s.forRows(ctx, states[len(group)-1-i].Rows(), solver.seed); err != nil {
			return nil, err
		}
	}
	for i, solver := range solvers {
		clear(states[i].values)
		if err := s.forRows(ctx, states[i].Rows(), solver.start); err != nil {
			return nil, err
		}
	}
	return solutions, s.runWaves(ctx, states, solvers)
}

func (s *Solver) newSectorState(group []layout.Sector, i int, withDistances bool) *sectorState {
	d := &sectorState{table: s.table(i, group[i], true), board: s.board, flying: s.game.Flies(group[i]), own: i, predecessor: len(group) - 1 - i}
	counted := d.Size()
	if d.bans != nil {
		counted = d.bans.PlainSize
	}
	d.movesLeft = reserve(&s.movesLeft[i], counted, s.largest)
	// Two sectors that are advanced in turn need no second grid. Each sector then sees the other's latest results, which
	// halves the number of waves, but the waves no longer give distances.
	d.current = s.resultGrid(i, d.table)
	d.next = d.current
	if withDistances || len(group) == 1 {
		d.next = s.resultGrid(len(group)+i, d.table)
	}
	if withDistances {
		d.distances = make([]uint8, d.size())
	}
	s.attach(i, d.next)
	return d
}

func (s *Solver) runWaves(ctx context.Context, states []*sectorState, solvers []rowSolver) error {
	for wave := 1; ; wave++ {
		for i, d := range states {
			d.current, d.next = d.next, d.current
			s.attach(i, d.next)
		}
		var decided atomic.Bool
		for i, d := range states {
			err := s.forRows(ctx, d.Rows(), func(w *worker, class int) {
				if solvers[i].advance(w, class, wave) && !decided.Load() {
					decided.Store(true)
				}
			})
			if err != nil {
				return err
			}
			clear(d.current.marks)
		}
		if !decided.Load() {
			return nil
		}
	}
}

// countOff applies the result of one move to each of the predecessors in a run, and appends the positions that this
// decides to w.decided. A winning move decides its position, and so does the last of the losing moves.
func (d *sectorState) countOff(w *worker, run layout.Run, predecessors []uint32) {
	w.columns = sized(w.columns, len(predecessors))
	kernels.Columns(w.columns, predecessors, run.Free, kernel.RankerOf(run.Men))
	count := len(w.decided)
	decided := slices.Grow(w.decided, len(predecessors))[:count+len(predecessors)]
	decidedColumns := slices.Grow(w.decidedColumns, len(predecessors))[:count+len(predecessors)]
	count += countDown(d.movesLeft[run.Start:][:run.Columns], predecessors, w.columns, decided[count:], decidedColumns[count:])
	w.decided, w.decidedColumns = decided[:count], decidedColumns[:count]
}

// countDown is the inner loop of countOff. It has no branch, because none could be predicted. It makes two passes, so
// that no write has to wait to learn its address.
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

// decideBlocked appends the columns that have no move to w.decided, as losses.
func (w *worker) decideBlocked(movesLeft []uint8, sets []uint32, free uint32) {
	for column := 0; ; column++ {
		ahead := bytes.IndexByte(movesLeft[column:], 0)
		if ahead < 0 {
			return
		}
		column += ahead
		w.decided = append(w.decided, kernel.Deposit(sets[column], free)|moveLoses<<kernel.ResultShift)
		w.decidedColumns = append(w.decidedColumns, uint32(column))
	}
}

// record stores the distances of newly decided positions, whose indexes count from start. It also turns their results
// into results for the opponent.
func (d *sectorState) record(start int, decided, indexes []uint32, wave int) {
	for i := range decided {
		decided[i] ^= (moveWins | moveLoses) << kernel.ResultShift
	}
	for i := 0; i < len(indexes) && d.distances != nil; i++ {
		d.distances[start+int(indexes[i])] = uint8(min(wave, math.MaxUint8))
	}
}

// flip returns, for each set of a batch and each of its edges, the set after a slide along that edge.
func (w *worker) flip(batch, edges []uint32, ends *[32]uint32) []uint32 {
	w.predecessors = sized(w.predecessors, len(batch)*len(ends)+kernel.FlipSlack)
	return w.predecessors[:kernels.Flip(w.predecessors, batch, edges, ends)]
}
