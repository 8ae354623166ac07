// Package home has the pages Play and Settings, and the dialogs that they lead to.
package home

import (
	"strings"

	"merels/game/internal/engine"
	"merels/game/internal/library/savegame"
	"merels/game/internal/settings"
	"merels/game/internal/ui/kit"
	onlineui "merels/game/internal/ui/online"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/play/ceremony"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// HomePage is what the page is handed.
type HomePage struct {
	Kit        *kit.Kit
	Dialogs    *kit.Stack
	Settings   *settings.File
	Tables     *engine.Tables
	Records    *kit.Records
	Maker      Maker
	Gallery    kit.GalleryPage
	HouseRules HousePage
	Solving    SolverPage
	Lobby      *onlineui.Lobby

	// CheckKept tells whether an unfinished current game will be found in My games.
	CheckKept func(done func(kept bool))
	// Confirm calls start, unless the player would rather stay in the current game.
	Confirm func(start func())
	Start   func(savegame.Game)
}

// homePage is the page while it is open.
type homePage struct {
	page   HomePage
	choice settings.NewGame
	from   *rules.Position
	keeps  bool
	top    float64 // of the page's body, in this pass
	seat   int     // of two bots, the one that is being chosen
}

// Open opens the page. from is a position that has been set up, or nil.
func (p HomePage) Open(from *rules.Position) {
	p.Tables.Refresh()
	p.Records.Refresh()
	f := &homePage{page: p, choice: p.Kit.Settings.NewGame, from: from}
	if from != nil {
		f.choice.Rules = from.Rules().String()
	}
	p.CheckKept(func(kept bool) { f.keeps = kept })
	onTab, _ := p.Kit.UI.Focus.Control()
	p.Dialogs.OpenPage(func() kit.Dialog {
		return kit.Dialog{Title: p.Kit.Say("menu.new"), Tab: "home.play", Stage: string(f.choice.Opponent), Width: 1180, Body: f.show, Bar: f.reserveBar}
	})
	if onTab.ID != "home.play" {
		p.Kit.UI.Focus.To("new.start")
	}
}

// change edits the choice, and keeps it for the next visit.
func (f *homePage) change(edit func(*settings.NewGame)) {
	f.page.Kit.UI.Later(func() {
		edit(&f.choice)
		if f.from == nil {
			f.remember()
		}
	})
}

func (f *homePage) remember() {
	choice := f.choice
	f.page.Settings.Change(func(s *settings.Settings) { s.NewGame = choice })
}

// roomy is true on a screen with room for large pictures.
func (f *homePage) roomy() bool {
	k := f.page.Kit
	return k.Screen.W >= 860*k.UI.Text.Scale && k.Screen.H >= 600
}

func (f *homePage) show(c *widget.Column) {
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

func (f *homePage) caption(box paint.Rect, id string) {
	u := f.page.Kit.UI
	u.Line(box, strings.ToUpper(f.page.Kit.Say(id)), paint.Style{Font: paint.Bold, Size: 12 * u.Text.Scale, Color: u.Colours.Muted})
}

// position returns where the game would start.
func (f *homePage) position() rules.Position {
	if f.from != nil {
		return *f.from
	}
	return f.choice.Set().Start()
}

func (f *homePage) start() {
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
