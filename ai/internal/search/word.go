//go:build !wasm

package search

import "sync/atomic"

// sharedWord is a word that several threads read and write.
type sharedWord = atomic.Uint64
