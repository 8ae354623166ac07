// Package newgame is the home page, on which the next game is chosen, and the seating of its players.
package newgame

import (
	"strings"

	"merels/game/internal/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/tablebase"
	"merels/game/internal/ui/ceremony"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/houserules"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/lobby"
	"merels/game/internal/ui/opponents"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/solving"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Page is what the page is handed.
type Page struct {
	Kit        *kit.Kit
	Dialogs    *dialog.Stack
	Settings   *settings.File
	Tables     *tablebase.Manager
	Records    *opponents.Records
	Maker      Maker
	Gallery    gallery.Page
	HouseRules houserules.Page
	Solving    solving.Page
	Lobby      *lobby.Lobby

	// CheckKept tells whether an unfinished current game will be found in My games.
	CheckKept func(done func(kept bool))
	// Confirm calls start, unless the player would rather stay in the current game.
	Confirm func(start func())
	Start   func(savegame.Game)
}

// form is the page while it is open.
type form struct {
	page   Page
	choice settings.NewGame
	from   *rules.Position
	keeps  bool
	top    float64 // of the page's body, in this pass
	seat   int     // of two bots, the one that is being chosen
}

// Open opens the page. from is a position that has been set up, or nil.
func (p Page) Open(from *rules.Position) {
	p.Tables.Refresh()
	p.Records.Refresh()
	f := &form{page: p, choice: p.Kit.Settings.NewGame, from: from}
	if from != nil {
		f.choice.Rules = from.Rules().String()
	}
	p.CheckKept(func(kept bool) { f.keeps = kept })
	onTab, _ := p.Kit.UI.Focus.Control()
	p.Dialogs.OpenPage(func() dialog.Dialog {
		return dialog.Dialog{Title: p.Kit.Say("menu.new"), Tab: "home.play", Stage: string(f.choice.Opponent), Width: 1180, Body: f.show, Bar: f.reserveBar}
	})
	if onTab.ID != "home.play" {
		p.Kit.UI.Focus.To("new.start")
	}
}

// change edits the choice, and keeps it for the next visit.
func (f *form) change(edit func(*settings.NewGame)) {
	f.page.Kit.UI.Later(func() {
		edit(&f.choice)
		if f.from == nil {
			f.remember()
		}
	})
}

func (f *form) remember() {
	choice := f.choice
	f.page.Settings.Change(func(s *settings.Settings) { s.NewGame = choice })
}

// roomy is true on a screen with room for large pictures.
func (f *form) roomy() bool {
	k := f.page.Kit
	return k.Screen.W >= 860*k.UI.Text.Scale && k.Screen.H >= 600
}

func (f *form) show(c *widget.Column) {
	k, tabs := f.page.Kit, f.opponentTabs()
	f.top = c.Y
	switch wide := c.W >= c.TabsWidth(tabs...)+340; {
	case f.roomy():
		f.showGames(c)
		c.Space(paint.Clamp((k.Screen.H-720)/5, 0, 28))
		row := c.Row(c.ControlHeight())
		f.caption(row.CutLeft(96*c.Text.Scale, 0), "new.against")
		c.Tabs(row.CutLeft(c.TabsWidth(tabs...), 0), tabs...)
		if f.choice.Opponent == settings.Watch {
			f.showSeats(c.Within(row.CutRight(min(row.W-widget.Gap, 400*c.Text.Scale), 0)))
		}
		c.Space(paint.Clamp((k.Screen.H-770)/5, 0, 20))
	case wide:
		row := c.Row(max(56, 50*c.Text.Scale))
		strip := row.CutRight(c.TabsWidth(tabs...), widget.Gap)
		f.showGameRow(row)
		c.Tabs(paint.Around(strip.Middle(), strip.W, widget.Target), tabs...)
	default:
		f.showGameRow(c.Row(max(paint.Clamp(k.Screen.H/9, 56, 80), 50*c.Text.Scale)))
		c.Tabs(c.Row(widget.Target), tabs...)
	}
	f.showOpponent(c)
	f.showRelatives(c)
}

func (f *form) caption(box paint.Rect, id string) {
	u := f.page.Kit.UI
	u.Line(box, strings.ToUpper(f.page.Kit.Say(id)), paint.Style{Font: paint.Bold, Size: 12 * u.Text.Scale, Color: u.Colours.Muted})
}

// position returns where the game would start.
func (f *form) position() rules.Position {
	if f.from != nil {
		return *f.from
	}
	return f.choice.Set().Start()
}

func (f *form) start() {
	p, choice, from := f.page, f.choice, f.position()
	f.remember()
	if choice.Opponent == settings.Online {
		p.Lobby.Create(from, choice)
		return
	}
	begin := func(host rules.Side) { p.Start(p.Maker.fromChoice(from, choice, host)) }
	if custom := *choice.StartOf(); custom.Ceremony() && choice.Opponent != settings.Watch {
		ceremony.Open(p.Kit, p.Dialogs, p.Maker.Rand, custom, from, begin)
	} else {
		begin(p.Maker.drawSide(choice))
	}
}
