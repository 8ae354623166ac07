//go:build !js

package database

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"merels/game/internal/online/room"
)

func save(t *testing.T, d *Database, from, to int) {
	for i := from; i < to; i++ {
		if err := d.Save(room.Record{Code: fmt.Sprint(i), Data: bytes.Repeat([]byte{'a'}, 600), Open: true}); err != nil {
			t.Error(err)
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// roomsIn starts on a database and a log, and returns how many rooms they hold.
func roomsIn(t *testing.T, file, log []byte) (int, error) {
	path := filepath.Join(t.TempDir(), "server.db")
	must(t, os.WriteFile(path, file, 0o600))
	must(t, os.WriteFile(path+"-wal", log, 0o600))
	d, err := Open(t.Context(), path)
	if err != nil {
		if !bytes.Equal(read(t, path), file) || !bytes.Equal(read(t, path+"-wal"), log) {
			t.Error("files that were refused have been changed")
		}
		return 0, err
	}
	must(t, checkIntegrity(t.Context(), d.db))
	codes, err := d.List(t.Context(), true)
	must(t, d.Close())
	return len(codes), err
}

func TestALogIsAppliedOnlyToItsOwnDatabase(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "server.db"), filepath.Join(t.TempDir(), "backup.db")
	d := open(t, path)
	save(t, d, 0, 10)
	must(t, d.Close())
	plainCopy := read(t, path)
	d = open(t, path)
	save(t, d, 10, 30)
	must(t, d.Close())
	_, err := Backup(t.Context(), path, backup)
	must(t, err)

	d = open(t, path)
	var file, log []byte // as a kill would leave them
	for len(log) == 0 {
		save(t, d, 30, 31)
		must(t, d.writer.write(0, func() error { // in the writer's turn, so that no checkpoint comes between
			file, log = read(t, path), read(t, path+"-wal")
			return nil
		}))
	}
	must(t, d.Close())
	if rooms, err := roomsIn(t, file, log); rooms != 31 || err != nil {
		t.Errorf("its own database has %d rooms (%v)", rooms, err)
	}
	for want, restored := range map[int][]byte{10: plainCopy, 30: read(t, backup)} {
		if _, err := roomsIn(t, restored, log); err == nil || !strings.Contains(err.Error(), "delete the -wal file") {
			t.Errorf("the copy with %d rooms, beside the log: %v", want, err)
		}
		if rooms, err := roomsIn(t, restored, nil); rooms != want || err != nil {
			t.Errorf("got %d rooms (%v), want %d", rooms, err, want)
		}
	}
}

func TestABackupUnderWritesHasAllThatWasAcknowledged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.db")
	d := open(t, path)
	for round := range 5 {
		var writing sync.WaitGroup
		writing.Go(func() { save(t, d, 40*round, 40*round+40) })
		target := filepath.Join(t.TempDir(), "copy ?#%.db")
		counted, err := Backup(t.Context(), path, target)
		writing.Wait()
		must(t, err)
		if rooms, err := roomsIn(t, read(t, target), nil); rooms != counted || rooms < 40*round || err != nil {
			t.Errorf("round %d: %d rooms were counted, and %d restored (%v)", round, counted, rooms, err)
		}
	}
	must(t, d.Close())
}

func TestTheLogStaysSmallBesideASmallDatabase(t *testing.T) {
	if testing.Short() {
		t.Skip("it syncs the disk many times")
	}
	path := filepath.Join(t.TempDir(), "server.db")
	d := open(t, path)
	for i := range 400 {
		must(t, d.Save(room.Record{Code: fmt.Sprint(i % 60), Data: fmt.Appendf(nil, "%600d", i)}))
		if size := len(read(t, path+"-wal")); size > 3*minLogBytes {
			t.Fatalf("after %d writes the log has %d bytes", i, size)
		}
	}
	must(t, d.Close())
}
