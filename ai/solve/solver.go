package solve

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"merels/game/rules"
)

// solver solves one group after another, in memory that it keeps between them. After an error it is spoilt.
type solver struct {
	*game
	shelf   shelf
	workers []*worker
	largest int // of the shapes to come; a buffer is made that large at once, and only its used part is paged in

	open   [2][]uint8
	cells  [4][]uint64 // all zero between groups
	tables [][]uint64
}

// worker is one goroutine's room.
type worker struct {
	couriers [2]courier
	cube     cube
	planes   [6][]uint64
	cells    []uint64
	moves    []rules.Move

	afters, befores, columns, decided, where []uint32
	edges, part                              [batchSize]uint32
}

// plane returns zeroed words, and one more for the kernels.
func (w *worker) plane(i, words int) []uint64 {
	w.planes[i] = sized(w.planes[i], words+1)
	clear(w.planes[i])
	return w.planes[i]
}

func newSolver(g *game, from shelf, groups [][]sector, workers int) *solver {
	s := &solver{game: g, shelf: from}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	for range workers {
		s.workers = append(s.workers, &worker{})
	}
	for _, group := range groups {
		for _, sec := range group {
			s.largest = max(s.largest, g.shapeOf(sec).size())
		}
	}
	return s
}

func reserve[T any](buffer *[]T, length, most int) []T {
	if cap(*buffer) < length {
		*buffer = make([]T, max(length, most))
		preferHugePages(*buffer)
	}
	return (*buffer)[:length]
}

func (s *solver) counters(i, size int) []uint8 { return reserve(&s.open[i], size, s.largest) }

func (s *solver) mailbox(i int, of shape) *mailbox {
	return newMailbox(of, reserve(&s.cells[i], of.size()/cellColumns, s.largest/cellColumns))
}

func (s *solver) table(i int, sec sector) *table {
	if i == len(s.tables) {
		s.tables = append(s.tables, nil)
	}
	of := s.shapeOf(sec)
	return &table{of, reserve(&s.tables[i], of.size()/32, s.largest/32)}
}

func (s *solver) serve(courier int, box *mailbox) {
	for _, w := range s.workers {
		w.couriers[courier].serve(box)
	}
}

// forRows shares rows among the workers. All news has been delivered when it returns.
func (s *solver) forRows(ctx context.Context, rows int, work func(w *worker, row int)) error {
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
				}
			}
			for i := range w.couriers {
				w.couriers[i].flush()
			}
		})
	}
	all.Wait()
	return ctx.Err()
}

// solve returns the sides of a group. Their tables last until the next call.
func (s *solver) solve(ctx context.Context, group []sector, withDistances bool) ([]*side, error) {
	sides := make([]*side, len(group))
	for i, sec := range group {
		sides[i] = (&side{table: s.table(i, sec)})
		if withDistances {
			sides[i].distances = make([]uint8, sides[i].size())
		}
	}
	children, err := s.load(group)
	if err != nil {
		return nil, err
	}
	if s.tuned != nil && !s.slides(group[0]) {
		return sides, s.solvePlacing(ctx, group[0], children, sides[0].table)
	}
	return sides, s.solveBackwards(ctx, group, children, sides)
}

func (s *solver) load(group []sector) (map[sector]*table, error) {
	children := map[sector]*table{}
	var reads errgroup.Group
	for _, sec := range group {
		for _, child := range s.children(sec) {
			if children[child] == nil {
				t := s.table(len(group)+len(children), child)
				children[child] = t
				reads.Go(func() error { return s.shelf.read(child, 0, t.words) })
			}
		}
	}
	return children, reads.Wait()
}
