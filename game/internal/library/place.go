package library

import (
	"fmt"
	"slices"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match/referee"
)

// incoming is a game on its way in.
type incoming struct {
	game                savegame.Game
	hasID, shared, link bool
}

// importer finds each game's place among those that are kept.
type importer struct {
	library *Library
	entries []Entry
	files   map[string][]string // by id
	alone   bool

	// last has the kept games with the id lastID, so that many forms of one game do not each read all the others.
	last   []Kept
	lastID string
}

func (im *importer) versions(id string) []Kept {
	if id != im.lastID {
		im.last, im.lastID = im.library.readAll(im.files[id]), id
	}
	return im.last
}

// place returns the game as it is now kept, and whether it was so already.
func (im *importer) place(a incoming) (k Kept, known bool) {
	g := a.game
	if a.link && !a.hasID {
		g.State.ID, a.hasID = im.guessID(g)
	}
	versions := im.versions(g.State.ID)
	for _, kept := range versions {
		if a.shared && a.hasID {
			g = g.CompletedFrom(kept.Game)
		}
	}
	// A position or an opening that is pasted again is for a new game, and not the one that was played from it.
	for !a.hasID && im.alone && len(versions) > 0 {
		if k, found := furthest(versions, g); found && !k.Game.Ahead(g) {
			return k, true
		}
		g.State.ID = referee.NewID(g.State.ID)
		versions = im.versions(g.State.ID)
	}
	if k, found := furthest(versions, g); found {
		return k, true
	}
	for _, kept := range versions {
		switch {
		case a.link && (kept.Game.Crosses(g) || g.Crosses(kept.Game) && kept.Game.State.Over()):
			return kept, true
		case a.link && (g.Follows(kept.Game) || g.Crosses(kept.Game)):
			return im.keep(kept.Game.ContinuedBy(g), kept.File), false
		case g.Ahead(kept.Game) && g.Covers(kept.Game):
			return im.keep(g, kept.File), false
		}
	}
	if im.alone && !g.Begun() && !g.Analysis {
		return Kept{Game: g}, false
	}
	return im.keep(g, ""), false
}

// guessID is for a link that has no id. It belongs to a kept game only if that is between the same two people on
// the same day, and one carries the other on.
func (im *importer) guessID(g savegame.Game) (id string, found bool) {
	wanted := g.Summary()
	day := func(s savegame.Summary) string { return fmt.Sprintf("%.10s", s.When) }
	for _, e := range im.entries {
		if e.Names != wanted.Names || e.Levels != wanted.Levels || e.Rules != wanted.Rules || day(e.Summary) != day(wanted) {
			continue
		}
		k, err := im.library.read(e.File)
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

func (im *importer) keep(g savegame.Game, replaces string) Kept {
	name, data := encode(g)
	if !ownName.MatchString(replaces) {
		replaces = ""
	}
	im.library.store.Put(name, data, replaces)
	im.files[g.State.ID] = append(im.files[g.State.ID], name)
	if g.State.ID == im.lastID {
		im.last = append(slices.DeleteFunc(im.last, func(k Kept) bool { return k.File == replaces }), Kept{name, g})
	}
	return Kept{name, g}
}
