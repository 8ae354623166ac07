package solve

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"merels/ai/solve/internal/host"
	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

var kernels = kernel.Best()

// solver solves one group after another, in memory that it keeps between them. After an error it cannot be used.
type solver struct {
	*game
	store   sectorStore
	workers []*worker
	largest int // of the shapes to come; a buffer is made that large at once, and only its used part is paged in

	movesLeft [2][]uint8
	cells     [4][]uint64 // all zero between groups
	values    [][]uint64
}

// worker is one goroutine's scratch space.
type worker struct {
	scatterBuffers [2]scatterBuffer
	cube           cube
	planes         [6][]uint64
	cells          []uint64
	moves          []rules.Move

	successors, predecessors, columns, decided, decidedColumns []uint32
	edges, part                                                [batchSize]uint32
}

// plane returns zeroed words, and one more for the kernels.
func (w *worker) plane(i, words int) []uint64 {
	w.planes[i] = sized(w.planes[i], words+1)
	clear(w.planes[i])
	return w.planes[i]
}

func newSolver(g *game, store sectorStore, groups [][]sector, workers int) *solver {
	s := &solver{game: g, store: store}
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
		host.PreferHugePages(*buffer)
	}
	return (*buffer)[:length]
}

func (s *solver) counters(i, size int) []uint8 { return reserve(&s.movesLeft[i], size, s.largest) }

func (s *solver) resultGrid(i int, of shape) *resultGrid {
	return newResultGrid(of, reserve(&s.cells[i], of.size()/kernel.CellColumns, s.largest/kernel.CellColumns))
}

func (s *solver) sectorValues(i int, sec sector) *sectorValues {
	if i == len(s.values) {
		s.values = append(s.values, nil)
	}
	of := s.shapeOf(sec)
	return &sectorValues{of, reserve(&s.values[i], of.size()/32, s.largest/32)}
}

func (s *solver) attach(buffer int, grid *resultGrid) {
	for _, w := range s.workers {
		w.scatterBuffers[buffer].attach(grid)
	}
}

// forRows shares rows among the workers. Every scatter buffer has been flushed when it returns.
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
			for i := range w.scatterBuffers {
				w.scatterBuffers[i].flush()
			}
		})
	}
	all.Wait()
	return ctx.Err()
}

// solve returns the sectors of a group, solved. Their values last until the next call.
func (s *solver) solve(ctx context.Context, group []sector, withDistances bool) ([]*sectorState, error) {
	states := make([]*sectorState, len(group))
	for i, sec := range group {
		states[i] = &sectorState{sectorValues: s.sectorValues(i, sec)}
		if withDistances {
			states[i].distances = make([]uint8, states[i].size())
		}
	}
	children, err := s.load(group)
	if err != nil {
		return nil, err
	}
	if s.tuned != nil && !s.slides(group[0]) {
		return states, s.solvePlacing(ctx, group[0], children, states[0].sectorValues)
	}
	return states, s.solveRetrograde(ctx, group, children, states)
}

func (s *solver) load(group []sector) (map[sector]*sectorValues, error) {
	children := map[sector]*sectorValues{}
	var reads errgroup.Group
	for _, sec := range group {
		for _, child := range s.children(sec) {
			if children[child] == nil {
				t := s.sectorValues(len(group)+len(children), child)
				children[child] = t
				reads.Go(func() error { return s.store.read(child, 0, t.words) })
			}
		}
	}
	return children, reads.Wait()
}
