//go:build !js

package data

import (
	"context"
	"embed"
	"io"
	"io/fs"
	"time"
)

//go:embed files
var files embed.FS

// Open returns a file, or nil if it is not there.
func Open(name File) *io.SectionReader {
	file, err := files.Open("files/" + string(name))
	if err != nil {
		return nil
	}
	info, _ := file.Stat() // an embedded file has no cause to fail
	return io.NewSectionReader(file.(io.ReaderAt), 0, info.Size())
}

// Await has nothing to wait for.
func Await(context.Context, time.Duration, File) {}

// Files returns them by their names.
func Files() fs.FS {
	folder, _ := fs.Sub(files, "files") // the name is valid
	return folder
}
