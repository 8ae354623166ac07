//go:build !js

package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// countFrames runs before the page's own scripts, so it sees each frame that the game is given.
const countFrames = `{
	const next = requestAnimationFrame;
	window.frameCount = 0;
	window.requestAnimationFrame = (draw) => next((time) => { frameCount++; draw(time); });
}`

func testHiddenTab(browser context.Context, t *testing.T, dir string) {
	const clock = time.Second
	h := startHost(t, dir) // it holds the engine back, so the reply cannot come before the tab is hidden
	b := openTab(browser, t, h.url, countFrames)
	p := player{t: t, remote: b}
	b.ready()
	b.paste(`[BlackLevel "5"] [TimeControl "1+0"] [WhiteClock "1"] [BlackClock "1"] 1. d6`)
	b.says("news", "is thinking")

	b.beside("about:blank", false)
	b.holds("the tab to be hidden", "document.hidden")
	frames := b.evaluate("String(frameCount)")
	h.letEngineCome()
	eventually(t, "the reply to be saved", func() bool { return p.record().Game.Len() == 2 })
	time.Sleep(3 * clock) // a clock that ran would run out, even on a hidden tab's slow timers
	if r := p.record(); r.Game.Outcome().Over() || r.Tag("WhiteClock") != "1.0" {
		t.Errorf("time has passed in the hidden tab:\n%s", r)
	}
	if games := b.games(); len(games) != 1 || strings.Contains(games[0], "1. d6 *") {
		t.Errorf("My games should have the reply, and has %q", games)
	}
	if later := b.evaluate("String(frameCount)"); later != frames {
		t.Fatalf("the hidden tab was given frames: %s became %s", frames, later)
	}

	if _, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
	b.says("news", "ran out of time")
	p.findsTheGameKept()
	if result := p.record().Tag("Result"); result != "0-1" {
		t.Errorf("it is Light's clock that should run once the tab is shown, but got\n%s", b.saved())
	}
}

func testTwoTabs(browser context.Context, t *testing.T, url string) {
	storage := openTab(browser, t, "about:blank", "") // the storage goes with the tab that made it
	keeps := func(b *tab, moves ...string) {
		t.Helper()
		eventually(t, "My games to be "+strings.Join(moves, " and "), func() bool {
			var kept []string
			for _, text := range b.games() {
				_, line, _ := strings.Cut(text, "\n\n")
				kept = append(kept, strings.TrimSpace(line))
			}
			slices.Sort(kept)
			return slices.Equal(kept, moves)
		})
	}
	first := storage.beside(url, true)
	first.begin("Ann", "Bob", "a1")
	second := storage.beside(url, true)
	second.begin("Cy", "Di", "b2")
	second.do(chromedp.KeyEvent("f6\r"))
	keeps(second, "1. a1 *", "1. b2 f6 *")
	first.do(chromedp.KeyEvent("g7\r"))
	eventually(t, "current.pgn to be the first tab's game", func() bool { return strings.Contains(second.saved(), "1. a1 g7 *") })

	first.close()
	second.do(chromedp.Reload())
	second.says("news", "placed a man on")
	if news := second.news(); !strings.Contains(news, "Di placed a man on f6") {
		t.Fatalf("after the reload the second tab says: %s", news)
	}
	second.do(chromedp.KeyEvent("d2\r"))
	eventually(t, "current.pgn to pass to the second tab", func() bool { return strings.Contains(second.saved(), "2. d2 *") })
	keeps(second, "1. a1 g7 *", "1. b2 f6 2. d2 *")
}
