package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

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
		write(f.store, stored)
	})
	f.changed(before)
}

func write(s *store.Store, settings Settings) {
	data, err := json.MarshalIndent(settings, "", "  ")
	if err != nil {
		s.Fail(err)
		return
	}
	s.Put(fileName, append(data, '\n'))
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
	stored, err := decode(data)
	switch {
	case err != nil:
		if moved := s.SetAside(fileName, data); !moved {
			return stored.Settings, err
		}
	case stored.Version > version:
		return stored.Settings, errNewer
	case stored.unusable != nil || stored.loose:
		original, err := s.KeepOriginal(fileName, data)
		if err != nil {
			return stored.Settings, err
		}
		write(s, stored.Settings)
		if stored.unusable != nil {
			s.Warn(store.Warning{Kind: store.Repaired, File: fileName, SetAside: original, Values: shortList(stored.unusable)})
		}
	}
	return stored.Settings, nil
}

// shortList keeps a notice short, whatever the file holds.
func shortList(names []string) string {
	const most = 5
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, fmt.Sprintf("%.40s", name))
	}
	if len(names) > most {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}
