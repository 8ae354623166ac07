//go:build !js

package library_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"merels/game/internal/settings"
)

// saveUntilKilled saves games for ever, and prints the id of each game that it has finished and saved.
func saveUntilKilled(t *testing.T, dir, life string) {
	w := open(t, dir)
	choices := settings.Open(w.Store, func(settings.Settings) {})
	fmt.Println("ready")
	for number := 0; ; number++ {
		id := fmt.Sprint(life, "n", number)
		w.save(id, "d6 d2")
		choices.Change(func(s *settings.Settings) { s.Volume = number % 100 })
		w.save(id, "d6 d2 0-1")
		fmt.Println(id)
		w.list()
	}
}

func TestKillingLosesNoFinishedGame(t *testing.T) {
	if dir, life, found := strings.Cut(os.Getenv("MERELS_TEST_VICTIM"), "\n"); found {
		saveUntilKilled(t, dir, life)
	}
	dir, rng, finished := t.TempDir(), rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	lives := 200
	if testing.Short() {
		lives = 10
	}
	for life := range lives {
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), fmt.Sprint("MERELS_TEST_VICTIM=", dir, "\n", life))
		out, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil {
			t.Fatal("it did not start", err)
		}
		lines := bufio.NewScanner(out)
		for range 1 + life%2 { // Every other process gets to finish a game, however slow the disk is.
			lines.Scan()
			finished[lines.Text()] = true
		}
		time.Sleep(time.Duration(rng.IntN(6000)) * time.Microsecond)
		err = victim.Process.Kill()
		for lines.Scan() {
			finished[lines.Text()] = true
		}
		if victim.Wait() == nil || err != nil {
			t.Fatal("it was not killed", err)
		}
	}
	delete(finished, "ready")
	all := len(finished)
	w := open(t, dir)
	settings.Open(w.Store, nil)
	listing := w.list()
	for _, entry := range listing.Entries {
		if entry.Result == "0-1" {
			delete(finished, entry.ID)
		}
	}
	damaged, _ := filepath.Glob(filepath.Join(dir, "*damaged*"))
	if warnings := w.Warnings(); all < lives/2 || len(finished)+len(listing.Unreadable)+len(damaged)+len(warnings) > 0 {
		t.Errorf("of %d games it lost %v, and left %v %v %v", all, finished, listing.Unreadable, damaged, warnings)
	}
}
