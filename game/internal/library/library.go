// Package library is My games: every game that has begun, in any window. docs/formats.md describes the files.
//
// A game's file is named by its id and its contents, and so is never overwritten. A save writes a new file and then
// removes the last, and a file is otherwise removed only by the player, or when another holds all that it does.
// That is why windows need no locks between them.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"merels/game/internal/library/savegame"
	"merels/game/internal/store"
	"merels/game/record"
)

const gamesFolder = "games"

// ownName matches the files that Merels has named. The player may have put others beside them.
var ownName = regexp.MustCompile(`^games/[-\w]+-[0-9a-f]{12}\.pgn$`)

// Library does its work in the background, and passes on results through the store's inbox.
type Library struct{ store *store.Store }

// New returns the library in a store.
func New(s *store.Store) *Library { return &Library{s} }

// Kept is a game and the name of its file. The name is "" if it has none yet.
type Kept struct {
	File string
	Game savegame.Game
}

func encode(g savegame.Game) (name string, data []byte) {
	data = []byte(g.Kept().String())
	return fileName(g, data), data
}

func fileName(g savegame.Game, data []byte) string {
	date, _, _ := strings.Cut(cmp.Or(g.When(), "undated"), " ")
	return fmt.Sprintf("%s/%s-%s-%s.pgn", gamesFolder, date, g.State.ID, store.Fingerprint(data))
}

func parseOne(data []byte) (*record.Record, error) {
	r, err := record.ReadSaved(string(data))
	if err != nil {
		return nil, newerOr(string(data), err)
	}
	return r, nil
}

// newerOr explains a failure by the version that wrote a text, if that is a later one: it may have rules that we lack.
func newerOr(text string, err error) error {
	if savegame.IsNewer(text) {
		return savegame.ErrNewerFormat
	}
	return err
}

// read forgives a wrong tag, because the game is the player's already.
func (l *Library) read(name string) (Kept, error) {
	data, err := l.store.Read(name)
	if err != nil {
		return Kept{}, err
	}
	r, err := parseOne(data)
	if err != nil {
		return Kept{}, err
	}
	g, err := savegame.Read(r)
	if errors.Is(err, savegame.ErrNewerFormat) {
		return Kept{}, err
	}
	return Kept{name, g}, nil
}

// readAll leaves out the files that have gone, or cannot be read.
func (l *Library) readAll(names []string) (games []Kept) {
	for _, name := range names {
		if k, err := l.read(name); err == nil {
			games = append(games, k)
		}
	}
	return games
}

// withID finds a game's files by their names alone, which is quick however many games there are.
func (l *Library) withID(id string) []Kept {
	var names []string
	for _, name := range l.store.List(gamesFolder) {
		if strings.Contains(name, "-"+id+"-") {
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(l.readAll(names), func(k Kept) bool { return k.Game.State.ID != id })
}

// furthest returns, of the games that cover one, that which has gone furthest.
func furthest(games []Kept, covered savegame.Game) (best Kept, found bool) {
	for _, k := range games {
		if k.Game.Covers(covered) && (!found || k.Game.Ahead(best.Game)) {
			best, found = k, true
		}
	}
	return best, found
}
