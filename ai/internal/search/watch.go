package search

import (
	"context"
	"runtime"
	"time"
)

// watch looks out for the end of a search's context.
type watch struct {
	ctx    context.Context
	next   uint64 // the node count at which to look again
	rested time.Time
}

func (w *watch) cancelled() bool {
	// A browser has one thread for the engine: while it is busy, no message arrives and no timer fires.
	if runtime.GOOS == "js" && time.Since(w.rested) > 15*time.Millisecond {
		time.Sleep(time.Millisecond)
		w.rested = time.Now()
	}
	return w.ctx.Err() != nil
}
