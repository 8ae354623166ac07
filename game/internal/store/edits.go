package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
)

// ErrChanged is the error of [Backend.Replace] when another window has written the file first.
var ErrChanged = errors.New("another window has changed the file")

// ErrKeep is how an [Edit] says that the file must stay as it is, such as a file of a newer version.
var ErrKeep = errors.New("the file must not be written")

// Edit makes a file's new contents from its old contents, which are empty if there is no such file. It may run many
// times and on any goroutine, so any side effect must be harmless to repeat.
// If it returns [ErrKeep], the edit is dropped. After any other error it is tried again later.
type Edit func(old []byte) ([]byte, error)

// draft holds the edits that are waiting for one file. It caches the result of the edits that it has applied, so that a
// long spell with a full disk does not run them all again at each change. Store.writing guards it.
type draft struct {
	edits          []Edit
	applied        int
	stored, edited []byte
}

// apply runs the edits on the file as it is stored now.
func (d *draft) apply(stored []byte) error {
	if !bytes.Equal(stored, d.stored) {
		d.applied, d.stored, d.edited = 0, stored, stored
	}
	for ; d.applied < len(d.edits); d.applied++ {
		switch next, err := d.edits[d.applied](d.edited); {
		case err == nil:
			d.edited = next
		case !errors.Is(err, ErrKeep):
			return err
		}
	}
	return nil
}

// Edit changes a file that other windows change too. If the file cannot be written, the edit waits in memory, and is
// later applied to the file as it is by then. A whole file from [Store.Put] would undo what other windows had written meanwhile.
func (s *Store) Edit(name string, edit Edit) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	d := cmp.Or(s.drafts[name], &draft{})
	s.drafts[name] = d
	s.mu.Unlock()
	d.edits = append(d.edits, edit)
	if s.attemptEdits(name) {
		s.retry()
	}
}

// draftOf returns a file's waiting edits, or nil if there are none.
func (s *Store) draftOf(name string) *draft {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.drafts[name]
}

// editedFiles returns the names of the files for which edits are waiting.
func (s *Store) editedFiles() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.drafts))
}

// readEdited returns a file as it will be once the waiting edits are stored.
func (s *Store) readEdited(name string) ([]byte, error) {
	s.writing.Lock() // Otherwise the edits might be stored just now, and so be applied twice.
	defer s.writing.Unlock()
	stored, err := s.backend.Read(name)
	d := s.draftOf(name)
	if d == nil || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return stored, err
	}
	_ = d.apply(stored) // If an edit cannot parse the file, the caller gets that file and finds the same fault.
	return d.edited, nil
}

// attemptEdits tries to store a file's waiting edits, and reports whether that worked. It starts again whenever another
// window has written the file between the read and the write.
func (s *Store) attemptEdits(name string) bool {
	d := s.draftOf(name)
	for {
		stored, err := s.backend.Read(name)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = d.apply(stored)
		}
		if err == nil && !bytes.Equal(stored, d.edited) {
			err = s.backend.Replace(name, stored, d.edited)
		}
		switch {
		case err == nil:
			s.mu.Lock()
			delete(s.drafts, name)
			s.mu.Unlock()
			s.clearFailureIfDone()
			return true
		case !errors.Is(err, ErrChanged):
			s.Fail(err)
			return false
		}
	}
}
