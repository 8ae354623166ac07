package library

import (
	"fmt"
	"strings"

	"merels/game/internal/referee"
	"merels/game/internal/savegame"
	"merels/game/record"
)

// File is a text to import, with its name if it has one, or the reason why it could not be had.
type File struct {
	Name, Text string
	Err        error
}

// RefusedFile is a file that was not imported.
type RefusedFile struct {
	Name string
	Game int // the number of the game at fault, if the file has several
	Err  error
}

// Imported is what came of an import.
type Imported struct {
	// The games that were written, that were there already, and that wait in memory because they cannot be written.
	Added, Known, Unsaved int
	Refused               []RefusedFile
	Warnings              []*record.Error
	// One is the game to play, if there was just one. Moves is how many it came with, of which My games may have more.
	One   *Kept
	Moves int
}

// incoming is a game on its way in.
type incoming struct {
	game                savegame.Game
	hasID, shared, link bool
}

// Import reads files, and keeps their games. A file that cannot be read changes nothing.
func (l *Library) Import(files []File, done func(Imported)) {
	l.store.Fetch(func() func() {
		var result Imported
		var games []incoming
		for _, f := range files {
			records, err := []*record.Record(nil), f.Err
			if err == nil {
				records, err = record.Read(strings.NewReader(f.Text))
			}
			if err != nil {
				result.Refused = append(result.Refused, RefusedFile{Name: f.Name, Err: err})
				continue
			}
			games = append(games, result.check(f.Name, records)...)
		}
		l.importAll(games, &result)
		return func() { done(result) }
	})
}

// ImportRecords is [Library.Import] for games that have been read already.
func (l *Library) ImportRecords(records []*record.Record, done func(Imported)) {
	l.store.Fetch(func() func() {
		var result Imported
		l.importAll(result.check("", records), &result)
		return func() { done(result) }
	})
}

// check returns a file's games, or none if any is refused.
func (result *Imported) check(name string, records []*record.Record) []incoming {
	var games []incoming
	var warnings []*record.Error
	for i, r := range records {
		g, err := savegame.Read(r)
		if err != nil {
			refusal := RefusedFile{Name: name, Err: err}
			if len(records) > 1 {
				refusal.Game = i + 1
			}
			result.Refused = append(result.Refused, refusal)
			return nil
		}
		g.Seats = g.Seats.Imported()
		games = append(games, incoming{game: g, hasID: savegame.HasID(r), shared: savegame.IsShared(r), link: savegame.IsLink(r)})
		warnings = append(warnings, r.Warnings()...)
	}
	result.Warnings = append(result.Warnings, warnings...)
	return games
}

func (l *Library) importAll(games []incoming, result *Imported) {
	if len(games) == 0 {
		return
	}
	entries := l.list().Entries
	im := importer{library: l, entries: entries, files: filesByID(entries), alone: len(games) == 1}
	for _, a := range games {
		k, known := im.place(a)
		switch {
		case known:
			result.Known++
		case l.store.IsPending(k.File):
			result.Unsaved++
		case k.File != "":
			result.Added++
		}
		if im.alone && !k.Game.Analysis {
			k.Game.ByLink = k.Game.ByLink || a.link && k.Game.Seats.People() == 2
			result.One, result.Moves = &k, a.game.State.Line.Len()
		}
	}
}

// importer finds each game's place among those that are kept.
type importer struct {
	library *Library
	entries []Entry
	files   map[string][]string // by id
	alone   bool
}

// place returns the game as it is now kept, and whether it was so already.
func (im *importer) place(a incoming) (k Kept, known bool) {
	g := a.game
	if a.link && !a.hasID {
		g.State.ID, a.hasID = im.guessID(g)
	}
	versions := im.library.readAll(im.files[g.State.ID])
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
		versions = im.library.readAll(im.files[g.State.ID])
	}
	if k, found := furthest(versions, g); found {
		return k, true
	}
	for _, kept := range versions {
		switch {
		case !g.Ahead(kept.Game):
		case a.link && g.Follows(kept.Game):
			return im.keep(kept.Game.ContinuedBy(g), kept.File), false
		case g.Covers(kept.Game):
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
	return Kept{name, g}
}
