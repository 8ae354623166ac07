package search

import (
	"slices"
	"time"

	"merels/ai/internal/timing"
	"merels/game/rules"
)

// rootMove is a candidate, and its score when it was last among the best.
type rootMove struct {
	Candidate
	score int
}

// iterate runs iterative deepening. The shallow iterations cost little, and they order the moves for the deep
// iterations.
func (t *thread) iterate(task Task, lim *limits) Result {
	t.begin(task, lim)
	defer t.checkLimits() // This adds the last nodes to the count.
	root := task.Game.Position()
	rootMoves := make([]rootMove, len(task.Candidates))
	for i, c := range task.Candidates {
		rootMoves[i].Candidate = c
	}
	best := rootMoves[:min(max(task.Lines, 1), len(rootMoves))]
	_, timed := lim.ctx.Deadline()
	clock := timing.Manager{Soft: task.SoftLimit, OnlyMove: timed && len(rootMoves) == 1}

	var result Result
	for depth := 1; depth <= min(task.Depth, MaxDepth) && !t.stopped; depth++ {
		// Step 1. MultiPV: find the best move, then the best of the rest, and so on.
		previous := rootMoves[0]
		t.stoppable = depth > 1
		for i := 0; i < len(best) && !t.stopped; i++ {
			t.aspirationSearch(root, rootMoves[i:], depth)
		}

		// Step 2. Collect the lines, even of an iteration that was cut short.
		if !t.stopped {
			slices.SortStableFunc(best, func(a, b rootMove) int { return biased(b.score, b.Bias) - biased(a.score, a.Bias) })
			result.Depth = depth
		}
		result.Lines = t.principalVariations(root, best, depth)
		if t.stopped {
			break
		}

		// Step 3. Report.
		t.stoppable = true
		t.checkLimits()
		result.Nodes = lim.nodes.Load()
		if task.Report != nil {
			task.Report(result)
		}

		// Step 4. Decide whether another iteration is worth its time.
		clock.Update(rootMoves[0].Move != previous.Move, rootMoves[0].score-previous.score)
		if allForced(best, depth) || clock.ShouldStop(depth, time.Since(lim.start)) {
			break
		}
	}
	return result
}

// allForced reports whether every line ends the game too soon for a deeper search to change it.
func allForced(best []rootMove, depth int) bool {
	return !slices.ContainsFunc(best, func(c rootMove) bool { return Win-max(c.score, -c.score) > depth })
}

// aspirationSearch starts with a narrow window around the last score, which gives more cutoffs. If the score falls
// outside, it searches again with a wider window.
func (t *thread) aspirationSearch(root rules.Position, rootMoves []rootMove, depth int) {
	alpha, beta := -infinity, infinity
	width := 12
	if last := biased(rootMoves[0].score, rootMoves[0].Bias); depth > 3 && max(last, -last) < WinThreshold {
		alpha, beta = last-width, last+width
	}
	for ; !t.stopped; width *= 3 {
		switch score := t.searchRoot(root, rootMoves, depth, alpha, beta); {
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot moves the best move to the front. The previous best move is searched first, so even an interrupted
// iteration can only improve on it.
func (t *thread) searchRoot(root rules.Position, rootMoves []rootMove, depth, alpha, beta int) int {
	best := -infinity
	try := func(i, reduction int) {
		c := rootMoves[i]
		c.score = t.searchChild(root.After(c.Move), depth-1, reduction, 1, biased(alpha, -c.Bias), biased(beta, -c.Bias), i == 0)
		if t.stopped {
			return
		}
		best = max(best, biased(c.score, c.Bias))
		if best > alpha {
			alpha = best
			copy(rootMoves[1:i+1], rootMoves[:i])
			rootMoves[0] = c
		}
	}
	// Deferred moves wait at the bottom of the stacks, with their reductions as their ranks.
	for i := 0; i < len(rootMoves) && alpha < beta && !t.stopped; i++ {
		reduction := 0
		if !t.task.FullWidth && i > 0 {
			reduction = min(lateMoveReduction(depth, i)-1, depth-2)
		}
		if i > 0 && t.busyNodes.isBusy(root, rootMoves[i].Move, depth) {
			t.moves, t.ranks = append(t.moves, rootMoves[i].Move), append(t.ranks, int32(reduction))
		} else {
			try(i, reduction)
		}
	}
	for i := 0; i < len(t.moves) && alpha < beta && !t.stopped; i++ {
		try(slices.IndexFunc(rootMoves, func(c rootMove) bool { return c.Move == t.moves[i] }), int(t.ranks[i]))
	}
	t.moves, t.ranks = t.moves[:0], t.ranks[:0]
	return best
}

// biased adds a bias to a score. It leaves the score of a forced win or loss alone, so that the fastest win is played.
func biased(score, bias int) int {
	if max(score, -score) > WinThreshold {
		return score
	}
	return score + bias
}

// principalVariations builds a line from each root move, by following the transposition table for as long as its moves
// are legal.
func (t *thread) principalVariations(root rules.Position, best []rootMove, depth int) []Line {
	principalVariations := make([]Line, len(best))
	for i, c := range best {
		line := append(make([]rules.Move, 0, depth), c.Move)
		for p := root.After(c.Move); len(line) < depth && !p.Outcome().Over(); p = p.After(line[len(line)-1]) {
			ttEntry, _ := t.tt.probe(p.Hash())
			moves := p.AppendMoves(t.moves)
			at := slices.IndexFunc(moves, func(m rules.Move) bool { return packMove(m) == ttEntry.move() })
			if at < 0 {
				break
			}
			line = append(line, moves[at])
		}
		principalVariations[i] = Line{line, c.score}
	}
	return principalVariations
}
