package library

import (
	"bytes"
	"slices"
)

// Export joins every kept game into one file, the earliest first.
func (l *Library) Export(done func(pgn []byte, games int)) {
	l.store.Fetch(func() func() {
		var games [][]byte
		for _, e := range slices.Backward(l.list().Entries) {
			if k, err := l.open(e); err == nil {
				games = append(games, []byte(k.Game.FullRecord().String()))
			}
		}
		return func() { done(bytes.Join(games, []byte("\n")), len(games)) }
	})
}
