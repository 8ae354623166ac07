package search

import (
	"sync/atomic"

	"merels/game/rules"
)

// crowdedDepth is the least depth at which a node is worth keeping two threads out of.
const crowdedDepth = 3

// crowd marks the nodes that some thread is in. Another puts such a move off until it has tried the rest, and by
// then mostly finds the answer in the table. A node whose slot is taken goes unmarked, which only costs work.
// A search on one thread has a nil crowd.
type crowd [1 << 12]atomic.Uint64

func (c *crowd) slot(hash uint64) *atomic.Uint64 { return &c[hash%uint64(len(c))] }

// enter reports whether it has made a mark, which leave must then take away.
func (c *crowd) enter(hash uint64, depth int) bool {
	return c != nil && depth >= crowdedDepth && c.slot(hash).CompareAndSwap(0, hash)
}

func (c *crowd) leave(hash uint64) { c.slot(hash).Store(0) }

// isIn reports whether some thread is searching the position that a move leads to.
func (c *crowd) isIn(p *rules.Position, m rules.Move, depth int) bool {
	if c == nil || depth <= crowdedDepth {
		return false
	}
	hash := p.After(m).Hash()
	return c.slot(hash).Load() == hash
}
