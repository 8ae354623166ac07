// Package search is an iterative-deepening principal variation search, for any rule set and any evaluator. A ply is
// one whole turn, with its takes.
package search

import (
	"context"
	"sync"
	"time"

	"merels/game/rules"
)

// Scores are in hundredths of a man, for the player to move.
const (
	// A forced win scores Win minus its number of plies.
	Win = 30000
	// WinThreshold is below every forced win, and above every static evaluation.
	WinThreshold = Win - 1000
	infinity     = Win + 1

	// MaxDepth is the deepest iteration.
	MaxDepth = 96
	maxPly   = MaxDepth + 1
)

// Evaluator returns the static evaluation of a position that is not over. exact means that no search can improve on the
// score.
type Evaluator func(p rules.Position) (score int, exact bool)

// Candidate is a move that the search may choose. Its bias is added to its score, which is how a level varies its play
// and makes mistakes.
type Candidate struct {
	Move rules.Move
	Bias int
}

// Task is one search.
type Task struct {
	Game       *rules.Game
	Candidates []Candidate // There must be at least one.
	Evaluate   Evaluator   // With several threads, it must be safe for concurrent use.
	// FullWidth turns off pruning and reductions, so that every move is searched to the same depth.
	FullWidth bool
	Depth     int
	Nodes     uint64
	// SoftLimit, if it is not 0, is the time that the move deserves. Package timing says how it is spent.
	SoftLimit time.Duration
	Lines     int          // the number of best moves that get a line and a score; 0 means 1
	Threads   int          // 0 means 1
	Report    func(Result) // If it is not nil, it is called after each whole iteration.
}

// Line is a principal variation, and its score without the bias.
type Line struct {
	Moves []rules.Move
	Score int
}

// Result is what a search has found so far.
type Result struct {
	Lines []Line // the best first
	Depth int
	Nodes uint64
}

// Searcher holds the memory of a search, allocated once. It runs one search at a time.
type Searcher struct {
	tt        transpositionTable
	busyNodes busyNodes
	threads   []*thread
}

// New returns a searcher with a transposition table of the given size.
func New(ttBytes int) *Searcher { return &Searcher{tt: newTT(ttBytes)} }

// Clear empties the transposition table, so that the next search does not depend on earlier ones.
func (s *Searcher) Clear() { s.tt.clear() }

// Run searches until a limit is reached or ctx ends. It always finishes the first iteration, so the result has a move
// however little time there was.
//
// Helper threads search the same position (see [busyNodes]), and help by what they leave in the transposition table.
func (s *Searcher) Run(ctx context.Context, task Task) Result {
	for len(s.threads) < max(task.Threads, 1) {
		s.threads = append(s.threads, newThread(&s.tt))
	}
	s.tt.age++
	for _, t := range s.threads {
		t.busyNodes = nil
		if task.Threads > 1 {
			t.busyNodes = &s.busyNodes
		}
	}
	ctx, stop := context.WithCancel(ctx)
	shared := newLimits(ctx, task.Nodes)
	var helpers sync.WaitGroup
	for _, helper := range s.threads[1:max(task.Threads, 1)] {
		helperTask := task
		helperTask.Report = nil
		helperTask.SoftLimit = 0
		helpers.Go(func() { helper.iterate(helperTask, shared) })
	}
	result := s.threads[0].iterate(task, shared)
	stop()
	helpers.Wait()
	result.Nodes = shared.nodes.Load()
	return result
}
