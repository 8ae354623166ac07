package library

import (
	"regexp"
)

// windowFile matches the files in which format 1 kept the only copy of a window's game.
var windowFile = regexp.MustCompile(`^current(-\d+)?\.pgn$`)

// migrateV1Files moves the games in format 1's window files to My games, except for a file that an open window still
// holds.
func (l *Library) migrateV1Files() {
	for _, name := range l.store.List("") {
		if windowFile.MatchString(name) && name != currentFile {
			if _, err := l.read(name); err == nil && l.store.Claim(name) {
				l.migrate(name)
			}
		}
	}
}

// migrate moves a game's only file to My games, and reports whether the old name is now free to be written.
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
