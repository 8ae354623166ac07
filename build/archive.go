package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// tree is the files of a package, by their paths. An archive has the files in sorted order and with one timestamp, so
// that builds are reproducible.
type tree map[string]file

type file struct {
	data []byte
	mode fs.FileMode
}

func plain(data []byte) file   { return file{data, 0o644} }
func program(data []byte) file { return file{data, 0o755} }

func (t tree) names() []string { return slices.Sorted(maps.Keys(t)) }

// with returns a copy of the tree, with another tree added in the given folder.
func (t tree) with(folder string, other tree) tree {
	both := maps.Clone(t)
	for name, f := range other {
		both[path.Join(folder, name)] = f
	}
	return both
}

func (t tree) write(dir string) error {
	for name, f := range t {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, f.data, f.mode); err != nil {
			return err
		}
	}
	return nil
}

func (t tree) zip(date time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range t.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(t[name].mode)
		member, err := archive.CreateHeader(header)
		if err == nil {
			_, err = member.Write(t[name].data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func (t tree) tarGz(date time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, name := range t.names() {
		err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(t[name].data)), Mode: int64(t[name].mode), ModTime: date})
		if err == nil {
			_, err = archive.Write(t[name].data)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return gzipped(out.Bytes())
}

func gzipped(data []byte) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, err := packer.Write(data)
	err = errors.Join(err, packer.Close())
	return out.Bytes(), err
}
