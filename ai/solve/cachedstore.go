package solve

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

// cachedStore is a sectorStore that reads each sector's file once, and keeps the values in memory.
type cachedStore map[sector]func() ([]uint64, error)

func newCachedStore(g *game, files fs.FS, sectors map[sector]bool) cachedStore {
	c := cachedStore{}
	for s := range sectors {
		c[s] = sync.OnceValues(func() ([]uint64, error) { return g.load(files, s) })
	}
	return c
}

func (g *game) load(files fs.FS, s sector) ([]uint64, error) {
	name := path.Join(g.id, s.String()+extension)
	data, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrUnknown
	} else if err != nil {
		return nil, err
	}
	file := g.fileLayout(s)
	if blocks, hasHeader := bytes.CutPrefix(data, file.header); hasHeader && int64(len(data)) == file.size() {
		words := make([]uint64, file.words)
		if _, intact := file.decode(blocks, 0, words); intact {
			return words, nil
		}
	}
	return nil, fmt.Errorf("%s: %w", name, ErrDamaged)
}

func (c cachedStore) read(s sector, first int, words []uint64) error {
	if c[s] == nil {
		return ErrUnknown
	}
	all, err := c[s]()
	if err == nil {
		copy(words, all[first:])
	}
	return err
}

func (c cachedStore) has(s sector) bool { return c.read(s, 0, nil) == nil }

func (cachedStore) write(sector, []uint64) error { return errors.ErrUnsupported }
func (cachedStore) close()                       {}
