package search

import (
	"sync/atomic"

	"merels/game/rules"
)

// minBusyDepth is the least depth at which a node is worth keeping two threads out of.
const minBusyDepth = 3

// busyNodes is the ABDADA way of sharing a search: it marks the nodes that some thread is in. Another thread defers
// such a move until it has tried the rest, and by then mostly finds the answer in the transposition table. A node
// whose slot is taken goes unmarked, which only costs work. It is nil in a search on one thread.
type busyNodes [1 << 12]atomic.Uint64

func (b *busyNodes) slot(hash uint64) *atomic.Uint64 { return &b[hash%uint64(len(b))] }

// enter reports whether it has made a mark, which leave must then take away.
func (b *busyNodes) enter(hash uint64, depth int) bool {
	return b != nil && depth >= minBusyDepth && b.slot(hash).CompareAndSwap(0, hash)
}

func (b *busyNodes) leave(hash uint64) { b.slot(hash).Store(0) }

// isBusy reports whether some thread is searching the position that a move leads to.
func (b *busyNodes) isBusy(p *rules.Position, m rules.Move, depth int) bool {
	if b == nil || depth <= minBusyDepth {
		return false
	}
	hash := p.After(m).Hash()
	return b.slot(hash).Load() == hash
}
