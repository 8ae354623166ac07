package play

import (
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
)

// This file has what can be done with the game on the table.

// MenuPage has what each entry does. An entry whose function is nil is disabled.
type MenuPage struct {
	Kit     *kit.Kit
	Dialogs *kit.Stack
	Volume  kit.Volume

	NewGame, OfferDraw, Resign                 func()
	Rules, Moves, Review, Analyse, Share, Edit func()
	// CallsOff is true if Resign would call the game off.
	CallsOff bool
}

// OpenMenu opens the page that current returns. It asks in every pass, because the game may change beneath the menu.
func OpenMenu(current func() MenuPage) {
	p := current()
	p.Dialogs.Open(func() kit.Dialog {
		return kit.Dialog{Title: p.Kit.Say("tool.menu"), Width: 540, Body: current().show}
	})
	p.Kit.UI.Focus.To("menu.new")
}

func (p MenuPage) show(c *widget.Column) {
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
