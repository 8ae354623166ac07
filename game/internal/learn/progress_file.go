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

const progressFileName = "progress.json"

var errNewer = fmt.Errorf("the progress was saved by a newer version: %w", store.ErrKeep)

// ProgressFile holds a window's progress, and keeps it in step with the stored file.
type ProgressFile struct {
	store   *store.Store
	legacy  map[string]settings.Attempt
	current Progress
	changes int
}

// OpenProgress reads the stored progress. The map legacy has the puzzle results that version 1 kept in the settings.
func OpenProgress(s *store.Store, legacy map[string]settings.Attempt) *ProgressFile {
	f := &ProgressFile{store: s, legacy: maps.Clone(legacy)}
	var err error
	f.current, err = f.read()
	if errors.Is(err, errNewer) {
		s.Warn(store.Warning{Kind: store.Newer, File: progressFileName})
	}
	return f
}

// Current returns the progress, which the caller must not change.
func (f *ProgressFile) Current() *Progress { return &f.current }

// Change applies an edit to this window's progress at once. In the background it applies the same edit to the stored
// file, so that another window's changes are kept. The edit runs several times, so it must have no side effects.
func (f *ProgressFile) Change(edit func(*Progress)) {
	f.changes++
	edit(&f.current)
	f.store.Do(func() {
		_, _ = f.read() // This sets the file aside if it has been damaged since the last read.
		f.store.Edit(progressFileName, func(old []byte) ([]byte, error) {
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

// Refresh rereads the stored progress in the background, to pick up the changes of other windows.
func (f *ProgressFile) Refresh() {
	changes := f.changes
	f.store.Fetch(func() func() {
		stored, err := f.read()
		return func() {
			if err == nil && f.changes == changes { // After a newer change, a later refresh is on its way.
				f.current = stored
			}
		}
	})
}

// read returns the stored progress. With an error, it returns a usable stand-in.
func (f *ProgressFile) read() (Progress, error) {
	data, failure := f.store.Read(progressFileName)
	p, err := f.parse(data)
	switch {
	case failure != nil && !errors.Is(failure, fs.ErrNotExist):
		f.store.Fail(failure)
		return p, failure
	case err != nil && !errors.Is(err, errNewer) && f.store.SetAside(progressFileName, data):
		return p, nil
	}
	return p, err
}

// parse decodes the file's data, which is empty if there is no file, and adds the legacy puzzle results.
func (f *ProgressFile) parse(data []byte) (p Progress, err error) {
	p = newProgress()
	if len(data) > 0 {
		p, err = decodeProgress(data)
	}
	for id, attempt := range f.legacy {
		if _, known := p.Puzzles[id]; !known {
			solved := attempt == settings.Solved
			p.Puzzles[id] = PuzzleRecord{AtOneGo: solved, Solved: solved, Again: !solved}
		}
	}
	return p, err
}

// decodeProgress returns usable progress even with an error.
func decodeProgress(data []byte) (Progress, error) {
	var stored Progress
	err := json.Unmarshal([]byte(record.Text(string(data))), &stored)
	p := newProgress()
	switch {
	case stored.Version > progressVersion:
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
