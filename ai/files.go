//go:build !js

package ai

import (
	"io/fs"

	"merels/ai/internal/data"
)

// Files returns the built-in data files, so that a server can hand them to the engine in a browser. Their names and
// formats may change.
func Files() fs.FS { return data.Files() }
