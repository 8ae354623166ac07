package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// library is the list of the games that have been kept.
type library struct {
	*App
	listing  *store.Listing // nil until it has come
	standing play.Standing
	sets     map[string]*rules.Set
	undo     []func() // for each deletion, the latest last
	news     string
}

func (a *App) openLibrary() *library {
	l := &library{App: a, sets: map[string]*rules.Set{}}
	a.open(l.sheet)
	l.refresh()
	return l
}

func (l *library) refresh() {
	l.Store.List(func(listing store.Listing) {
		games := make([]play.Summary, len(listing.Entries))
		for i, entry := range listing.Entries {
			games[i] = entry.Summary
		}
		l.listing, l.standing = &listing, play.Stand(games)
		l.speak(l.Count("games.count", len(games)))
	})
}

func (l *library) sheet() sheet {
	s := sheet{title: l.Say("menu.games"), width: 720, body: l.show}
	if last := len(l.undo) - 1; last >= 0 {
		s.footer = []action{l.action("games.undo", widget.Undo, func() {
			l.undo[last]()
			l.undo, l.news = l.undo[:last], ""
			l.refresh()
		}).primary()}
	}
	return s
}

func (l *library) show(c *widget.Column) {
	buttons(c,
		l.action("games.results", nil, l.opens(l.resultsSheet)).when(l.listing != nil),
		l.action("menu.open", nil, l.opens(l.openingSheet)),
		l.action("games.export", nil, func() { l.exportAll(func(news string) { l.news = news }) }),
	)
	c.Write(l.news, c.Strong().In(c.Colours.Accent))
	switch {
	case l.listing == nil:
		c.Write(l.Say("games.loading"), c.Body())
		return
	case len(l.listing.Entries) == 0:
		c.Write(l.Say("games.none"), c.Body())
	default:
		c.Write(l.Count("games.count", len(l.listing.Entries)), c.Small())
	}
	if bad := l.listing.Unreadable; len(bad) > 0 {
		c.Write(l.Count("games.unreadable", len(bad), "File", bad[0]), c.Small())
	}
	// Only the rows near the view exist. Those just outside it are for the keyboard to go to.
	const beyond = 6
	entries, pitch := l.listing.Entries, max(92, 76*c.TextScale)
	list := c.Row(float64(len(entries))*pitch - widget.Gap)
	first := max(int((c.Clip.Y-list.Y)/pitch)-beyond, 0)
	for i := first; i < min(len(entries), int((c.Clip.Bottom()-list.Y)/pitch)+beyond); i++ {
		l.showEntry(c, paint.Rect{X: list.X, Y: list.Y + float64(i)*pitch, W: list.W, H: pitch - widget.Gap}, i)
	}
}

func (l *library) showEntry(c *widget.Column, box paint.Rect, i int) {
	entry := l.listing.Entries[i]
	title, facts, result := l.describe(entry)
	if c.Button(box, widget.Button{ID: widget.ID(fmt.Sprint("game/", i)), Label: title + ". " + result + ". " + facts, Form: widget.Blank}) {
		c.Later(func() { l.open(func() sheet { return l.entrySheet(entry) }) })
	}
	if box.Intersect(c.Clip).Empty() {
		return
	}
	room := box.Inset(widget.Gap, 6)
	boardview.Diagram(&c.Picture, paint.Around(room.CutLeft(72, 12).Middle(), 72, 72), l.lastBoard(entry))
	for row, line := range []struct {
		text  string
		style paint.Style
	}{{title, c.Strong()}, {result, c.Small().In(c.Colours.Accent)}, {facts, c.Small()}} {
		if line.style.Width(line.text) > room.W { // the game's own sheet has it whole
			line.text = strings.TrimRight(line.style.Head(line.text, room.W-line.style.Width("…")), " ·") + "…"
		}
		c.Add(paint.Text{Style: line.style, Text: line.text, At: paint.XY(room.X, room.Y+room.H*(0.18+0.33*float64(row)))})
	}
}

func (l *library) setOf(entry store.Entry) *rules.Set {
	if l.sets[entry.Rules] == nil {
		l.sets[entry.Rules] = store.NewGame{Rules: entry.Rules}.Set()
	}
	return l.sets[entry.Rules]
}

func (l *library) lastBoard(entry store.Entry) boardview.Scene {
	scene := l.plainScene(l.setOf(entry))
	for side, men := range entry.Men {
		scene.Men[side] = men & scene.Board.Points()
	}
	return scene
}

func (l *library) describe(entry store.Entry) (title, facts, result string) {
	set := l.setOf(entry)
	var names [2]string
	for _, side := range sides {
		names[side] = entry.Names[side]
		if entry.Levels[side] != play.Human {
			names[side] = l.Level(entry.Levels[side])
		} else if names[side] == "" {
			names[side] = l.Colour(set, side)
		}
	}
	title, facts = names[0]+" – "+names[1], l.rulesName(set)
	if date, err := time.Parse(time.DateOnly, strings.Fields(entry.When + " ?")[0]); err == nil {
		facts = date.Format(l.Say("language.date")) + " · " + facts
	}
	level, own, againstAI := entry.Opponent()
	if againstAI {
		title = l.Say("games.against", "Name", l.Level(level), "Level", fmt.Sprint(level))
	}
	switch halves, over := entry.Points(own); {
	case entry.Analysis:
		result = l.Say("games.analysis")
	case !over:
		result = l.Say("games.unfinished")
	case halves == 1:
		result = l.Say("games.drawn")
	case againstAI:
		result = l.Say(either(halves == 2, "games.won", "games.lost"))
	default:
		result = l.Say("games.winner", "Name", names[either(halves == 2, own, own.Other())])
	}
	return title, facts, result + " · " + l.Count("games.moves", (entry.Moves+1)/2)
}

func (l *library) entrySheet(entry store.Entry) sheet {
	title, facts, result := l.describe(entry)
	with := func(use func(*record.Record)) func() {
		return func() {
			l.Store.Open(entry.File, func(r *record.Record, err error) {
				if err != nil {
					l.refuseImport(entry.File, err)
				} else {
					use(r)
				}
			})
		}
	}
	look := func(r *record.Record) *study {
		s := l.openStudy(r, r.Game.Len())
		if entry.Analysis {
			s.file = entry.File
		}
		return s
	}
	actions := []action{
		l.action("games.resume", widget.Play, with(func(r *record.Record) { l.resume(entry.File, r) })).primary(),
		l.action("menu.review", widget.Graph, with(func(r *record.Record) { look(r).setReviewing(true) })).when(entry.Moves > 0),
		l.action("games.look", widget.Lens, with(func(r *record.Record) { look(r) })),
		l.action("menu.share", widget.Share, with(func(r *record.Record) { l.share(r, r.Game) })),
		l.action("games.delete", widget.Close, func() { l.delete(entry) }),
	}
	if entry.Analysis || entry.Result != "*" {
		actions = actions[1:]
	}
	return sheet{title: l.Say("games.game"), width: 520, body: func(c *widget.Column) {
		side := min(c.W, 200, l.screen.H/3)
		boardview.Diagram(&c.Picture, paint.Around(c.Row(side).Middle(), side, side), l.lastBoard(entry))
		c.Write(title, c.Heading())
		c.Write(result+" · "+facts, c.Small())
		c.Space(widget.Gap)
		buttons(c, actions...)
	}}
}

func (l *library) resume(file string, r *record.Record) {
	match, err := play.Resume(r, l.Thinker)
	if err != nil {
		l.refuseImport(file, err)
		return
	}
	l.sitDown(match)
	l.Store.TakeUp(file)
}

func (l *library) delete(entry store.Entry) {
	l.closeSheet()
	l.listing.Entries = slices.DeleteFunc(l.listing.Entries, func(other store.Entry) bool { return other.File == entry.File })
	l.Store.Delete(entry.File, func(undo func()) { l.undo, l.news = append(l.undo, undo), l.Say("games.deleted") })
	l.refresh()
}
