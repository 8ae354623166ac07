package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"merels/game/internal/play"
	"merels/game/record"
)

const maxSlots = 100

// slot is the file of this window's game: current.pgn, or current-2.pgn and so on for further windows.
type slot struct {
	number int
	data   []byte // what this window last saw in it; nil if there is no file
	// finished is where this window moved its game when it ended, until that is undone or left.
	finished string
	unsaved  bool // the last save failed
}

func (s slot) name() string {
	if s.number == 1 {
		return "current.pgn"
	}
	return fmt.Sprintf("current-%d.pgn", s.number)
}

// LoadGame takes a slot for this window, and passes any game in it to resume. It comes before any saving.
func (s *Store) LoadGame(resume func(*record.Record) error) {
	s.findSlot(func(name string, data []byte) bool {
		r, err := readOne(data)
		if err == nil {
			err = resume(r)
		}
		switch {
		case err == nil:
			s.slot.data = data
			return true
		case errors.Is(err, play.ErrNewerFormat):
			s.tell(Trouble{Kind: Newer, File: name})
			return false
		}
		return s.setAside(name, data, err)
	})
}

// findSlot moves on to the next slot that is empty, or whose contents adopt accepts.
func (s *Store) findSlot(adopt func(name string, data []byte) bool) bool {
	for s.slot.number < maxSlots {
		s.slot = slot{number: s.slot.number + 1}
		if !s.backend.Claim(s.slot.name()) {
			continue
		}
		data, err := s.backend.Read(s.slot.name())
		if errors.Is(err, fs.ErrNotExist) || s.worked(err) && adopt != nil && adopt(s.slot.name(), data) {
			return true
		}
	}
	return s.worked(fmt.Errorf("all %d places for a game in progress are taken", maxSlots))
}

// ownSlot makes sure that writing will lose nothing. A claim is not enough: some systems have no locks.
func (s *Store) ownSlot() bool {
	data, err := s.backend.Read(s.slot.name())
	if errors.Is(err, fs.ErrNotExist) || s.worked(err) && s.slot.data != nil && bytes.Equal(data, s.slot.data) {
		return true
	}
	return s.findSlot(nil)
}

// SaveGame keeps the game in hand. A finished one moves to games/, and comes back if its end is undone.
func (s *Store) SaveGame(r *record.Record) {
	data, over, kept := []byte(r.String()), r.Game.Outcome().Over(), keptName(r)
	s.jobs.Add(func() {
		written := false
		finished := s.slot.finished
		defer func() { s.slot.unsaved = !written }()
		if !s.ownSlot() {
			return
		}
		if finished != "" && s.backend.Move(finished, s.slot.name()) == nil {
			s.slot.data, _ = s.backend.Read(s.slot.name()) // if this fails, the slot only looks like another window's
		}
		s.slot.finished = ""
		if !s.worked(s.backend.Write(s.slot.name(), data)) {
			return
		}
		s.slot.data, written = data, true
		if over {
			_, err := s.backend.Read(kept)
			if s.keep(kept) && err != nil { // a file that was there before is not this window's to take back
				s.slot.finished = kept
			}
		}
	})
}

// LeaveGame moves the game in hand to games/, if it has begun and is not there yet.
func (s *Store) LeaveGame(r *record.Record) {
	over := r.Game.Outcome().Over()
	begun, kept, data := r.Game.Len() > 0 || over, keptName(r), []byte(r.String())
	if begun && !over {
		s.SaveGame(r)
	}
	s.jobs.Add(func() {
		if begun && s.slot.data != nil {
			s.keep(kept)
		}
		if begun && s.slot.unsaved { // what was kept, if anything, is behind the game
			s.put(kept, data)
		}
		s.slot.finished = ""
	})
}

func (s *Store) keep(name string) bool {
	s.slot.data = nil // if it cannot be moved, the next game takes another slot
	return s.worked(s.backend.Move(s.slot.name(), name))
}

// TakeUp removes a kept game that has become the game in hand, once that has been saved.
func (s *Store) TakeUp(name string) {
	s.jobs.Add(func() {
		s.unstrand(name)
		if !s.slot.unsaved {
			s.remove(name)
		}
	})
}

// gatherStrays moves to games/ what windows that are now closed had in hand.
func (s *Store) gatherStrays() {
	names, _ := s.backend.List("") // the listing of games/ tells of any failure
	for _, name := range names {
		if !slotPattern.MatchString(name) || name == s.slot.name() {
			continue
		}
		if r, err := s.readGame(name); err == nil && r.Game.Len() > 0 && s.backend.Claim(name) {
			r, err = s.readGame(name)
			if err == nil { // its window may have moved once more
				s.worked(s.backend.Move(name, keptName(r)))
			}
		}
	}
}

var (
	slotPattern = regexp.MustCompile(`^current(-\d+)?\.pgn$`)
	keptPattern = regexp.MustCompile(`^games/[-\w]+-[0-9a-f]{12}\.pgn$`)
)

func keptName(r *record.Record) string {
	date, _, _ := strings.Cut(cmp.Or(play.When(r), "undated"), " ")
	return fmt.Sprintf("%s/%s-%s.pgn", gamesFolder, date, fingerprint([]byte(r.String())))
}
