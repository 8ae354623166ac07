package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"

	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/record"
)

const fileName = "progress.json"

var errNewer = fmt.Errorf("the progress is that of a newer version: %w", store.ErrKeep)

// ProgressFile is one window's progress, and its copy in the store.
type ProgressFile struct {
	store   *store.Store
	earlier map[string]settings.Attempt
	current Progress
	changes int
}

// OpenProgress reads the stored progress. earlier is what version 1 of the settings says of the puzzles.
func OpenProgress(s *store.Store, earlier map[string]settings.Attempt) *ProgressFile {
	f := &ProgressFile{store: s, earlier: maps.Clone(earlier)}
	var err error
	f.current, err = f.read()
	if errors.Is(err, errNewer) {
		s.Warn(store.Warning{Kind: store.Newer, File: fileName})
	}
	return f
}

// Current returns the progress, to be read and not changed.
func (f *ProgressFile) Current() *Progress { return &f.current }

// Change edits the progress here, and later the stored progress as it is by then, which keeps another window's changes.
// The edit runs several times, so it must have no other effect.
func (f *ProgressFile) Change(edit func(*Progress)) {
	f.changes++
	edit(&f.current)
	f.store.Do(func() {
		_, _ = f.read() // This sets the file aside if it has been damaged since the last read.
		f.store.Edit(fileName, func(old []byte) ([]byte, error) {
			stored, err := f.parse(old)
			if err != nil {
				return nil, err
			}
			edit(&stored)
			data, err := json.Marshal(stored)
			return append(data, '\n'), err
		})
	})
	f.Refresh()
}

// Refresh takes in what other windows have stored.
func (f *ProgressFile) Refresh() {
	changes := f.changes
	f.store.Fetch(func() func() {
		stored, err := f.read()
		return func() {
			if err == nil && f.changes == changes { // or else a later refresh is on its way
				f.current = stored
			}
		}
	})
}

// read always returns progress that can be used. With an error, it is not the stored progress.
func (f *ProgressFile) read() (Progress, error) {
	data, failure := f.store.Read(fileName)
	p, err := f.parse(data)
	switch {
	case failure != nil && !errors.Is(failure, fs.ErrNotExist):
		f.store.Fail(failure)
		return p, failure
	case err != nil && !errors.Is(err, errNewer) && f.store.SetAside(fileName, data):
		return p, nil
	}
	return p, err
}

// parse decodes a file, which is empty if there is none, and adds the puzzles that only the settings know of.
func (f *ProgressFile) parse(data []byte) (p Progress, err error) {
	p = empty()
	if len(data) > 0 {
		p, err = decode(data)
	}
	for id, attempt := range f.earlier {
		if _, known := p.Puzzles[id]; !known {
			solved := attempt == settings.Solved
			p.Puzzles[id] = PuzzleRecord{AtOneGo: solved, Solved: solved, Again: !solved}
		}
	}
	return p, err
}

// decode always returns progress that can be used.
func decode(data []byte) (Progress, error) {
	var stored Progress
	err := json.Unmarshal([]byte(record.Text(string(data))), &stored)
	p := empty()
	switch {
	case stored.Version > version:
		err = errNewer
	case err != nil:
		return p, err
	}
	p.Attempts, p.Rated, p.Streak = max(stored.Attempts, 0), max(stored.Rated, 0), stored.Streak
	if stored.Rating > 0 {
		p.Rating = stored.Rating
	}
	maps.Copy(p.Puzzles, stored.Puzzles)
	maps.Copy(p.Done, stored.Done)
	maps.Copy(p.Reviews, stored.Reviews)
	return p, err
}
