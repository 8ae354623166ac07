package search

import (
	"slices"
	"time"

	"merels/game/rules"
)

// choice is a candidate, and its score when it was last among the best.
type choice struct {
	Candidate
	score int
}

// deepen searches one turn deeper at a time.
func (t *thread) deepen(task Task, w *watch) Result {
	t.begin(task, w)
	defer t.checkLimits() // for the count of nodes
	root, choices := task.Game.Position(), make([]choice, len(task.Candidates))
	for i, c := range task.Candidates {
		choices[i].Candidate = c
	}
	best := choices[:min(max(task.Lines, 1), len(choices))]
	var result Result
	for depth, steady := 1, 0; depth <= min(task.Depth, MaxDepth) && !t.stopped; depth++ {
		before := choices[0]
		t.stoppable = depth > 1
		for i := 0; i < len(best) && !t.stopped; i++ {
			t.aspire(root, choices[i:], depth)
		}
		if !t.stopped {
			slices.SortStableFunc(best, func(a, b choice) int { return biased(b.score, b.Bias) - biased(a.score, a.Bias) })
			result.Depth = depth
		}
		result.Lines = t.lines(root, best, depth)
		if t.stopped {
			break
		}
		t.stoppable = true
		t.checkLimits()
		result.Nodes = w.nodes.Load()
		if task.Report != nil {
			task.Report(result)
		}
		steady++
		if choices[0].Move != before.Move || choices[0].score < before.score-worrying {
			steady = 0
		}
		_, timed := w.ctx.Deadline()
		if allForced(best, depth) || timed && len(choices) == 1 && depth >= onlyMoveDepth || hadEnough(time.Since(w.start), task.Enough, steady) {
			break
		}
	}
	return result
}

const (
	// worrying is the fall of the score that makes a search think on, as a change of mind does.
	worrying = 15
	// onlyMoveDepth gives an only move a fair score, in next to no time.
	onlyMoveDepth = 8
)

// hadEnough spends the clock where the choice is in doubt.
func hadEnough(spent, enough time.Duration, steadyDepths int) bool {
	return enough > 0 && spent > enough*time.Duration(20-3*min(steadyDepths, 5))/10
}

// allForced reports whether every line ends the game too soon for a deeper search to change it.
func allForced(best []choice, depth int) bool {
	return !slices.ContainsFunc(best, func(c choice) bool { return Win-max(c.score, -c.score) > depth })
}

// aspire expects the score to stay near the last one, because a narrow window is quicker.
func (t *thread) aspire(root rules.Position, choices []choice, depth int) {
	alpha, beta, width := -infinity, infinity, 12
	if last := biased(choices[0].score, choices[0].Bias); depth > 3 && max(last, -last) < Decided {
		alpha, beta = last-width, last+width
	}
	for ; !t.stopped; width *= 3 {
		switch score := t.searchRoot(root, choices, depth, alpha, beta); {
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot moves the best choice to the front. The earlier best goes first, so even an interrupted
// iteration can only improve on it.
func (t *thread) searchRoot(root rules.Position, choices []choice, depth, alpha, beta int) int {
	best := -infinity
	try := func(i, reduction int) {
		c := choices[i]
		c.score = t.searchMove(root.After(c.Move), depth-1, reduction, 1, biased(alpha, -c.Bias), biased(beta, -c.Bias), i == 0)
		if t.stopped {
			return
		}
		best = max(best, biased(c.score, c.Bias))
		if best > alpha {
			alpha = best
			copy(choices[1:i+1], choices[:i])
			choices[0] = c
		}
	}
	// The moves that are put off wait at the bottom of the stacks, with their reductions as their ranks.
	for i := 0; i < len(choices) && alpha < beta && !t.stopped; i++ {
		reduction := 0
		if !t.task.Thorough && i > 0 {
			reduction = min(lateness(depth, i)-1, depth-2)
		}
		if i > 0 && t.crowd.isIn(&root, choices[i].Move, depth) {
			t.moves, t.ranks = append(t.moves, choices[i].Move), append(t.ranks, int32(reduction))
		} else {
			try(i, reduction)
		}
	}
	for i := 0; i < len(t.moves) && alpha < beta && !t.stopped; i++ {
		try(slices.IndexFunc(choices, func(c choice) bool { return c.Move == t.moves[i] }), int(t.ranks[i]))
	}
	t.moves, t.ranks = t.moves[:0], t.ranks[:0]
	return best
}

// biased leaves a forced end as it is, so that the fastest win is played.
func biased(score, bias int) int {
	if max(score, -score) > Decided {
		return score
	}
	return score + bias
}

// lines follows the table from each move for as long as it gives legal ones.
func (t *thread) lines(root rules.Position, best []choice, depth int) []Line {
	lines := make([]Line, len(best))
	for i, c := range best {
		line := append(make([]rules.Move, 0, depth), c.Move)
		for p := root.After(c.Move); len(line) < depth && !p.Outcome().Over(); p = p.After(line[len(line)-1]) {
			known, _ := t.table.find(p.Hash())
			moves := p.AppendMoves(t.moves)
			at := slices.IndexFunc(moves, func(m rules.Move) bool { return abridge(m) == known.move() })
			if at < 0 {
				break
			}
			line = append(line, moves[at])
		}
		lines[i] = Line{line, c.score}
	}
	return lines
}
