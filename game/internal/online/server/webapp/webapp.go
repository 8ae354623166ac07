//go:build !js

// Package webapp serves the game's web page, from a folder or from the program itself.
package webapp

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed" // for the archive
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"merels/ai"
	"merels/game/internal/learn/content"
)

// archive is empty in a checkout. The command that builds the packages replaces it with the web app, leaving out the data
// files that the program embeds anyway.
//
//go:embed app.zip
var archive []byte

// App is an [http.Handler] for the web app's files.
type App struct {
	files map[string]func() (*packed, error)
	data  []fs.FS
}

// packed is a compressed file with its ETag. Only the large files, which the build has compressed, come in Brotli too.
type packed struct {
	gzipped, brotli []byte
	tag             string
}

// Open serves the web app in dir, or the built-in app if dir is "". solved names the tables that the page may ask the server about.
func Open(dir string, solved []string) (*App, error) {
	a := &App{files: map[string]func() (*packed, error){}, data: []fs.FS{ai.Files(), content.Files()}}
	if dir == "" && len(archive) == 0 {
		return a, nil
	}
	files, err := open(dir)
	if err == nil {
		err = a.add(files, solved)
	}
	if err != nil {
		return nil, fmt.Errorf("there is no web app in %s: %w", dir, err)
	}
	return a, nil
}

func open(dir string) (fs.FS, error) {
	if dir != "" {
		return os.DirFS(dir), nil
	}
	return zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
}

func (a *App) add(files fs.FS, solved []string) error {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return err
	}
	changed, err := announce(files, solved)
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.TrimSuffix(entry.Name(), ".gz"), ".br")
		if entry.Type().IsRegular() && !strings.HasPrefix(name, ".") {
			a.files[name] = sync.OnceValues(func() (*packed, error) {
				if data, found := changed[name]; found {
					return pack(data), nil
				}
				return load(files, name)
			})
		}
	}
	if folder, failure := fs.Sub(files, "data"); failure == nil {
		a.data = append([]fs.FS{folder}, a.data...)
	}
	return err
}

// announce writes into the page that it has a server, and which tables the server has, so that the page need not ask.
// It returns the changed page, and the service worker with the page's new hash.
func announce(files fs.FS, solved []string) (map[string][]byte, error) {
	const index, worker, mark = "index.html", "service-worker.js", `name="merels-server" content="`
	page, err := fs.ReadFile(files, index)
	if err != nil {
		return nil, err
	}
	script, err := fs.ReadFile(files, worker)
	served := bytes.Replace(page, []byte(mark), []byte(mark+html.EscapeString(strings.Join(append([]string{"live"}, solved...), " "))), 1)
	return map[string][]byte{index: served, worker: bytes.Replace(script, []byte(hash(page)), []byte(hash(served)), 1)}, err
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.StdEncoding.EncodeToString(sum[:])
}

// load reads a file's compressed copies, or compresses the file if it has none.
func load(files fs.FS, name string) (*packed, error) {
	gzipped, err := fs.ReadFile(files, name+".gz")
	if err != nil {
		data, err := fs.ReadFile(files, name)
		return pack(data), err
	}
	brotli, _ := fs.ReadFile(files, name+".br") // Without this copy, every browser gets the gzipped copy.
	return &packed{gzipped: gzipped, brotli: brotli, tag: `W/"` + hash(gzipped) + `"`}, nil
}

func pack(data []byte) *packed {
	var gzipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // neither the level nor a buffer can fail
	_, _ = w.Write(data)
	_ = w.Close()
	return &packed{gzipped: gzipped.Bytes(), tag: `W/"` + hash(data) + `"`}
}

// Present reports whether there is a page to serve.
func (a *App) Present() bool { return len(a.files) > 0 }

const missing = `This Merels server carries no web app. Paste the link into the desktop program, and it will play here.

To the host: the packages carry the web app. In a checkout, "go run ./build serve" builds and serves both.
`

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
	switch file, isData := strings.CutPrefix(name, "data/"); {
	case !a.Present():
		http.Error(w, missing, http.StatusNotFound)
	case isData:
		a.serveData(w, r, file)
	case a.files[name] == nil:
		http.NotFound(w, r)
	default:
		a.serveFile(w, r, name)
	}
}

func (a *App) serveData(w http.ResponseWriter, r *http.Request, name string) {
	for _, files := range a.data {
		if info, err := fs.Stat(files, name); err == nil && !info.IsDir() {
			w.Header().Set("Content-Type", "application/octet-stream")
			http.ServeFileFS(w, r, files, name)
			return
		}
	}
	http.NotFound(w, r)
}

// types has the MIME types that a system's own list may lack or get wrong.
var types = map[string]string{".js": "text/javascript; charset=utf-8", ".webmanifest": "application/manifest+json", ".txt": "text/plain; charset=utf-8"}

func (a *App) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	file, err := a.files[name]()
	if err != nil {
		http.Error(w, "the file cannot be read", http.StatusInternalServerError)
		return
	}
	kind, known := types[path.Ext(name)]
	if !known {
		kind = mime.TypeByExtension(path.Ext(name))
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("ETag", file.tag)
	for _, form := range []struct {
		encoding string
		data     []byte
	}{{"br", file.brotli}, {"gzip", file.gzipped}} {
		if form.data != nil && accepts(r, form.encoding) {
			w.Header().Set("Content-Encoding", form.encoding)
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(form.data))
			return
		}
	}
	plain, err := gzip.NewReader(bytes.NewReader(file.gzipped))
	if err != nil {
		http.Error(w, "the file cannot be read", http.StatusInternalServerError)
		return
	}
	_, _ = io.Copy(w, plain) // This fails only if the client has gone.
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, _ := strings.Cut(strings.TrimSpace(offer), ";"); name == encoding {
			return strings.Trim(weight, " q=0.") != "" || weight == "" // A weight of 0 refuses the encoding.
		}
	}
	return false
}
