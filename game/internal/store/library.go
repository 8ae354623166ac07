package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"merels/game/internal/play"
	"merels/game/record"
)

const (
	gamesFolder = "games"
	// indexFile spares a listing the reading of every game. A game's name follows from its contents, so an entry
	// cannot go stale, and the file can always be made again.
	indexFile    = "games-index.json"
	indexVersion = 1
)

// Entry is a kept game.
type Entry struct {
	File string
	play.Summary
}

// Listing is all that is kept.
type Listing struct {
	Entries []Entry // the latest first
	// Unreadable names the files that are no games, and are left as they are.
	Unreadable []string
}

type index struct {
	Version int                     `json:"version"`
	Games   map[string]play.Summary `json:"games"`
}

// inLibrary runs a job that may take long, after the saves so far but without holding up later ones. What it
// returns is run by [Store.Deliver].
func (s *Store) inLibrary(job func() (deliver func())) {
	s.library.Add(func() {
		s.jobs.Wait()
		if deliver := job(); deliver != nil {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.deliveries = append(s.deliveries, deliver)
			s.wake()
		}
	})
}

// Deliver passes on the results that have come since the last call.
func (s *Store) Deliver() {
	s.mu.Lock()
	deliveries := s.deliveries
	s.deliveries = nil
	s.mu.Unlock()
	for _, deliver := range deliveries {
		deliver()
	}
}

// List finds every kept game, with those that other windows have left in hand.
func (s *Store) List(done func(Listing)) {
	s.jobs.Add(s.gatherStrays)
	s.inLibrary(func() func() {
		listing := s.list()
		return func() { done(listing) }
	})
}

func (s *Store) list() (listing Listing) {
	names, err := s.backend.List(gamesFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.worked(err)
	}
	old, fresh := s.readIndex(), index{indexVersion, map[string]play.Summary{}}
	for _, name := range append(names, s.retryStranded()...) {
		if _, seen := fresh.Games[name]; seen || strings.HasPrefix(name, gamesFolder+"/.") {
			continue
		}
		summary, known := old[name]
		if !known || !keptPattern.MatchString(name) { // a file that the player put here may have changed
			r, err := s.readGame(name)
			if errors.Is(err, fs.ErrNotExist) {
				continue
			} else if err != nil {
				listing.Unreadable = append(listing.Unreadable, name)
				continue
			}
			summary = play.Summarise(r)
		}
		fresh.Games[name], listing.Entries = summary, append(listing.Entries, Entry{name, summary})
	}
	if !maps.Equal(old, fresh.Games) {
		if data, err := json.Marshal(fresh); err == nil {
			_ = s.backend.Write(indexFile, data) // without it, the next listing is only slower
		}
	}
	slices.SortFunc(listing.Entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.When, a.When), cmp.Compare(a.File, b.File)) })
	return listing
}

func (s *Store) readIndex() map[string]play.Summary {
	var saved index
	if data, err := s.backend.Read(indexFile); err != nil || json.Unmarshal(data, &saved) != nil || saved.Version != indexVersion {
		return nil
	}
	return saved.Games
}

func (s *Store) readKept(name string) ([]byte, error) {
	s.mu.Lock()
	data, stranded := s.stranded[name]
	s.mu.Unlock()
	if stranded {
		return data, nil
	}
	return s.backend.Read(name)
}

func (s *Store) readGame(name string) (*record.Record, error) {
	data, err := s.readKept(name)
	if err != nil {
		return nil, err
	}
	return readOne(data)
}

func readOne(data []byte) (*record.Record, error) {
	records, err := record.Read(bytes.NewReader(data))
	if err != nil {
		return nil, err
	} else if len(records) > 1 {
		return nil, fmt.Errorf("it holds %d games", len(records))
	}
	return records[0], nil
}

// Open reads a kept game.
func (s *Store) Open(name string, done func(*record.Record, error)) {
	s.inLibrary(func() func() {
		r, err := s.readGame(name)
		return func() { done(r, err) }
	})
}

// Parse reads the games of a file, which may be large.
func (s *Store) Parse(data string, done func([]*record.Record, error)) {
	s.inLibrary(func() func() {
		records, err := record.Read(strings.NewReader(data))
		return func() { done(records, err) }
	})
}

// Add keeps games. They must not be changed afterwards.
func (s *Store) Add(records []*record.Record) {
	s.inLibrary(func() func() {
		for _, r := range records {
			s.put(keptName(r), []byte(r.String()))
		}
		return nil
	})
}

// Replace keeps a game in place of an earlier form of it, or of "", and returns its name.
func (s *Store) Replace(earlier string, r *record.Record) string {
	name, data := keptName(r), []byte(r.String())
	s.inLibrary(func() func() {
		if written := s.put(name, data); earlier != "" && earlier != name {
			s.unstrand(earlier)
			if written {
				s.remove(earlier)
			}
		}
		return nil
	})
	return name
}

// Delete removes a kept game, and passes on a function that brings it back.
func (s *Store) Delete(name string, done func(undo func())) {
	s.inLibrary(func() func() {
		data, err := s.readKept(name)
		if errors.Is(err, fs.ErrNotExist) || !s.worked(err) {
			return nil
		}
		s.unstrand(name)
		s.remove(name)
		undo := func() {
			s.inLibrary(func() func() {
				s.put(name, data)
				return nil
			})
		}
		return func() { done(undo) }
	})
}

func (s *Store) remove(name string) {
	if err := s.backend.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		s.worked(err)
	}
}

// Export joins every kept game, and the one in hand, into one file.
func (s *Store) Export(inHand *record.Record, done func(pgn []byte, games int)) {
	current, currentName := []byte(inHand.String()), keptName(inHand)
	begun := inHand.Game.Len() > 0
	s.jobs.Add(s.gatherStrays)
	s.inLibrary(func() func() {
		var games [][]byte
		for _, entry := range slices.Backward(s.list().Entries) {
			if r, err := s.readGame(entry.File); s.worked(err) && entry.File != currentName {
				games = append(games, []byte(r.String()))
			}
		}
		if begun {
			games = append(games, current)
		}
		return func() { done(bytes.Join(games, []byte("\n")), len(games)) }
	})
}
