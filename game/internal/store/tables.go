package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// OldTables returns where earlier versions put tables, if that is not where new ones go. A data folder that the
// user has named holds all of its own.
func OldTables(dataDir string) []string {
	if dataDir != "" {
		return nil
	}
	return tableFolders(runtime.GOOS)[1:]
}

// tableFolders returns the usual folder for new tables, and then any old ones. On Windows the configuration folder
// is copied to a server at each sign-out, which is no place for gigabytes.
func tableFolders(system string) []string {
	config, _ := os.UserConfigDir() // NewFolder tells if there is none
	folders := []string{filepath.Join(config, "merels", "tables")}
	if local := os.Getenv("LocalAppData"); system == "windows" && local != "" {
		return append([]string{filepath.Join(local, "merels", "tables")}, folders...)
	}
	return folders
}
