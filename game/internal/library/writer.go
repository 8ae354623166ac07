package library

import "merels/game/internal/library/savegame"

// Writer keeps one game up to date as it is played on, or one analysis as it is changed.
type Writer struct {
	library *Library
	file    string // the file that was written last
	saved   string // the name that the game would be saved under; it differs from file for a file in an older format
	id      string
	ended   bool
}

// Writer returns a writer that continues from a kept game.
func (l *Library) Writer(from Kept) *Writer {
	w := &Writer{library: l}
	if from.File != "" {
		w.remember(from.File, from.Game)
		w.saved, _ = encode(from.Game)
	}
	return w
}

// File returns the last file that was written, or "".
func (w *Writer) File() string { return w.file }

func (w *Writer) remember(file string, g savegame.Game) {
	w.file, w.saved, w.id = file, file, g.State.ID
	w.ended = g.State.Line.Outcome().Over() && !g.Analysis
}

// Save writes a game in place of its previous save. The game's clocks must be stopped. A finished game is never written
// again, and a game with a new id is written beside the previous game.
func (w *Writer) Save(g savegame.Game) {
	same := g.State.ID == w.id
	if !g.Begun() && !g.Analysis || same && w.ended {
		return
	}
	name, data := encode(g)
	if name == w.saved {
		return
	}
	var replaces []string
	if same && generatedName.MatchString(w.file) {
		replaces = []string{w.file}
	}
	w.remember(name, g)
	w.library.store.Do(func() { w.library.store.Put(name, data, replaces...) })
}
