//go:build !js

package store_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/testgames"
	"merels/game/record"
	"merels/game/rules"
)

// window is one running program on a folder, which can be made to fail.
type window struct {
	*store.Folder
	saves         *store.Store
	resumed       *record.Record
	full, noLocks bool
}

func (w *window) Write(name string, data []byte) error {
	if w.full {
		return syscall.ENOSPC
	}
	return w.Folder.Write(name, data)
}

func (w *window) Claim(name string) bool { return w.noLocks || w.Folder.Claim(name) }

func (w *window) open(t *testing.T, dir string) *window {
	w.Folder = store.NewFolder(dir)
	w.saves = store.New(w, func() {})
	w.saves.LoadGame(func(r *record.Record) error {
		_, err := play.Resume(r, nil)
		if err == nil {
			w.resumed = r
		}
		return err
	})
	t.Cleanup(func() { w.quit(t) })
	return w
}

func (w *window) quit(t *testing.T) {
	w.saves.Flush()
	if w.Close() != nil {
		t.Error("a lock is stuck")
	}
}

func (w *window) save(t *testing.T, moves string) *record.Record {
	r := record.New(testgames.Play(t, "standard", moves))
	w.saves.SaveGame(r)
	w.saves.Flush()
	return r
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// holds checks that a folder has exactly one file for each pattern, with the given text in it.
func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, ".locks/") {
			data, err := os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
			return err
		}
		return err
	})
	if err != nil || len(found) != len(want) {
		t.Fatalf("found %q and %v, want %q", found, err, want)
	}
	for prefix, text := range want {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(found)), func(name string) bool {
			return strings.HasPrefix(name, prefix) && strings.Contains(found[name], text)
		}) {
			t.Fatalf("found %q, want %q", found, want)
		}
	}
}

func TestAGameMovesToGamesWhenItEndsOrIsLeft(t *testing.T) {
	dir := t.TempDir()
	w := new(window).open(t, dir)
	r := w.save(t, "d6 d2")
	holds(t, dir, map[string]string{"current.pgn": "d6 d2 *"})
	r.Game.Resign(rules.First)
	w.saves.SaveGame(r)
	w.saves.Flush()
	holds(t, dir, map[string]string{"games/": "d6 d2 0-1"})
	r = w.save(t, "d6 d2 b4") // the end is undone
	holds(t, dir, map[string]string{"current.pgn": "b4 *"})
	w.saves.LeaveGame(r)
	w.saves.LeaveGame(w.save(t, ""))
	w.save(t, "a1")
	holds(t, dir, map[string]string{"current.pgn": "a1 *", "games/": "b4 *"})
}

func TestAFinishedGameThatACrashLeftInHandIsKept(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "current.pgn", "d6 d2 1-0")
	w := new(window).open(t, dir)
	w.saves.LeaveGame(w.resumed)
	w.save(t, "a1")
	holds(t, dir, map[string]string{"current.pgn": "a1 *", "games/": "d2 1-0"})
}

func TestASecondWindowNeverOverwritesTheFirst(t *testing.T) {
	for _, noLocks := range []bool{false, true} {
		dir := t.TempDir()
		first := (&window{noLocks: noLocks}).open(t, dir)
		first.save(t, "d6")
		second := (&window{noLocks: noLocks}).open(t, dir)
		first.save(t, "d6 d2")
		second.save(t, "a1")
		first.save(t, "d6 d2 b4")
		holds(t, dir, map[string]string{"current.pgn": "b4", "current-2.pgn": "a1"})
		first.quit(t)
		if next := new(window).open(t, dir); next.resumed.Game.Len() != 3 {
			t.Errorf("resumed %s", next.resumed)
		}

		first.saves.ChangeSettings(func(s *store.Settings) { s.Volume = 5 })
		first.saves.Flush()
		second.saves.ChangeSettings(func(s *store.Settings) { s.Taunts = true })
		second.saves.Flush()
		if !second.saves.LoadSettings().Taunts || second.saves.LoadSettings().Volume != 5 {
			t.Error("a setting is lost")
		}
	}
}

func TestWhatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for _, c := range []struct {
		game, settings string
		kind           store.TroubleKind
		want           map[string]string
	}{
		{"d6 d6", `{"volume": 1`, store.Damaged, map[string]string{
			"current.pgn": "a1", "current.pgn.damaged-": "d6 d6", "settings.json": "true", "settings.json.damaged-": `"volume": 1`,
		}},
		{`[MerelsFormat "2"] d6`, `{"version": 2, "volume": "loud"}`, store.Newer, map[string]string{
			"current.pgn": "d6", "current-2.pgn": "a1", "settings.json": "loud",
		}},
	} {
		dir := t.TempDir()
		write(t, dir, "current.pgn", c.game)
		write(t, dir, "settings.json", c.settings)
		w := new(window).open(t, dir)
		w.saves.LoadSettings()
		w.saves.ChangeSettings(func(s *store.Settings) { s.Muted = true })
		w.save(t, "a1")
		holds(t, dir, c.want)
		if told := w.saves.Troubles(); len(told) != 2 || told[0].Kind != c.kind || told[1].Kind != c.kind {
			t.Errorf("told %+v", told)
		}
	}
}

func TestAFullDiskGivesOneNotice(t *testing.T) {
	dir := t.TempDir()
	w := new(window).open(t, dir)
	w.save(t, "d6")
	w.full = true
	w.saves.ChangeSettings(func(s *store.Settings) { s.Muted = true })
	w.save(t, "d6 d2")
	holds(t, dir, map[string]string{"current.pgn": "d6 *"})
	w.full = false
	w.save(t, "d6 d2 b4")
	holds(t, dir, map[string]string{"current.pgn": "b4 *"})
	if told := w.saves.Troubles(); len(told) != 1 || !errors.Is(told[0].Cause, syscall.ENOSPC) {
		t.Errorf("told %+v", told)
	}

	write(t, dir, "a file", "")
	blocked := new(window).open(t, filepath.Join(dir, "a file"))
	blocked.save(t, "d6")
	if told := blocked.saves.Troubles(); len(told) != 1 || blocked.saves.LoadSettings().Volume == 0 {
		t.Errorf("told %+v", told)
	}
}

func TestSettingsAsPeopleEditThem(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "settings.json", "\ufeff{\r\n\"Volume\": 900, \"material\": \"gold\", \"newGame\": {\"levels\": [0, 3]}}\r\n")
	want := store.Defaults()
	want.Volume, want.NewGame.Levels[1] = 100, 3
	if got := new(window).open(t, dir).saves.LoadSettings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
