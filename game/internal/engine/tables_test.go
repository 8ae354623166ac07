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
	tables, set := NewTables(t.TempDir(), func() {}), testgames.Rules(t, "standard,board=16,men=3")
	tables.Solve(set)
	tables.jobs.Wait()
	asked, closed := make(chan struct{}), make(chan struct{})
	tables.Delete(set, func() <-chan struct{} {
		close(asked)
		return closed
	})
	<-asked
	if s := tables.State(set); !s.Ready || s.Bytes == 0 || tables.Dir(set) != "" {
		t.Errorf("before the files are closed: %+v, and the folder is %q", s, tables.Dir(set))
	}
	close(closed)
	tables.jobs.Wait()
	if s := tables.State(set); s.Ready || s.Err != nil {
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
	tables := NewTables(dir, func() {}, old)
	if s := tables.State(begun); s.Ready || s.Done == 0 {
		t.Errorf("at first: %+v", s)
	}
	tables.Solve(begun)
	tables.jobs.Wait()
	tables.Solve(fresh)
	tables.jobs.Wait()
	if !tables.State(begun).Ready || tables.Dir(begun) != old || bytesHeld(begun, dir) > 0 || !tables.State(fresh).Ready || tables.Dir(fresh) != dir || bytesHeld(fresh, old) > 0 {
		t.Errorf("solved: %+v and %+v", tables.State(begun), tables.State(fresh))
	}

	if err := solve.Solve(t.Context(), begun, dir, solve.Options{}); err != nil {
		t.Fatal(err)
	}
	closed := make(chan struct{})
	close(closed)
	tables.Delete(begun, func() <-chan struct{} { return closed })
	tables.jobs.Wait()
	if s := tables.State(begun); s.Done > 0 || s.Err != nil || !tables.State(fresh).Ready {
		t.Errorf("deleted: %+v", s)
	}
}
