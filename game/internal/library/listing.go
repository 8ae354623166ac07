package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"merels/game/internal/library/savegame"
)

const (
	// indexFile spares a listing the reading of every game. A game's name follows from its contents, so an entry
	// cannot go stale, and the file can always be made again.
	indexFile    = "games-index.json"
	indexVersion = 3
)

// Entry is a kept game, as a list shows it.
type Entry struct {
	File string
	savegame.Summary
}

// Listing is all that is kept.
type Listing struct {
	Entries []Entry // the latest first
	// Unreadable names the files that are no games, and are left as they are.
	Unreadable []string
}

// Standing returns how the user with this name has done against the levels.
func (l Listing) Standing(user string) savegame.Standing {
	games := make([]savegame.Summary, len(l.Entries))
	for i, entry := range l.Entries {
		games[i] = entry.Summary
	}
	return savegame.NewStanding(games, user)
}

type index struct {
	Version int                         `json:"version"`
	Games   map[string]savegame.Summary `json:"games"`
}

// List finds every kept game.
func (l *Library) List(done func(Listing)) {
	l.store.Fetch(func() func() {
		listing := l.list()
		return func() { done(listing) }
	})
}

// Gather reads the latest games that are wanted, up to a number.
func (l *Library) Gather(wanted func(Entry) bool, most int, done func([]Kept)) {
	l.store.Fetch(func() func() {
		var names []string
		for _, entry := range l.list().Entries {
			if len(names) < most && wanted(entry) {
				names = append(names, entry.File)
			}
		}
		games := l.readAll(names)
		return func() { done(games) }
	})
}

// list has each game once, however many files hold a form of it.
func (l *Library) list() Listing {
	listing := l.scan()
	covered := map[string]bool{}
	slices.SortStableFunc(listing.Entries, func(a, b Entry) int { return cmp.Compare(a.ID, b.ID) })
	for rest := listing.Entries; len(rest) > 0; {
		var files []string
		for id := rest[0].ID; len(rest) > 0 && rest[0].ID == id; rest = rest[1:] {
			files = append(files, rest[0].File)
		}
		if len(files) > 1 {
			l.findCovered(files, covered)
		}
	}
	listing.Entries = slices.DeleteFunc(listing.Entries, func(e Entry) bool { return covered[e.File] })
	slices.SortFunc(listing.Entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.When, a.When), cmp.Compare(a.File, b.File)) })
	return listing
}

func filesByID(entries []Entry) map[string][]string {
	files := map[string][]string{}
	for _, e := range entries {
		files[e.ID] = append(files[e.ID], e.File)
	}
	return files
}

// findCovered marks the files that add nothing to another, and removes those that a later move has left behind.
// Of two that are level it removes neither: another window may be about to remove the other.
func (l *Library) findCovered(files []string, covered map[string]bool) {
	games := l.readAll(files)
	for _, k := range games {
		for _, other := range games {
			if other.File == k.File || covered[other.File] || !other.Game.Covers(k.Game) {
				continue
			}
			covered[k.File] = true
			// A takeback or a deleted move makes a shorter file that is the later one, while the longer is about to go.
			outdated := other.Game.Ahead(k.Game) && other.Game.State.Undos >= k.Game.State.Undos && !k.Game.Analysis
			if outdated && ownName.MatchString(k.File) && l.store.Failure() == nil {
				_ = l.store.Remove(k.File) // if it stays, it stays hidden
			}
		}
	}
}

// scan has an entry for every file. It looks again if one goes meanwhile, because a save has then made another.
func (l *Library) scan() (listing Listing) {
	l.migrateV1Files()
	known, changed := l.readIndex(), false
	const attempts = 4
	for range attempts {
		var whole bool
		listing, whole = l.summarise(known)
		changed = changed || len(known) != len(listing.Entries) ||
			slices.ContainsFunc(listing.Entries, func(e Entry) bool { return known[e.File] != e.Summary })
		if whole {
			break
		}
		known = map[string]savegame.Summary{}
		for _, e := range listing.Entries {
			known[e.File] = e.Summary
		}
	}
	if changed {
		l.store.Cache(indexFile, encodeIndex(listing.Entries))
	}
	return listing
}

// collectSooner trades some speed for memory until restore is called. Reading many games makes much garbage beside a
// large live heap, which the collector would otherwise let double.
func collectSooner() (restore func()) {
	usual := debug.SetGCPercent(25)
	return func() { debug.SetGCPercent(usual) }
}

// encodeIndex writes an [index] an entry at a time, since a map of them all would double the memory of a long list.
func encodeIndex(entries []Entry) []byte {
	data := fmt.Appendf(nil, `{"version":%d,"games":{`, indexVersion)
	for i, e := range entries {
		name, _ := json.Marshal(e.File) // neither can fail
		summary, _ := json.Marshal(e.Summary)
		if i == 0 {
			data = slices.Grow(data, len(entries)*(len(name)+len(summary)+8))
		} else {
			data = append(data, ',')
		}
		data = fmt.Appendf(data, "%s:%s", name, summary)
	}
	return append(data, "}}"...)
}

func (l *Library) summarise(known map[string]savegame.Summary) (listing Listing, whole bool) {
	const many = 20_000
	names := l.store.List(gamesFolder)
	if len(names) > many {
		defer collectSooner()()
	}
	listing.Entries, whole = make([]Entry, 0, len(names)), true
	for _, name := range names {
		if strings.HasPrefix(name, gamesFolder+"/.") {
			continue
		}
		if summary, ok := known[name]; ok && ownName.MatchString(name) { // a file that the player put here may have changed
			listing.Entries = append(listing.Entries, Entry{name, summary})
			continue
		}
		switch k, err := l.read(name); {
		case errors.Is(err, fs.ErrNotExist):
			whole = false
		case err != nil:
			listing.Unreadable = append(listing.Unreadable, name)
		default:
			listing.Entries = append(listing.Entries, Entry{name, k.Game.Summary()})
		}
	}
	return listing, whole
}

func (l *Library) readIndex() map[string]savegame.Summary {
	var stored index
	if data, err := l.store.Read(indexFile); err != nil || json.Unmarshal(data, &stored) != nil || stored.Version != indexVersion {
		return nil
	}
	return stored.Games
}

// windowFile matches the files in which format 1 had the only copy of a window's game.
var windowFile = regexp.MustCompile(`^current(-\d+)?\.pgn$`)

// migrateV1Files moves such games to My games, unless a window still has them.
func (l *Library) migrateV1Files() {
	for _, name := range l.store.List("") {
		if windowFile.MatchString(name) && name != currentFile {
			if _, err := l.read(name); err == nil && l.store.Claim(name) {
				l.migrate(name)
			}
		}
	}
}

// migrate moves a game's only file to My games, and reports whether the name is now free to be written.
func (l *Library) migrate(name string) bool {
	k, err := l.read(name)
	if err != nil {
		return false
	}
	if !k.Game.Begun() {
		return l.store.Remove(name) == nil
	}
	to, _ := encode(k.Game)
	return l.store.Move(name, to)
}
