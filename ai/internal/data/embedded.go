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
	info, _ := file.Stat() // Stat cannot fail on an embedded file.
	return io.NewSectionReader(file.(io.ReaderAt), 0, info.Size())
}

// Await returns at once, because the files are embedded.
func Await(context.Context, time.Duration, File) {}

// Files returns all the data files.
func Files() fs.FS {
	folder, _ := fs.Sub(files, "files") // the name is valid
	return folder
}
