//go:build !js

package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// watchErrors collects what no script has caught.
const watchErrors = `
	window.errors = [];
	addEventListener("error", (e) => errors.push(e.message));
	addEventListener("unhandledrejection", (e) => errors.push(String(e.reason)));`

// listen gives the page loudest(), the peak of all that has reached the speaker so far.
const listen = `{
	const connect = AudioNode.prototype.connect, wave = new Float32Array(32768);
	let ear, peak = 0;
	AudioNode.prototype.connect = function (to) {
		if (to instanceof AudioDestinationNode) connect.call(this, ear = new AnalyserNode(to.context, {fftSize: wave.length}));
		return connect.call(this, to);
	};
	setInterval(() => {
		ear?.getFloatTimeDomainData(wave);
		peak = wave.reduce((most, sample) => Math.max(most, sample), peak);
	}, 100);
	window.loudest = () => peak;
}`

func (b document) hasNoErrors() {
	b.t.Helper()
	if errors := b.evaluate(`errors.join() + document.getElementById("problem").textContent`); errors != "" {
		b.t.Errorf("the page has failed: %s", errors)
	}
}

// pasteKeys pastes from the real clipboard.
func (b *tab) pasteKeys() {
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: "keyDown", Key: "v", Modifiers: 2, Commands: []string{"paste"},
	}); err != nil {
		b.t.Fatal(err)
	}
}

func testPlainHTTP(browser context.Context, t *testing.T, url string) {
	b := openTab(browser, t, url, watchErrors+listen)
	if secure := b.evaluate("String(isSecureContext)"); secure != "false" {
		t.Fatalf("%s is a secure context", url)
	}
	b.ready()
	b.do(chromedp.KeyEvent("d6\r"))
	b.says("news", "The Shepherd placed")
	b.holds("a sound", "loudest() > 0.01 && loudest() < 1")
	b.do(chromedp.Reload())
	b.says("news", "The Shepherd placed")

	b.do(chromedp.KeyEvent("s\r"))
	b.says("news", "Copied")
	b.do(chromedp.KeyEvent(kb.Escape + "o\r"))
	b.holds("a box to paste into", `document.activeElement.matches("dialog textarea")`)
	b.do(chromedp.KeyEvent("a1 g7\rb2\t\r"))
	eventually(t, "the game from the box", func() bool { return strings.Contains(b.saved(), "1. a1 g7 2. b2") })

	b.do(chromedp.KeyEvent("o\r"))
	b.holds("the box again", `document.activeElement.matches("dialog textarea")`)
	b.pasteKeys()
	eventually(t, "the game that was copied", func() bool { return strings.Contains(b.saved(), "1. d6") })
	b.holds("the box to close", `document.activeElement.id === "surface"`)
	b.hasNoErrors()
}

func testTabsWithNoLocks(browser context.Context, t *testing.T, url string) {
	first := openTab(browser, t, url, "")
	first.begin("Ann", "Bob", "a1")
	eventually(t, "it to be saved", func() bool { return strings.Contains(first.saved(), "1. a1") })
	second := first.beside(url, true)
	second.says("news", "Ann placed a man on a1")
	first.do(chromedp.KeyEvent("g7\r"))
	second.do(chromedp.KeyEvent("f6\r"))
	eventually(t, "both games to be kept", func() bool {
		games := strings.Join(second.games(), "")
		return strings.Contains(games, "1. a1 g7 *") && strings.Contains(games, "1. a1 f6 *")
	})
}

func testFailingSound(browser context.Context, t *testing.T, url string) {
	const fail = `window.failures = 0; const fail = () => { failures++; throw new Error("no sound") };`
	for name, script := range map[string]string{
		"no context":         `Object.defineProperty(window, "AudioContext", {get: fail})`,
		"no device":          `Object.defineProperty(BaseAudioContext.prototype, "destination", {get: fail})`,
		"no leave, no voice": `AudioContext.prototype.resume = async () => fail(); AudioBufferSourceNode.prototype.start = fail`,
	} {
		t.Run(name, func(t *testing.T) {
			b := openTab(browser, t, url, watchErrors+fail+script)
			b.ready()
			b.do(chromedp.KeyEvent("d6\r"))
			b.says("news", "The Shepherd placed")
			b.holds("the sound to have failed", "failures > 0")
			b.hasNoErrors()
		})
	}
}
