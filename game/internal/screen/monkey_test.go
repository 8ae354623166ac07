//go:build !js

package screen

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"merels/game/internal/puzzle"
	"merels/game/internal/store"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/record"
	"merels/game/rules"
)

var (
	monkeyActions = flag.Int("actions", 6000, "how many things the monkey does")
	monkeySeed    = flag.Uint64("seed", 3, "what the monkey does them by")
)

// monkey uses the game at random, and checks after each action that nothing has broken.
type monkey struct {
	*player
	dice       *rand.Rand
	done       int
	wanderings int
	visited    map[string]bool
	// settled is the memory and the goroutines once the first tenth is over.
	settled [2]int
}

func newMonkey(t *testing.T) *monkey {
	m := &monkey{player: launch(t, ""), dice: rand.New(rand.NewPCG(*monkeySeed, 3)), visited: map[string]bool{}}
	m.address = "https://example.org/"
	return m
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.dice.IntN(len(choices))] }

func (m *monkey) act() {
	box := pick(m, m.ui.Controls()...).Box
	at := paint.XY(box.X+box.W*m.dice.Float64(), box.Y+box.H*m.dice.Float64())
	game := m.table().match.Game()
	point := func() paint.Vec {
		return m.table().view.At(rules.Point(m.dice.IntN(game.Position().Rules().Board().Points().Count())))
	}
	switch roll := m.dice.IntN(100); {
	case roll < 1:
		m.do(input.Event{Kind: input.Import, Name: "dropped", Text: m.file()})
	case roll < 3:
		m.size = pick(m, paint.XY(1, 1), paint.Vec{}, paint.XY(3440, 20), paint.XY(7, 900), paint.XY(320, 568), paint.XY(568, 320),
			paint.XY(700, 700), paint.XY(390, 844), paint.XY(1280, 800), paint.XY(1280, 800), paint.XY(1280, 800))
		m.do()
	case roll < 13:
		m.key(pick(m, input.Key(1+m.dice.IntN(int(input.FullScreen))), input.Escape))
	case roll < 20:
		m.write(string(pick(m, []rune("ad47x-\n\n  uurhpnvisolz,.?é")...)))
	case roll < 30:
		m.do(input.Event{Kind: input.Kind(1 + m.dice.IntN(int(input.Wheel))), At: at, Touch: m.dice.IntN(2) == 0, Scroll: pick(m, -200.0, 90, 400)})
	case roll < 55:
		m.clickAt(at)
	case roll < 60:
		m.now = m.now.Add(pick(m, time.Second, time.Second, time.Minute))
		m.do()
	case roll < 68:
		m.drag(point(), point())
	case roll < 76:
		m.clickAt(point())
	default:
		m.moveLegally(game)
	}
}

func (m *monkey) moveLegally(game *rules.Game) {
	moves, view := game.Position().AppendMoves(nil), &m.table().view
	if takeable := m.table().match.Live().Takeable; takeable != 0 {
		m.clickAt(view.At(takeable.First()))
	} else if len(moves) == 0 {
		m.do()
	} else if move := pick(m, moves...); move.From == rules.Hand {
		m.clickAt(view.At(move.To))
	} else {
		m.drag(view.At(move.From), view.At(move.To))
	}
}

// file is a game of any preset, between anyone, and sometimes cut short or doubled.
func (m *monkey) file() string {
	r := record.New(rules.NewGame(pick(m, rules.Presets()...).Start()))
	for turns := m.dice.IntN(60); turns > 0 && !r.Game.Outcome().Over(); turns-- {
		if err := r.Game.Play(pick(m, r.Game.Position().AppendMoves(nil)...)); err != nil {
			m.t.Fatal(err)
		}
	}
	r.SetTag("BlackLevel", pick(m, "", "1", "4", "6", "9"))
	r.SetTag("WhiteLevel", pick(m, "", "", "", "2"))
	text := r.String()
	return pick(m, text, text, text, text+text, text[:m.dice.IntN(len(text))], "#"+r.Link(), record.FormatFEN(r.Game.Position()))
}

func (m *monkey) check() {
	match := m.table().match
	shown, game := match.Shown(), match.Game()
	for _, side := range sides {
		if shown.Hand[side] < 0 || shown.Taken(side) < 0 || shown.Men[side]&shown.Men[side.Other()] != 0 {
			m.t.Fatalf("action %d: the men do not add up in %+v", m.done, shown)
		}
	}
	if last := game.Len() - 1; last >= 0 {
		if after, err := game.At(last).Play(game.Move(last)); err != nil || after != game.Position() {
			m.t.Fatalf("action %d: %v in\n%s", m.done, err, record.New(game))
		}
	}
	if m.stumbles > 0 || len(m.table().faults) > 0 && m.table().faults[0] == "trouble.engine" {
		m.Store.Flush()
		reports, _ := filepath.Glob(filepath.Join(m.dir, "reports", "*"))
		report, _ := os.ReadFile(reports[0])
		m.t.Fatalf("action %d: %s", m.done, report)
	}
	for _, item := range m.picture {
		if b := item.Op.Bounds(); min(b.W, b.H) < 0 || math.IsNaN(b.X+b.Y+b.W+b.H) {
			m.t.Fatalf("action %d, at %v: %+v", m.done, m.size, item)
		}
	}
	m.visited[match.Rules().Preset()], m.visited[fmt.Sprintf("%T", m.table().errand)] = true, true
	for _, s := range m.sheets {
		m.visited[s.spoken[:min(len(s.spoken), 6)]] = true
	}
	if m.Tables.State(match.Rules()).Busy && m.done%20 == 0 {
		m.Tables.Pause() // a large game would fill the disk
	}
}

// recuperate shows that the game is not stuck: from wherever it is, a few keys start a game in which the AI answers.
func (m *monkey) recuperate() {
	m.size = paint.XY(1280, 800)
	m.sync()
	m.do(input.Event{Kind: input.Cancel})
	for range len(m.sheets) + 2 {
		if len(m.sheets) > 0 || m.table().typed != "" {
			m.key(input.Escape)
		}
	}
	choice := m.settings.NewGame
	m.change(func(s *store.Settings) { s.NewGame = store.Defaults().NewGame })
	m.write("n\nd6\n")
	m.until(func() bool { return m.game.match.Game().Len() == 2 })
	m.change(func(s *store.Settings) { s.NewGame = choice })
	m.Tables.Pause()
	m.announced, m.heard = nil, nil
	m.Store.Flush()
	if os.RemoveAll(filepath.Join(m.dir, "games")) != nil { // they would grow, and rightly
		m.t.Fatal("the games cannot be cleared")
	}
}

// step does one action, and reports whether there are more to do.
func (m *monkey) step() bool {
	m.act()
	m.check()
	m.done++
	if m.done%100 == 0 {
		m.Store.Flush() // nobody is as quick as this, and the saves would queue up
	}
	if tenth := *monkeyActions / 10; m.done%min(tenth, 2000) == 0 {
		m.recuperate()
		if m.done%tenth == 0 {
			m.weigh(m.done == tenth)
		}
		m.wander()
	}
	return m.done < *monkeyActions
}

// wander goes on from each errand in turn, so that even a short run comes to them all.
func (m *monkey) wander() {
	errands := []func(){m.game.analyse, m.game.openEditor, m.startLesson, func() { m.startPuzzle(m.dice.IntN(len(puzzle.All()))) }, func() {}}
	errands[m.wanderings%len(errands)]()
	m.wanderings++
	m.do()
	m.check()
}

func (m *monkey) weigh(first bool) {
	m.Thinker.Rest() // its tables come and go with the analysis board
	m.write("d2\nd1\n")
	m.until(func() bool { return m.game.match.Game().Len() >= 4 })
	now := load()
	if first {
		m.settled = now
	}
	// The slack is for what is unpacked when it is first needed, and kept.
	grown := func() bool { return now[0] > m.settled[0]+100 || now[1] > m.settled[1]+10 }
	for deadline := time.Now().Add(2 * time.Minute); grown() && time.Now().Before(deadline); now = load() {
		time.Sleep(time.Second) // a solve may still be running in the background
	}
	m.t.Logf("after %d actions: %d MB, %d goroutines", m.done, now[0], now[1])
	if grown() {
		m.t.Errorf("that has grown from %v", m.settled)
	}
}

// load returns the megabytes and the goroutines in use.
func load() [2]int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return [2]int{int(memory.HeapAlloc >> 20), runtime.NumGoroutine()}
}

func (m *monkey) finish() {
	m.t.Log("it came by", slices.Sorted(maps.Keys(m.visited)))
	for _, place := range []string{"*screen.study", "*screen.solver", "*screen.editor", "*screen.lesson"} {
		if !m.visited[place] {
			m.t.Errorf("it never came to %s", place)
		}
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	m := newMonkey(t)
	for m.step() {
		continue
	}
	m.finish()
}
