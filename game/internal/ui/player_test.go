//go:build !js

package ui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"merels/game/internal/engine"
	"merels/game/internal/learn/content"
	"merels/game/internal/library"
	"merels/game/internal/match"
	"merels/game/internal/online"
	"merels/game/internal/platform/queue"
	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// player uses one window as a person would: through events, and by what the picture shows. Time is simulated.
type player struct {
	t *testing.T
	*App
	*screen.Env
	outside
	*drive
	dir        string
	network    online.Network
	broken     *atomic.Bool // the engine
	folder     *store.Folder
	client     *engine.Client
	stopEngine func()
	rng        *rand.Rand

	now, next time.Time
	size      paint.Vec
	clicked   paint.Vec
	picture   []paint.Item
	woken     chan struct{}

	expectedPanics int
}

func newPlayer(t *testing.T, dir string, seed uint64) *player {
	p := &player{
		t: t, dir: dir, drive: new(drive), broken: new(atomic.Bool), rng: rand.New(rand.NewPCG(seed, 1)),
		now: time.Unix(1e9, 0), size: paint.XY(1280, 800), woken: make(chan struct{}, 1),
	}
	p.network.Answered = func() {}
	t.Cleanup(p.quit)
	return p
}

// launch starts the game for the first time, with a record to open if pgn is not empty.
func launch(t *testing.T, pgn string) *player {
	t.Helper()
	p := newPlayer(t, t.TempDir(), 1)
	p.relaunch(pgn)
	return p
}

// newTab opens another window on the same data.
func (p *player) newTab() *player {
	p.services.Store.Flush()
	other := newPlayer(p.t, p.dir, p.rng.Uint64())
	other.drive, other.now, other.address = p.drive, p.now, p.address
	other.network = p.network
	other.relaunch("")
	return other
}

func (p *player) quit() {
	if p.App == nil {
		return
	}
	p.Close(p.now)
	p.services.Store.Flush()
	p.services.Tables.Close()
	p.stopEngine()
	if err := p.folder.Close(); err != nil {
		p.t.Error(err)
	}
	p.App = nil
}

// relaunch closes the window and opens another, which remembers nothing but the data folder.
func (p *player) relaunch(pgn string) {
	p.t.Helper()
	p.quit()
	p.tab = ""
	p.open(pgn)
}

// reload does what a browser does.
func (p *player) reload() {
	p.t.Helper()
	p.quit()
	p.open("")
}

func (p *player) open(pgn string) {
	p.t.Helper()
	var open []library.File
	if pgn != "" {
		if _, err := record.Read(strings.NewReader(pgn)); err != nil {
			p.t.Fatal(err)
		}
		open = []library.File{{Text: pgn}}
	}
	wake := func() {
		select {
		case p.woken <- struct{}{}:
		default:
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	inbox, tablebases := queue.NewInbox(wake), engine.NewTables(filepath.Join(p.dir, "tables"), wake)
	p.folder, p.client, p.stopEngine = store.NewFolder(p.dir), engine.NewClient(breakable(ctx, p.broken), tablebases.Dir, wake), stop
	p.App = New(Services{
		System: &p.outside, Exchange: &p.outside, Rasterizer: &p.outside, Speaker: &p.outside,
		Store: store.New(disk{p.folder, p.drive}, inbox), Inbox: inbox, Engine: p.client, Tables: tablebases, Rand: p.rng,
		Content: content.NewSource(inbox), Network: p.network,
	}, p.now, open)
	p.Env = p.env
	p.do()
}

// do runs one frame.
func (p *player) do(events ...input.Event) {
	p.forgetWakes()
	p.now = p.now.Add(10 * time.Millisecond)
	events, p.arriving = append(p.arriving, events...), nil
	p.picture, p.next = p.Frame(p.now, p.size, events)
	if p.crashes.panics > p.expectedPanics {
		p.failWithReport()
	}
}

func (p *player) failWithReport() {
	p.services.Store.Flush()
	reports, _ := filepath.Glob(filepath.Join(p.dir, "reports", "*"))
	report, _ := os.ReadFile(reports[0])
	p.t.Fatalf("%s", report)
}

func (p *player) forgetWakes() {
	select {
	case <-p.woken:
	default:
	}
}

// wait lets time pass between two frames. A running clock gets its timers meanwhile, or it would take the wait for a sleep.
func (p *player) wait(d time.Duration) {
	const timer = 5 * time.Second
	p.do()
	for ; d > timer && !p.match().State().Clock.Deadline().IsZero(); d -= timer {
		p.now = p.now.Add(timer)
		p.Advance(p.now)
	}
	p.now = p.now.Add(d)
	p.do()
}

// hide lets time pass as it does for a hidden tab: with timers and the engine's answers, and no frames.
func (p *player) hide(d time.Duration) {
	p.hidden = true
	for end := p.now.Add(d); p.now.Before(end); {
		p.forgetWakes()
		next := p.Advance(p.now)
		if !p.studying() && p.waiting() {
			<-p.woken
		} else {
			p.now = match.Sooner(next, end)
		}
	}
	p.hidden = false
}

// until runs frames, and waits for the AI when there is nothing else to do.
func (p *player) until(done func() bool) {
	p.t.Helper()
	giveUp := p.now.Add(time.Hour)
	for p.do(); !done(); p.do() {
		switch {
		case p.now.After(giveUp):
			p.t.Fatalf("still moving after an hour, showing %q", p.text())
		case p.waiting():
			<-p.woken
		case p.next.IsZero() && !done():
			p.t.Fatalf("stuck, showing %q", p.text())
		default:
			p.now = p.now.Add(max(p.next.Sub(p.now)-10*time.Millisecond, 90*time.Millisecond))
		}
	}
}

// rest waits until the picture is still.
func (p *player) rest() {
	p.t.Helper()
	p.sync()
	p.until(func() bool { return p.next.IsZero() && !p.waiting() })
}

// sync lets the store finish, and what it delivers ask for more.
func (p *player) sync() {
	for range 2 {
		p.do()
		p.services.Store.Flush()
	}
	p.do()
}

func (p *player) mode() string   { return fmt.Sprintf("%T", p.Nav.Mode()) }
func (p *player) studying() bool { return p.mode() == "*studyui.analysisMode" }

// waiting reports whether there is news to come: a move, a review, or the first lines of an analysis.
func (p *player) waiting() bool {
	if p.studying() && p.Status().Title != p.Kit.Say("review.working") {
		lineMissing := func(c widget.Control) bool { return strings.HasPrefix(c.Label, "…") }
		if !slices.ContainsFunc(p.controls(), lineMissing) {
			return false
		}
	}
	return !p.client.Idle() || len(p.woken) > 0
}

func (p *player) controls() []widget.Control { return p.Kit.UI.Focus.Controls() }
func (p *player) view() *boardview.View      { return &p.Table.View }
func (p *player) scene() boardview.Scene     { return p.Nav.Mode().View().Board.Scene() }
func (p *player) rules() *rules.Set          { return p.Nav.Mode().View().Board.Moment().Rules() }
func (p *player) match() *match.Match        { return p.Current.Match }
func (p *player) told() []string {
	return append(p.Notices.Texts(), p.App.game.Status().Notices.Texts()...)
}

// game returns the current game, or in another mode the moves that lead to what it shows.
func (p *player) game() *rules.Game {
	if subject, err := p.Nav.Mode().Subject(); err == nil && !p.Nav.InGame() {
		return subject.Shown
	}
	return p.match().State().Game
}

// pgn returns what the mode would share.
func (p *player) pgn() string {
	subject, _ := p.Nav.Mode().Subject()
	return subject.Game.Shared().String()
}

func (p *player) drop(text string) {
	p.do(input.Event{Kind: input.Import, Name: "dropped.pgn", Text: text})
	p.sync()
}

func (p *player) text() string { return paint.TextOf(p.Kit.UI.TopLayer()) }

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.t.Fatalf("want %q in %q", text, p.text())
		}
	}
}

func (p *player) seesNo(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.text(), text) {
			p.t.Fatalf("want no %q in %q", text, p.text())
		}
	}
}

// myGames returns what the list says of each game.
func (p *player) myGames() (games []string) {
	p.write("l")
	p.sync()
	for _, c := range p.controls() {
		if strings.HasPrefix(string(c.ID), "game/") {
			games = append(games, c.Label)
		}
	}
	p.key(input.Escape)
	return games
}

// keeps checks that My games has exactly one game for each text, in any order.
func (p *player) keeps(texts ...string) {
	p.t.Helper()
	games := p.myGames()
	left := slices.Clone(games)
	for _, text := range texts {
		i := slices.IndexFunc(left, func(game string) bool { return strings.Contains(game, text) })
		if i < 0 || len(games) != len(texts) {
			p.t.Fatalf("My games has %q, want %q", games, texts)
		}
		left = slices.Delete(left, i, i+1)
	}
	if len(left) > 0 {
		p.t.Fatalf("My games has %q, want %q", games, texts)
	}
}

func (p *player) control(id widget.ID) widget.Control {
	p.t.Helper()
	i := slices.IndexFunc(p.controls(), func(c widget.Control) bool { return c.ID == id })
	if i < 0 {
		p.t.Fatalf("there is no %s in %q", id, p.text())
	}
	return p.controls()[i]
}

func pointer(kind input.Kind, at paint.Vec) input.Event { return input.Event{Kind: kind, At: at} }

// clickAt waits first if it would make a double click.
func (p *player) clickAt(at paint.Vec) {
	p.pauseBefore(at)
	p.do(pointer(input.Press, at), pointer(input.Release, at))
	p.clicked = at
}

func (p *player) pauseBefore(at paint.Vec) {
	if at.Sub(p.clicked).Len() < 30 {
		p.do()
		p.now = p.now.Add(400 * time.Millisecond)
	}
}

// doubleClick has frames between its clicks, as a real one does.
func (p *player) doubleClick(at paint.Vec) {
	p.clickAt(at)
	p.wait(150 * time.Millisecond)
	p.do(pointer(input.Press, at), pointer(input.Release, at))
}

// press scrolls to each control with the wheel, and clicks it.
func (p *player) press(ids ...widget.ID) {
	p.t.Helper()
	for _, id := range ids {
		p.clickAt(p.reach(id))
	}
}

func (p *player) reach(id widget.ID) paint.Vec {
	p.t.Helper()
	if c := p.control(id); !c.Clip.Has(c.Box.Middle()) {
		p.do(input.Event{Kind: input.Wheel, At: c.Clip.Middle(), Scroll: c.Box.Middle().Y - c.Clip.Middle().Y})
	}
	return p.control(id).Box.Middle()
}

func (p *player) key(keys ...input.Key) {
	for _, key := range keys {
		p.do(input.Event{Kind: input.KeyDown, Key: key})
	}
}

// write types a text, in which a line end is Enter.
func (p *player) write(text string) {
	for _, letter := range text {
		if letter == '\n' {
			p.key(input.Enter)
		} else {
			p.do(input.Event{Kind: input.Letter, Letter: letter})
		}
	}
}

func (p *player) at(name string) paint.Vec {
	p.t.Helper()
	point, ok := p.rules().Board().Point(name)
	if !ok {
		p.t.Fatalf("there is no point %s", name)
	}
	return p.view().At(point)
}

func (p *player) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.clickAt(p.at(name))
	}
}

func (p *player) drag(from, to paint.Vec) {
	p.pauseBefore(from)
	p.do(pointer(input.Press, from))
	p.do(pointer(input.Move, from.Toward(to, 0.5)))
	p.do(pointer(input.Move, to), pointer(input.Release, to))
}

func (p *player) moves() string {
	var moves []string
	for i, game := 0, p.game(); i < game.Len(); i++ {
		moves = append(moves, record.FormatMove(p.rules().Board(), game.Move(i)))
	}
	return strings.Join(moves, " ")
}

func (p *player) played(want string) {
	p.t.Helper()
	if p.moves() != want {
		p.t.Fatalf("the moves are %q, want %q; showing %q", p.moves(), want, p.text())
	}
}

func (p *player) playedLast(want string) {
	p.t.Helper()
	if !strings.HasSuffix(p.moves(), want) {
		p.t.Fatalf("the moves are %q, want them to end in %q; showing %q", p.moves(), want, p.text())
	}
}

// playOut plays the AI to the end, and makes each step with its hands. It takes whenever it can.
func (p *player) playOut(step func(from, to rules.Point)) {
	p.t.Helper()
	match, rng := p.match(), rand.New(rand.NewPCG(2, 2))
	for {
		p.until(func() bool { return match.MayMove() == nil || p.game().Outcome().Over() })
		if p.game().Outcome().Over() {
			return
		}
		before, moves := p.game().Len(), p.game().Position().AppendMoves(nil)
		m := moves[rng.IntN(len(moves))]
		if i := slices.IndexFunc(moves, func(m rules.Move) bool { return m.Takes != 0 }); i >= 0 {
			m = moves[i]
		}
		step(m.From, m.To)
		for range match.Live().Takeable.Count() {
			if takeable := match.Live().Takeable; takeable != 0 && match.MayMove() == nil {
				step(rules.Hand, takeable.First())
			}
		}
		if p.game().Len() == before {
			p.t.Fatalf("%v was not made after %s: %q", m, p.moves(), p.text())
		}
	}
}

// men returns the men on the board's part of the picture that are drawn near a place.
func (p *player) men(near paint.Vec) (men []paint.Man) {
	for _, item := range p.picture {
		if m, ok := item.Op.(paint.Man); ok && m.At.Sub(near).Len() < 8 {
			men = append(men, m)
		}
	}
	return men
}

// Positions for two players, with Light to move.
const (
	sliding   = `[FEN "O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 10"] `
	hopping   = `[Rules "andronicus"] [FEN "********/@**@*@**/O**@O*OO w m s 4 0 4 0 0 0 0 0 0 0 0 0 10"] `
	nearAMill = "d7 a1 g7 d1 "
	versusAI  = `[Site "Merels"] [BlackLevel "3"] `
)

// finishSaves waits for the saves so far. Unlike a flush, it tries nothing again.
func (p *player) finishSaves() {
	done := make(chan struct{})
	p.services.Store.Do(func() { close(done) })
	<-done
}

func (p *player) houseRules() []settings.HouseRules { return p.Kit.Settings.HouseRules }
