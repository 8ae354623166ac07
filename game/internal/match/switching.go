package match

import (
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
)

// This file decides which game is the current one.

// Note is something that has happened to the current game besides its moves, and that the player should be told.
type Note uint8

// The notes.
const (
	PutAway          Note = iota + 1 // the game before this one is unfinished, and is safe in My games
	Branched                         // this game has gone on after an undo, and the old line is safe in My games
	Removed                          // a game has been deleted from My games, so that neither of the above may hold any more
	GoneOn                           // the game that was opened is known already, and has more moves here
	PlayedElsewhere                  // another tab has played this game on
	DeletedElsewhere                 // another tab has deleted the game, so this is a new one
	OpenElsewhere                    // Another window has the last game, and so this window has begun a new game.
)

// Notes returns the notes since the last call.
func (c *Current) Notes() []Note {
	notes := c.notes
	c.notes = nil
	return notes
}

// noteIfKept adds a note that says that a game is in My games, but only once that is known to be true.
func (c *Current) noteIfKept(id string, note Note) {
	match := c.Match
	c.services.Library.ConfirmKept(id, func(kept bool) {
		if kept && c.Match == match {
			c.notes = append(c.notes, note)
		}
	})
}

// Unfinished reports whether the current game has begun and has not ended, so that starting another puts it away.
func (c *Current) Unfinished() bool { return c.saved.Begun() && !c.saved.State.Line.Outcome().Over() }

// Start puts the current game away, and makes another game the current one.
func (c *Current) Start(k library.Kept) {
	c.Stop()
	oldID, unfinished := c.saved.State.ID, c.Unfinished()
	if c.isCurrent(k) {
		return
	}
	c.set(k)
	if unfinished && oldID != k.Game.State.ID {
		c.noteIfKept(oldID, PutAway)
	}
}

// isCurrent reports whether a kept game is the current game as it stands. The current game then stays, because it also
// knows what has been undone.
func (c *Current) isCurrent(k library.Kept) bool {
	if k.Game.IsOnline() {
		return k.Game.Online.Link == c.saved.Online.Link
	}
	return k.File != "" && c.saved.Covers(k.Game) && k.Game.Covers(c.saved) && k.Game.ByLink == c.saved.ByLink && k.Game.State.Turn == nil
}

// StartImported is [Current.Start] for a game that has come from a file or a link with a number of moves. My games may
// have more of them.
func (c *Current) StartImported(k library.Kept, moves int) {
	c.Start(k)
	match := c.Match
	if match.Seats()[match.Game().Host].Name == "" {
		c.Sign()
	}
	for match.CanRedo() {
		match.Redo(c.services.Now())
	}
	match.News() // The redone moves are not news.
	if moves < c.saved.State.Game.Len() {
		c.notes = append(c.notes, GoneOn)
		if !k.Game.ByLink {
			match.Browse(moves)
		}
	}
}

// Deleted is told of a game that has been deleted from My games. If that is the current game, a new game takes its place.
func (c *Current) Deleted(g savegame.Game) {
	c.notes = append(c.notes, Removed)
	if g.Covers(c.saved) || c.saved.IsOnline() && g.State.ID == c.saved.State.ID {
		c.set(library.Kept{Game: c.GameMaker.Chosen()})
		c.deletedID = g.State.ID
	}
}

// Restored is told of a deletion that has been undone. The game comes back to the board, unless another has begun there.
func (c *Current) Restored(k library.Kept) {
	if k.Game.State.ID == c.deletedID && !c.Match.Game().Begun() {
		c.set(k)
	}
}

// CatchUp follows what another tab has done to the current game while this tab was hidden.
func (c *Current) CatchUp() {
	match, saved := c.Match, c.Saved()
	if saved.Game.IsOnline() { // The tracker follows a live game.
		return
	}
	c.services.Library.Latest(saved, func(latest library.Kept, deleted bool) {
		switch {
		case c.Match != match || c.saved.State.Line != saved.Game.State.Line: // The player has gone on here meanwhile.
		case deleted:
			c.set(library.Kept{Game: c.GameMaker.Chosen()})
			c.notes = append(c.notes, DeletedElsewhere)
		case latest.Game.Ahead(saved.Game):
			c.set(latest)
			c.notes = append(c.notes, PlayedElsewhere)
		}
	})
}
