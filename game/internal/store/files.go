package store

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// write is a file to be written, with the files to remove afterwards. If it fails, because the disk or the browser's
// quota is full, it stays pending: the file can be listed and read, and is tried again after every other write.
type write struct {
	data     []byte
	replaces []string
}

// Read returns a file's contents, including any change that is still waiting to be written.
func (s *Store) Read(name string) ([]byte, error) {
	s.mu.Lock()
	w, pending := s.pendingWrites[name]
	s.mu.Unlock()
	if pending {
		return w.data, nil
	}
	if s.draftOf(name) != nil {
		return s.readEdited(name)
	}
	return s.backend.Read(name)
}

// IsPending reports whether a file is waiting to be written.
func (s *Store) IsPending(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, pending := s.pendingWrites[name]
	return pending || s.drafts[name] != nil
}

// List returns the files of a folder as they will be once the pending writes are done.
func (s *Store) List(folder string) []string {
	s.writing.Lock()
	defer s.writing.Unlock()
	stored, err := s.backend.List(folder)
	if !errors.Is(err, fs.ErrNotExist) {
		s.Fail(err)
	}
	names := map[string]bool{}
	for _, name := range stored {
		names[name] = true
	}
	for _, name := range s.editedFiles() {
		if path.Dir(name) == path.Clean(folder) {
			names[name] = true
		}
	}
	for name, w := range s.pending() {
		if path.Dir(name) == path.Clean(folder) {
			names[name] = true
		}
		for _, replaced := range w.replaces {
			delete(names, replaced)
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Put writes a file, and only then removes the files that it replaces. A file that other windows change needs [Store.Edit].
func (s *Store) Put(name string, data []byte, replaces ...string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	w := write{data, slices.Clone(replaces)}
	s.mu.Lock()
	for _, earlier := range append([]string{name}, replaces...) {
		w.replaces = append(w.replaces, s.pendingWrites[earlier].replaces...)
		delete(s.pendingWrites, earlier)
	}
	w.replaces = slices.DeleteFunc(w.replaces, func(other string) bool { return other == name || other == "" })
	s.pendingWrites[name] = w
	s.mu.Unlock()
	if s.attempt(name, w) {
		s.retry()
	}
}

// Cache writes a file that can always be rebuilt. A failure is ignored, and the player is not told.
func (s *Store) Cache(name string, data []byte) { _ = s.backend.Write(name, data) }

// Move renames a file, which works even on a full disk, and reports whether it succeeded.
func (s *Store) Move(from, to string) bool {
	err := s.backend.Move(from, to)
	s.Fail(err)
	return err == nil
}

// Remove removes a file. If the file is still pending, the files that it was to replace are removed too.
func (s *Store) Remove(name string) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.remove(append([]string{name}, s.pending()[name].replaces...)); err != nil {
		return err
	}
	s.mu.Lock()
	delete(s.pendingWrites, name)
	delete(s.drafts, name)
	s.mu.Unlock()
	s.retry() // there may be room now
	return nil
}

// Retry tries the pending writes again. If none are pending, it clears any failure.
func (s *Store) Retry() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.clearFailureIfDone()
	s.retry()
}

// Failure returns why the store cannot save, or nil if all has been written.
func (s *Store) Failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}

// Fail records an error that keeps something from being saved. The failure lasts until a write or a retry leaves nothing pending.
func (s *Store) Fail(err error) {
	if err != nil {
		s.setFailure(err)
	}
}

func (s *Store) setFailure(err error) {
	s.mu.Lock()
	// The first cause is kept, so that the notice does not flicker, unless the notice would then be wrong about a full disk.
	changed := (s.failure == nil) != (err == nil) || IsFull(s.failure) != IsFull(err)
	if changed {
		s.failure = err
	}
	s.mu.Unlock()
	if changed {
		s.wake()
	}
}

func (s *Store) clearFailureIfDone() {
	s.mu.Lock()
	done := len(s.pendingWrites) == 0 && len(s.drafts) == 0
	s.mu.Unlock()
	if done {
		s.setFailure(nil)
	}
}

func (s *Store) pending() map[string]write {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.pendingWrites)
}

func (s *Store) retry() {
	for _, name := range s.editedFiles() {
		s.attemptEdits(name)
	}
	const maxFailures = 3 // a large file may fail where the next one fits
	failures := 0
	for name, w := range s.pending() {
		if !s.attempt(name, w) {
			failures++
		}
		if failures == maxFailures {
			return
		}
	}
}

func (s *Store) attempt(name string, w write) bool {
	if err := s.backend.Write(name, w.data); err != nil {
		s.Fail(err)
		return false
	}
	_ = s.remove(w.replaces) // a file that stays does no harm, because it is only an earlier version of this file
	s.mu.Lock()
	delete(s.pendingWrites, name)
	s.mu.Unlock()
	s.clearFailureIfDone()
	return true
}

func (s *Store) remove(names []string) (failures error) {
	for _, name := range names {
		if err := s.backend.Remove(name); !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
