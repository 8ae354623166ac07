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

// BuiltIn returns the content that the program carries.
var BuiltIn = sync.OnceValues(func() (*Content, error) {
	return decode(func(name string) ([]byte, error) { return files.ReadFile("files/" + name) })
})

// NewSource returns one that answers at once.
func NewSource(*queue.Inbox) Source {
	return func(done func(*Content, error)) { done(BuiltIn()) }
}

// Files returns them by their names.
func Files() fs.FS {
	folder, _ := fs.Sub(files, "files") // the name is valid
	return folder
}
