//go:build !js

package engine

import (
	"os"
	"path/filepath"
	"testing"

	"merels/ai/solve"
	"merels/game/internal/testkit/testgames"
)

func TestDeletingWaitsUntilTheEngineHasClosedTheFiles(t *testing.T) {
	k, set := NewTables(t.TempDir(), func() {}), testgames.Rules(t, "standard,board=16,men=3")
	k.Solve(set)
	k.jobs.Wait()
	asked, closed := make(chan struct{}), make(chan struct{})
	k.Delete(set, func() <-chan struct{} {
		close(asked)
		return closed
	})
	<-asked
	if s := k.State(set); !s.Ready || s.Bytes == 0 || k.Dir(set) != "" {
		t.Errorf("before the files are closed: %+v, and the folder is %q", s, k.Dir(set))
	}
	close(closed)
	k.jobs.Wait()
	if s := k.State(set); s.Ready || s.Err != nil {
		t.Errorf("afterwards: %+v", s)
	}
}

func TestOldTablesAreFoundFinishedAndDeletedWhereTheyAre(t *testing.T) {
	dir, old := t.TempDir(), t.TempDir()
	begun, fresh := testgames.Rules(t, "board=16,men=3"), testgames.Rules(t, "board=16,men=3,fly=off")
	if err := solve.Solve(t.Context(), begun, old, solve.Options{}); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(old, "*", "*.wdl"))
	if err := os.Remove(files[0]); err != nil {
		t.Fatal(err)
	}
	k := NewTables(dir, func() {}, old)
	if s := k.State(begun); s.Ready || s.Done == 0 {
		t.Errorf("at first: %+v", s)
	}
	k.Solve(begun)
	k.jobs.Wait()
	k.Solve(fresh)
	k.jobs.Wait()
	if !k.State(begun).Ready || k.Dir(begun) != old || held(begun, dir) > 0 || !k.State(fresh).Ready || k.Dir(fresh) != dir || held(fresh, old) > 0 {
		t.Errorf("solved: %+v and %+v", k.State(begun), k.State(fresh))
	}

	if err := solve.Solve(t.Context(), begun, dir, solve.Options{}); err != nil {
		t.Fatal(err)
	}
	closed := make(chan struct{})
	close(closed)
	k.Delete(begun, func() <-chan struct{} { return closed })
	k.jobs.Wait()
	if s := k.State(begun); s.Done > 0 || s.Err != nil || !k.State(fresh).Ready {
		t.Errorf("deleted: %+v", s)
	}
}
