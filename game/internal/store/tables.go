package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// OldTables returns the folders where earlier versions put tables, if those differ from the folder for new tables.
// There are none if the user has named the data folder.
func OldTables(dataDir string) []string {
	if dataDir != "" {
		return nil
	}
	return tableFolders(runtime.GOOS)[1:]
}

// tableFolders returns the usual folder for new tables, and then any old folders. On Windows the configuration folder
// may be copied to a server at each sign-out, so it is no place for gigabytes.
func tableFolders(system string) []string {
	config, _ := os.UserConfigDir() // NewFolder reports this error
	folders := []string{filepath.Join(config, "merels", "tables")}
	if local := os.Getenv("LocalAppData"); system == "windows" && local != "" {
		return append([]string{filepath.Join(local, "merels", "tables")}, folders...)
	}
	return folders
}
