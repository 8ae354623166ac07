//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestOnlyWindowsKeepsNewTablesApart(t *testing.T) {
	t.Setenv("LocalAppData", "local")
	local, roaming := filepath.Join("local", "merels", "tables"), NewFolder("").path("tables")
	for system, want := range map[string][]string{"windows": {local, roaming}, "linux": {roaming}, "darwin": {roaming}} {
		if got := tableFolders(system); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", system, got, want)
		}
	}
	if dir, _ := NewFolder("mine").Tables(); dir != filepath.Join("mine", "tables") || OldTables("mine") != nil {
		t.Errorf("a named folder has its tables in %s and %q", dir, OldTables("mine"))
	}
}

func TestAWriteThatWasCutShortIsSweptUpAfterAnHour(t *testing.T) {
	f := NewFolder(t.TempDir())
	for age, swept := range map[time.Duration]bool{59 * time.Minute: false, 61 * time.Minute: true} {
		name, written := tempPrefix+"1", time.Now().Add(-age)
		if err := errors.Join(f.Write(name, nil), os.Chtimes(f.path(name), written, written)); err != nil {
			t.Fatal(err)
		}
		names, _ := f.List("")
		if _, err := f.Read(name); names != nil || errors.Is(err, fs.ErrNotExist) != swept {
			t.Errorf("after %v it lists %q, and reading gives %v", age, names, err)
		}
	}
}
