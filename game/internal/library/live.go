package library

import (
	"slices"

	"merels/game/internal/library/savegame"
)

// Source is how far a form of a live game can be trusted.
type Source uint8

// The sources.
const (
	FromServer Source = iota // it has just been heard, and so replaces any unfinished form
	FromTicket               // it was heard earlier, and is kept only if the game is missing
)

// KeepLive keeps a game that a server referees. Several windows may follow one game, so it looks at the files each
// time. A game that the player has deleted is brought back only if it is wanted, because somebody is waiting in it.
func (l *Library) KeepLive(g savegame.Game, from Source, wanted bool) {
	l.store.Do(func() {
		versions := l.withID(g.State.ID)
		if len(versions) == 0 && !wanted && slices.Contains(l.deleted(), g.State.ID) {
			return
		}
		if slices.ContainsFunc(versions, func(k Kept) bool { return from == FromTicket || k.Game.Summary() == g.Summary() }) {
			return
		}
		name, data := encode(g)
		l.store.Put(name, data, liveFiles(versions)...)
	})
}

// WithdrawLive takes an unfinished live game out of My games, and keeps any stand-in in its place.
func (l *Library) WithdrawLive(id string, standIn *savegame.Game) {
	l.store.Do(func() {
		files := liveFiles(l.withID(id))
		if len(files) == 0 {
			return
		}
		l.noteDeleted(id)
		if standIn != nil {
			name, data := encode(*standIn)
			l.store.Put(name, data, files...)
			return
		}
		for _, file := range files {
			l.store.Fail(l.store.Remove(file))
		}
	})
}

func liveFiles(versions []Kept) (files []string) {
	for _, k := range versions {
		if k.Game.Live() && ownName.MatchString(k.File) {
			files = append(files, k.File)
		}
	}
	return files
}
