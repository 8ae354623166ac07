//go:build !js

package ai

import (
	"io/fs"

	"merels/ai/internal/data"
)

// Files returns the built-in data, for a server to hand to the engine in a browser. Their names and forms may change.
func Files() fs.FS { return data.Files() }
