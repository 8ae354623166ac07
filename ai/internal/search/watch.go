package search

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

// watch looks out for the end of a search, for all of its threads.
type watch struct {
	ctx    context.Context
	start  time.Time
	nodes  atomic.Uint64
	limit  uint64
	rested time.Time // only in a browser
}

func newWatch(ctx context.Context, nodes uint64) *watch {
	now := time.Now()
	return &watch{ctx: ctx, start: now, limit: nodes, rested: now}
}

// allow counts a thread's latest nodes, and returns how many it may search before it asks again.
func (w *watch) allow(searched uint64) uint64 {
	const interval = 512
	total, now := w.nodes.Add(searched), time.Now()
	// A browser has one thread for the engine: while it is busy, no message arrives and no timer fires.
	if runtime.GOOS == "js" && now.Sub(w.rested) > 15*time.Millisecond {
		time.Sleep(time.Millisecond)
		w.rested = time.Now()
	}
	// With every core busy, the context's own timer can be milliseconds late.
	if deadline, timed := w.ctx.Deadline(); total >= w.limit || timed && now.After(deadline) || w.ctx.Err() != nil {
		return 0
	}
	return min(w.limit-total, interval)
}
