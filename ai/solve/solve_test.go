package solve

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"merels/game/rules"
)

// snapshot returns every tablebase file under a folder.
func snapshot(dir string) map[string]string {
	files := map[string]string{}
	for _, path := range must(filepath.Glob(filepath.Join(dir, "*", "*.*"))) {
		files[filepath.Base(path)] = string(must(os.ReadFile(path)))
	}
	return files
}

func TestDamageIsNeverBelievedAndIsSolvedAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	tablebase, dir := solved(t, "four", Options{})
	other, _ := solved(t, "four,fly=on", Options{})
	set, s, intact := tablebase.game.Set, sector{Movers: 4, Opponents: 4}, snapshot(dir)
	path, whole := tablebase.store.(*diskStore).path(s), intact[s.String()+extension]
	start := strings.Index(whole, "\n") + 1
	for name, text := range map[string]string{
		"one bit":        whole[:5000] + string([]byte{whole[5000] ^ 1}) + whole[5001:],
		"cut short":      whole[:len(whole)-1],
		"empty":          "",
		"zeros":          whole[:start] + strings.Repeat("\x00", len(whole)-start),
		"swapped blocks": whole[:start] + whole[start+blockBytes:][:blockBytes] + whole[start:][:blockBytes] + whole[start+2*blockBytes:],
		"other rules":    string(must(os.ReadFile(other.store.(*diskStore).path(s)))),
		"other version":  strings.Replace(whole, "table 1", "table 2", 1),
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		reader := must(Open(set, dir))
		if _, err := reader.Check(t.Context(), 20000, 1); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: reading gives %v", name, err)
		}
		reader.Close()
		reports := 0
		if err := Solve(t.Context(), set, dir, Options{Damaged: func(error) { reports++ }}); err != nil || reports != 1 || !maps.Equal(snapshot(dir), intact) {
			t.Errorf("%s: solving again tells of %d, and gives %v", name, reports, err)
		}
	}
}

func TestAStoppedSolveCarriesOn(t *testing.T) {
	set, dir, steps := must(rules.Parse("four")), t.TempDir(), 0
	_, whole := solved(t, "four", Options{Progress: func(float64) { steps++ }})
	ctx, stop := context.WithCancel(t.Context())
	if err := Solve(ctx, set, dir, Options{Progress: func(done float64) {
		steps--
		if done > 0.5 {
			if err := Solve(ctx, set, dir, Options{}); err == nil || !strings.Contains(err.Error(), "another program") {
				t.Errorf("a second solver gets %v", err)
			}
			stop()
		}
	}}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if err := os.WriteFile(filepath.Join(dir, FolderName(set), "left by a kill"+partialExtension), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := Solve(t.Context(), set, dir, Options{Progress: func(float64) { steps-- }}); err != nil || steps != -1 { // each run starts with 0
		t.Errorf("%d steps are left over, and %v", steps, err)
	}
	if !maps.Equal(snapshot(dir), snapshot(whole)) {
		t.Error("the tablebases differ")
	}
	if err := Remove(set, dir); err != nil || len(snapshot(dir)) > 0 {
		t.Errorf("removing leaves %d files, and %v", len(snapshot(dir)), err)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"wetton,reform=other-line": "long before", "reform=no-seesaw": "reform=free or wait", "wetton,hop=on": "not with both",
		"twelve": "24x", "lasker": "at most 9 men", "standard": "need 6968 MB more",
	} {
		dir := t.TempDir()
		err := solveInto(t.Context(), must(rules.Parse(text)), dir, Options{}, func(string) (int64, error) { return 6e9, nil })
		if err == nil || !strings.Contains(err.Error(), want) || len(snapshot(dir)) > 0 {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestTablesServeOnlyTheirOwnRules(t *testing.T) {
	tablebase, dir := solved(t, "four", Options{})
	for text, served := range map[string]bool{"six,men=4,quiet=7,quiet-three=3,first=dark": true, "four,take=never": false, "five": false} {
		set := must(rules.Parse(text))
		reopened := must(Open(set, dir))
		for _, reader := range []*Tables{tablebase, reopened} {
			if _, err := reader.Probe(set.Start()); (err == nil) != served {
				t.Errorf("%s: got %v", text, err)
			}
		}
		reopened.Close()
	}
}

func TestSearchedDistancesEqualSolvedOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	for _, text := range []string{"five,hop=on", "wetton,board=16,men=4", "board=9x,men=4,place=any-time", "achi"} {
		tablebase, _ := solved(t, text, Options{})
		sectors, rng, compared := slices.Concat(tablebase.game.Plan(0)...), rand.New(rand.NewPCG(1, 1)), 0
		for i := range 600 {
			s := sectors[i%len(sectors)]
			p, possible := tablebase.game.randomPosition(s, rng)
			if !possible || !tablebase.game.Slides(s) || must(tablebase.Probe(p)) == Draw {
				continue
			}
			search := distanceSearch{ctx: t.Context(), tablebase: tablebase, bounds: map[uint64]bounds{}, budget: 1e7}
			_, searched, err := search.nearest([]rules.Position{p})
			_, want, failure := tablebase.Nearest(t.Context(), p)
			compared++
			if searched != want || tablebase.known[s] == nil || errors.Join(err, failure) != nil {
				t.Fatalf("%s, %s: searched %d, solved %d: %v", text, s, searched, want, errors.Join(err, failure))
			}
		}
		if compared < 20 {
			t.Errorf("%s: only %d were compared", text, compared)
		}
	}
}

func TestCloseEndsBackgroundWorkAndLeavesNoFileOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	tablebase, _ := solved(t, "five", Options{})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	err := tablebase.solveDistances(cancelled, tablebase.game.Group(sector{Movers: 5, Opponents: 5}))
	work := tablebase.work
	if work == nil {
		t.Fatalf("no work was left running: %v", err)
	}
	tablebase.Close()
	select {
	case <-work.done:
	default:
		t.Error("the work goes on")
	}
	if open := tablebase.store.(*diskStore).open; len(open) > 0 {
		t.Errorf("%d files are open", len(open))
	}
}
