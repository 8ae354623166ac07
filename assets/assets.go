// Package assets holds the fonts, icon, shaders and message catalogues that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed fonts shaders messages icon.png
var files embed.FS

// Files returns the built-in files. Their names and contents are the game's own business, and may change.
func Files() fs.FS { return files }
