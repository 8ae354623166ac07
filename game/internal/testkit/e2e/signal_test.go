//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
)

// Status 0 means that the window closed as it does by its close button, which stores the clocks and stops any hosting.
func TestASignalClosesTheWindowCleanly(t *testing.T) {
	t.Parallel()
	display := startDisplay(t)
	for _, stop := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		if stop == syscall.SIGHUP && signal.Ignored(stop) { // the tests run under nohup, and so would the window
			continue
		}
		w, game := &window{t: t, data: t.TempDir()}, exec.Command(buildProgram(t))
		game.Env = append(os.Environ(), "DISPLAY="+display, "MERELS_DATA="+w.data, "XDG_CACHE_HOME="+t.TempDir())
		start(t, game)
		eventually(t, "the game to start", func() bool { return w.saved() != "" })
		w.check(game.Process.Signal(stop))
		if err := game.Wait(); err != nil {
			t.Errorf("after the signal %q it ended with %v", stop, err)
		}
	}
}
