package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/klauspost/compress/zstd"

	"merels/ai/internal/exact"
)

// tablesFlag is the flag of every command that reads the tablebase.
type tablesFlag struct {
	Tables string `help:"The folder into which the whole standard game was solved." required:"" type:"existingdir"`
}

type packCommand struct {
	tablesFlag `embed:""`

	Out string `default:"ai/internal/exact/standard.zip"`
}

const standardFolder = "24_9_on_last-resort_one_free_off_first_two-men"

func (c packCommand) Run() error {
	files := os.DirFS(c.Tables)
	names, err := fs.Glob(files, standardFolder+"/*.wdl")
	if err != nil || len(names) == 0 {
		return fmt.Errorf("%s has no tables in %s", c.Tables, standardFolder)
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	archive.RegisterCompressor(zstd.ZipMethodWinZip, zstd.ZipCompressor(zstd.WithEncoderLevel(zstd.SpeedBestCompression)))
	for _, name := range names {
		var movers, moverHand, opponents, opponentHand int
		if _, err := fmt.Sscanf(path.Base(name), "%d+%d-%d+%d", &movers, &moverHand, &opponents, &opponentHand); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if exact.Holds(movers, opponents, moverHand+opponentHand) {
			if err := add(archive, files, name); err != nil {
				return err
			}
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(c.Out, file.Bytes(), 0o644)
}

func add(archive *zip.Writer, files fs.FS, name string) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zstd.ZipMethodWinZip})
	if err == nil {
		_, err = member.Write(data)
	}
	return err
}
