package library

import (
	"errors"
	"io/fs"
	"slices"

	"merels/game/internal/library/savegame"
	"merels/game/internal/store"
)

// currentFile holds the current game of the window that has claimed the file. The same game is also in My games.
const currentFile = "current.pgn"

// Tab is a browser tab's own storage, which survives a reload and is not shared with other tabs. Its methods never
// block.
type Tab interface {
	Recall() string
	Remember(text string)
}

// Bookmark remembers a window's current game, and the player's place in that game.
type Bookmark struct {
	library *Library
	tab     Tab
	last    string

	// After loading, only the store's jobs touch these fields.
	claimed, writable bool
}

// Bookmark returns a window's bookmark.
func (l *Library) Bookmark(tab Tab) *Bookmark { return &Bookmark{library: l, tab: tab} }

// Load returns the game that this tab had. Failing that, it returns the game of the last window, provided that no other
// window is open. Load blocks on the store, and must be called before any save.
func (b *Bookmark) Load() (Kept, bool) {
	g, found := b.claim()
	if own, err := readCurrent([]byte(b.tab.Recall())); err == nil {
		if found && own.State.ID != g.State.ID {
			b.library.reconcile(g)
		}
		g, found = own, true
	}
	if !found {
		return Kept{}, false
	}
	return b.library.reconcile(g)
}

// OpenElsewhere reports whether another window has the game that a launch would open, and that game has begun. It blocks on
// the store, and must be called after Load and before any save.
func (b *Bookmark) OpenElsewhere() bool {
	if b.claimed {
		return false
	}
	data, err := b.library.store.Read(currentFile)
	if err != nil {
		return false
	}
	g, err := readCurrent(data)
	return err == nil && g.Begun()
}

// Save remembers the current game. The game's clocks must be stopped.
func (b *Bookmark) Save(g savegame.Game) {
	text := g.CurrentRecord().String()
	if text == b.last {
		return
	}
	b.last = text
	b.tab.Remember(text)
	b.library.store.Do(func() {
		if other, found := b.claim(); found { // The window that had the file has closed.
			b.library.reconcile(other)
		}
		if b.writable {
			b.library.store.Put(currentFile, []byte(text))
		}
	})
}

func readCurrent(data []byte) (savegame.Game, error) {
	r, err := parseOne(data)
	if err != nil {
		return savegame.Game{}, err
	}
	return savegame.ReadCurrent(r)
}

// claim takes currentFile if no window holds it, and returns the game in the file. A file that cannot be read is never
// overwritten.
func (b *Bookmark) claim() (savegame.Game, bool) {
	s := b.library.store
	if b.claimed || !s.Claim(currentFile) {
		return savegame.Game{}, false
	}
	b.claimed = true
	data, err := s.Read(currentFile)
	if err != nil {
		b.writable = errors.Is(err, fs.ErrNotExist)
		if !b.writable {
			s.Fail(err)
		}
		return savegame.Game{}, false
	}
	r, err := parseOne(data)
	var g savegame.Game
	if err == nil {
		g, err = savegame.ReadCurrent(r)
	}
	switch {
	case errors.Is(err, savegame.ErrNewerFormat):
		s.Warn(store.Warning{Kind: store.Newer, File: currentFile})
	case err != nil:
		b.writable = s.SetAside(currentFile, data)
	case savegame.HasID(r):
		b.writable = true
	default:
		b.writable = b.library.migrate(currentFile)
	}
	return g, err == nil
}

// reconcile returns the latest kept version of a bookmarked game, which another window may have played on. If the
// game's last save was lost, reconcile saves the game now. A game that has been deleted is not found.
func (l *Library) reconcile(g savegame.Game) (k Kept, found bool) {
	versions := l.withID(g.State.ID)
	if k, found := furthest(versions, g); found {
		if g.Covers(k.Game) {
			k.Game = g
		}
		return k, true
	}
	if !g.Begun() {
		return Kept{Game: g}, true
	}
	if !slices.ContainsFunc(versions, func(k Kept) bool { return g.Covers(k.Game) }) && slices.Contains(l.deletedIDs(), g.State.ID) {
		return Kept{}, false
	}
	// The bookmark may have a move that never reached the server, and the tracker saves online games anyway.
	if g.IsOnline() {
		return Kept{Game: g}, true
	}
	name, data := encode(g)
	l.store.Put(name, data)
	return Kept{name, g}, true
}
