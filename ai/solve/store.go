package solve

import "slices"

// sectorStore keeps solved sectors.
type sectorStore interface {
	// read fills words with a sector's values, starting at word number first.
	read(s sector, first int, words []uint64) error
	write(s sector, words []uint64) error
	// has reports whether a sector is stored. It does not check the contents for damage.
	has(s sector) bool
	close()
}

// memoryStore is a sectorStore for games that are solved in an instant.
type memoryStore map[sector][]uint64

func (m memoryStore) read(s sector, first int, words []uint64) error {
	if !m.has(s) {
		return ErrUnknown
	}
	copy(words, m[s][first:])
	return nil
}

func (m memoryStore) write(s sector, words []uint64) error {
	m[s] = slices.Clone(words)
	return nil
}

func (m memoryStore) has(s sector) bool { return m[s] != nil }
func (m memoryStore) close()            {}
