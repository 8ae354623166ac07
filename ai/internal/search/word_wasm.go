package search

// sharedWord needs no atomics in WebAssembly, which has one thread. There each atomic operation would be a slow call.
type sharedWord uint64

func (w *sharedWord) Load() uint64       { return uint64(*w) }
func (w *sharedWord) Store(value uint64) { *w = sharedWord(value) }
