//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/platform/queue"
	"merels/game/internal/ui/input"
)

// exchange handles the clipboard, dropped files and downloads. On Linux the clipboard is reached through another program,
// so the work runs in the background.
type exchange struct {
	jobs    queue.Queue
	arrived chan []input.Event
}

func (x *exchange) arrive(fetch func() []input.Event) {
	x.jobs.Add(func() {
		x.arrived <- fetch()
		wake()
	})
}

func (x *exchange) imports() []input.Event {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		entries, _ := fs.ReadDir(dropped, ".")   // a drop that is not files is ignored
		x.arrive(func() (events []input.Event) { // the files arrive together, so that they are one import
			for _, entry := range entries {
				events = append(events, readDropped(dropped, entry.Name()))
			}
			return events
		})
	}
	select {
	case events := <-x.arrived:
		return events
	default:
		return nil
	}
}

func readDropped(files fs.FS, name string) input.Event {
	file, err := files.Open(name)
	if err != nil {
		return input.Event{Kind: input.Import, Name: name, Err: err}
	}
	data, err := io.ReadAll(io.LimitReader(file, input.MaxImportBytes))
	return input.Event{Kind: input.Import, Name: name, Text: string(data), Err: errors.Join(err, file.Close())}
}

// Paste asks for the clipboard's text, which comes as an event.
func (x *exchange) Paste() {
	x.arrive(func() []input.Event {
		text, err := readClipboard(runtime.GOOS)
		return []input.Event{{Kind: input.Import, Text: text, Err: err}}
	})
}

// Copy puts a text on the clipboard, and tells done whether that worked.
func (x *exchange) Copy(text string, done func(error)) {
	x.jobs.Add(func() { done(writeClipboard(runtime.GOOS, text)) })
}

// FilePicker returns nil, because Ebitengine has no file dialog. The player drops a file on the window instead.
func (*exchange) FilePicker() func() { return nil }

// Address returns "": a desktop's game has no page to link to.
func (*exchange) Address() string { return "" }

// Save writes a file to the user's downloads folder, under a name that is not yet taken, and returns its path.
func (*exchange) Save(name string, data []byte) (string, error) {
	if err := os.MkdirAll(xdg.UserDirs.Download, 0o755); err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	for copies, free := 2, name; ; copies++ {
		file, err := os.OpenFile(filepath.Join(xdg.UserDirs.Download, free), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), copies, extension)
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
		if err != nil {
			return "", errors.Join(err, os.Remove(file.Name()))
		}
		return file.Name(), nil
	}
}
