//go:build !js

package store_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"merels/game/internal/store"
	"merels/game/internal/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func (w *window) list() (listing store.Listing) {
	w.saves.List(func(l store.Listing) { listing = l })
	w.saves.Flush()
	w.saves.Deliver()
	return listing
}

func TestAListingGathersWhatClosedWindowsLeft(t *testing.T) {
	dir := t.TempDir()
	first, second, third := new(window).open(t, dir), new(window).open(t, dir), new(window).open(t, dir)
	first.save(t, "d6")
	second.save(t, "a1 a4")
	third.save(t, "g1 g4 g7")
	second.quit(t)
	if got := first.list().Entries; len(got) != 1 || got[0].Moves != 2 {
		t.Errorf("got %+v", got)
	}
	holds(t, dir, map[string]string{"current.pgn": "d6", "current-3.pgn": "g7", "games/": "a4", "games-index.json": `"moves":2`})
}

func TestAListingOutlivesItsIndexAndStrangeFiles(t *testing.T) {
	dir := t.TempDir()
	w := new(window).open(t, dir)
	w.saves.LeaveGame(w.save(t, "d6"))
	w.list()
	write(t, dir, "games-index.json", `{"version": 1, "games": [`)
	write(t, dir, "games/notes.txt", "milk, eggs")
	write(t, dir, "games/mine.pgn", `[Date "2020.1.1"] a1`)
	w.list()
	write(t, dir, "games/mine.pgn", `[Date "2020.1.1"] a1 a4`)
	if got := w.list(); len(got.Entries) != 2 || got.Entries[0].Moves != 2 || fmt.Sprint(got.Unreadable) != "[games/notes.txt]" {
		t.Errorf("got %+v", got)
	}
}

func TestWithNoRoomGamesWaitInMemory(t *testing.T) {
	dir := t.TempDir()
	w := new(window).open(t, dir)
	w.save(t, "d6")
	w.full = true
	w.saves.LeaveGame(w.save(t, "d6 d2"))
	w.saves.LeaveGame(w.save(t, "a1 a4 a7"))
	var exported []byte
	w.saves.Export(w.save(t, "g1"), func(pgn []byte, _ int) { exported = pgn })
	if got := w.list().Entries; len(got) != 2 || bytes.Count(exported, []byte("[Result")) != 3 || !bytes.Contains(exported, []byte("d6 d2")) {
		t.Errorf("got %+v and\n%s", got, exported)
	}
	holds(t, dir, map[string]string{"games/": "d6 *"})
	w.full = false
	w.saves.Flush()
	if got := new(window).open(t, dir).list().Entries; len(got) != 2 || got[0].Moves+got[1].Moves != 5 {
		t.Errorf("with room again, got %+v", got)
	}
}

// TestSaveUntilKilled is the program that the next test kills. It prints each game that it has finished and saved.
func TestSaveUntilKilled(t *testing.T) {
	dir, life, found := strings.Cut(os.Getenv("MERELS_TEST_VICTIM"), "\n")
	if !found {
		t.Skip("it is run by another test")
	}
	w := new(window).open(t, dir)
	if w.resumed != nil {
		w.saves.LeaveGame(w.resumed)
	}
	fmt.Println("ready")
	for number := 0; ; number++ {
		r := record.New(testgames.Play(t, "standard", "d6 d2"))
		r.SetTag("White", fmt.Sprint(life, "/", number))
		w.saves.SaveGame(r)
		r.Game.Resign(rules.First)
		w.saves.SaveGame(r)
		w.saves.ChangeSettings(func(s *store.Settings) { s.Volume = number % 100 })
		w.saves.Flush()
		fmt.Println(r.Tag("White"))
		w.saves.LeaveGame(r)
		w.list()
	}
}

func TestKillingLosesNoFinishedGame(t *testing.T) {
	dir, dice, finished := t.TempDir(), rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for life := range 200 {
		victim := exec.Command(os.Args[0], "-test.run=^TestSaveUntilKilled$")
		victim.Env = append(os.Environ(), fmt.Sprint("MERELS_TEST_VICTIM=", dir, "\n", life))
		out, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil {
			t.Fatal("it did not start", err)
		}
		lines := bufio.NewScanner(out)
		for range 1 + life%2 { // every other one gets to finish a game, however slow the disk is
			lines.Scan()
			finished[lines.Text()] = true
		}
		time.Sleep(time.Duration(dice.IntN(6000)) * time.Microsecond)
		for err = victim.Process.Kill(); lines.Scan(); {
			finished[lines.Text()] = true
		}
		if victim.Wait() == nil || err != nil {
			t.Fatal("it was not killed", err)
		}
	}
	delete(finished, "ready")
	all := len(finished)
	w := new(window).open(t, dir)
	w.saves.LoadSettings()
	listing := w.list()
	for _, entry := range listing.Entries {
		if entry.Result == "0-1" {
			delete(finished, entry.Names[0])
		}
	}
	damaged, _ := filepath.Glob(filepath.Join(dir, "*damaged*"))
	if troubles := w.saves.Troubles(); all < 100 || len(finished)+len(listing.Unreadable)+len(damaged)+len(troubles) > 0 {
		t.Errorf("of %d games it lost %v, and left %v %v %v", all, finished, listing.Unreadable, damaged, troubles)
	}
}

func BenchmarkListTenThousand(b *testing.B) {
	dir := b.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "games"), 0o700); err != nil {
		b.Fatal(err)
	}
	for i := range 10_000 {
		name := filepath.Join(dir, fmt.Sprintf("games/2026-01-01-%012x.pgn", i))
		if err := os.WriteFile(name, fmt.Appendf(nil, `[White "%d"] d6 d2 b4 f4 a7 g1 g7 a1 c5 e3 e5 c3 b2 f6 f2 b6 d3 d5 1-0`, i), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	w := &window{saves: store.New(store.NewFolder(dir), func() {})}
	start := time.Now()
	w.list()
	unindexed := time.Since(start)
	for b.Loop() {
		if count := len(w.list().Entries); count != 10_000 {
			b.Fatal(count)
		}
	}
	b.ReportMetric(unindexed.Seconds()*1000, "ms-with-no-index")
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
