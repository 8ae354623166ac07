// Package libraryui has the page My games, and the dialogs that open and share games.
package libraryui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/online"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// GamesPage is what the page is handed.
type GamesPage struct {
	Kit     *kit.Kit
	Dialogs *kit.Stack
	Library *library.Library
	Tracker *online.Tracker

	// Current describes the game on this window's board.
	Current func() savegame.Summary

	Import    func()
	ExportAll func(tell func(message string))
	Results   func()
	Resume    func(library.Kept)
	Study     func(k library.Kept, review bool)
	Share     func(savegame.Game)
	Deleted   func(savegame.Game)
	Restored  func(library.Kept)
}

// list is the page while it is open.
type list struct {
	page    GamesPage
	listing *library.Listing   // nil until it has come
	deleted []library.Deletion // the latest last
	filter  filter
	message string
	changes int // the tracker's count, when the games were last listed
	sets    map[string]*rules.Set
}

// Open opens the page, with a message at its top unless that is "".
func (p GamesPage) Open(message string) {
	l := &list{page: p, message: message, sets: map[string]*rules.Set{}}
	l.filter.sought = map[library.Entry]string{}
	l.changes = p.Tracker.Changes()
	p.Dialogs.OpenPage(l.dialog)
	p.Tracker.Refresh()
	l.refresh()
}

func (l *list) refresh() {
	l.load(func() { l.page.Kit.Speak(l.page.Kit.Count("games.count", len(l.listing.Entries))) })
}

// load puts the games that wait for the player first.
func (l *list) load(done func()) {
	l.changes = l.page.Tracker.Changes()
	l.page.Library.List(func(listing library.Listing) {
		rank := map[bool]int{false: 1}
		slices.SortStableFunc(listing.Entries, func(a, b library.Entry) int { return rank[a.OwnTurn] - rank[b.OwnTurn] })
		l.listing = &listing
		l.narrow()
		done()
	})
}

// follow keeps the live games up to date, for as long as the page is open.
func (l *list) follow() {
	if l.page.Tracker.Changes() != l.changes {
		l.load(func() {})
	}
}

func (l *list) tell(message string) { l.message = message }

func (l *list) dialog() kit.Dialog {
	l.follow()
	d := kit.Dialog{Title: l.page.Kit.Say("menu.games"), Tab: "menu.games", Width: 860, Body: l.show}
	if len(l.deleted) > 0 {
		d.Footer = []widget.Action{l.page.Kit.Action("games.undo", widget.Undo, l.restore).AsPrimary()}
	}
	return d
}

func (l *list) show(c *widget.Column) {
	k := l.page.Kit
	c.Actions(
		k.Action("games.results", nil, l.page.Results),
		k.Action("menu.open", nil, l.page.Import),
		k.Action("games.export", nil, func() { l.page.ExportAll(l.tell) }),
	)
	c.Write(l.message, c.Text.Strong().In(c.Colours.Accent))
	switch {
	case l.listing == nil:
		c.Write(k.Say("games.loading"), c.Text.Body())
		return
	case len(l.listing.Entries) == 0:
		c.Write(k.Say("games.none"), c.Text.Body())
	default:
		l.showFilter(c)
		count := k.Count("games.count", len(l.listing.Entries))
		if len(l.filter.shown) < len(l.listing.Entries) {
			count = k.Say("games.found", "Found", fmt.Sprint(len(l.filter.shown)), "Total", fmt.Sprint(len(l.listing.Entries)))
		}
		c.Write(count, c.Text.Small())
	}
	if bad := l.listing.Unreadable; len(bad) > 0 {
		c.Write(k.Count("games.unreadable", len(bad), "File", bad[0]), c.Text.Small())
	}
	// Only the rows near the view exist. Those just outside it are for the keyboard to go to.
	const beyond = 6
	entries, pitch := l.filter.shown, max(92, 76*c.Text.Scale)
	rows := c.Row(float64(len(entries))*pitch - widget.Gap)
	first := max(int((c.Clip.Y-rows.Y)/pitch)-beyond, 0)
	for i := first; i < min(len(entries), int((c.Clip.Bottom()-rows.Y)/pitch)+beyond); i++ {
		l.showRow(c, paint.Rect{X: rows.X, Y: rows.Y + float64(i)*pitch, W: rows.W, H: pitch - widget.Gap}, i)
	}
}

func (l *list) showRow(c *widget.Column, box paint.Rect, i int) {
	entry := l.filter.shown[i]
	d := l.describe(entry)
	if c.Button(box, widget.Button{ID: widget.ID(fmt.Sprint("game/", i)), Label: d.title + ". " + d.result + ". " + d.facts, Form: widget.Blank}) {
		c.Later(func() { l.page.Dialogs.Open(func() kit.Dialog { return l.entryDialog(entry) }) })
	}
	if box.Intersect(c.Clip).Empty() {
		return
	}
	room := box.Inset(widget.Gap, 6)
	boardview.Diagram(&c.Picture, paint.Around(room.CutLeft(72, 12).Middle(), 72, 72), d.board)
	if d.level != 0 && room.W > 300*c.Text.Scale {
		kit.Medal(c.UI, d.level, room.CutRight(64, widget.Gap).Middle(), 26)
	}
	for row, line := range []struct {
		text  string
		style paint.Style
	}{{d.title, c.Text.Strong()}, {d.result, c.Text.Small().In(c.Colours.Accent)}, {d.facts, c.Text.Small()}} {
		if line.style.Width(line.text) > room.W { // the game's own dialog has it whole
			line.text = strings.TrimRight(line.style.Head(line.text, room.W-line.style.Width("…")), " ·") + "…"
		}
		c.Add(paint.Text{Style: line.style, Text: line.text, At: paint.XY(room.X, room.Y+room.H*(0.18+0.33*float64(row)))})
	}
}

func (l *list) entryDialog(entry library.Entry) kit.Dialog {
	if i := slices.IndexFunc(l.listing.Entries, func(e library.Entry) bool { return e.ID == entry.ID }); entry.Online && i >= 0 {
		entry = l.listing.Entries[i] // A live game may go on while its dialog is open.
	}
	p, k, d := l.page, l.page.Kit, l.describe(entry)
	with := func(use func(library.Kept)) func() {
		return func() {
			p.Library.Open(entry, func(kept library.Kept, err error) {
				if err != nil {
					p.Dialogs.Close()
					l.fail(err)
					return
				}
				use(kept)
			})
		}
	}
	live := entry.Online && !entry.Over()
	actions := []widget.Action{
		k.Action("menu.review", widget.Graph, with(func(kept library.Kept) { p.Study(kept, true) })).When(entry.Moves > 0 && !live),
		k.Action("games.look", widget.Lens, with(func(kept library.Kept) { p.Study(kept, false) })).When(!live),
		k.Action("menu.share", widget.Share, with(func(kept library.Kept) { p.Share(kept.Game) })),
		k.Action("games.delete", widget.Close, func() { l.askToDelete(entry) }),
	}
	if room := p.Tracker.Find(entry.ID); !entry.Analysis && !entry.Over() || room != nil && room.Offered() != "" {
		actions = slices.Insert(actions, 0, k.Action("games.resume", widget.Play, with(p.Resume)).AsPrimary())
	}
	return kit.Dialog{Title: k.Say("games.game"), Width: 520, Body: func(c *widget.Column) {
		side := min(c.W, 200, k.Screen.H/3)
		boardview.Diagram(&c.Picture, paint.Around(c.Row(side).Middle(), side, side), d.board)
		c.Write(d.title, c.Text.Heading())
		c.Write(d.result+" · "+d.facts, c.Text.Small())
		c.Space(widget.Gap)
		c.Actions(actions...)
	}}
}

func (l *list) fail(err error) {
	l.message = l.page.Kit.Say("tables.failed", "Cause", l.page.Kit.Words.ErrorText(err))
	if errors.Is(err, library.ErrGone) {
		l.message = l.page.Kit.Say("games.gone")
	}
	l.refresh()
}

// askToDelete asks only about an unfinished live game, because deleting that ends it for the other player too.
func (l *list) askToDelete(entry library.Entry) {
	k, dialogs, room := l.page.Kit, l.page.Dialogs, l.page.Tracker.Find(entry.ID)
	if room == nil || entry.Over() || !entry.Online || errors.Is(room.Failure(), online.ErrNoSeat) {
		l.delete(entry)
		return
	}
	agree := func() {
		dialogs.Close()
		game := *room.Game()
		if game.State.ID != entry.ID || !room.Abandon() {
			l.delete(entry)
			return
		}
		dialogs.Close()
		l.deleted, l.message = nil, k.Say("games.deleted") // A button to bring a game back would seem to be for this one.
		l.page.Deleted(game)
	}
	dialogs.Open(func() kit.Dialog { // The game may go on while the question is open.
		question, answer := "games.delete-resigns", "resign.confirm"
		switch game := room.Game(); {
		case !game.Live() || room.Closure() != nil:
			question, answer = "games.delete-ended", "games.delete"
		case game.Online.Waiting:
			question, answer = "games.delete-withdraws", "live.withdraw"
		case !game.BothMoved():
			question, answer = "games.delete-calls-off", "live.call-off"
		}
		return kit.Dialog{
			Title: k.Say("games.delete"), Width: 420, Stage: question, Body: func(c *widget.Column) { c.Write(k.Say(question), c.Text.Body()) },
			Footer: []widget.Action{k.Action("open.cancel", nil, dialogs.Close), k.Action(answer, nil, agree).AsPrimary()},
		}
	})
}

func (l *list) delete(entry library.Entry) {
	l.page.Dialogs.Close()
	l.listing.Entries = slices.DeleteFunc(l.listing.Entries, func(other library.Entry) bool { return other.File == entry.File })
	l.narrow()
	l.page.Library.Delete(entry, func(d library.Deletion, err error) {
		if err != nil {
			l.fail(err)
			return
		}
		l.deleted, l.message = append(l.deleted, d), l.page.Kit.Say("games.deleted")
		l.page.Deleted(d.Game)
		l.refresh()
	})
}

func (l *list) restore() {
	last := len(l.deleted) - 1
	l.page.Library.Restore(l.deleted[last])
	l.page.Restored(l.deleted[last].Kept)
	l.deleted, l.message = l.deleted[:last], ""
	l.refresh()
}
