package store

import (
	"os"
	"testing"
	"time"
)

func TestAFileThatAScannerHasOpenIsWaitedFor(t *testing.T) {
	f := NewFolder(t.TempDir())
	for name, change := range map[string]func() error{
		"replace": func() error { return f.Write("a", []byte("new")) },
		"move":    func() error { return f.Move("a", "b") },
		"remove":  func() error { return f.Remove("a") },
	} {
		if err := f.Write("a", []byte("old")); err != nil {
			t.Fatal(err)
		}
		scanned, err := os.Open(f.path("a")) // which does not share the right to delete
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(100*time.Millisecond, func() { _ = scanned.Close() })
		err = change()
		if left, _ := f.Read("a"); err != nil || string(left) == "old" {
			t.Errorf("%s: %v, and it holds %q", name, err, left)
		}
	}
}
