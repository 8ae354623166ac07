//go:build !js

package e2e

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

var endings = flag.Int("endings", 0, "how many endings of six men against four the browser's engine plays")

// startEngine starts a second worker beside the game's own worker.
func (b document) startEngine() {
	b.evaluate(`window.engine = new Worker(merelsOffline.address("worker.js")), ""`)
}

// ask sends commands to that worker, and returns what it says up to its move.
func (b document) ask(commands string) string {
	b.t.Helper()
	return b.evaluate(fmt.Sprintf(`new Promise((resolve) => {
		let said = "";
		engine.onmessage = ({ data }) => (said += data + "\n", String(data).startsWith("bestmove") && resolve(said));
		engine.postMessage(%q);
	})`, commands))
}

// dataHost serves the web app, and notes, delays or refuses the requests for the engine's data.
type dataHost struct {
	http.Handler
	refuses atomic.Bool
	delay   atomic.Int64 // in nanoseconds
	mu      sync.Mutex
	sent    []string
}

func (h *dataHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if dir, name := path.Split(r.URL.Path); dir == "/data/" {
		if h.refuses.Load() {
			http.Error(w, "not now", http.StatusServiceUnavailable)
			return
		}
		time.Sleep(time.Duration(h.delay.Load()))
		h.mu.Lock()
		h.sent = append(h.sent, name)
		h.mu.Unlock()
	}
	w.Header().Set("Cache-Control", "no-store")
	h.Handler.ServeHTTP(w, r)
}

func (h *dataHost) files() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return strings.Join(slices.Sorted(slices.Values(h.sent)), " ")
}

func testEngineData(browser context.Context, t *testing.T, dir string) {
	h := &dataHost{Handler: http.FileServer(http.Dir(dir))}
	server := httptest.NewServer(h)
	defer server.Close()
	b := openTab(browser, t, server.URL, "")
	b.ready()
	kept := func(count int) {
		b.holds("the data to be kept", fmt.Sprintf(`caches.open("merels-data " + location.href).then((c) => c.keys()).then((k) => k.length === %d)`, count))
	}
	kept(2)
	b.paste(`[Rules "six"] a5 e1`) // between two people
	kept(3)
	if got := h.files(); got != "six.zip standard.gz standard.zip" {
		t.Errorf("it has fetched %s", got)
	}

	h.refuses.Store(true)
	b.do(chromedp.Reload())
	b.ready()
	b.startEngine()
	const perfect = "setoption name Level value 9\nsetoption name Rules value %s\ngo nodes 2000"
	eventually(t, "perfect play from what was kept", func() bool { return strings.Contains(b.ask(fmt.Sprintf(perfect, "six")), "info values a1 draw") })
	if said := b.ask(fmt.Sprintf(perfect, "five")); !strings.Contains(said, "info inexact") || strings.Contains(said, "bestmove none") {
		t.Errorf("with no data it says\n%s", said)
	}
	if said := b.ask("setoption name Level value 8\nsetoption name Rules value navy\ngo nodes 2000"); strings.Contains(said, "bestmove none") {
		t.Errorf("with no network it says\n%s", said)
	}

	h.refuses.Store(false)
	h.delay.Store(int64(1500 * time.Millisecond))
	if said := b.ask(fmt.Sprintf(perfect, "four")); strings.Contains(said, "info inexact") {
		t.Errorf("with its tables on their way it says\n%s", said)
	}
	h.delay.Store(0)
	b.startEngine() // a new worker does not remember the refusal
	if said := b.ask("setoption name Level value 8\nsetoption name Rules value navy,double=each\ngo nodes 2000"); strings.Contains(said, "bestmove none") {
		t.Errorf("with a borrowed network it says\n%s", said)
	}
}

// TestSixAgainstFour counts the won endings that the browser's engine wins against the longest defence, at 100 ms a
// move. The perfect level wins each of these endings within the quiet limit.
func TestSixAgainstFour(t *testing.T) {
	if *endings == 0 {
		t.Skip("it needs -endings")
	}
	dir, tables := t.TempDir(), t.TempDir()
	goTool(t, nil, "run", "merels/build", "web", "--out", dir)
	if err := solve.Solve(t.Context(), rules.Standard(), tables, solve.Options{UpTo: 6}); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	b := openTab(startBrowser(t), t, server.URL, "")
	b.ready()
	b.startEngine()
	e := ending{t: t, perfect: ai.New(1)}
	e.perfect.UseTables(tables)
	defer e.perfect.Close()
	e.tablebase, _ = solve.Open(rules.Standard(), tables) // it has just been solved
	defer e.tablebase.Close()
	won := 0
	for rng, played := rand.New(rand.NewPCG(1, 1)), 0; played < *endings; {
		var setup rules.Setup
		for i, point := range rng.Perm(24)[:10] {
			setup.Men[i/6] |= rules.Point(point).Set()
		}
		p, err := rules.Standard().Position(setup)
		if err != nil || p.Outcome().Over() || !e.wins(p, e.perfectMove) {
			continue
		}
		played++
		if e.wins(p, func(game *rules.Game) rules.Move { return e.workerMove(b.document, game) }) {
			won++
		} else {
			t.Logf("ending %d was not won: %s", played, record.FormatFEN(p))
		}
	}
	t.Logf("%d of %d were won", won, *endings)
	if 100*won < 95**endings {
		t.Fail()
	}
}

type ending struct {
	t         *testing.T
	tablebase *solve.Tables
	perfect   *ai.Engine
}

func (e ending) check(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e ending) wins(p rules.Position, move func(*rules.Game) rules.Move) bool {
	game := rules.NewGame(p)
	for want := solve.Win; !game.Outcome().Over(); want = -want {
		value, err := e.tablebase.Probe(game.Position())
		e.check(err)
		switch {
		case value != want:
			return false
		case want == solve.Win:
			e.check(game.Play(move(game)))
		default:
			e.check(game.Play(e.longestDefence(game.Position())))
		}
	}
	return game.Outcome().Won()
}

func (e ending) longestDefence(p rules.Position) (best rules.Move) {
	longest := -1
	for _, m := range p.AppendMoves(nil) {
		turns := 0
		if m.Quiet() {
			var err error
			_, turns, err = e.tablebase.Nearest(e.t.Context(), p.After(m))
			e.check(err)
		}
		if turns > longest {
			best, longest = m, turns
		}
	}
	return best
}

func (e ending) perfectMove(game *rules.Game) rules.Move {
	thought, err := e.perfect.Think(e.t.Context(), ai.Request{Game: game, Nodes: 1000})
	e.check(err)
	return thought.Line[0]
}

func (e ending) workerMove(b document, game *rules.Game) rules.Move {
	board, commands := game.Position().Rules().Board(), "position fen "+record.FormatFEN(game.At(0))+" moves"
	for i := range game.Len() {
		commands += " " + record.FormatMove(board, game.Move(i))
	}
	for text := ""; ; {
		_, step, _ := strings.Cut(b.ask(commands+" "+text+"\ngo movetime 100"), "bestmove ")
		text += strings.TrimSpace(step)
		m, err := record.ParseMove(board, text)
		e.check(err)
		if _, err := game.Position().Play(m); err == nil {
			return m
		}
	}
}
