//go:build !js

package e2e

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// host serves the web app from a subfolder, and can hold the engine back, drop every request, have a new edition,
// or give way to another program.
type host struct {
	http.Handler
	server        *httptest.Server
	url           string
	engineMayCome chan struct{}
	letEngineCome func()
	down          atomic.Bool
	other         atomic.Pointer[http.HandlerFunc] // answers in the place of Merels
	changed       atomic.Pointer[map[string]string]
}

func startHost(t *testing.T, dir string) *host {
	h := &host{Handler: http.StripPrefix("/games/mill", http.FileServer(http.Dir(dir))), engineMayCome: make(chan struct{})}
	h.letEngineCome = sync.OnceFunc(func() { close(h.engineMayCome) })
	h.server = httptest.NewServer(h)
	t.Cleanup(h.server.Close)
	t.Cleanup(h.letEngineCome) // the server waits for its requests
	h.url = h.server.URL + "/games/mill/"
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := filepath.Base(r.URL.Path)
	if name == "engine.wasm" {
		<-h.engineMayCome
	}
	if h.down.Load() {
		panic(http.ErrAbortHandler)
	} else if other := h.other.Load(); other != nil {
		other.ServeHTTP(w, r)
		return
	} else if changed := h.changed.Load(); changed != nil && (*changed)[name] != "" {
		w.Header().Set("Content-Type", mime.TypeByExtension(filepath.Ext(name)))
		_, _ = w.Write([]byte((*changed)[name]))
		return
	}
	h.Handler.ServeHTTP(w, r)
}

// nextEdition is the app with one more line of script.
func nextEdition(t *testing.T, dir string) *map[string]string {
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	edition := regexp.MustCompile(`edition=(\w+)`).FindStringSubmatch(read("index.html"))[1]
	script, page := read("page.js")+`window.edition = "next";`, strings.ReplaceAll(read("index.html"), edition, "next")
	worker := strings.NewReplacer(edition, "next", hash(read("page.js")), hash(script), hash(read("index.html")), hash(page)).Replace(read("service-worker.js"))
	return &map[string]string{"page.js": script, "index.html": page, "service-worker.js": worker}
}

func testOffline(browser context.Context, t *testing.T, dir string) {
	h := startHost(t, dir)
	b := openTab(browser, t, h.url, "")
	b.ready()
	b.do(chromedp.KeyEvent("d6\r"))
	eventually(t, "a move before the engine has come", func() bool { return strings.Contains(b.saved(), "1. d6") })
	h.letEngineCome()
	eventually(t, "its answer", func() bool { return strings.Contains(b.saved(), "1. d6 ") && !strings.Contains(b.saved(), "d6 *") })
	b.holds("the service worker", `navigator.serviceWorker.controller !== null`)

	h.down.Store(true)
	b.do(chromedp.Reload())
	b.ready()
	b.do(chromedp.KeyEvent("hh"))
	b.says("news", "This ")
	b.do(chromedp.KeyEvent("z"))
	b.says("news", "Puzzles.")
	b.do(chromedp.KeyEvent(kb.Escape))
	free := "a1"
	if strings.Contains(b.saved(), " a1") {
		free = "g7"
	}
	b.do(chromedp.KeyEvent(free + "\r"))
	eventually(t, "an answer with no network", func() bool { return regexp.MustCompile(`2\. ` + free + ` [a-g]`).MatchString(b.saved()) })
	game := b.saved()

	h.changed.Store(nextEdition(t, dir))
	h.down.Store(false)
	b.holds("the next edition to arrive", `navigator.serviceWorker.getRegistration().then((r) => r.update()).then((r) => r.waiting !== null)`)
	h.down.Store(true)
	if strings.Contains(b.evaluate(`fetch(merelsOffline.address("page.js")).then((r) => r.text())`), `"next"`) {
		t.Error("an open page is given a file of the next edition")
	}
	b.do(chromedp.Reload())
	b.ready()
	if got := b.evaluate("String(window.edition)"); got != "next" {
		t.Errorf("after a reload the edition is %s", got)
	}
	b.holds("the old edition to go", `caches.keys().then((names) => names.filter((name) => name.startsWith("merels ")).map((name) => name.split(" ").pop()).join() === "next")`)
	b.says("news", "placed a man")
	if b.saved() != game {
		t.Errorf("the game was\n%s\nand is\n%s", game, b.saved())
	}
}

func testPortTaken(browser context.Context, t *testing.T, dir string) {
	h := startHost(t, dir)
	h.letEngineCome()
	answerWith := func(other http.HandlerFunc) { h.other.Store(&other) }
	b := openTab(browser, t, h.url+"#merels=1&white=Ann&black=Bob&moves=a1", "")
	b.says("news", "Ann placed a man on a1")
	b.holds("the service worker", `navigator.serviceWorker.controller !== null`)
	staysMerels := func(when string) {
		t.Helper()
		b.do(chromedp.Reload())
		if title := b.evaluate("document.title"); title != "Merels" {
			t.Fatalf("%s, the page is %q", when, title)
		}
	}

	answerWith(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "Bad Gateway", http.StatusBadGateway) })
	staysMerels("behind a proxy whose server is down")
	if status := b.evaluate(`fetch("healthz").then((r) => String(r.status))`); status != "502" {
		t.Errorf("healthz has the status %s", status)
	}
	answerWith(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	staysMerels("on a network that never answers")
	h.server.CloseClientConnections()

	for name, status := range map[string]int{"a page": http.StatusOK, "an error": http.StatusNotFound} {
		answerWith(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/page.js") { // Merels has a script of this name too.
				_, _ = io.WriteString(w, `document.title = "Another program"`)
				return
			}
			w.WriteHeader(status)
			_, _ = io.WriteString(w, `<!DOCTYPE html><script src="page.js"></script>`)
		})
		b.do(chromedp.Reload())
		if title := b.evaluate("document.title"); title != "Another program" {
			t.Fatalf("when another program answers with %s, the page is %q", name, title)
		}
		b.holds("the worker to step aside", `navigator.serviceWorker.getRegistration().then((r) => r === undefined)`)

		h.other.Store(nil)
		b.do(chromedp.Navigate(h.url))
		b.says("news", "Ann placed a man on a1")
		b.holds("the worker to return", `navigator.serviceWorker.getRegistration().then((r) => r?.active?.state === "activated")`)
	}
	h.down.Store(true)
	staysMerels("with no network")
	b.says("news", "Ann placed a man on a1")
}
