package library

import (
	"fmt"

	"merels/game/internal/match/referee"
)

// RewindLive is for a finished live game that its server is playing again, after being restored from a backup. The
// finished game stays in My games under a new id, so that it does not hide the game that goes on.
func (l *Library) RewindLive(id string) {
	l.store.Do(func() {
		for _, k := range l.withID(id) {
			if k.Game.IsOnline() && !k.Game.Live() && generatedName.MatchString(k.File) {
				k.Game.State.ID = referee.NewID(fmt.Sprint(id, k.File))
				name, data := encode(k.Game)
				l.store.Put(name, data, k.File)
			}
		}
	})
}
