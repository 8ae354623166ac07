//go:build !js

package learn

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/testkit/teststore"
)

func TestTwoWindowsKeepEachOthersProgress(t *testing.T) {
	dir, all := t.TempDir(), somePuzzles(3)
	one, two := teststore.Open(t, dir), teststore.Open(t, dir)
	earlier := map[string]settings.Attempt{"old": settings.Solved, "hard": settings.Missed}
	a, b := OpenProgress(one.Store, earlier), OpenProgress(two.Store, earlier)
	a.Change(func(p *Progress) { p.Miss(all[0], today) })
	one.Sync()
	b.Change(func(p *Progress) { p.Solve(all[0], today) }) // This window has not seen the miss.
	b.Change(func(p *Progress) { p.Solve(all[1], today) })
	two.Sync()
	a.Refresh()
	one.Sync()
	for _, p := range []*Progress{a.Current(), b.Current()} {
		if p.Puzzles["0"].AtOneGo || !p.Puzzles["1"].AtOneGo || !p.Puzzles["old"].AtOneGo || !p.isDue("hard", today) || p.Rated != 2 {
			t.Errorf("got %+v", p)
		}
	}
}

func TestProgressThatHadToWaitKeepsAnotherWindowsProgress(t *testing.T) {
	dir, all := t.TempDir(), somePuzzles(3)
	one, two := teststore.Open(t, dir), teststore.Open(t, dir)
	a, b := OpenProgress(one.Store, nil), OpenProgress(two.Store, nil)
	one.Disk.Full = true
	for _, solved := range all[:2] {
		a.Change(func(p *Progress) { p.Solve(solved, today) })
		one.Sync()
	}
	b.Change(func(p *Progress) { p.Solve(all[2], today) })
	two.Sync()
	if got := a.Current(); got.Attempts != 2 {
		t.Errorf("while it cannot save, the window shows %+v", got)
	}
	one.Disk.Full = false
	one.Sync()
	if got := OpenProgress(two.Store, nil).Current(); len(got.Puzzles) != 3 || got.Attempts != 3 || one.Failure() != nil {
		t.Errorf("got %+v and %v", got, one.Failure())
	}
}

// The fixture must never be changed: a later format gets its own fixture.
func TestVersionOneOpensAsPeopleSaveIt(t *testing.T) {
	clean, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(clean), "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n")} {
		p, err := decodeProgress([]byte(text))
		if err != nil || p.Rating != 812 || !p.Puzzles["navy/1f"].Again || p.Streak.Length != 4 || !p.Done["crossings/2a"] || p.Reviews["b56de243d17ce4a3"].Mistakes[0].Better != "b3 a3" {
			t.Errorf("got %+v, %v", p, err)
		}
	}
}

func TestAFileThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for text, want := range map[string]store.WarningKind{`{"version": 1, "rating": 9`: store.Damaged, `{"version": 2, "rating": "high"}`: store.Newer} {
		dir := t.TempDir()
		teststore.Write(t, dir, progressFileName, text)
		w := teststore.Open(t, dir)
		OpenProgress(w.Store, nil).Change(func(p *Progress) { p.Done["x"] = true })
		w.Sync()
		warnings := w.Warnings()
		if len(warnings) != 1 || warnings[0].Kind != want {
			t.Fatalf("%s: got %+v", text, warnings)
		}
		if kept, _ := w.Read(cmp.Or(warnings[0].SetAside, progressFileName)); string(kept) != text {
			t.Errorf("%s has become %s", text, kept)
		}
	}
}
