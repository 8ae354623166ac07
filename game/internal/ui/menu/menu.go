// Package menu is the page that leads to all the others.
package menu

import (
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/volume"
	"merels/game/internal/ui/widget"
)

// Page has what each entry does. An entry whose function is nil is disabled.
type Page struct {
	Kit     *kit.Kit
	Dialogs *dialog.Stack
	Volume  volume.Control

	NewGame, Rules, OfferDraw, Resign                           func()
	Review, Analyse, Games, Puzzles, Import, Share, Edit, Moves func()
	Settings, Lesson, History, Keys, Print                      func()
}

// Open opens the page that current returns. It asks in every pass, because the game may change beneath the menu.
func Open(current func() Page) {
	p := current()
	p.Dialogs.Open(func() dialog.Dialog { return dialog.Dialog{Title: "Merels", Width: 540, Body: current().show} })
	p.Kit.UI.Focus.To("menu.new")
}

func (p Page) show(c *widget.Column) {
	entry := func(id string, icon widget.Icon, do func()) widget.Action {
		return p.Kit.Action(id, icon, do).When(do != nil)
	}
	p.Volume.Show(c.Row(widget.Target))
	c.Actions(
		entry("menu.new", widget.Plus, p.NewGame).AsPrimary(),
		entry("menu.rules", widget.Book, p.Rules),
		entry("menu.draw", widget.Equal, p.OfferDraw),
		entry("menu.resign", widget.Flag, p.Resign),
	)
	c.Space(widget.Gap)
	c.Actions(
		entry("menu.review", widget.Graph, p.Review),
		entry("menu.analyse", widget.Lens, p.Analyse),
		entry("menu.games", widget.Folder, p.Games),
		entry("menu.puzzles", widget.Bullseye, p.Puzzles),
		entry("menu.open", widget.Receive, p.Import),
		entry("menu.share", widget.Share, p.Share),
		entry("menu.edit", widget.Pencil, p.Edit),
		entry("menu.moves", widget.List, p.Moves),
	)
	c.Space(widget.Gap)
	c.Actions(
		entry("menu.settings", widget.Dials, p.Settings),
		entry("menu.learn", widget.Cap, p.Lesson),
		entry("menu.history", widget.Glass, p.History),
		entry("menu.keys", widget.Keys, p.Keys),
		entry("menu.print", widget.Receive, p.Print),
	)
}
