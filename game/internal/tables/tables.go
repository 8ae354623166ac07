// Package tables looks after the solver's tables for the window: what there is, and one solve in the background.
package tables

import (
	"context"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/rules"
)

// State is how a rule set's tables stand.
type State struct {
	solve.Cost
	Solvable bool // here, with a folder to solve into
	Ready    bool
	Solving  bool
	Busy     bool    // some solving or deleting is under way
	Done     float64 // the share of the work that is done
	Err      error   // from the last solving or deleting
}

// Keeper is safe for concurrent use.
type Keeper struct {
	dir  string
	wake func()

	deleting atomic.Bool

	mu     sync.Mutex
	known  map[string]State
	job    string // the rule set of the last job
	stop   func() // nil unless it is running
	done   float64
	failed error
	jobs   sync.WaitGroup
}

// New returns a keeper of a folder, or with "", of the built-in tables alone. It calls wake when a state changes.
func New(dir string, wake func()) *Keeper {
	return &Keeper{dir: dir, wake: wake, known: map[string]State{}}
}

// Dir returns the folder if it exists and may be read, and otherwise "".
func (k *Keeper) Dir() string {
	if info, err := os.Stat(k.dir); err != nil || !info.IsDir() || k.deleting.Load() {
		return ""
	}
	return k.dir
}

// Refresh makes the next look go to the disk, which another program may have changed.
func (k *Keeper) Refresh() {
	k.mu.Lock()
	defer k.mu.Unlock()
	clear(k.known)
}

// State is quick enough for every frame.
func (k *Keeper) State(set *rules.Set) State {
	k.mu.Lock()
	defer k.mu.Unlock()
	s, ok := k.known[set.String()]
	if !ok {
		s.Ready = solve.BuiltIn(set)
		if !s.Ready && k.dir != "" {
			var err error
			s.Cost, err = solve.Estimate(set, k.dir)
			s.Solvable, s.Ready = err == nil, err == nil && s.Missing == 0
		}
		k.known[set.String()] = s
	}
	s.Done, s.Busy = 1-float64(s.Missing)/float64(max(s.Bytes, 1)), k.stop != nil
	if k.job == set.String() {
		s.Solving, s.Err = s.Busy, k.failed
		if s.Solving {
			s.Done += (1 - s.Done) * k.done
		}
	}
	return s
}

// BestLevel returns the best level that can play a rule set here.
func (k *Keeper) BestLevel(set *rules.Set) ai.Level {
	if k.State(set).Ready {
		return ai.Perfect
	}
	return ai.Hardest
}

// Solve starts, or carries on, unless it is busy.
func (k *Keeper) Solve(set *rules.Set) {
	k.start(set, func(ctx context.Context) error {
		defer debug.FreeOSMemory()
		return solve.Solve(ctx, set, k.dir, solve.Options{Progress: func(done float64) {
			k.mu.Lock()
			k.done = done
			k.mu.Unlock()
			k.wake()
		}})
	})
}

// Delete removes a rule set's tables, unless it is busy. Windows deletes no file that is open, so it first waits
// for closeFiles, and meanwhile gives nobody the folder.
func (k *Keeper) Delete(set *rules.Set, closeFiles func() <-chan struct{}) {
	k.start(set, func(ctx context.Context) error {
		k.deleting.Store(true)
		defer k.deleting.Store(false)
		select {
		case <-closeFiles():
			return solve.Remove(set, k.dir)
		case <-ctx.Done():
			return ctx.Err()
		}
	})
}

// Pause stops solving. What is finished stays.
func (k *Keeper) Pause() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.stop != nil {
		k.stop()
	}
}

// Close pauses, and waits for that.
func (k *Keeper) Close() {
	k.Pause()
	k.jobs.Wait()
}

func (k *Keeper) start(set *rules.Set, job func(context.Context) error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.stop != nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	k.job, k.stop, k.done, k.failed = set.String(), stop, 0, nil
	k.jobs.Go(func() {
		defer k.wake()
		defer stop()
		err := job(ctx)
		k.mu.Lock()
		defer k.mu.Unlock()
		k.stop = nil
		if ctx.Err() == nil {
			k.failed = err
		}
		clear(k.known)
	})
}
