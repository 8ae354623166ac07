package library

import (
	"fmt"
	"slices"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match/referee"
)

// incoming is a game that is being imported, with what its record says about its origin.
type incoming struct {
	game                savegame.Game
	hasID, shared, link bool
}

// merger merges imported games into the library: it decides whether each game is new, is kept already, or continues a
// kept game.
type merger struct {
	library *Library
	entries []Entry
	files   map[string][]string // the files of each game, by the game's id
	alone   bool                // The import has exactly one game.

	// last caches the kept versions of the game lastID, so that an import of many versions of one game does not reread
	// the files for each version.
	last   []Kept
	lastID string
}

func (m *merger) versions(id string) []Kept {
	if id != m.lastID {
		m.last, m.lastID = m.library.readAll(m.files[id]), id
	}
	return m.last
}

// merge adds a game to the library. It returns the game as it is now kept, and whether the library had the game
// already.
func (m *merger) merge(in incoming) (k Kept, known bool) {
	g := in.game
	if in.link && !in.hasID {
		g.State.ID, in.hasID = m.guessID(g)
	}
	versions := m.versions(g.State.ID)
	for _, kept := range versions {
		if in.shared && in.hasID {
			g = g.CompletedFrom(kept.Game)
		}
	}
	// A position or an opening that is pasted again starts a new game, and does not open the game that was played from
	// it before.
	for !in.hasID && m.alone && len(versions) > 0 {
		if k, found := furthest(versions, g); found && !k.Game.Ahead(g) {
			return k, true
		}
		g.State.ID = referee.NewID(g.State.ID)
		versions = m.versions(g.State.ID)
	}
	if k, found := furthest(versions, g); found {
		return k, true
	}
	for _, kept := range versions {
		switch {
		case in.link && (kept.Game.Crosses(g) || g.Crosses(kept.Game) && kept.Game.State.Over()):
			return kept, true
		case in.link && (g.Follows(kept.Game) || g.Crosses(kept.Game)):
			return m.keep(kept.Game.ContinuedBy(g), kept.File), false
		case g.Ahead(kept.Game) && g.Covers(kept.Game):
			return m.keep(g, kept.File), false
		}
	}
	if m.alone && !g.Begun() && !g.Analysis {
		return Kept{Game: g}, false
	}
	return m.keep(g, ""), false
}

// guessID finds the kept game that a link with no id belongs to. The two must have the same players, rules and date,
// and one must continue the other.
func (m *merger) guessID(g savegame.Game) (id string, found bool) {
	wanted := g.Summary()
	day := func(s savegame.Summary) string { return fmt.Sprintf("%.10s", s.When) }
	for _, e := range m.entries {
		if e.Names != wanted.Names || e.Levels != wanted.Levels || e.Rules != wanted.Rules || day(e.Summary) != day(wanted) {
			continue
		}
		k, err := m.library.read(e.File)
		if err != nil {
			continue
		}
		same := g
		same.State.ID = e.ID
		if same.Follows(k.Game) || !e.Over() && k.Game.Follows(same) {
			return e.ID, true
		}
	}
	return g.State.ID, false
}

func (m *merger) keep(g savegame.Game, replaces string) Kept {
	name, data := encode(g)
	if !generatedName.MatchString(replaces) {
		replaces = ""
	}
	m.library.store.Put(name, data, replaces)
	m.files[g.State.ID] = append(m.files[g.State.ID], name)
	if g.State.ID == m.lastID {
		m.last = append(slices.DeleteFunc(m.last, func(k Kept) bool { return k.File == replaces }), Kept{name, g})
	}
	return Kept{name, g}
}
