package library

import (
	"errors"
	"io/fs"
	"slices"
)

// ErrGone is returned for a game that another window has deleted.
var ErrGone = errors.New("the game is no longer there")

// Open reads a listed game.
func (l *Library) Open(e Entry, done func(Kept, error)) {
	l.store.Fetch(func() func() {
		k, err := l.open(e)
		return func() { done(k, err) }
	})
}

// open reads a listed game, even if the game has been played on, and so has a new file, since it was listed.
func (l *Library) open(e Entry) (Kept, error) {
	k, err := l.read(e.File)
	if !errors.Is(err, fs.ErrNotExist) {
		return k, err
	}
	later := l.withID(e.ID)
	if len(later) == 0 {
		return Kept{}, ErrGone
	}
	return slices.MaxFunc(later, func(a, b Kept) int { return a.Game.State.Line.Len() - b.Game.State.Line.Len() }), nil
}

// ConfirmKept waits for the saves so far, and then reports whether a game is safely in My games.
func (l *Library) ConfirmKept(id string, done func(kept bool)) {
	l.store.Fetch(func() func() {
		found := len(l.withID(id)) > 0 || slices.ContainsFunc(l.scan().Entries, func(e Entry) bool { return e.ID == id })
		kept := found && l.store.Failure() == nil
		return func() { done(kept) }
	})
}

// Latest finds the latest version of a kept game, which another window may have played on or deleted.
func (l *Library) Latest(k Kept, done func(latest Kept, deleted bool)) {
	l.store.Fetch(func() func() {
		versions := l.withID(k.Game.State.ID)
		if latest, found := furthest(versions, k.Game); found {
			k = latest
		}
		deleted := k.File != "" && len(versions) == 0 && slices.Contains(l.deletedIDs(), k.Game.State.ID)
		return func() { done(k, deleted) }
	})
}
