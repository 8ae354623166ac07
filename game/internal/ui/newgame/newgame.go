// Package newgame is the page on which the next game is chosen, and the seating of its players.
package newgame

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/clock"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/internal/settings"
	"merels/game/internal/tablebase"
	"merels/game/internal/ui/ceremony"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/houserules"
	"merels/game/internal/ui/kit"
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
	Maker      Maker
	Gallery    gallery.Page
	HouseRules houserules.Page
	Solving    solving.Page

	// CheckKept tells whether an unfinished current game will be found in My games.
	CheckKept func(done func(kept bool))
	Start     func(savegame.Game)
}

// form is the page while it is open.
type form struct {
	page   Page
	choice settings.NewGame
	from   *rules.Position
	keeps  bool
}

// Open opens the page. from is a position that has been set up, or nil.
func (p Page) Open(from *rules.Position) {
	p.Tables.Refresh()
	f := &form{page: p, choice: p.Kit.Settings.NewGame, from: from}
	if from != nil {
		f.choice.Rules = from.Rules().String()
	}
	p.CheckKept(func(kept bool) { f.keeps = kept })
	p.Dialogs.Open(func() dialog.Dialog {
		return dialog.Dialog{
			Title: p.Kit.Say("menu.new"), Width: 760, Body: f.show,
			Footer: []widget.Action{p.Kit.Action("new.start", nil, f.start).AsPrimary()},
		}
	})
	p.Kit.UI.Focus.To("new.start")
}

func (f *form) show(c *widget.Column) {
	p, k, set := f.page, f.page.Kit, f.choice.Set()
	choose := func(set *rules.Set) { f.choice.Rules = set.String() }
	browse := func() { p.Gallery.Open(set, choose) }
	if f.keeps {
		c.Write(k.Say("new.will-keep"), c.Text.Small().In(c.Colours.Accent))
		c.Space(widget.Gap / 2)
	}
	if f.from == nil {
		gallery.ShowTiles(c, gallery.RulesTile(k, "game", set, browse))
		c.Actions(k.Action("new.gallery", nil, browse), k.Action("new.house", nil, func() { p.HouseRules.Open(set, choose) }))
		houserules.Relatives(k, c, set, choose)
	}

	c.Section(k.Say("new.players"))
	label := func(o settings.Opponent) string { return k.Say("opponent." + string(o)) }
	if opponent, ok := widget.Choice(c, "opponent", settings.Opponents, f.choice.Opponent, label); ok {
		f.choice.Opponent = opponent
	}
	switch f.choice.Opponent {
	case settings.Computer:
		f.chooseLevel(c, k.Say("new.level"), 0)
		p.Solving.Offer(c, set)
		f.chooseStart(c, k.Say("new.your-men"))
		f.chooseClock(c)
	case settings.Friend:
		f.chooseStart(c, k.Say("new.hosts-men"))
		f.chooseClock(c)
	case settings.Watch:
		for i, side := range seat.Sides {
			f.chooseLevel(c, k.Colour(set, side), i)
		}
		p.Solving.Offer(c, set)
	}
}

func (f *form) chooseLevel(c *widget.Column, heading string, i int) {
	k, best := f.page.Kit, f.page.Tables.BestLevel(f.choice.Set())
	var levels []ai.Level
	for level := ai.Easiest; level <= best; level++ {
		levels = append(levels, level)
	}
	c.Section(heading)
	label := func(level ai.Level) string { return fmt.Sprint(level) }
	if level, ok := widget.Choice(c, widget.ID(fmt.Sprint("level", i)), levels, min(f.choice.Levels[i], best), label); ok {
		f.choice.Levels[i] = level
	}
	level := min(f.choice.Levels[i], best)
	c.Write(k.Level(level), c.Text.Strong())
	c.Write(k.Say(fmt.Sprintf("level.%d.line", level)), c.Text.Small())
}

func (f *form) chooseStart(c *widget.Column, heading string) {
	k, start := f.page.Kit, f.choice.StartOf()
	c.Section(heading)
	label := func(s settings.Start) string { return k.Say("start." + string(s)) }
	if chosen, ok := widget.Choice(c, "start", settings.Starts, *start, label); ok {
		*start = chosen
	}
	line := k.Say("new.first", "Colour", k.Colour(f.choice.Set(), f.position().Turn()))
	if start.Ceremony() {
		line = k.Say("ceremony."+string(*start)+".line") + " " + line
	}
	c.Write(line, c.Text.Small())
}

func (f *form) chooseClock(c *widget.Column) {
	k := f.page.Kit
	label := func(text string) string {
		if control := clock.ParseControl(text); control.Timed() {
			return fmt.Sprintf("%g + %g", control.Start.Minutes(), control.Increment.Seconds())
		}
		return k.Say("clock.none")
	}
	c.Section(k.Say("clock.title"))
	if chosen, ok := widget.Choice(c, "clock", settings.Clocks, f.choice.Clock, label); ok {
		f.choice.Clock = chosen
	}
	c.Write(k.Say("clock.line"), c.Text.Small())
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
	p.Settings.Change(func(s *settings.Settings) { s.NewGame = choice })
	begin := func(host rules.Side) { p.Start(p.Maker.fromChoice(from, choice, host)) }
	if custom := *choice.StartOf(); custom.Ceremony() && choice.Opponent != settings.Watch {
		ceremony.Open(p.Kit, p.Dialogs, p.Maker.Rand, custom, from, begin)
	} else {
		begin(p.Maker.drawSide(choice))
	}
}
