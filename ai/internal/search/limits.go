package search

import (
	"context"
	"sync/atomic"
	"time"

	"merels/ai/internal/timing"
)

// limits are the hard limits of a search, shared by its threads: a number of nodes, and the end of a context.
type limits struct {
	ctx      context.Context
	start    time.Time
	nodes    atomic.Uint64
	maxNodes uint64
	pacer    timing.Pacer
}

func newLimits(ctx context.Context, nodes uint64) *limits {
	return &limits{ctx: ctx, start: time.Now(), maxNodes: nodes}
}

// allow counts a thread's latest nodes, and returns how many it may search before it asks again.
func (l *limits) allow(searched uint64) uint64 {
	const interval = 512
	total := l.nodes.Add(searched)
	l.pacer.Pause()
	// With every core busy, the context's own timer can be milliseconds late.
	deadline, timed := l.ctx.Deadline()
	if total >= l.maxNodes || timed && time.Now().After(deadline) || l.ctx.Err() != nil {
		return 0
	}
	return min(l.maxNodes-total, interval)
}
