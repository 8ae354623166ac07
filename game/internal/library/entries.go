package library

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// deletedFile has the ids of the games that were deleted last, so that a window which still shows one of them does
// not take it for a game that was never written.
const (
	deletedFile = "deleted.txt"
	mostDeleted = 200
)

// ErrGone is the answer for a game that another window has deleted.
var ErrGone = errors.New("the game is no longer there")

// Open reads a listed game.
func (l *Library) Open(e Entry, done func(Kept, error)) {
	l.store.Fetch(func() func() {
		k, err := l.open(e)
		return func() { done(k, err) }
	})
}

// open finds a game even if it has been played on since it was listed.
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

// Check tells whether a game is safely in My games, once the saves so far are done.
func (l *Library) Check(id string, done func(kept bool)) {
	l.store.Fetch(func() func() {
		found := len(l.withID(id)) > 0 || slices.ContainsFunc(l.scan().Entries, func(e Entry) bool { return e.ID == id })
		kept := found && l.store.Failure() == nil
		return func() { done(kept) }
	})
}

// Latest finds a kept game as it is now, which another window may have played on or deleted.
func (l *Library) Latest(k Kept, done func(latest Kept, deleted bool)) {
	l.store.Fetch(func() func() {
		versions := l.withID(k.Game.State.ID)
		if latest, found := furthest(versions, k.Game); found {
			k = latest
		}
		deleted := k.File != "" && len(versions) == 0 && slices.Contains(l.deleted(), k.Game.State.ID)
		return func() { done(k, deleted) }
	})
}

// Deletion is a game that has been deleted, with what it takes to bring it back.
type Deletion struct {
	Kept
	files map[string][]byte
}

// Delete removes a listed game, with any earlier versions of it.
func (l *Library) Delete(e Entry, done func(Deletion, error)) {
	l.store.Fetch(func() func() {
		d, err := l.delete(e)
		return func() { done(d, err) }
	})
}

func (l *Library) delete(e Entry) (Deletion, error) {
	k, err := l.open(e)
	if err != nil {
		return Deletion{}, err
	}
	d := Deletion{Kept: k, files: map[string][]byte{}}
	for _, version := range l.readAll(filesByID(l.scan().Entries)[k.Game.State.ID]) {
		if !k.Game.Covers(version.Game) {
			continue
		}
		data, err := l.store.Read(version.File)
		if err == nil {
			err = l.store.Remove(version.File)
		}
		if err != nil {
			return d, err
		}
		d.files[version.File] = data
	}
	l.noteDeleted(k.Game.State.ID)
	return d, nil
}

func (l *Library) noteDeleted(id string) {
	l.store.Edit(deletedFile, func(old []byte) ([]byte, error) {
		ids := append(strings.Fields(string(old)), id)
		return []byte(strings.Join(ids[max(len(ids)-mostDeleted, 0):], "\n") + "\n"), nil
	})
}

func (l *Library) deleted() []string {
	data, _ := l.store.Read(deletedFile) // most often there is none
	return strings.Fields(string(data))
}

// Restore brings a deleted game back.
func (l *Library) Restore(d Deletion) {
	l.store.Do(func() {
		for name, data := range d.files {
			l.store.Put(name, data)
		}
	})
}

// Export joins every kept game into one file, the earliest first.
func (l *Library) Export(done func(pgn []byte, games int)) {
	l.store.Fetch(func() func() {
		var games [][]byte
		for _, e := range slices.Backward(l.list().Entries) {
			if k, err := l.open(e); err == nil {
				games = append(games, []byte(k.Game.Kept().String()))
			}
		}
		return func() { done(bytes.Join(games, []byte("\n")), len(games)) }
	})
}
