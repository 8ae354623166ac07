package settings

import (
	"encoding/json"
	"errors"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"merels/game/internal/store"
)

const fileName = "settings.json"

var errNewer = errors.New("the settings are those of a newer version")

// File is one window's settings, and their copy in the store.
type File struct {
	store   *store.Store
	current Settings
	changed func(before Settings)
}

// Open reads the stored settings, or takes the defaults. It calls changed after each change.
func Open(s *store.Store, changed func(before Settings)) *File {
	current, err := read(s)
	if errors.Is(err, errNewer) {
		s.Warn(store.Warning{Kind: store.Newer, File: fileName})
	}
	return &File{store: s, current: current, changed: changed}
}

// Current returns the settings, to be read and not changed.
func (f *File) Current() Settings { return f.current }

// Change edits the settings here, and later the stored ones as they are by then, which keeps another window's
// changes. As edit runs twice, it must set values and not toggle them.
func (f *File) Change(edit func(*Settings)) {
	before := f.current
	edit(&f.current)
	f.store.Do(func() {
		stored, err := read(f.store)
		if err != nil {
			return
		}
		edit(&stored)
		data, err := json.MarshalIndent(stored, "", "  ")
		if err != nil {
			f.store.Fail(err)
			return
		}
		f.store.Put(fileName, append(data, '\n'))
	})
	f.changed(before)
}

// read returns settings that can be used, and an error if the file must not be written.
func read(s *store.Store) (Settings, error) {
	data, err := s.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	if err != nil {
		s.Fail(err)
		return Defaults(), err
	}
	stored := Defaults()
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}
	stored.clamp()
	switch {
	case stored.Version > version:
		return stored, errNewer
	case err == nil:
		return stored, nil
	}
	if moved := s.SetAside(fileName, data); moved {
		return Defaults(), nil
	}
	return Defaults(), err
}
