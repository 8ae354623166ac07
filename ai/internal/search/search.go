// Package search is an iterative-deepening alpha-beta search with a transposition table.
package search

import (
	"context"
	"slices"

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

// Candidate is a move to choose from. Its bias is added to its score, which is how a level errs and varies.
type Candidate struct {
	Move rules.Move
	Bias int
}

// Task is one search.
type Task struct {
	Game       *rules.Game
	Candidates []Candidate // at least one
	Score      func(rules.Position) int
	Depth      int
	Nodes      uint64
	Report     func(Result) // after each whole iteration
}

// Result is the best line found so far.
type Result struct {
	Line  []rules.Move
	Score int // without the bias
	Depth int
	Nodes uint64
}

// Searcher holds the memory of a search, allocated once. It runs one search at a time.
type Searcher struct {
	table table
	order ordering
	// Each node keeps its moves and their ranks after those of its parent.
	moves []rules.Move
	ranks []int32
	// keys are the positions from the start of the game to the present node.
	keys []uint64

	task    Task
	watch   watch
	nodes   uint64
	stopped bool
}

// New returns a searcher with a table of the given size.
func New(tableBytes int) *Searcher {
	const stack = 1 << 15
	return &Searcher{
		table: make(table, max(tableBytes/entryBytes, 1)),
		moves: make([]rules.Move, 0, stack),
		ranks: make([]int32, 0, stack),
	}
}

// Forget empties the table, so that the next search does not depend on earlier ones.
func (s *Searcher) Forget() { clear(s.table) }

// Run searches until a limit is reached or ctx ends. It always finishes the first iteration, so the
// result has a move however little time there was.
func (s *Searcher) Run(ctx context.Context, task Task) Result {
	s.task, s.watch, s.nodes, s.stopped, s.order = task, watch{ctx: ctx}, 0, false, ordering{}
	s.keys = slices.Grow(s.keys[:0], task.Game.Len()+maxPly)
	for i := range task.Game.Len() + 1 {
		s.keys = append(s.keys, task.Game.At(i).Key())
	}
	root, candidates := task.Game.Position(), slices.Clone(task.Candidates)
	var result Result
	for depth := 1; depth <= min(task.Depth, MaxDepth) && !s.stopped; depth++ {
		score, found := s.searchRoot(root, candidates, depth)
		if found {
			result.Line, result.Score = s.line(root, candidates[0].Move, depth), score
		}
		result.Nodes = s.nodes
		if s.stopped {
			break
		}
		result.Depth = depth
		task.Report(result)
		if Win-max(score, -score) <= depth {
			break // no deeper search can change a forced end
		}
		s.checkLimits()
	}
	return result
}

// searchRoot moves the best candidate to the front. The earlier best goes first, so even an
// interrupted iteration can only improve on it.
func (s *Searcher) searchRoot(root rules.Position, candidates []Candidate, depth int) (best int, found bool) {
	alpha := -infinity
	for i, c := range candidates {
		score := s.searchMove(root.After(c.Move), depth-1, 1, max(unbiased(alpha, c.Bias), -infinity), infinity, i == 0)
		if s.stopped {
			break
		}
		if biased := unbiased(score, -c.Bias); biased > alpha {
			alpha, best, found = biased, score, true
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = c
		}
	}
	return best, found
}

// unbiased takes a bias off a score. A forced end carries none, so that the fastest win is played.
func unbiased(score, bias int) int {
	if max(score, -score) > Decided {
		return score
	}
	return score - bias
}

// searchMove scores the move that led to next. A later move is first only asked to beat alpha.
func (s *Searcher) searchMove(next rules.Position, depth, ply, alpha, beta int, first bool) int {
	if !first && beta > alpha+1 && depth > 0 {
		if score := -s.search(next, depth, ply, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(next, depth, ply, -beta, -alpha)
}

func (s *Searcher) search(p rules.Position, depth, ply, alpha, beta int) int {
	s.nodes++
	if outcome := p.Outcome(); outcome.Won() {
		return ply - Win
	} else if outcome.Over() || s.repeats(p) {
		return 0
	}
	if depth <= 0 {
		return s.task.Score(p)
	}
	if s.nodes >= s.watch.next {
		s.checkLimits()
	}
	hash := p.Hash()
	known, found := s.table.find(hash)
	// Near the quiet limit a score depends on the count, which the hash leaves out.
	reusable := p.QuietLimit() == 0 || p.Quiet()+depth < p.QuietLimit()
	if !found {
		known = entry{}
	} else if score := shiftWin(int(known.score), -ply); reusable && int(known.depth) >= depth && beta == alpha+1 &&
		(known.bound&atLeast != 0 && score >= beta || known.bound&atMost != 0 && score <= alpha) {
		return score
	}

	move, score := s.searchMoves(p, known.move, depth, ply, alpha, beta)
	if s.stopped {
		return 0
	}
	kind := exact
	if score >= beta {
		kind = atLeast
	} else if score <= alpha {
		kind = atMost
	}
	if !reusable {
		depth = 0 // the move is still worth trying first
	}
	s.table.store(hash, move, score, depth, ply, kind)
	return score
}

func (s *Searcher) searchMoves(p rules.Position, remembered rules.Move, depth, ply, alpha, beta int) (rules.Move, int) {
	base := len(s.moves)
	s.moves = p.AppendMoves(s.moves)
	s.ranks = s.order.rank(s.ranks, p, s.moves[base:], remembered, ply)
	s.keys = append(s.keys, p.Key())
	moves, ranks := s.moves[base:], s.ranks[base:]

	bestMove, best := remembered, -infinity
	for i := 0; i < len(moves) && alpha < beta && !s.stopped; i++ {
		promoteBest(moves, ranks, i)
		score := s.searchMove(p.After(moves[i]), depth-1, ply+1, alpha, beta, i == 0)
		best = max(best, score)
		if score > alpha {
			bestMove, alpha = moves[i], score
		}
	}
	if best >= beta {
		s.order.reward(p.Turn(), bestMove, depth, ply)
	}
	s.moves, s.ranks, s.keys = s.moves[:base], s.ranks[:base], s.keys[:len(s.keys)-1]
	return bestMove, best
}

// repeats counts the second occurrence as a draw already: what can be repeated once can be repeated
// twice, and a player who is ahead should not be seen to shuffle.
func (s *Searcher) repeats(p rules.Position) bool {
	key, oldest := p.Key(), max(0, len(s.keys)-p.Quiet())
	for i := len(s.keys) - 4; i >= oldest; i -= 2 {
		if s.keys[i] == key {
			return true
		}
	}
	return false
}

func (s *Searcher) checkLimits() {
	const interval = 1024
	s.watch.next = min(s.nodes+interval, s.task.Nodes)
	s.stopped = s.nodes >= s.task.Nodes || s.watch.cancelled()
}

// line follows the table from the best move for as long as it gives legal moves.
func (s *Searcher) line(p rules.Position, first rules.Move, depth int) []rules.Move {
	line := []rules.Move{first}
	p = p.After(first)
	for len(line) < depth && !p.Outcome().Over() {
		known, found := s.table.find(p.Hash())
		next, err := p.Play(known.move)
		if !found || err != nil {
			break
		}
		line, p = append(line, known.move), next
	}
	return line
}
