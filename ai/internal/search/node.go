package search

import "merels/game/rules"

// How far a judge is trusted, in hundredths of a man. docs/engine.md has the matches that chose these.
const (
	// Within prunedDepth of the horizon, a node that is further outside its window than a margin is not searched.
	prunedDepth               = 8
	aheadBase, aheadPerTurn   = 20, 25
	behindBase, behindPerTurn = 40, 40
	// From sortedDepth on, moves are tried in the order of the positions that they lead to.
	sortedDepth = 3
	// A move loses a turn of depth for each gapPerTurn that it looks worse than the best.
	gapPerTurn, mostGapTurns = 45, 3
	// From unknownDepth on, a node of which the table knows nothing loses a turn: it is unlikely to matter.
	unknownDepth = 4
)

// searchMove scores the move that led to next. A later move is first only asked to beat alpha, at less depth.
func (t *thread) searchMove(next rules.Position, depth, reduction, ply, alpha, beta int, first bool) int {
	if reduction > 0 {
		if score := -t.search(&next, depth-reduction, ply, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if !first && beta > alpha+1 && depth > 0 {
		if score := -t.search(&next, depth, ply, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -t.search(&next, depth, ply, -beta, -alpha)
}

func (t *thread) search(p *rules.Position, depth, ply, alpha, beta int) int {
	t.nodes++
	if t.nodes >= t.nodesAllowed {
		t.checkLimits()
		if t.stopped {
			return 0
		}
	}
	if score, over := t.ending(p, ply); over {
		return score
	}
	hash := p.Hash()
	if depth <= 0 {
		score, _ := t.judge(p, hash)
		return score
	}
	known, found := t.table.find(hash)
	// Near the quiet limit a score depends on the count, which the hash leaves out.
	reusable := p.QuietLimit() == 0 || p.Quiet()+depth < p.QuietLimit()
	narrow := beta == alpha+1
	if score := shiftWin(known.score(), -ply); found && reusable && narrow && known.depth() >= depth &&
		(known.bound()&atLeast != 0 && score >= beta || known.bound()&atMost != 0 && score <= alpha) {
		return score
	}
	if !t.task.Thorough {
		if guess, settled := t.judge(p, hash); settled || narrow && outOfReach(guess, depth, beta) {
			return guess
		} else if depth >= unknownDepth && known.move() == 0 {
			depth--
		}
	}

	n := node{depth: depth, ply: ply, alpha: alpha, beta: beta, best: -infinity, bestMove: known.move()}
	marked := t.crowd.enter(hash, depth)
	t.searchMoves(p, &n)
	if marked {
		t.crowd.leave(hash)
	}
	if t.stopped {
		return 0
	}
	if !reusable {
		depth = 0 // the move is still worth trying first
	}
	t.table.store(hash, n.bestMove, shiftWin(n.best, ply), depth, boundOf(n.best, alpha, beta))
	return n.best
}

func outOfReach(guess, depth, beta int) bool {
	return depth <= prunedDepth && max(beta, -beta) < Decided &&
		(guess-aheadBase-aheadPerTurn*depth >= beta || guess+behindBase+behindPerTurn*depth < beta)
}

// node is a position whose moves are being tried.
type node struct {
	depth, ply  int
	alpha, beta int
	best        int
	bestMove    shortMove
}

func (t *thread) searchMoves(p *rules.Position, n *node) {
	base, remembered := len(t.moves), n.bestMove
	t.moves = p.AppendMoves(t.moves)
	t.ranks = t.order.rank(t.ranks, p, t.moves[base:], remembered, n.ply)
	t.keys = append(t.keys, p.Key())
	moves, ranks := t.moves[base:], t.ranks[base:]

	judged, topRank, putOff := false, int32(0), 0
	for i := 0; i < len(moves) && n.alpha < n.beta && !t.stopped; i++ {
		promoteBest(moves, ranks, i)
		// The remembered move often ends the node, so the others are judged only once it has not.
		if !judged && n.depth >= sortedDepth && ranks[i] != rankRemembered && !t.task.Thorough {
			t.rankByJudge(p, moves[i:], ranks[i:], n.ply)
			promoteBest(moves, ranks, i)
			judged, topRank = true, ranks[i]
		}
		reduction := 0
		if i > 0 && !t.task.Thorough && n.best > -Decided {
			reduction = lateness(n.depth, i)
			if judged {
				reduction += min(int(topRank-ranks[i])/gapPerTurn, mostGapTurns)
			}
			if n.beta > n.alpha+1 {
				reduction--
			}
		}
		if i > 0 && t.crowd.isIn(p, moves[i], n.depth) { // it waits where the tried moves were, with its reduction as its rank
			moves[putOff], ranks[putOff], putOff = moves[i], int32(reduction), putOff+1
		} else {
			t.try(p, n, moves[i], reduction, i == 0)
		}
	}
	for i := 0; i < putOff && n.alpha < n.beta && !t.stopped; i++ {
		t.try(p, n, moves[i], int(ranks[i]), false)
	}
	t.moves, t.ranks, t.keys = t.moves[:base], t.ranks[:base], t.keys[:len(t.keys)-1]
}

func (t *thread) try(p *rules.Position, n *node, m rules.Move, reduction int, first bool) {
	score := t.searchMove(p.After(m), n.depth-1, min(reduction, n.depth-1), n.ply+1, n.alpha, n.beta, first)
	n.best = max(n.best, score)
	if score > n.alpha {
		n.bestMove, n.alpha = abridge(m), score
	}
	if score >= n.beta {
		t.order.reward(p.Turn(), m, n.depth, n.ply)
	}
}

func (t *thread) rankByJudge(p *rules.Position, moves []rules.Move, ranks []int32, ply int) {
	for i, m := range moves {
		next := p.After(m)
		score, over := t.ending(&next, ply+1)
		if !over {
			score, _ = t.judge(&next, next.Hash())
		}
		ranks[i] = int32(-score)
	}
}
