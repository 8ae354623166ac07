//go:build !js

package ui

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"merels/game/internal/library/savegame"
	"merels/game/record"
)

// ledger is the monkey's own list of the games that have ended. It reads the data folder by itself, and shares
// no code with the library that it checks.
type ledger struct {
	t    *testing.T
	dir  string
	owed map[string]string // the id of each game that must be in the folder, by fingerprint
	seen map[string]int    // the order in which the games ended, by fingerprint
	// files has the fingerprint of each file. A file's name follows from its contents, so none is read twice.
	files map[string]string
	there map[string]bool // the fingerprints in files
	asOf  int64           // how many changes the folder had had when it was last listed

	ended, deleted int
}

func newLedger(t *testing.T, dir string) *ledger {
	return &ledger{
		t: t, dir: dir, owed: map[string]string{}, seen: map[string]int{}, files: map[string]string{},
	}
}

// fingerprint returns a finished game's players, moves and result as one string. For any other game it returns "".
func fingerprint(r *record.Record) string {
	if !r.Game.Outcome().Over() || r.Tag("Analysis") != "" {
		return ""
	}
	return fmt.Sprint(r.Tag("MerelsId"), r.Tag("White"), r.Tag("WhiteLevel"), "|", r.Tag("Black"), r.Tag("BlackLevel"), record.New(r.Game).Link())
}

// note adds a window's current game to the ledger, if the game has ended.
func (l *ledger) note(g savegame.Game) {
	if g.State.Over() && g.State.Undone() == 0 {
		l.owe(fingerprint(g.FullRecord()), g.State.ID)
	}
}

func (l *ledger) owe(fingerprint, id string) {
	if fingerprint != "" && l.seen[fingerprint] == 0 {
		l.ended++
		l.seen[fingerprint], l.owed[fingerprint] = l.ended, id
	}
}

func (l *ledger) read(name string) *record.Record {
	data, err := os.ReadFile(filepath.Join(l.dir, "games", name))
	if err != nil {
		l.t.Fatal(err)
	}
	records, err := record.Read(bytes.NewReader(data))
	if err != nil {
		l.t.Fatalf("%s: %v", name, err)
	}
	return records[0]
}

func (l *ledger) list() {
	entries, _ := os.ReadDir(filepath.Join(l.dir, "games")) // At first there is no folder.
	files, there := make(map[string]string, len(entries)), make(map[string]bool, len(entries))
	for _, entry := range entries {
		game, known := l.files[entry.Name()]
		if !known {
			r := l.read(entry.Name())
			game = fingerprint(r)
			l.owe(game, r.Tag("MerelsId"))
		}
		files[entry.Name()], there[game] = game, true
	}
	l.files, l.there = files, there
}

// check fails unless each game that has ended is in the folder, or has been deleted. The stores must be idle.
func (l *ledger) check(action int, changes int64) {
	if changes != l.asOf {
		l.asOf = changes
		l.list()
	}
	for game, id := range l.owed {
		if l.there[game] {
			continue
		}
		if deleted, _ := os.ReadFile(filepath.Join(l.dir, "deleted.txt")); !bytes.Contains(deleted, []byte(id)) {
			l.t.Fatalf("action %d: this game has ended, and is not kept as it was: %s", action, game)
		}
		delete(l.owed, game)
		l.deleted++
	}
}

// clearOut deletes old games, so that a long run does not slow down. A finished game stays until 200 more games
// have ended, which takes about 50,000 actions.
func (l *ledger) clearOut() {
	const kept = 200
	for name, game := range l.files {
		if game != "" && l.ended-l.seen[game] < kept {
			continue
		}
		delete(l.owed, game)
		if err := os.Remove(filepath.Join(l.dir, "games", name)); err != nil {
			l.t.Fatal(err)
		}
		delete(l.files, name)
	}
}
