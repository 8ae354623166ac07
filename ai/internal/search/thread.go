package search

import (
	"slices"

	"merels/game/rules"
)

// thread is one walk of the tree. It allocates nothing below the root.
type thread struct {
	table *table
	crowd *crowd
	order ordering
	// Each node keeps its moves and their ranks after those of its parent.
	moves []rules.Move
	ranks []int32
	// keys are the positions from the start of the game to the present node.
	keys []uint64

	task                Task
	watch               *watch
	nodes, nodesAllowed uint64 // since the watch was last asked
	stoppable, stopped  bool
	judged              judgements
}

func newThread(shared *table) *thread {
	const stack = 1 << 14
	return &thread{table: shared, moves: make([]rules.Move, 0, stack), ranks: make([]int32, 0, stack)}
}

func (t *thread) begin(task Task, w *watch) {
	t.task, t.watch, t.nodes, t.nodesAllowed, t.stopped, t.order = task, w, 0, 0, false, ordering{}
	t.keys = slices.Grow(t.keys[:0], task.Game.Len()+1+maxPly)
	for i := range task.Game.Len() + 1 {
		t.keys = append(t.keys, task.Game.At(i).Key())
	}
	clear(t.judged[:]) // they may be another judge's
}

func (t *thread) checkLimits() {
	t.nodes, t.nodesAllowed = 0, t.watch.allow(t.nodes)
	t.stopped = t.stoppable && t.nodesAllowed == 0
}

// ending returns the score of a position that is over, or that repeats one before it.
func (t *thread) ending(p *rules.Position, ply int) (score int, over bool) {
	outcome := p.Outcome()
	if outcome.Won() {
		return ply - Win, true
	}
	return 0, outcome.Over() || p.Quiet() >= 4 && t.repeats(p)
}

// repeats counts the second occurrence as a draw already: what can be repeated once can be repeated
// twice, and a player who is ahead should not be seen to shuffle.
func (t *thread) repeats(p *rules.Position) bool {
	key, oldest := p.Key(), max(0, len(t.keys)-p.Quiet())
	for i := len(t.keys) - 4; i >= oldest; i -= 2 {
		if t.keys[i] == key {
			return true
		}
	}
	return false
}

// judgements remember the latest scores: 47 bits of the hash, whether it is settled, and 16 bits of score.
type judgements [1 << 15]uint64

// judge scores a position without a search. Each call of the task's judge counts as a node, so that a limit of
// nodes is close to one of time.
func (t *thread) judge(p *rules.Position, hash uint64) (score int, settled bool) {
	const settledBit, checkShift = 1 << 16, 17
	slot := &t.judged[hash>>49]
	if (*slot^hash<<checkShift)>>checkShift != 0 {
		t.nodes++
		score, settled = t.task.Judge(*p)
		*slot = hash<<checkShift | uint64(uint16(score))
		if settled {
			*slot |= settledBit
		}
	}
	return fade(int(int16(*slot)), p), *slot&settledBit != 0
}

// fade makes an advantage shrink as the quiet draw comes near, so that its owner acts.
func fade(score int, p *rules.Position) int {
	const patience = 8
	if p.Quiet() <= patience || p.QuietLimit() == 0 {
		return score
	}
	return score - score*(p.Quiet()-patience)/(2*p.QuietLimit())
}
