package library

import (
	"strings"
)

// deletedFile has the ids of the most recently deleted games. Without it, a window that still shows such a game would
// assume that a save was lost, and would save the game again.
const (
	deletedFile = "deleted.txt"
	mostDeleted = 200
)

// Deletion is a deleted game, with the files that [Library.Restore] needs to bring the game back.
type Deletion struct {
	Kept
	files map[string][]byte
}

// Delete removes a listed game, with any earlier versions of the game.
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

func (l *Library) deletedIDs() []string {
	data, _ := l.store.Read(deletedFile) // Usually the file does not exist.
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
