// Package store keeps the settings and the games. It writes in the background, and never overwrites what it
// could not read or what another window wrote. docs/formats.md describes the files.
package store

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"merels/game/internal/queue"
)

// Backend is a place for files: a folder, or a browser's database. It is safe for concurrent use.
// Names have forward slashes.
type Backend interface {
	// Read gives an error that is fs.ErrNotExist if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or not at all.
	Write(name string, data []byte) error
	Move(from, to string) error
	Remove(name string) error
	// List returns the whole names of the files in a folder, or with "" of those in no folder.
	List(folder string) ([]string, error)
	// Locate says where a file is, for the player.
	Locate(name string) string
	// Claim reserves a name until the program ends. It is false only if another window has it.
	Claim(name string) bool
}

// Trouble is something that the player should be told.
type Trouble struct {
	Kind     TroubleKind
	File     string
	SetAside string // the new name of a damaged file
	Cause    error
}

// TroubleKind sorts troubles.
type TroubleKind uint8

// The kinds.
const (
	Unsaved TroubleKind = iota // told once
	Damaged
	Newer
)

// Store is one window's view of the data folder.
type Store struct {
	backend Backend
	wake    func()
	jobs    queue.Queue
	library queue.Queue
	slot    slot // after loading, only jobs touch it

	mu         sync.Mutex
	troubles   []Trouble
	failed     bool
	deliveries []func()
	stranded   map[string][]byte
}

// New returns a store that calls wake, from any goroutine, when there is a trouble to tell or a result
// to deliver.
func New(backend Backend, wake func()) *Store {
	return &Store{backend: backend, wake: wake, stranded: map[string][]byte{}}
}

// Flush waits until all has been written.
func (s *Store) Flush() {
	s.library.Wait()
	s.jobs.Wait()
	s.retryStranded()
}

// Troubles returns those that have come up since the last call.
func (s *Store) Troubles() []Trouble {
	s.mu.Lock()
	defer s.mu.Unlock()
	troubles := s.troubles
	s.troubles = nil
	return troubles
}

func (s *Store) tell(t Trouble) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.Kind == Unsaved && s.failed {
		return
	}
	s.troubles, s.failed = append(s.troubles, t), s.failed || t.Kind == Unsaved
	s.wake()
}

// worked reports whether err is nil, and tells the player if not.
func (s *Store) worked(err error) bool {
	if err != nil {
		s.tell(Trouble{Kind: Unsaved, Cause: err})
	}
	return err == nil
}

// setAside reports whether a damaged file is now out of the way.
func (s *Store) setAside(name string, data []byte, cause error) bool {
	aside := name + ".damaged-" + fingerprint(data)
	if !s.worked(s.backend.Move(name, aside)) {
		return false
	}
	s.tell(Trouble{Kind: Damaged, File: name, SetAside: aside, Cause: cause})
	return true
}

// fingerprint names a file by its contents, so that no two different files ever get one name.
func fingerprint(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }
