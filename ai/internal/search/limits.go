package search

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

// limits are the hard limits of a search, shared by its threads: a number of nodes, and the end of a context.
type limits struct {
	ctx       context.Context
	start     time.Time
	nodes     atomic.Uint64
	maxNodes  uint64
	lastYield time.Time // only in a browser
}

func newLimits(ctx context.Context, nodes uint64) *limits {
	now := time.Now()
	return &limits{ctx: ctx, start: now, maxNodes: nodes, lastYield: now}
}

// allow counts a thread's latest nodes, and returns how many it may search before it asks again.
func (l *limits) allow(searched uint64) uint64 {
	const interval = 512
	total := l.nodes.Add(searched)
	now := time.Now()
	// A browser has one thread for the engine: while it is busy, no message arrives and no timer fires.
	if runtime.GOOS == "js" && now.Sub(l.lastYield) > 15*time.Millisecond {
		time.Sleep(time.Millisecond)
		l.lastYield = time.Now()
	}
	// With every core busy, the context's own timer can be milliseconds late.
	deadline, timed := l.ctx.Deadline()
	if total >= l.maxNodes || timed && now.After(deadline) || l.ctx.Err() != nil {
		return 0
	}
	return min(l.maxNodes-total, interval)
}
