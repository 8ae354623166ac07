package solve

import "slices"

// shelf keeps solved sectors.
type shelf interface {
	// read fills words from a sector's table, starting at its word first.
	read(s sector, first int, words []uint64) error
	write(s sector, words []uint64) error
	// has is a quick look. The contents may still be damaged.
	has(s sector) bool
	close()
}

// memory is a shelf for games that are solved in an instant.
type memory map[sector][]uint64

func (m memory) read(s sector, first int, words []uint64) error {
	if !m.has(s) {
		return ErrUnknown
	}
	copy(words, m[s][first:])
	return nil
}

func (m memory) write(s sector, words []uint64) error {
	m[s] = slices.Clone(words)
	return nil
}

func (m memory) has(s sector) bool { return m[s] != nil }
func (m memory) close()            {}
