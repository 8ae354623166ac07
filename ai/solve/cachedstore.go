package solve

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

// cachedStore is a sectorStore that reads a sector's file once, and keeps it.
type cachedStore map[sector]func() ([]uint64, error)

func newCachedStore(g *game, files fs.FS, sectors map[sector]bool) cachedStore {
	l := cachedStore{}
	for s := range sectors {
		l[s] = sync.OnceValues(func() ([]uint64, error) { return g.load(files, s) })
	}
	return l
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

func (l cachedStore) read(s sector, first int, words []uint64) error {
	if l[s] == nil {
		return ErrUnknown
	}
	all, err := l[s]()
	if err == nil {
		copy(words, all[first:])
	}
	return err
}

func (l cachedStore) has(s sector) bool { return l.read(s, 0, nil) == nil }

func (cachedStore) write(sector, []uint64) error { return errors.ErrUnsupported }
func (cachedStore) close()                       {}
