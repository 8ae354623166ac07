package queue

import "sync"

// Inbox carries the results of background work to the goroutine that runs the game.
type Inbox struct {
	wake func()

	mu      sync.Mutex
	results []func()
}

// NewInbox returns an inbox that calls wake for each result.
func NewInbox(wake func()) *Inbox { return &Inbox{wake: wake} }

// Post adds a result. It may be called from any goroutine.
func (in *Inbox) Post(result func()) {
	in.mu.Lock()
	in.results = append(in.results, result)
	in.mu.Unlock()
	in.wake()
}

// Deliver runs the results that have been posted, in order. If a result panics, the rest wait for the next call.
func (in *Inbox) Deliver() {
	for result := in.next(); result != nil; result = in.next() {
		result()
	}
}

func (in *Inbox) next() func() {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.results) == 0 {
		return nil
	}
	result := in.results[0]
	in.results = in.results[1:]
	return result
}
