//go:build !js

package store_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"testing"

	"merels/game/internal/store"
	"merels/game/internal/testkit/teststore"
)

func TestAFileThatCannotBeWrittenWaitsInMemory(t *testing.T) {
	dir := t.TempDir()
	w := teststore.Open(t, dir)
	w.Put("games/a", []byte("first"))
	w.Disk.Full = true
	w.Put("games/b", []byte("second"), "games/a")
	w.Put("games/c", []byte("third"), "games/b")
	teststore.Holds(t, dir, map[string]string{"games/a": "first"})
	data, err := w.Read("games/c")
	if listed := fmt.Sprint(w.List("games")); listed != "[games/c]" || string(data) != "third" || err != nil {
		t.Errorf("it lists %s, and reads %q and %v", listed, data, err)
	}
	if !errors.Is(w.Failure(), syscall.ENOSPC) {
		t.Errorf("the failure is %v", w.Failure())
	}

	w.Disk.Full = false
	w.Put("other", []byte("any write will do"))
	teststore.Holds(t, dir, map[string]string{"games/c": "third", "other": ""})
	if w.Failure() != nil {
		t.Errorf("it still says %v", w.Failure())
	}
}

func TestRemovingAWaitingFileRemovesWhatItWasToReplace(t *testing.T) {
	dir := t.TempDir()
	w := teststore.Open(t, dir)
	w.Put("a", []byte("first"))
	w.Disk.Full = true
	w.Put("b", []byte("second"), "a")
	if err := w.Remove("b"); err != nil {
		t.Fatal(err)
	}
	w.Disk.Full = false
	w.Flush()
	teststore.Holds(t, dir, nil)
}

func TestWindowsThatEditAFileAtOnceLoseNothing(t *testing.T) {
	dir := t.TempDir()
	var windows sync.WaitGroup
	for range 4 {
		w := teststore.Open(t, dir)
		windows.Go(func() {
			for range 10 {
				w.Edit("tally", func(old []byte) ([]byte, error) { return []byte(string(old) + "|"), nil })
			}
		})
	}
	windows.Wait()
	if tally, err := store.NewFolder(dir).Read("tally"); len(tally) != 40 {
		t.Errorf("got %d of 40 edits, and %v", len(tally), err)
	}
}

func TestAFileWhoseEditIsWaitingCanBeListedAndRemoved(t *testing.T) {
	dir := t.TempDir()
	w := teststore.Open(t, dir)
	w.Disk.Full = true
	w.Edit("online/a", func([]byte) ([]byte, error) { return []byte("text"), nil })
	if listed := fmt.Sprint(w.List("online")); listed != "[online/a]" {
		t.Errorf("it lists %s", listed)
	}
	if err := w.Remove("online/a"); err != nil {
		t.Fatal(err)
	}
	w.Disk.Full = false
	w.Flush()
	teststore.Holds(t, dir, nil)
}

func TestLackOfRoomIsBlamedOnlyWhileItIsTheCause(t *testing.T) {
	dir := t.TempDir()
	teststore.Write(t, dir, "games", "a file in the folder's place")
	w := teststore.Open(t, dir)
	for _, full := range []bool{false, true, false} {
		w.Disk.Full = full
		w.Put("games/a", []byte("text"))
		if err := w.Failure(); err == nil || store.IsFull(err) != full {
			t.Errorf("full is %v, and the failure is %v", full, err)
		}
	}
}

func TestAFolderThatCannotBeMadeIsAFailure(t *testing.T) {
	dir := t.TempDir()
	teststore.Write(t, dir, "a file", "")
	w := teststore.Open(t, filepath.Join(dir, "a file"))
	w.Put("a", []byte("text"))
	if w.Failure() == nil {
		t.Error("it reports none")
	}
}

func TestACrashIsFoundByTheNextWindow(t *testing.T) {
	if dir := os.Getenv("MERELS_TEST_CRASH"); dir != "" {
		store.NewFolder(dir).WatchForCrashes()
		go panic("in the background")
		select {}
	}
	dir := t.TempDir()
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), "MERELS_TEST_CRASH="+dir)
	if victim.Run() == nil {
		t.Fatal("it did not crash")
	}
	defer func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) }()
	for _, found := range []bool{true, false} {
		folder := store.NewFolder(dir)
		if got := folder.WatchForCrashes(); strings.Contains(got, "in the background") != found || folder.Close() != nil {
			t.Errorf("got %q", got)
		}
	}
}
