//go:build !js

package e2e

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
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
)

// host serves the web app from a subfolder, and can hold the engine back, drop every request, or have a new edition.
type host struct {
	http.Handler
	engineMayCome chan struct{}
	down          atomic.Bool
	changed       atomic.Pointer[map[string]string]
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := filepath.Base(r.URL.Path)
	if name == "engine.wasm" {
		<-h.engineMayCome
	}
	if h.down.Load() {
		panic(http.ErrAbortHandler)
	} else if changed := h.changed.Load(); changed != nil && (*changed)[name] != "" {
		w.Header().Set("Content-Type", "text/javascript")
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
	script := read("page.js") + `window.edition = "next";`
	worker := strings.Replace(read("service-worker.js"), hash(read("page.js")), hash(script), 1)
	return &map[string]string{"page.js": script, "service-worker.js": regexp.MustCompile(`family \+ "\w+"`).ReplaceAllString(worker, `family + "next"`)}
}

func testOffline(browser context.Context, t *testing.T, dir string) {
	h := &host{Handler: http.StripPrefix("/games/mill", http.FileServer(http.Dir(dir))), engineMayCome: make(chan struct{})}
	server := httptest.NewServer(h)
	defer server.Close()
	letEngineCome := sync.OnceFunc(func() { close(h.engineMayCome) })
	defer letEngineCome()
	b := openTab(browser, t, server.URL+"/games/mill/", "")
	// It is asked again and again, because the page may be reloading just then.
	holds := func(what, script string) {
		t.Helper()
		eventually(t, what, func() bool {
			answer, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise))
			return answer
		})
	}
	b.ready()
	b.do(chromedp.KeyEvent("d6\r"))
	eventually(t, "a move before the engine has come", func() bool { return strings.Contains(b.saved(), "1. d6") })
	letEngineCome()
	eventually(t, "its answer", func() bool { return strings.Contains(b.saved(), "1. d6 ") && !strings.Contains(b.saved(), "d6 *") })
	holds("the service worker", `navigator.serviceWorker.controller !== null`)

	h.down.Store(true)
	b.do(chromedp.Reload())
	b.ready()
	b.do(chromedp.KeyEvent("h"))
	b.says("news", "Hint")
	free := "a1"
	if strings.Contains(b.saved(), " a1") {
		free = "g7"
	}
	b.do(chromedp.KeyEvent(free + "\r"))
	eventually(t, "an answer with no network", func() bool { return regexp.MustCompile(`2\. ` + free + ` [a-g]`).MatchString(b.saved()) })
	game := b.saved()

	h.changed.Store(nextEdition(t, dir))
	h.down.Store(false)
	b.evaluate(`navigator.serviceWorker.getRegistration().then((r) => r.update()).then(String)`)
	holds("the next edition to arrive", `navigator.serviceWorker.getRegistration().then((r) => r.waiting !== null)`)
	h.down.Store(true)
	holds("the next edition alone, after a reload", `caches.keys().then((names) => {
		if (!document.getElementById("cover").hidden) return false;
		if (window.edition !== "next" && !window.leaving) window.leaving = setTimeout(() => location.reload());
		return window.edition === "next" && names.length === 1;
	})`)
	if b.says("news", "placed a man"); b.saved() != game {
		t.Errorf("the game was\n%s\nand is\n%s", game, b.saved())
	}
}
