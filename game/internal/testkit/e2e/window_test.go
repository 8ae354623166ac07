//go:build !js

package e2e

import (
	"bufio"
	"cmp"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"merels/game/internal/ui/paint"
)

// window is the program on an X server of its own.
type window struct {
	t      *testing.T
	x      *xgb.Conn
	root   xproto.Window
	origin image.Point
	data   string
}

const windowWidth, windowHeight = 1280, 800

func start(t *testing.T, command *exec.Cmd) {
	// Its children inherit this pipe, so Wait outlasts them too, and none writes into a folder that is being deleted.
	command.Stderr, command.WaitDelay = io.MultiWriter(cmp.Or(command.Stderr, io.Discard)), 20*time.Second
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // a background job ignores an interrupt
		_ = command.Wait()
	})
}

// startDisplay returns the name of a new X server.
func startDisplay(t *testing.T) string {
	server := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset")
	says, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(says).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

// openWindow starts the program on a game. If the game is "", the program opens a new game, or whatever its arguments name.
func openWindow(t *testing.T, current string, args ...string) *window {
	w, display := &window{t: t, data: t.TempDir()}, startDisplay(t)
	xgb.Logger.SetOutput(io.Discard)
	var err error
	w.x, err = xgb.NewConnDisplay(display)
	w.check(err)
	t.Cleanup(w.x.Close)
	w.check(xtest.Init(w.x))
	w.root = xproto.Setup(w.x).DefaultScreen(w.x).Root

	game := exec.Command(buildProgram(t), args...)
	game.Env, game.Stderr = append(os.Environ(), "DISPLAY="+display, "MERELS_DATA="+w.data, "XDG_CACHE_HOME="+t.TempDir()), os.Stderr
	if current != "" {
		file := filepath.Join(t.TempDir(), "game.pgn")
		w.check(os.WriteFile(file, []byte(current), 0o644))
		game.Args = append(game.Args, file)
	}
	start(t, game)
	eventually(t, "a window titled Merels", func() bool { return w.saved() != "" && w.find() })
	return w
}

func (w *window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) find() bool {
	tree, err := xproto.QueryTree(w.x, w.root).Reply()
	w.check(err)
	for _, child := range tree.Children {
		title, _ := xproto.GetProperty(w.x, false, child, xproto.AtomWmName, xproto.AtomAny, 0, 64).Reply()
		place, _ := xproto.GetGeometry(w.x, xproto.Drawable(child)).Reply()
		if title != nil && place != nil && string(title.Value) == "Merels" && place.Width == windowWidth {
			w.origin = image.Pt(int(place.X), int(place.Y))
			return true
		}
	}
	return false
}

func (w *window) mouse(at paint.Vec, events ...byte) {
	w.check(xtest.FakeInputChecked(w.x, xproto.MotionNotify, 0, 0, w.root, int16(w.origin.X)+int16(at.X), int16(w.origin.Y)+int16(at.Y), 0).Check())
	for _, event := range events {
		w.check(xtest.FakeInputChecked(w.x, event, xproto.ButtonIndex1, 0, w.root, 0, 0, 0).Check())
	}
}

func (w *window) click(at paint.Vec) { w.mouse(at, xproto.ButtonPress, xproto.ButtonRelease) }

func (w *window) drag(from, to paint.Vec, held func()) {
	w.mouse(from, xproto.ButtonPress)
	held()
	w.mouse(from.Toward(to, 0.5))
	time.Sleep(30 * time.Millisecond)
	w.mouse(to, xproto.ButtonRelease)
}

func (w *window) look() image.Image {
	shot, err := xproto.GetImage(w.x, xproto.ImageFormatZPixmap, xproto.Drawable(w.root),
		int16(w.origin.X), int16(w.origin.Y), windowWidth, windowHeight, ^uint32(0)).Reply()
	w.check(err)
	for i := 0; i < len(shot.Data); i += 4 {
		shot.Data[i], shot.Data[i+2], shot.Data[i+3] = shot.Data[i+2], shot.Data[i], 0xff
	}
	return &image.NRGBA{Pix: shot.Data, Stride: 4 * windowWidth, Rect: image.Rect(0, 0, windowWidth, windowHeight)}
}

func (w *window) files(pattern string) (texts []string) {
	names, err := filepath.Glob(filepath.Join(w.data, pattern))
	w.check(err)
	for _, name := range names {
		if text, err := os.ReadFile(name); err == nil { // a save may just have replaced it
			texts = append(texts, string(text))
		}
	}
	return texts
}

func (w *window) saved() string   { return strings.Join(w.files("current.pgn"), "") }
func (w *window) games() []string { return w.files("games/*.pgn") }

func TestAWholeGameInTheWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "")
	p := player{t: t, remote: w}
	p.sit(paint.XY(windowWidth, windowHeight))
	p.seesTheGame()
	p.play(1000)
	p.seesTheMedal(func() { w.pressKey(escapeCode) })
	p.seesTheGame()
	p.findsTheGameKept()
}

// The codes of keys in Xvfb's map.
const escapeCode, enterCode = 9, 36

// pressKey presses a key with the pointer in a corner of the window, because X sends the keys to where the pointer is.
func (w *window) pressKey(key byte) {
	w.mouse(paint.XY(2, 2))
	w.check(xtest.FakeInputChecked(w.x, xproto.KeyPress, key, 0, w.root, 0, 0, 0).Check())
	time.Sleep(100 * time.Millisecond)
	w.check(xtest.FakeInputChecked(w.x, xproto.KeyRelease, key, 0, w.root, 0, 0, 0).Check())
	time.Sleep(time.Second)
}
