package store

import "maps"

// A game that cannot be written, because the disk or the browser's quota is full, is stranded: it stays in memory,
// where it can be listed, opened and exported, and each listing tries to write it again.

func (s *Store) put(name string, data []byte) (written bool) {
	if s.worked(s.backend.Write(name, data)) {
		s.unstrand(name)
		return true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stranded[name] = data
	return false
}

func (s *Store) unstrand(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.stranded, name)
}

// retryStranded returns the names of all that were stranded, whether they still are or not.
func (s *Store) retryStranded() (names []string) {
	s.mu.Lock()
	stranded := maps.Clone(s.stranded)
	s.mu.Unlock()
	for name, data := range stranded {
		s.put(name, data)
		names = append(names, name)
	}
	return names
}
