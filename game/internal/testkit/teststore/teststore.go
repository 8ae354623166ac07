//go:build !js

// Package teststore gives tests a store in a real folder, which a test can inspect and can make fail.
package teststore

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"merels/game/internal/platform/queue"
	"merels/game/internal/store"
)

// Window is the store of one running program.
type Window struct {
	*store.Store
	Disk  *Disk
	inbox *queue.Inbox
	tb    testing.TB
}

// Disk is a folder that can be made full, or made to have no locks. Change its fields only while the store is idle.
type Disk struct {
	*store.Folder
	Full, NoLocks bool
}

// Write implements [store.Backend].
func (d *Disk) Write(name string, data []byte) error {
	if d.Full {
		return syscall.ENOSPC
	}
	return d.Folder.Write(name, data)
}

// Replace implements [store.Backend].
func (d *Disk) Replace(name string, old, data []byte) error {
	if d.Full {
		return syscall.ENOSPC
	}
	return d.Folder.Replace(name, old, data)
}

// Claim implements [store.Backend].
func (d *Disk) Claim(name string) bool { return d.NoLocks || d.Folder.Claim(name) }

// Open returns a window that is closed when the test ends.
func Open(tb testing.TB, dir string) *Window {
	w := &Window{Disk: &Disk{Folder: store.NewFolder(dir)}, inbox: queue.NewInbox(func() {}), tb: tb}
	w.Store = store.New(w.Disk, w.inbox)
	tb.Cleanup(w.Quit)
	return w
}

// Sync finishes the store's jobs, and delivers their results.
func (w *Window) Sync() {
	w.Flush()
	w.inbox.Deliver()
}

// Quit finishes the store's jobs, and releases the window's locks.
func (w *Window) Quit() {
	w.Flush()
	if err := w.Disk.Close(); err != nil {
		w.tb.Error(err)
	}
}

// Write puts a file in a folder, as another program would.
func Write(tb testing.TB, dir, name, text string) {
	tb.Helper()
	if err := store.NewFolder(dir).Write(name, []byte(text)); err != nil {
		tb.Fatal(err)
	}
}

// Holds checks the files of a folder. For each key of want, a file whose name starts with the key must contain the
// value. The folder must have no other files.
func Holds(tb testing.TB, dir string, want map[string]string) {
	tb.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, ".locks/") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(data)
		return err
	})
	if err != nil || len(found) != len(want) {
		tb.Fatalf("found %q and %v, want %q", found, err, want)
	}
	for prefix, text := range want {
		matches := func(name string) bool { return strings.HasPrefix(name, prefix) && strings.Contains(found[name], text) }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(found)), matches) {
			tb.Fatalf("found %q, want %q", found, want)
		}
	}
}
