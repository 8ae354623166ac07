package solve

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

// loaded is a shelf that reads a sector's file once, and keeps it.
type loaded map[sector]func() ([]uint64, error)

func newLoaded(g *game, files fs.FS, sectors map[sector]bool) loaded {
	l := loaded{}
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
	file := g.describe(s)
	if blocks, headed := bytes.CutPrefix(data, file.header); headed && int64(len(data)) == file.size() {
		words := make([]uint64, file.words)
		if _, sound := file.decode(blocks, 0, words); sound {
			return words, nil
		}
	}
	return nil, fmt.Errorf("%s: %w", name, ErrDamaged)
}

func (l loaded) read(s sector, first int, words []uint64) error {
	if l[s] == nil {
		return ErrUnknown
	}
	all, err := l[s]()
	if err == nil {
		copy(words, all[first:])
	}
	return err
}

func (l loaded) has(s sector) bool { return l.read(s, 0, nil) == nil }

func (loaded) write(sector, []uint64) error { return errors.ErrUnsupported }
func (loaded) close()                       {}
