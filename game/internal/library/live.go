package library

import (
	"slices"

	"merels/game/internal/library/savegame"
)

// Source says where a version of a live game came from, and so how far the version can be trusted.
type Source uint8

// The sources of a live game.
const (
	FromServer Source = iota // The server has just sent this version, so it replaces any unfinished version.
	FromTicket               // The server sent this version earlier, so it is kept only if the game is missing.
)

// KeepLive saves a game that a server referees. Several windows may follow one game, so KeepLive checks the files each
// time. abandoned is asked, in the background, whether the player has given the game up by deleting it. Any other
// deleted game comes back only if the server says that it is unfinished, because somebody is then waiting in it.
func (l *Library) KeepLive(g savegame.Game, from Source, abandoned func() bool) {
	l.store.Do(func() {
		versions, waiting := l.withID(g.State.ID), from == FromServer && g.Live()
		if abandoned() || len(versions) == 0 && !waiting && slices.Contains(l.deletedIDs(), g.State.ID) {
			return
		}
		if slices.ContainsFunc(versions, func(k Kept) bool { return from == FromTicket || k.Game.Summary() == g.Summary() }) {
			return
		}
		name, data := encode(g)
		l.store.Put(name, data, liveFiles(versions)...)
	})
}

// WithdrawLive removes an unfinished live game from My games. If standIn is not nil, that game is saved in its place.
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
		if k.Game.Live() && generatedName.MatchString(k.File) {
			files = append(files, k.File)
		}
	}
	return files
}
