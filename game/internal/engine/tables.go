package engine

import (
	"context"
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/rules"
)

// This file looks after the solver's tables for the window: what there is, and one solve in the background.

// hasDisk is a constant, so that the solver stays out of a browser's first download.
const hasDisk = runtime.GOOS != "js"

// TablesState is how a rule set's tables stand.
type TablesState struct {
	solve.Cost
	Solvable bool // here, with a folder to solve into
	Ready    bool
	Solving  bool
	Busy     bool    // some solving or deleting is under way
	Done     float64 // the share of the work that is done
	Err      error   // from the last solving or deleting

	dir string
}

// Tables is safe for concurrent use.
type Tables struct {
	dir  string
	old  []string
	wake func()

	// Lent, if it is set before any other use, reports whether a server has a rule set's tables.
	Lent func(*rules.Set) bool

	deleting atomic.Bool

	mu     sync.Mutex
	known  map[string]TablesState
	job    string // the rule set of the last job
	stop   func() // nil unless it is running
	done   float64
	failed error
	jobs   sync.WaitGroup
}

// NewTables returns the manager of a folder, or with "", of the built-in tables alone. It calls wake when a state changes.
// Tables in the old folders are used, finished and deleted where they are.
func NewTables(dir string, wake func(), old ...string) *Tables {
	return &Tables{dir: dir, old: old, wake: wake, known: map[string]TablesState{}}
}

// LocateTables returns the folder that holds most of a rule set's tables, which is dir unless an old one holds more.
func LocateTables(set *rules.Set, dir string, old ...string) string {
	for _, other := range old {
		if held(set, other) > held(set, dir) {
			dir = other
		}
	}
	return dir
}

func held(set *rules.Set, dir string) (bytes int64) {
	cost, _ := solve.Estimate(set, dir) // what cannot be solved has no tables
	return cost.Bytes - cost.Missing
}

// Dir returns a rule set's folder if it exists and may be read, and otherwise "".
func (m *Tables) Dir(set *rules.Set) string {
	dir := m.State(set).dir
	if info, err := os.Stat(dir); err != nil || !info.IsDir() || m.deleting.Load() {
		return ""
	}
	return dir
}

// Refresh makes the next look go to the disk, which another program may have changed.
func (m *Tables) Refresh() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.known)
}

// State is quick enough for every frame.
func (m *Tables) State(set *rules.Set) TablesState {
	m.mu.Lock()
	defer m.mu.Unlock()
	s, ok := m.known[set.String()]
	if !ok {
		s.Ready = ai.Solved(set) || m.Lent != nil && m.Lent(set)
		if hasDisk && !s.Ready && m.dir != "" {
			var err error
			s.dir = LocateTables(set, m.dir, m.old...)
			s.Cost, err = solve.Estimate(set, s.dir)
			s.Solvable, s.Ready = err == nil, err == nil && s.Missing == 0
		}
		m.known[set.String()] = s
	}
	s.Done, s.Busy = 1-float64(s.Missing)/float64(max(s.Bytes, 1)), m.stop != nil
	if m.job == set.String() {
		s.Solving, s.Err = s.Busy, m.failed
		if s.Solving {
			s.Done += (1 - s.Done) * m.done
		}
	}
	return s
}

// BestLevel returns the best level that can play a rule set here.
func (m *Tables) BestLevel(set *rules.Set) ai.Level {
	if m.State(set).Ready {
		return ai.Perfect
	}
	return ai.Hardest
}

// Solve starts, or carries on, unless it is busy.
func (m *Tables) Solve(set *rules.Set) {
	if !hasDisk {
		return
	}
	m.start(set, func(ctx context.Context) error {
		defer debug.FreeOSMemory()
		return solve.Solve(ctx, set, LocateTables(set, m.dir, m.old...), solve.Options{Progress: func(done float64) {
			m.mu.Lock()
			m.done = done
			m.mu.Unlock()
			m.wake()
		}})
	})
}

// Delete removes a rule set's tables, unless it is busy. Windows deletes no file that is open, so it first waits
// for closeFiles, and meanwhile gives nobody the folder.
func (m *Tables) Delete(set *rules.Set, closeFiles func() <-chan struct{}) {
	if !hasDisk {
		return
	}
	m.start(set, func(ctx context.Context) error {
		m.deleting.Store(true)
		defer m.deleting.Store(false)
		select {
		case <-closeFiles():
			return m.remove(set)
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

func (m *Tables) remove(set *rules.Set) error {
	err := solve.Remove(set, m.dir)
	for _, dir := range m.old {
		if held(set, dir) > 0 { // removing would make the folder
			err = errors.Join(err, solve.Remove(set, dir))
		}
	}
	return err
}

// Pause stops solving. What is finished stays.
func (m *Tables) Pause() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stop != nil {
		m.stop()
	}
}

// Close pauses, and waits for that.
func (m *Tables) Close() {
	m.Pause()
	m.jobs.Wait()
}

func (m *Tables) start(set *rules.Set, job func(context.Context) error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stop != nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	m.job, m.stop, m.done, m.failed = set.String(), stop, 0, nil
	m.jobs.Go(func() {
		defer m.wake()
		defer stop()
		err := job(ctx)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.stop = nil
		if ctx.Err() == nil {
			m.failed = err
		}
		clear(m.known)
	})
}
