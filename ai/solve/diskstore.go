package solve

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"

	"merels/ai/solve/internal/layout"
)

// A file is a line of text, and then blocks, each with a checksum. docs/solver.md has the details.
const (
	formatVersion = 1
	blockWords    = 256
	blockBytes    = 8*blockWords + 4
	blocksAtOnce  = 128

	extension        = ".wdl"
	partialExtension = ".part"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// diskStore is a sectorStore with a file for each sector.
type diskStore struct {
	game *game
	dir  string

	mu   sync.Mutex
	open map[sector]*file
}

type file struct {
	*os.File
	header []byte
	words  int
}

func (g *game) diskStore(parent string) *diskStore {
	return &diskStore{game: g, dir: filepath.Join(parent, g.id), open: map[sector]*file{}}
}

func (f *diskStore) path(s sector) string { return filepath.Join(f.dir, s.String()+extension) }

func (g *game) fileLayout(s sector) *file {
	return &file{header: fmt.Appendf(nil, "merels table %d %s %s\n", formatVersion, g.id, s), words: layout.Words(g.Size(s))}
}

func (f *file) offset(word int) int64 {
	return int64(len(f.header)) + 8*int64(word) + 4*int64((word+blockWords-1)/blockWords)
}

func (f *file) size() int64 { return f.offset(f.words) }

// checksum also depends on the header and the block's number, so that a block is good only in its own place.
func (f *file) checksum(block int, data []byte) uint32 {
	return crc32.Update(crc32.Checksum(f.header, castagnoli)+uint32(block), castagnoli, data)
}

func (f *diskStore) has(s sector) bool {
	info, err := os.Stat(f.path(s))
	return err == nil && info.Size() == f.game.fileLayout(s).size()
}

func (f *diskStore) damaged(s sector, why string) error {
	return fmt.Errorf("%s %s: %w", f.path(s), why, ErrDamaged)
}

func (f *diskStore) file(s sector) (*file, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if known := f.open[s]; known != nil {
		return known, nil
	}
	const maxOpen = 128 // macOS allows a program 256 files
	if len(f.open) >= maxOpen {
		f.closeOne()
	}
	opened, err := os.Open(f.path(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrUnknown
	} else if err != nil {
		return nil, err
	}
	file := f.game.fileLayout(s)
	header := make([]byte, len(file.header))
	if _, err := io.ReadFull(opened, header); err != nil || !bytes.Equal(header, file.header) || !f.has(s) {
		return nil, errors.Join(f.damaged(s, "has the wrong heading or length"), opened.Close())
	}
	file.File = opened
	f.open[s] = file
	return file, nil
}

var blockBuffers = sync.Pool{New: func() any { return new([blocksAtOnce * blockBytes]byte) }}

func (f *diskStore) read(s sector, first int, words []uint64) error {
	file, err := f.file(s)
	if err != nil {
		return err
	}
	err = f.readFrom(file, s, first, words)
	if errors.Is(err, ErrDamaged) {
		f.close() // Reopening will then find the file that replaces the damaged file.
	}
	return err
}

func (f *diskStore) readFrom(file *file, s sector, first int, words []uint64) error {
	buffer := blockBuffers.Get().(*[blocksAtOnce * blockBytes]byte)
	defer blockBuffers.Put(buffer)
	for len(words) > 0 {
		block := first / blockWords
		end := min((first+len(words)+blockWords-1)/blockWords, block+blocksAtOnce) * blockWords
		data := buffer[:file.offset(min(end, file.words))-file.offset(block*blockWords)]
		_, err := file.ReadAt(data, file.offset(block*blockWords))
		switch {
		case errors.Is(err, os.ErrClosed):
			return f.read(s, first, words)
		case errors.Is(err, io.EOF):
			return f.damaged(s, "is cut short")
		case err != nil:
			return err
		}
		count, intact := file.decode(data, first, words)
		if !intact {
			return f.damaged(s, "fails its checksum")
		}
		first, words = first+count, words[count:]
	}
	return nil
}

// decode checks whole blocks, and copies their values into words. It starts at the sector's word number first, which
// must be in the first block.
func (f *file) decode(blocks []byte, first int, words []uint64) (count int, intact bool) {
	for stored := range slices.Chunk(blocks, blockBytes) {
		values, next := stored[:len(stored)-4], first+count
		if f.checksum(next/blockWords, values) != binary.LittleEndian.Uint32(stored[len(values):]) {
			return 0, false
		}
		for values = values[next%blockWords*8:]; len(values) > 0 && count < len(words); values, count = values[8:], count+1 {
			words[count] = binary.LittleEndian.Uint64(values)
		}
	}
	return count, true
}

// write gives the file its final name only when the file is whole. It does not sync the disk, because the checksums find
// whatever a loss of power corrupts.
func (f *diskStore) write(s sector, words []uint64) error {
	out, err := os.Create(f.path(s) + partialExtension)
	if err != nil {
		return err
	}
	file := f.game.fileLayout(s)
	data := append(make([]byte, 0, (blocksAtOnce+1)*blockBytes), file.header...)
	for block := 0; len(words) > 0 && err == nil; block++ {
		start, count := len(data), min(blockWords, len(words))
		for _, word := range words[:count] {
			data = binary.LittleEndian.AppendUint64(data, word)
		}
		data = binary.LittleEndian.AppendUint32(data, file.checksum(block, data[start:]))
		words = words[count:]
		if len(words) == 0 || len(data) >= blocksAtOnce*blockBytes {
			_, err = out.Write(data)
			data = data[:0]
		}
	}
	err = errors.Join(err, out.Close())
	if err != nil {
		return errors.Join(err, os.Remove(out.Name()))
	}
	return robustio.Rename(out.Name(), f.path(s)) // on Windows, a virus scanner opens each new file
}

// closeOne closes any one of the open files. A read that was using that file starts again.
func (f *diskStore) closeOne() {
	for s, file := range f.open {
		_ = file.Close() // The file was only read.
		delete(f.open, s)
		return
	}
}

func (f *diskStore) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for len(f.open) > 0 {
		f.closeOne()
	}
}
