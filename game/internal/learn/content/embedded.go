//go:build !js

package content

import (
	"embed"
	"io/fs"
	"sync"

	"merels/game/internal/platform/queue"
)

//go:embed files
var files embed.FS

// BuiltIn returns the content that is embedded in the program.
var BuiltIn = sync.OnceValues(func() (*Content, error) {
	return decode(func(name string) ([]byte, error) { return files.ReadFile("files/" + name) })
})

// NewSource returns a source that gives the embedded content at once.
func NewSource(*queue.Inbox) Source {
	return func(done func(*Content, error)) { done(BuiltIn()) }
}

// Files returns the embedded files.
func Files() fs.FS {
	folder, _ := fs.Sub(files, "files") // The name is valid.
	return folder
}
