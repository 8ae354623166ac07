package library

import "merels/game/internal/library/savegame"

// Writer keeps one game up to date as it is played on, or one analysis as it is changed.
type Writer struct {
	library *Library
	file    string // the last one written
	saved   string // the name that its contents give it, which differs for a file of another format
	id      string
	ended   bool
}

// Writer carries on from a game as it is kept.
func (l *Library) Writer(from Kept) *Writer {
	w := &Writer{library: l}
	if from.File != "" {
		w.note(from.File, from.Game)
		w.saved, _ = encode(from.Game)
	}
	return w
}

// File returns the last file that was written, or "".
func (w *Writer) File() string { return w.file }

func (w *Writer) note(file string, g savegame.Game) {
	w.file, w.saved, w.id = file, file, g.State.ID
	w.ended = g.State.Line.Outcome().Over() && !g.Analysis
}

// Save writes a game whose clocks are stopped, in place of its last save. A game that has ended is never written
// again, and one with another id is written beside the last.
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
	if same && ownName.MatchString(w.file) {
		replaces = []string{w.file}
	}
	w.note(name, g)
	w.library.store.Do(func() { w.library.store.Put(name, data, replaces...) })
}
