//go:build !js

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"merels/game/internal/ui/paint"
)

// webKit is the game's page in Safari's engine, driven over WebDriver.
type webKit struct {
	document
	session string // its address
}

type object = map[string]any

// command sends a command to WebDriver.
func command[T any](method, url string, arguments object) (value T, err error) {
	var body bytes.Buffer
	if arguments != nil {
		if err := json.NewEncoder(&body).Encode(arguments); err != nil {
			return value, err
		}
	}
	request, err := http.NewRequest(method, url, &body)
	if err != nil {
		return value, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return value, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		return value, fmt.Errorf("%s: %s %s", url, response.Status, answer.Value)
	}
	return value, json.Unmarshal(answer.Value, &value)
}

// startWebDriver starts WebDriver, and returns its address.
func startWebDriver(t *testing.T) string {
	program, home := need(t, "WebKitWebDriver"), t.TempDir()
	display := startDisplay(t)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || free.Close() != nil {
		t.Fatal(err)
	}
	address := free.Addr().(*net.TCPAddr)
	driver := exec.Command(program, "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	driver.Env = append(os.Environ(), "DISPLAY="+display, "GDK_BACKEND=x11", "LANGUAGE=en", "NO_AT_BRIDGE=1",
		"XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+home)
	start(t, driver)
	url := "http://" + address.String()
	eventually(t, "WebDriver", func() bool {
		_, err := command[any](http.MethodGet, url+"/status", nil)
		return err == nil
	})
	return url
}

// openWebKit starts a browser with empty storage.
func openWebKit(t *testing.T, driver, url string) *webKit {
	opened, err := command[struct{ SessionID string }](http.MethodPost, driver+"/session", object{"capabilities": object{}})
	if err != nil {
		t.Fatal(err)
	}
	w := &webKit{session: driver + "/session/" + opened.SessionID}
	t.Cleanup(func() { _, _ = command[any](http.MethodDelete, w.session, nil) })
	w.document = document{t, func(script string) (string, error) {
		return command[string](http.MethodPost, w.session+"/execute/sync", object{"script": "return " + script, "args": []any{}})
	}}
	w.do("url", object{"url": url})
	w.ready()
	return w
}

func (w *webKit) do(what string, arguments object) {
	w.t.Helper()
	if _, err := command[any](http.MethodPost, w.session+"/"+what, arguments); err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) size() (size paint.Vec) {
	if _, err := fmt.Sscan(w.evaluate(`innerWidth + " " + innerHeight`), &size.X, &size.Y); err != nil {
		w.t.Fatal(err)
	}
	return size
}

// WebDriver's codes for keys.
const (
	enterKey   = "\ue007"
	controlKey = "\ue009"
)

func (w *webKit) keyboard(actions ...object) {
	w.t.Helper()
	w.do("actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func down(key string) object { return object{"type": "keyDown", "value": key} }
func up(key string) object   { return object{"type": "keyUp", "value": key} }

func (w *webKit) press(keys string) {
	w.t.Helper()
	for _, key := range keys {
		w.keyboard(down(string(key)), up(string(key)))
	}
}

func (w *webKit) mouse(at paint.Vec, changes ...string) {
	w.t.Helper()
	actions := []object{{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0}}
	for _, change := range changes {
		actions = append(actions, object{"type": change, "button": 0})
	}
	w.do("actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

func (w *webKit) click(at paint.Vec) { w.mouse(at, "pointerDown", "pointerUp") }

func (w *webKit) drag(from, to paint.Vec, held func()) {
	w.mouse(from, "pointerDown")
	held()
	w.mouse(to, "pointerUp")
}

func (w *webKit) look() image.Image {
	data, err := command[[]byte](http.MethodGet, w.session+"/screenshot", nil)
	if err != nil {
		w.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		w.t.Fatal(err)
	}
	return picture
}

func testWebKit(t *testing.T, url string) {
	driver := startWebDriver(t)

	t.Run("a game by mouse, across a reload", func(t *testing.T) {
		w := openWebKit(t, driver, url)
		p := player{t: t, remote: w}
		p.sit(w.size())
		p.play(4)
		before := w.saved()
		w.do("refresh", object{})
		w.ready()
		p.seesTheGame()
		if !sameButForTagOrder(w.saved(), before) {
			t.Fatalf("the reload changed\n%s\nto\n%s", before, w.saved())
		}
		p.play(1)
	})

	t.Run("a game is imported, reviewed, copied and pasted", func(t *testing.T) {
		w := openWebKit(t, driver, url)
		w.drop(shortGame)
		w.says("news", "Zoë wins")
		w.press("v")
		w.says("news", "got three in a row first")
		w.press("s" + enterKey)
		w.says("news", "Copied")

		pasteBack := func(how string, paste func()) {
			w.paste(blueName)
			eventually(t, "another game", func() bool { return !strings.Contains(w.saved(), "Zoë") })
			seesBlue(t, w)
			paste()
			eventually(t, "the copied game, by "+how, func() bool { return strings.Contains(w.saved(), "Zoë") })
		}
		pasteBack("Ctrl+V", func() { w.keyboard(down(controlKey), down("v"), up("v"), up(controlKey)) })
		pasteBack("the button", func() {
			w.press("o")
			w.click(place(t, w.size(), "o", "Paste a game"))
		})
		testEmptyPaste(w.document)
	})
}
