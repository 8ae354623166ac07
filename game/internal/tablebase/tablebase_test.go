//go:build !js

package tablebase

import (
	"testing"

	"merels/game/internal/testgames"
)

func TestDeletingWaitsUntilTheEngineHasClosedTheFiles(t *testing.T) {
	k, set := New(t.TempDir(), func() {}), testgames.Rules(t, "standard,board=16,men=3")
	k.Solve(set)
	k.jobs.Wait()
	asked, closed := make(chan struct{}), make(chan struct{})
	k.Delete(set, func() <-chan struct{} {
		close(asked)
		return closed
	})
	<-asked
	if s := k.State(set); !s.Ready || s.Bytes == 0 || k.Dir() != "" {
		t.Errorf("before the files are closed: %+v, and the folder is %q", s, k.Dir())
	}
	close(closed)
	k.jobs.Wait()
	if s := k.State(set); s.Ready || s.Err != nil {
		t.Errorf("afterwards: %+v", s)
	}
}
