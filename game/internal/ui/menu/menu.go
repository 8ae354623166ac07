// Package menu has what can be done with the game on the table.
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

	NewGame, OfferDraw, Resign                 func()
	Rules, Moves, Review, Analyse, Share, Edit func()
	// CallsOff is true if Resign would call the game off.
	CallsOff bool
}

// Open opens the page that current returns. It asks in every pass, because the game may change beneath the menu.
func Open(current func() Page) {
	p := current()
	p.Dialogs.Open(func() dialog.Dialog {
		return dialog.Dialog{Title: p.Kit.Say("tool.menu"), Width: 540, Body: current().show}
	})
	p.Kit.UI.Focus.To("menu.new")
}

func (p Page) show(c *widget.Column) {
	entry := func(id string, icon widget.Icon, do func()) widget.Action {
		return p.Kit.Action(id, icon, do).When(do != nil)
	}
	resign := entry("menu.resign", widget.Flag, p.Resign)
	if p.CallsOff {
		resign.Label = p.Kit.Say("live.call-off")
	}
	c.Actions(
		entry("menu.new", widget.Plus, p.NewGame).AsPrimary(), entry("tool.home", widget.House, p.NewGame),
		entry("menu.draw", widget.Equal, p.OfferDraw), resign,
	)
	c.Space(widget.Gap)
	c.Actions(
		entry("menu.rules", widget.Book, p.Rules), entry("menu.moves", widget.List, p.Moves),
		entry("menu.review", widget.Graph, p.Review), entry("menu.analyse", widget.Lens, p.Analyse),
		entry("menu.share", widget.Share, p.Share), entry("menu.edit", widget.Pencil, p.Edit),
	)
	c.Space(widget.Gap)
	p.Volume.Show(c.Row(widget.Target))
}
