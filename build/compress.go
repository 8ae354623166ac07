package main

import (
	"bytes"
	"errors"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

// largeFiles are the files of the web app that take a server seconds to compress.
var largeFiles = []string{"merels.wasm", "engine.wasm"}

// precompress puts a Brotli and a gzip copy beside each large file, under the names that web servers look for.
func precompress(page tree) error {
	var jobs errgroup.Group
	copies := make([][2][]byte, len(largeFiles))
	for i, name := range largeFiles {
		for j, compress := range []func([]byte) ([]byte, error){brotlied, gzipped} {
			jobs.Go(func() (err error) {
				copies[i][j], err = compress(page[name].data)
				return err
			})
		}
	}
	err := jobs.Wait()
	for i, name := range largeFiles {
		page[name+".br"], page[name+".gz"] = plain(copies[i][0]), plain(copies[i][1])
	}
	return err
}

func brotlied(data []byte) ([]byte, error) {
	// The highest quality, 11, takes three times as long.
	const quality, largestWindow = 10, 24
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: largestWindow})
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
