//go:build !js

package settings_test

import (
	"reflect"
	"testing"

	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/teststore"
)

func open(w *teststore.Window) *settings.File {
	return settings.Open(w.Store, func(settings.Settings) {})
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	first, second := teststore.Open(t, dir), teststore.Open(t, dir)
	one, other := open(first), open(second)
	one.Change(func(s *settings.Settings) { s.Volume = 5 })
	first.Sync()
	other.Change(func(s *settings.Settings) { s.Taunts = true })
	second.Sync()
	if got := open(first).Current(); !got.Taunts || got.Volume != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for _, c := range []struct {
		text string
		kind store.WarningKind
		want map[string]string
	}{
		{`{"volume": 1`, store.Damaged, map[string]string{"settings.json": `"muted": true`, "settings.json.damaged-": `"volume": 1`}},
		{`{"version": 2, "volume": "loud"}`, store.Newer, map[string]string{"settings.json": "loud"}},
	} {
		dir := t.TempDir()
		teststore.Write(t, dir, "settings.json", c.text)
		w := teststore.Open(t, dir)
		open(w).Change(func(s *settings.Settings) { s.Muted = true })
		w.Sync()
		teststore.Holds(t, dir, c.want)
		if told := w.Warnings(); len(told) != 1 || told[0].Kind != c.kind {
			t.Errorf("told %+v", told)
		}
	}
}

func TestSettingsAsPeopleEditThem(t *testing.T) {
	dir := t.TempDir()
	teststore.Write(t, dir, "settings.json", "\ufeff{\r\n\"Volume\": 900, \"material\": \"gold\", \"newGame\": {\"levels\": [0, 3]}}\r\n")
	want := settings.Defaults()
	want.Volume, want.NewGame.Levels[1] = 100, 3
	if got := open(teststore.Open(t, dir)).Current(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
