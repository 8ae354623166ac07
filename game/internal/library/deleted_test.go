//go:build !js

package library_test

import (
	"strings"
	"testing"

	"merels/game/internal/library"
)

func TestADeletionThatHadToWaitKeepsAnotherWindowsDeletion(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	first.save("a", "1. d6")
	second.save("b", "1. a1")
	first.Disk.Full = true
	for _, w := range []*window{first, second} {
		w.games.Delete(w.list().Entries[0], func(library.Deletion, error) {})
		w.Sync()
	}
	first.Disk.Full = false
	first.Sync()
	if ids, err := second.Read("deleted.txt"); len(strings.Fields(string(ids))) != 2 {
		t.Errorf("got %q and %v", ids, err)
	}
}
