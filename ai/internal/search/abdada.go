package search

import (
	"sync/atomic"

	"merels/game/rules"
)

// minBusyDepth is the least depth at which a node is worth keeping two threads out of.
const minBusyDepth = 3

// busyNodes marks the nodes that some thread is searching, which is how ABDADA shares a search among threads. Another
// thread defers a move to a marked node until it has tried the other moves, and by then it usually finds the answer in
// the transposition table. If a node's slot is in use the node stays unmarked, which only costs work. The pointer is nil
// in a search on one thread.
type busyNodes [1 << 12]atomic.Uint64

func (b *busyNodes) slot(hash uint64) *atomic.Uint64 { return &b[hash%uint64(len(b))] }

// enter marks a node as busy, and reports whether it did. If so, the caller must call leave.
func (b *busyNodes) enter(hash uint64, depth int) bool {
	return b != nil && depth >= minBusyDepth && b.slot(hash).CompareAndSwap(0, hash)
}

func (b *busyNodes) leave(hash uint64) { b.slot(hash).Store(0) }

// isBusy reports whether some thread is searching the position that a move leads to.
func (b *busyNodes) isBusy(p rules.Position, m rules.Move, depth int) bool {
	if b == nil || depth <= minBusyDepth {
		return false
	}
	hash := p.After(m).Hash()
	return b.slot(hash).Load() == hash
}
