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

// hasDisk is false in a browser. It is a constant so that the compiler leaves the solver out of the browser's download.
const hasDisk = runtime.GOOS != "js"

// TablesState describes the tablebase of one rule set.
type TablesState struct {
	solve.Cost
	Solvable bool // The solver supports the rule set, and there is a folder to solve into.
	Ready    bool
	Solving  bool
	Busy     bool    // The tablebase of some rule set is being solved or deleted.
	Done     float64 // the share of the work that is done
	Err      error   // why the last solve or deletion failed

	dir string
}

// Tables manages the tablebases on disk, and solves or deletes one at a time in the background. It is safe for
// concurrent use.
type Tables struct {
	dir     string
	oldDirs []string
	wake    func()

	// Lent reports whether a server has a rule set's tablebase. It is optional, and must be set before any other use.
	Lent func(*rules.Set) bool

	deleting atomic.Bool

	mu       sync.Mutex
	states   map[string]TablesState
	jobRules string // the rule set of the last job
	stop     func() // cancels the running job; nil if there is none
	done     float64
	failed   error
	jobs     sync.WaitGroup
}

// NewTables returns a manager for the tablebases in dir. If dir is "", only the built-in tablebases are available. The
// manager calls wake when a state changes. A tablebase in one of the old folders is used, finished and deleted there.
func NewTables(dir string, wake func(), old ...string) *Tables {
	return &Tables{dir: dir, oldDirs: old, wake: wake, states: map[string]TablesState{}}
}

// LocateTables returns the folder that holds the most of a rule set's tablebase: dir, unless an old folder holds more.
func LocateTables(set *rules.Set, dir string, old ...string) string {
	for _, other := range old {
		if bytesHeld(set, other) > bytesHeld(set, dir) {
			dir = other
		}
	}
	return dir
}

func bytesHeld(set *rules.Set, dir string) (bytes int64) {
	cost, _ := solve.Estimate(set, dir) // A rule set that cannot be solved has no files.
	return cost.Bytes - cost.Missing
}

// Dir returns the folder of a rule set's tablebase, or "" if the folder is missing or a deletion is under way.
func (t *Tables) Dir(set *rules.Set) string {
	dir := t.State(set).dir
	if info, err := os.Stat(dir); err != nil || !info.IsDir() || t.deleting.Load() {
		return ""
	}
	return dir
}

// Refresh forgets the cached states, because another program may have changed the files.
func (t *Tables) Refresh() {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.states)
}

// State returns the state of a rule set's tablebase. The result is cached, so State can be called in every frame.
func (t *Tables) State(set *rules.Set) TablesState {
	t.mu.Lock()
	defer t.mu.Unlock()
	s, ok := t.states[set.String()]
	if !ok {
		s.Ready = ai.Solved(set) || t.Lent != nil && t.Lent(set)
		if hasDisk && !s.Ready && t.dir != "" {
			var err error
			s.dir = LocateTables(set, t.dir, t.oldDirs...)
			s.Cost, err = solve.Estimate(set, s.dir)
			s.Solvable, s.Ready = err == nil, err == nil && s.Missing == 0
		}
		t.states[set.String()] = s
	}
	s.Done, s.Busy = 1-float64(s.Missing)/float64(max(s.Bytes, 1)), t.stop != nil
	if t.jobRules == set.String() {
		s.Solving, s.Err = s.Busy, t.failed
		if s.Solving {
			s.Done += (1 - s.Done) * t.done
		}
	}
	return s
}

// BestLevel returns the strongest level that is available for a rule set.
func (t *Tables) BestLevel(set *rules.Set) ai.Level {
	if t.State(set).Ready {
		return ai.Perfect
	}
	return ai.Hardest
}

// Solve starts or resumes solving a rule set in the background. It does nothing while another job is running.
func (t *Tables) Solve(set *rules.Set) {
	if !hasDisk {
		return
	}
	t.start(set, func(ctx context.Context) error {
		defer debug.FreeOSMemory()
		return solve.Solve(ctx, set, LocateTables(set, t.dir, t.oldDirs...), solve.Options{Progress: func(done float64) {
			t.mu.Lock()
			t.done = done
			t.mu.Unlock()
			t.wake()
		}})
	})
}

// Delete removes a rule set's tablebase in the background. It does nothing while another job is running. Windows cannot
// delete an open file, so Delete first waits for closeFiles, and meanwhile [Tables.Dir] returns no folder.
func (t *Tables) Delete(set *rules.Set, closeFiles func() <-chan struct{}) {
	if !hasDisk {
		return
	}
	t.start(set, func(ctx context.Context) error {
		t.deleting.Store(true)
		defer t.deleting.Store(false)
		select {
		case <-closeFiles():
			return t.remove(set)
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

func (t *Tables) remove(set *rules.Set) error {
	err := solve.Remove(set, t.dir)
	for _, dir := range t.oldDirs {
		if bytesHeld(set, dir) > 0 { // Remove would otherwise create the folder.
			err = errors.Join(err, solve.Remove(set, dir))
		}
	}
	return err
}

// Pause stops the running job. The parts that have been solved are kept.
func (t *Tables) Pause() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stop != nil {
		t.stop()
	}
}

// Close stops the running job, and waits for it to end.
func (t *Tables) Close() {
	t.Pause()
	t.jobs.Wait()
}

func (t *Tables) start(set *rules.Set, job func(context.Context) error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stop != nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	t.jobRules, t.stop, t.done, t.failed = set.String(), stop, 0, nil
	t.jobs.Go(func() {
		defer t.wake()
		defer stop()
		err := job(ctx)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.stop = nil
		if ctx.Err() == nil {
			t.failed = err
		}
		clear(t.states)
	})
}
