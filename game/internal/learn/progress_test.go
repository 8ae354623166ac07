//go:build !js

package learn

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/testkit/teststore"
)

var today = time.Date(2027, 3, 1, 23, 0, 0, 0, time.UTC)

func some(count int) (all []puzzle.Puzzle) {
	for i := range count {
		all = append(all, puzzle.Puzzle{ID: fmt.Sprint(i), Rating: 100 * i})
	}
	return all
}

func TestOnlyTheFirstAttemptCounts(t *testing.T) {
	p, one := empty(), some(8)[7]
	p.Miss(one, today)
	after := p.Rating
	p.Solve(one, today)
	if r := p.Puzzles[one.ID]; r.AtOneGo || !r.Solved || !r.Again || after >= firstRating || p.Rating != after {
		t.Errorf("got %+v, and a rating of %d", r, p.Rating)
	}
}

func TestAMissedPuzzleComesRoundUntilItIsSolved(t *testing.T) {
	p, all := empty(), some(30)
	missed := all[29]
	p.Miss(missed, today)
	others := 0
	for next := p.Next(all, nil, today); next.ID != missed.ID; next = p.Next(all, nil, today) {
		p.Solve(next, today)
		others++
	}
	p.Solve(missed, today)
	if others != 5 || p.IsDue(missed.ID, today.AddDate(0, 0, 1)) {
		t.Errorf("it came after %d others, and is now %+v", others, p.Puzzles[missed.ID])
	}
}

func TestAStreakLastsUntilADayIsLeftOut(t *testing.T) {
	p, one := empty(), some(1)[0]
	for _, day := range []int{0, 0, 1, 2} {
		p.Solve(one, today.AddDate(0, 0, day))
	}
	if alive, gone := p.Days(today.AddDate(0, 0, 3)), p.Days(today.AddDate(0, 0, 4)); alive != 3 || gone != 0 {
		t.Errorf("got %d and %d", alive, gone)
	}
}

func TestTwoWindowsKeepEachOthersProgress(t *testing.T) {
	dir, all := t.TempDir(), some(3)
	one, two := teststore.Open(t, dir), teststore.Open(t, dir)
	earlier := map[string]settings.Attempt{"old": settings.Solved, "hard": settings.Missed}
	a, b := OpenProgress(one.Store, earlier), OpenProgress(two.Store, earlier)
	a.Change(func(p *Progress) { p.Miss(all[0], today) })
	one.Sync()
	b.Change(func(p *Progress) { p.Solve(all[0], today) }) // it has not seen the miss
	b.Change(func(p *Progress) { p.Solve(all[1], today) })
	two.Sync()
	a.Refresh()
	one.Sync()
	for _, p := range []*Progress{a.Current(), b.Current()} {
		if p.Puzzles["0"].AtOneGo || !p.Puzzles["1"].AtOneGo || !p.Puzzles["old"].AtOneGo || !p.IsDue("hard", today) || p.Rated != 2 {
			t.Errorf("got %+v", p)
		}
	}
}

func TestProgressThatHadToWaitKeepsAnotherWindowsProgress(t *testing.T) {
	dir, all := t.TempDir(), some(3)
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

// The fixture must never be changed: a later format gets one of its own.
func TestVersionOneOpensAsPeopleSaveIt(t *testing.T) {
	clean, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(clean), "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n")} {
		p, err := decode([]byte(text))
		if err != nil || p.Rating != 812 || !p.Puzzles["navy/1f"].Again || p.Streak.Length != 4 || !p.Done["crossings/2a"] || p.Reviews["b56de243d17ce4a3"].Mistakes[0].Better != "b3 a3" {
			t.Errorf("got %+v, %v", p, err)
		}
	}
}

func TestAFileThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for text, want := range map[string]store.WarningKind{`{"version": 1, "rating": 9`: store.Damaged, `{"version": 2, "rating": "high"}`: store.Newer} {
		dir := t.TempDir()
		teststore.Write(t, dir, fileName, text)
		w := teststore.Open(t, dir)
		OpenProgress(w.Store, nil).Change(func(p *Progress) { p.Done["x"] = true })
		w.Sync()
		warnings := w.Warnings()
		if len(warnings) != 1 || warnings[0].Kind != want {
			t.Fatalf("%s: got %+v", text, warnings)
		}
		if kept, _ := w.Read(cmp.Or(warnings[0].SetAside, fileName)); string(kept) != text {
			t.Errorf("%s has become %s", text, kept)
		}
	}
}
