package search

import "merels/game/rules"

// Depths are in plies, and margins in hundredths of a man. docs/engine.md has what each technique is worth.
const (
	maxFutilityDepth                           = 8
	reverseFutilityBase, reverseFutilityPerPly = 20, 25
	futilityBase, futilityPerPly               = 40, 40

	// minIIRDepth is the least depth for an internal iterative reduction.
	minIIRDepth = 4
	// minEvalOrderDepth is the least depth at which moves are ordered by static evaluation.
	minEvalOrderDepth = 3
	// A move is reduced by a further ply for each evalGapPerPly that it evaluates worse than the best.
	evalGapPerPly, maxEvalGapReduction = 45, 3
)

// search is fail-soft negamax with alpha-beta pruning. Its result means nothing once the thread has stopped.
func (t *thread) search(p rules.Position, depth, ply, alpha, beta int) int {
	// Step 1. Limits. They are checked only every few hundred nodes, because reading the clock is slow.
	t.nodes++
	if t.nodes >= t.nodesAllowed {
		t.checkLimits()
		if t.stopped {
			return 0
		}
	}

	// Step 2. The end of the game, or a repetition.
	if score, over := t.terminalScore(p, ply); over {
		return score
	}

	// Step 3. The horizon. There is no quiescence search: it showed no clear gain.
	hash := p.Hash()
	if depth <= 0 {
		score, _ := t.evaluate(p, hash)
		return score
	}

	// Step 4. Transposition table cutoff. Not at PV nodes, whose lines it would cut short, nor near the quiet
	// limit, where a score depends on a count that the hash leaves out.
	ttEntry, ttHit := t.tt.probe(hash)
	ttScore := adjustWinScore(ttEntry.score(), -ply)
	cacheable := p.QuietLimit() == 0 || p.Quiet()+depth < p.QuietLimit()
	nullWindow := beta == alpha+1
	if ttHit && cacheable && nullWindow && ttEntry.depth() >= depth &&
		(ttEntry.bound()&lowerBound != 0 && ttScore >= beta || ttEntry.bound()&upperBound != 0 && ttScore <= alpha) {
		return ttScore
	}

	if !t.task.FullWidth {
		// Step 5. Static evaluation. An exact one, from the endgame tablebase, needs no search.
		staticEval, exact := t.evaluate(p, hash)
		if exact {
			return staticEval
		}

		// Step 6. Futility and reverse futility pruning. They gain depth, and miss a tactic that is worth more
		// than the margin. There is no null move pruning, because zugzwang is common.
		if nullWindow && futile(staticEval, depth, beta) {
			return staticEval
		}

		// Step 7. Internal iterative reduction. A node with no stored move is unlikely to matter. If it does,
		// the next iteration finds a move stored, and searches it in full.
		if depth >= minIIRDepth && ttEntry.move() == 0 {
			depth--
		}
	}

	// Steps 8 to 12. The moves. Other threads keep out of the node meanwhile.
	n := node{depth: depth, ply: ply, alpha: alpha, beta: beta, best: -infinity, bestMove: ttEntry.move()}
	marked := t.busyNodes.enter(hash, depth)
	t.searchMoves(p, &n)
	if marked {
		t.busyNodes.leave(hash)
	}
	if t.stopped {
		return 0
	}

	// Step 13. Store the result. At depth 0 an entry gives no cutoff, but its move is still tried first.
	if !cacheable {
		depth = 0
	}
	t.tt.store(hash, n.bestMove, adjustWinScore(n.best, ply), depth, boundOf(n.best, alpha, beta))
	return n.best
}

// futile reports whether a static evaluation is so far above or below beta that a shallow search is unlikely to cross it.
func futile(staticEval, depth, beta int) bool {
	return depth <= maxFutilityDepth && max(beta, -beta) < WinThreshold &&
		(staticEval-reverseFutilityBase-reverseFutilityPerPly*depth >= beta || staticEval+futilityBase+futilityPerPly*depth < beta)
}

// node is the state of the loop over a position's moves.
type node struct {
	depth, ply  int
	alpha, beta int
	best        int
	bestMove    packedMove
}

func (t *thread) searchMoves(p rules.Position, n *node) {
	// Step 8. Generate the moves, and rank them by cheap heuristics.
	base := len(t.moves)
	t.moves = p.AppendMoves(t.moves)
	t.ranks = t.order.rank(t.ranks, p, t.moves[base:], n.bestMove, n.ply)
	t.keys = append(t.keys, p.Key())
	moves, ranks := t.moves[base:], t.ranks[base:]

	var (
		evalOrdered bool
		topRank     int32
		deferred    int
	)
	for i := 0; i < len(moves) && n.alpha < n.beta && !t.stopped; i++ {
		pickNext(moves, ranks, i)

		// Step 9. Order by static evaluation. That costs an evaluation a move, so it is done only far from the
		// horizon, and only once the transposition table's move has failed to cut off.
		if !evalOrdered && n.depth >= minEvalOrderDepth && ranks[i] != rankTTMove && !t.task.FullWidth {
			t.rankByEval(p, moves[i:], ranks[i:], n.ply)
			pickNext(moves, ranks, i)
			evalOrdered = true
			topRank = ranks[i]
		}

		// Step 10. Late move reductions: more for a move that evaluates badly, less at a PV node, and none
		// while every move so far loses by force. A good move that is ordered late may be found an iteration later.
		reduction := 0
		if i > 0 && !t.task.FullWidth && n.best > -WinThreshold {
			reduction = lateMoveReduction(n.depth, i)
			if evalOrdered {
				reduction += min(int(topRank-ranks[i])/evalGapPerPly, maxEvalGapReduction)
			}
			if n.beta > n.alpha+1 {
				reduction--
			}
		}

		// Step 11. ABDADA: defer a move that another thread is searching. It waits where the tried moves were,
		// with its reduction in place of its rank.
		if i > 0 && t.busyNodes.isBusy(p, moves[i], n.depth) {
			moves[deferred], ranks[deferred] = moves[i], int32(reduction)
			deferred++
			continue
		}
		t.tryMove(p, n, moves[i], reduction, i == 0)
	}
	for i := 0; i < deferred && n.alpha < n.beta && !t.stopped; i++ {
		t.tryMove(p, n, moves[i], int(ranks[i]), false)
	}
	t.moves, t.ranks = t.moves[:base], t.ranks[:base]
	t.keys = t.keys[:len(t.keys)-1]
}

func (t *thread) tryMove(p rules.Position, n *node, m rules.Move, reduction int, first bool) {
	// Step 12. Search the move. One that cuts off feeds the killer and history heuristics.
	score := t.searchChild(p.After(m), n.depth-1, min(reduction, n.depth-1), n.ply+1, n.alpha, n.beta, first)
	n.best = max(n.best, score)
	if score > n.alpha {
		n.alpha = score
		n.bestMove = packMove(m)
	}
	if score >= n.beta {
		t.order.recordCutoff(p.Turn(), m, n.depth, n.ply)
	}
}

// searchChild is principal variation search. A later move gets a null window, first at reduced depth, and is
// searched again only if it beats alpha. That is cheap as long as the first move is usually the best.
func (t *thread) searchChild(next rules.Position, depth, reduction, ply, alpha, beta int, first bool) int {
	if reduction > 0 {
		if score := -t.search(next, depth-reduction, ply, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if !first && beta > alpha+1 && depth > 0 {
		if score := -t.search(next, depth, ply, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -t.search(next, depth, ply, -beta, -alpha)
}

func (t *thread) rankByEval(p rules.Position, moves []rules.Move, ranks []int32, ply int) {
	for i, m := range moves {
		next := p.After(m)
		score, over := t.terminalScore(next, ply+1)
		if !over {
			score, _ = t.evaluate(next, next.Hash())
		}
		ranks[i] = int32(-score)
	}
}
