//go:build !js

package database

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"merels/game/internal/online/room"
)

func open(t *testing.T, path string) *Database {
	t.Helper()
	d, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRoomsAreKeptUntilTheyExpire(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games?#%", "server.db")
	d := open(t, path)
	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Errorf("a second server gets %v", err)
	}
	for i, code := range []string{"old", "played on", "open", "ended"} {
		must(t, d.Save(room.Record{Code: code, Data: []byte(`'); DROP TABLE rooms; --`), Open: code == "open", Keep: time.Duration(i) * time.Hour}))
	}
	d.Age(time.Hour)
	must(t, d.Close())
	d = open(t, path)
	expired, _ := d.Expired(t.Context())
	must(t, d.Save(room.Record{Code: "played on", Data: []byte("{}"), Keep: time.Hour}))
	for _, code := range expired {
		if deleted, err := d.DeleteIfExpired(code); err != nil || deleted != (code == "old") {
			t.Errorf("%s: %v, %v", code, deleted, err)
		}
	}
	others, _ := d.List(t.Context(), false)
	data, err := d.Load(t.Context(), "open")
	if got := fmt.Sprint(expired, others, string(data), err); got != "[old played on] [played on ended]'); DROP TABLE rooms; --<nil>" {
		t.Errorf("got %s", got)
	}
	_, err = d.db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)")
	must(t, err)
	must(t, d.Close())
	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("a newer file gets %v", err)
	}
}

func TestOnAFullDiskEachWriteIsWholeOrRefused(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "server.db"))
	limit := func(pages int) {
		_, err := d.writer.conn.ExecContext(t.Context(), fmt.Sprint("PRAGMA max_page_count = ", pages))
		must(t, err)
	}
	limit(40)
	var writers sync.WaitGroup
	var acknowledged [16][]byte
	for i := range acknowledged {
		writers.Go(func() {
			for size := 1000; ; size += 1000 {
				data := bytes.Repeat([]byte{'a' + byte(i)}, size)
				if d.Save(room.Record{Code: fmt.Sprint(i), Data: data}) != nil {
					return
				}
				acknowledged[i] = data
			}
		})
	}
	writers.Wait()
	for i, want := range acknowledged {
		if got, err := d.Load(t.Context(), fmt.Sprint(i)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("room %d has %d bytes, and %d were acknowledged (%v)", i, len(got), len(want), err)
		}
	}
	limit(4000)
	must(t, d.Save(room.Record{Code: "0", Data: make([]byte, 1e6)}))
	must(t, d.Close())
}
