// Package search is an iterative-deepening principal variation search, for any rule set and any evaluation.
package search

import (
	"context"
	"sync"
	"time"

	"merels/game/rules"
)

// Scores are in hundredths of a man, for the player to move.
const (
	// Win less the number of turns is the score of a forced win.
	Win = 30000
	// Decided is below every forced win, and above every guess.
	Decided  = Win - 1000
	infinity = Win + 1

	// MaxDepth is the deepest iteration.
	MaxDepth = 96
	maxPly   = MaxDepth + 1
)

// Judge scores a position that is not over. A settled score is one that no search can improve on.
type Judge func(p rules.Position) (score int, settled bool)

// Candidate is a move to choose from. Its bias is added to its score, which is how a level errs and varies.
type Candidate struct {
	Move rules.Move
	Bias int
}

// Task is one search.
type Task struct {
	Game       *rules.Game
	Candidates []Candidate // at least one
	Judge      Judge       // safe for concurrent use, if there are several threads
	// Thorough looks at every move to the same depth.
	Thorough bool
	Depth    int
	Nodes    uint64
	// Enough, if it is not 0, is the time after which a search that has made up its mind ends.
	Enough  time.Duration
	Lines   int          // how many of the best moves get a line and a score, if more than one
	Threads int          // if more than one
	Report  func(Result) // after each whole iteration, if it is not nil
}

// Line is a move, the play that is expected to follow, and its score without the bias.
type Line struct {
	Moves []rules.Move
	Score int
}

// Result is what has been found so far.
type Result struct {
	Lines []Line // the best first
	Depth int
	Nodes uint64
}

// Searcher holds the memory of a search, allocated once. It runs one search at a time.
type Searcher struct {
	table   table
	crowd   crowd
	threads []*thread
}

// New returns a searcher with a table of the given size.
func New(tableBytes int) *Searcher { return &Searcher{table: newTable(tableBytes)} }

// Forget empties the table, so that the next search does not depend on earlier ones.
func (s *Searcher) Forget() { s.table.clear() }

// Run searches until a limit is reached or ctx ends. It always finishes the first iteration, so the
// result has a move however little time there was.
//
// Further threads search the same position. They keep out of each other's way, and help by what they leave in the table.
func (s *Searcher) Run(ctx context.Context, task Task) Result {
	for len(s.threads) < max(task.Threads, 1) {
		s.threads = append(s.threads, newThread(&s.table))
	}
	s.table.age++
	for _, t := range s.threads {
		t.crowd = nil
		if task.Threads > 1 {
			t.crowd = &s.crowd
		}
	}
	ctx, stop := context.WithCancel(ctx)
	shared := newWatch(ctx, task.Nodes)
	var helpers sync.WaitGroup
	for _, helper := range s.threads[1:max(task.Threads, 1)] {
		chore := task
		chore.Report, chore.Enough = nil, 0
		helpers.Go(func() { helper.deepen(chore, shared) })
	}
	result := s.threads[0].deepen(task, shared)
	stop()
	helpers.Wait()
	result.Nodes = shared.nodes.Load()
	return result
}
