//go:build !js

package screen

import (
	"image"
	"image/color"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/store"
	"merels/game/internal/tables"
	"merels/game/internal/uciclient"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
	"merels/sound"
)

// player uses the game as a person would: through events, and by what the picture shows. Time is simulated.
type player struct {
	t *testing.T
	*App
	outside
	dir     string
	folder  *store.Folder
	now     time.Time
	next    time.Time
	size    paint.Vec
	picture []paint.Item
	woken   chan struct{}
}

type outside struct {
	languages          []string
	reduced            bool
	fullScreen         bool
	announced          []string
	heard              []sound.Cue
	clipboard, address string
	arriving           []input.Event
	files              map[string][]byte // by extension
}

func (o *outside) Languages() []string                           { return o.languages }
func (o *outside) ReducedMotion() bool                           { return o.reduced }
func (o *outside) Announce(text, _ string)                       { o.announced = append(o.announced, text) }
func (o *outside) FullScreen() bool                              { return o.fullScreen }
func (o *outside) SetFullScreen(on bool)                         { o.fullScreen = on }
func (o *outside) Prompt(_, text string) string                  { return text + "!" }
func (o *outside) Play(cue sound.Cue, _ sound.Timbre, _ float64) { o.heard = append(o.heard, cue) }

func (o *outside) FilePicker() func() { return nil }
func (o *outside) Address() string    { return o.address }
func (o *outside) Paste()             { o.arriving = []input.Event{{Kind: input.Import, Text: o.clipboard}} }

func (o *outside) Copy(text string) error {
	o.clipboard = text
	return nil
}

func (o *outside) Save(name string, data []byte) (string, error) {
	o.files = map[string][]byte{filepath.Ext(name): data}
	return name, nil
}

// Capture draws each man as one pixel.
func (*outside) Capture(picture []paint.Item, size image.Point) *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	for _, item := range picture {
		if m, ok := item.Op.(paint.Man); ok {
			pixels.Set(int(m.At.X), int(m.At.Y), color.White)
		}
	}
	return pixels
}

// launch starts the game for the first time, with a record to open if pgn is not empty.
func launch(t *testing.T, pgn string) *player {
	t.Helper()
	p := &player{t: t, dir: t.TempDir(), now: time.Unix(1e9, 0), size: paint.XY(1280, 800), woken: make(chan struct{}, 1)}
	p.relaunch(pgn)
	t.Cleanup(p.quit)
	return p
}

func (p *player) quit() {
	p.Close(p.now)
	p.Store.Flush()
	p.Tables.Close()
	if err := p.folder.Close(); err != nil {
		p.t.Error(err)
	}
}

func (p *player) relaunch(pgn string) {
	p.t.Helper()
	if p.App != nil {
		p.quit()
	}
	var open []*record.Record
	if pgn != "" {
		records, err := record.Read(strings.NewReader(pgn))
		if err != nil {
			p.t.Fatal(err)
		}
		open = records
	}
	wake := func() {
		select {
		case p.woken <- struct{}{}:
		default:
		}
	}
	p.folder = store.NewFolder(p.dir)
	keeper := tables.New(filepath.Join(p.dir, "tables"), wake)
	app, err := New(Services{
		System: &p.outside, Exchange: &p.outside, Camera: &p.outside, Speaker: &p.outside, Store: store.New(p.folder, wake),
		Thinker: uciclient.New(uciclient.Local(p.t.Context()), keeper.Dir, wake), Tables: keeper, Dice: rand.New(rand.NewPCG(1, 1)),
	}, p.now, open)
	if err != nil {
		p.t.Fatal(err)
	}
	p.App = app
	p.do()
}

// do runs one frame.
func (p *player) do(events ...input.Event) {
	p.now = p.now.Add(10 * time.Millisecond)
	events, p.arriving = append(p.arriving, events...), nil
	p.picture, p.next = p.Frame(p.now, p.size, events)
}

// until runs frames, and waits for the AI when there is nothing else to do.
func (p *player) until(done func() bool) {
	p.t.Helper()
	for p.do(); !done(); p.do() {
		switch {
		case p.waiting():
			<-p.woken
		case p.next.IsZero():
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
		p.Store.Flush()
	}
	p.do()
}

// waiting reports whether the AI owes a move, a review, or the first lines of an analysis.
func (p *player) waiting() bool {
	if s, open := p.table().errand.(*study); open && s.reviewing {
		return !s.review.done
	} else if open {
		return s.analysis.asked && len(s.analysis.lines) < min(analysedLines, len(s.at.Position.AppendMoves(nil)))
	}
	return p.table().match.Waiting()
}

func (p *player) drop(text string) {
	p.do(input.Event{Kind: input.Import, Name: "dropped.pgn", Text: text})
	p.sync()
}

func (p *player) text() string { return textOf(p.ui.TopLayer()) }

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.t.Fatalf("want %q in %q", text, p.text())
		}
	}
}

func (p *player) control(id widget.ID) widget.Control {
	p.t.Helper()
	i := slices.IndexFunc(p.ui.Controls(), func(c widget.Control) bool { return c.ID == id })
	if i < 0 {
		p.t.Fatalf("there is no %s in %q", id, p.text())
	}
	return p.ui.Controls()[i]
}

func pointer(kind input.Kind, at paint.Vec) input.Event { return input.Event{Kind: kind, At: at} }

func (p *player) clickAt(at paint.Vec) { p.do(pointer(input.Press, at), pointer(input.Release, at)) }

// press scrolls to each control with the wheel, and clicks it.
func (p *player) press(ids ...widget.ID) {
	p.t.Helper()
	for _, id := range ids {
		if c := p.control(id); !c.Clip.Has(c.Box.Middle()) {
			p.do(input.Event{Kind: input.Wheel, At: c.Clip.Middle(), Scroll: c.Box.Middle().Y - c.Clip.Middle().Y})
		}
		p.clickAt(p.control(id).Box.Middle())
	}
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
	point, ok := p.table().match.Rules().Board().Point(name)
	if !ok {
		p.t.Fatalf("there is no point %s", name)
	}
	return p.table().view.At(point)
}

func (p *player) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.clickAt(p.at(name))
	}
}

func (p *player) drag(from, to paint.Vec) {
	p.do(pointer(input.Press, from))
	p.do(pointer(input.Move, from.Toward(to, 0.5)))
	p.do(pointer(input.Move, to), pointer(input.Release, to))
}

func (p *player) moves() string {
	var moves []string
	for i, game := 0, p.table().match.Game(); i < game.Len(); i++ {
		moves = append(moves, record.FormatMove(p.table().match.Rules().Board(), game.Move(i)))
	}
	return strings.Join(moves, " ")
}

func (p *player) played(want string) {
	p.t.Helper()
	if !strings.HasSuffix(p.moves(), want) {
		p.t.Fatalf("the moves are %q, want them to end in %q; showing %q", p.moves(), want, p.text())
	}
}

// playOut plays the AI to the end, and makes each step with its hands. It takes whenever it can.
func (p *player) playOut(step func(from, to rules.Point)) {
	p.t.Helper()
	match, dice := p.game.match, rand.New(rand.NewPCG(2, 2))
	for {
		p.until(func() bool { return match.HumanToMove() || match.Game().Outcome().Over() })
		if match.Game().Outcome().Over() {
			return
		}
		before, moves := match.Game().Len(), match.Game().Position().AppendMoves(nil)
		m := moves[dice.IntN(len(moves))]
		if i := slices.IndexFunc(moves, func(m rules.Move) bool { return m.Takes != 0 }); i >= 0 {
			m = moves[i]
		}
		step(m.From, m.To)
		for range match.Live().Takeable.Count() {
			if takeable := match.Live().Takeable; takeable != 0 && match.HumanToMove() {
				step(rules.Hand, takeable.First())
			}
		}
		if match.Game().Len() == before {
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
