//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"merels/game/internal/ui/paint"
)

// tab is the game's page in Chromium.
type tab struct {
	t     *testing.T
	ctx   context.Context
	touch bool
}

func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need(t, "chromium", "chromium-browser", "google-chrome")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("disable-background-timer-throttling", false)) // a player's hidden tab has slow timers
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// openTab loads the page with empty storage, after a script of the test's.
func openTab(browser context.Context, t *testing.T, url, script string) *tab {
	ctx, stop := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(stop)
	b := &tab{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(800, 500))
	if _, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(url))
	return b
}

// beside opens a tab that shares this one's storage. In the same window, it hides this one.
func (b *tab) beside(url string, newWindow bool) *tab {
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(newWindow))
	b.t.Cleanup(stop)
	other := &tab{t: b.t, ctx: ctx}
	other.do(chromedp.EmulateViewport(800, 500), chromedp.Navigate(url))
	return other
}

func (b *tab) close() {
	b.t.Helper()
	if err := chromedp.Cancel(b.ctx); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) evaluate(script string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

func (b *tab) says(element, text string) {
	b.t.Helper()
	eventually(b.t, text, func() bool {
		return strings.Contains(b.evaluate(`document.getElementById("`+element+`").textContent`), text)
	})
}

// news returns the last few things that a screen reader was told.
func (b *tab) news() string { return b.evaluate(`document.getElementById("news").textContent`) }

// holds waits until a script gives true.
func (b *tab) holds(what, script string) {
	b.t.Helper()
	eventually(b.t, what, func() bool { return b.evaluate("Promise.resolve("+script+").then(String, String)") == "true" })
}

func (b *tab) ready() {
	b.t.Helper()
	b.holds("the board", `document.getElementById("cover").hidden`)
}

func (b *tab) click(at paint.Vec) {
	if b.touch {
		b.do(chromedp.TapXY(at.X, at.Y))
	} else {
		b.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

func (b *tab) finger(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...),
	}); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) drag(from, to paint.Vec, held func()) {
	if b.touch {
		b.finger(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: from.X, Y: from.Y})
		held()
		b.finger(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: to.X, Y: to.Y})
		b.finger(input.DispatchTouchEventTypeTouchEnd)
		return
	}
	b.do(chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft))
	held()
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonLeft), chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonLeft))
}

func (b *tab) look() image.Image {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		b.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		b.t.Fatal(err)
	}
	return picture
}

// files returns the text of each stored file whose name has a prefix.
func (b *tab) files(prefix string) []string {
	b.t.Helper()
	texts, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](fmt.Sprintf(`new Promise((resolve, reject) => {
		const opening = indexedDB.open("merels");
		opening.onupgradeneeded = () => opening.transaction.abort(); // making it is the game's job
		opening.onerror = () => reject(opening.error);
		opening.onsuccess = () => {
			const names = IDBKeyRange.bound(%[1]q, %[1]q + "\uffff");
			opening.result.transaction("files").objectStore("files").getAll(names).onsuccess = (e) => resolve(e.target.result);
			opening.result.close();
		};
	})`, prefix), chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return texts
}

func (b *tab) saved() string   { return strings.Join(b.files("current.pgn"), "") }
func (b *tab) games() []string { return b.files("games/") }

func (b *tab) paste(text string) {
	b.t.Helper()
	b.evaluate(fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		String(dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true})));
	}`, text))
}

// sameButForTagOrder is for a game that has been read and written again, which moves its private tags to the end.
func sameButForTagOrder(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.Lines(a)), slices.Sorted(strings.Lines(b)))
}

func TestInTheBrowser(t *testing.T) {
	t.Parallel() // a whole game is largely the computer's pauses
	browser, dir := startBrowser(t), t.TempDir()
	goTool(t, nil, "run", "merels/build", "web", "--out", dir)
	server := httptest.NewServer(http.StripPrefix("/some/folder", http.FileServer(http.Dir(dir))))
	defer server.Close()
	url := server.URL + "/some/folder/"

	t.Run("a whole game by mouse and by touch, across a reload", func(t *testing.T) {
		b := openTab(browser, t, url, "")
		p := player{t: t, remote: b}
		p.sit(paint.XY(800, 500))
		b.ready()
		p.play(4)
		b.says("news", "The Shepherd placed a man on")

		before, kept := b.saved(), b.games()
		b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch, chromedp.EmulateMobile), chromedp.Reload())
		b.touch = true
		p.sit(paint.XY(390, 844))
		b.ready()
		p.seesTheGame()
		if !sameButForTagOrder(b.saved(), before) {
			t.Fatalf("the reload changed\n%s\nto\n%s", before, b.saved())
		}
		if games := b.games(); len(games) != 1 || !slices.Equal(games, kept) {
			t.Fatalf("the reload changed My games from %q to %q", kept, games)
		}
		p.play(1000)
		p.seesTheGame()
		p.findsTheGameKept()
	})

	t.Run("blocked storage, typing, and the browser's own keys", func(t *testing.T) {
		b := openTab(browser, t, url, `Object.defineProperty(window, "indexedDB", {get() { throw new Error("blocked") }})`)
		b.ready()
		b.says("news", "cannot save")
		b.do(chromedp.KeyEvent("d6\r"))
		b.says("news", "The Shepherd placed")
		kept := b.evaluate(`[{key: "r", ctrlKey: true}, {key: "F5"}, {key: "ArrowLeft", altKey: true}, {key: "ArrowLeft"}]
			.map((key) => dispatchEvent(new KeyboardEvent("keydown", {...key, cancelable: true}))).join()`)
		if kept != "true,true,true,false" {
			t.Errorf("the browser keeps these keys: %s", kept)
		}
	})

	t.Run("perfect play on nine points", func(t *testing.T) {
		b := openTab(browser, t, url, "")
		b.ready()
		b.paste(`[Rules "three-diagonals"] [WhiteLevel "9"] [BlackLevel "9"]`)
		b.says("news", "Light made the first mill")
		p := player{t: t, remote: b}
		p.findsTheGameKept()
		if p.record().Game.Len() != 9 {
			t.Errorf("the win takes nine turns, but got\n%s", b.saved())
		}
	})

	t.Run("a game is imported, reviewed, and opened by its link elsewhere", func(t *testing.T) {
		b := openTab(browser, t, url, `navigator.clipboard.writeText = async (text) => { window.copied = text }`)
		b.ready()
		b.evaluate(`{
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File(['[White "Zoë"] [Rules "three"]\r\n1. B2 A2 2. B1 A1 3. B3'], "game.pgn"));
			String(dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true})));
		}`)
		b.says("news", "Zoë wins")
		b.do(chromedp.KeyEvent("v"))
		b.says("news", "This lets Light close b1–b3")
		b.do(chromedp.KeyEvent("s"))
		b.says("news", "Copy a link")
		b.do(chromedp.KeyEvent("\r"))
		b.says("news", "Copied")

		other := openTab(browser, t, b.evaluate("window.copied"), "")
		other.says("news", "Zoë wins")
		other.do(chromedp.KeyEvent("l"))
		other.says("news", "1 game")
		if address := other.evaluate("location.href"); address != url || !strings.Contains(other.saved(), "1. b2 a2 2. b1 a1 3. b3 1-0") {
			t.Errorf("at %s it has\n%s", address, other.saved())
		}
	})

	t.Run("a clipboard that refuses", func(t *testing.T) { testRefusingClipboard(browser, t, dir) })

	t.Run("a timed game in a hidden tab", func(t *testing.T) { testHiddenTab(browser, t, dir) })

	t.Run("two tabs keep their own games", func(t *testing.T) { testTwoTabs(browser, t, url) })

	t.Run("offline, and then a new edition", func(t *testing.T) { testOffline(browser, t, dir) })

	t.Run("no WebGL 2", func(t *testing.T) {
		openTab(browser, t, url, `HTMLCanvasElement.prototype.getContext = () => null`).says("problem", "needs WebGL 2")
	})

	t.Run("size", func(t *testing.T) {
		scripts, _ := fs.Glob(os.DirFS(dir), "*.js")
		for limit, names := range map[int][]string{5e6: append(scripts, "index.html", "icon-192.png", "merels.wasm"), 6e6: {"engine.wasm"}} {
			var packed bytes.Buffer
			for _, name := range names {
				data, err := os.ReadFile(filepath.Join(dir, name))
				packer := gzip.NewWriter(&packed)
				if _, failure := packer.Write(data); err != nil || failure != nil || packer.Close() != nil {
					t.Fatal(err, failure)
				}
			}
			t.Log(names, packed.Len())
			if packed.Len() > limit {
				t.Errorf("that is over %d bytes, gzipped", limit)
			}
		}
	})
}

func testRefusingClipboard(browser context.Context, t *testing.T, dir string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", "clipboard-write=()")
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b := openTab(browser, t, server.URL, `window.prompt = (_, text) => { window.shown = text }`)
	b.ready()
	b.do(chromedp.KeyEvent("s"))
	b.says("news", "Copy a link")
	b.do(chromedp.KeyEvent("\r"))
	b.says("news", "The clipboard cannot be reached")
	if news := b.news(); strings.Contains(news, "Copied") || !strings.Contains(news, "permissions policy") {
		t.Errorf("it should give the browser's refusal alone, and says: %s", news)
	}
	if shown := b.evaluate("String(window.shown)"); !strings.HasPrefix(shown, server.URL+"/#merels=") {
		t.Errorf("the link to copy by hand is %s", shown)
	}
}
