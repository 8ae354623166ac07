// Package tuned solves the games on board 24, with its own move generation, a row of positions at a time.
// docs/solver.md has the method.
package tuned

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"merels/ai/internal/timing"
	"merels/ai/solve/internal/host"
	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
	"merels/game/rules"
)

var kernels = kernel.Best()

// Solver solves one group after another, and reuses its memory between groups. After an error it cannot be used.
type Solver struct {
	game    *layout.Game
	board   *board
	read    layout.Reader
	workers []*worker
	// largest is the size of the largest sector to be solved. Each buffer is made that large at once, and the system pages
	// in only the part that is used.
	largest int

	movesLeft   [2][]uint8
	lostClosers [2][]uint64
	cells       [4][]uint64 // all zero between groups
	values      [][]uint64
}

// worker is one goroutine's scratch space.
type worker struct {
	scatterBuffers [2]scatterBuffer
	pacer          timing.Pacer
	cube           cube
	planes         [6][]uint64
	cells          []uint64

	successors, predecessors, columns, decided, decidedColumns []uint32
	edges, part                                                [batchSize]uint32
	hopScratch
	banScratch
}

// plane returns scratch plane i, zeroed, with one extra word for the kernels.
func (w *worker) plane(i, words int) []uint64 {
	w.planes[i] = sized(w.planes[i], words+1)
	clear(w.planes[i])
	return w.planes[i]
}

// New returns a solver whose buffers suit the given groups.
func New(game *layout.Game, read layout.Reader, groups [][]layout.Sector, workers int) *Solver {
	s := &Solver{game: game, board: newBoard(game.Set), read: read}
	for range workers {
		s.workers = append(s.workers, &worker{})
	}
	for _, group := range groups {
		for _, sector := range group {
			s.largest = max(s.largest, game.Size(sector))
		}
	}
	return s
}

// Solve solves the sectors of a group. The values are valid until the next call. A placing sector has no distances.
func (s *Solver) Solve(ctx context.Context, group []layout.Sector, withDistances bool) ([]layout.Solution, error) {
	children, err := s.load(group)
	if err != nil {
		return nil, err
	}
	if s.game.Slides(group[0]) {
		return s.solveMoving(ctx, group, children, withDistances)
	}
	t := s.table(0, group[0], false)
	return []layout.Solution{{Values: t.values}}, s.solvePlacing(ctx, group[0], children, t)
}

// table holds the values of a sector. If bans is nil, it holds only the positions that have no ban.
type table struct {
	layout.Shape
	bans   *layout.Bans
	values layout.Values
}

func (t *table) size() int {
	if t.bans != nil {
		return t.bans.Size
	}
	return t.Size()
}

// row returns the values of a row with no ban, or nil if there is no table.
func (t *table) row(row int) layout.Values {
	if t == nil {
		return nil
	}
	return t.values.Run(t.Run(row))
}

// table returns a table for a sector, stored in buffer number i. Its values are not cleared.
func (s *Solver) table(i int, sector layout.Sector, withBans bool) *table {
	for len(s.values) <= i {
		s.values = append(s.values, nil)
	}
	t := &table{Shape: s.game.ShapeOf(sector)}
	if withBans {
		t.bans = s.game.BansOf(sector)
	}
	t.values = reserve(&s.values[i], layout.Words(t.size()), layout.Words(s.largest))
	return t
}

func (s *Solver) load(group []layout.Sector) (map[layout.Sector]*table, error) {
	children := map[layout.Sector]*table{}
	var reads errgroup.Group
	first := len(group)
	if s.game.Slides(group[0]) && s.game.Set.Hop() == rules.HopOff {
		first = 0 // The group can reuse the children's buffers. Only seeding reads the children, and it ends before the group has any values.
	}
	for _, sector := range group {
		for _, child := range s.game.Children(sector) {
			if children[child] == nil {
				t := s.table(first+len(children), child, s.game.Slides(sector)) // No ban outlasts a placement.
				children[child] = t
				reads.Go(func() error { return s.read(child, t.values) })
			}
		}
	}
	return children, reads.Wait()
}

func reserve[T any](buffer *[]T, length, most int) []T {
	if cap(*buffer) < length {
		*buffer = make([]T, max(length, most))
		host.PreferHugePages(*buffer)
	}
	return (*buffer)[:length]
}

// sized returns a buffer of the given length, whose contents are arbitrary.
func sized[T any](buffer []T, length int) []T {
	if cap(buffer) < length {
		return make([]T, length, length+length/4)
	}
	return buffer[:length]
}

// resultGrid returns a grid for the positions of a table, stored in buffer number i.
func (s *Solver) resultGrid(i int, of *table) *resultGrid {
	return newResultGrid(of, reserve(&s.cells[i], of.size()/kernel.CellColumns, s.largest/kernel.CellColumns))
}

func (s *Solver) attach(buffer int, grid *resultGrid) {
	for _, w := range s.workers {
		w.scatterBuffers[buffer].attach(grid, s.largest)
	}
}

// forRows shares rows among the workers. Every scatter buffer has been flushed when it returns.
func (s *Solver) forRows(ctx context.Context, rows int, work func(w *worker, row int)) error {
	var next atomic.Int64
	var all sync.WaitGroup
	stride := min(rows/256+1, 32)
	for _, w := range s.workers {
		all.Go(func() {
			for ctx.Err() == nil {
				first := int(next.Add(int64(stride))) - stride
				if first >= rows {
					break
				}
				for row := first; row < min(first+stride, rows); row++ {
					work(w, row)
					w.pacer.Pause()
				}
			}
			for i := range w.scatterBuffers {
				w.scatterBuffers[i].flush()
			}
		})
	}
	all.Wait()
	return ctx.Err()
}
