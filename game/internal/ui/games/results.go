package games

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/library"
	"merels/game/internal/savegame"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/widget"
)

func (p Page) openResults(listing library.Listing) {
	standing := listing.Standing(p.Kit.Settings.Names[0])
	p.Dialogs.Open(func() dialog.Dialog { return p.results(standing) })
}

func (p Page) results(standing savegame.Standing) dialog.Dialog {
	k, next := p.Kit, min(standing.Next, p.BestLevel())
	start := k.Action("games.play-next", nil, func() { p.PlayLevel(next) }).AsPrimary()
	tally := func(t savegame.Tally) string {
		return k.Say("games.tally", "Wins", fmt.Sprint(t.Wins), "Draws", fmt.Sprint(t.Draws), "Losses", fmt.Sprint(t.Losses))
	}
	return dialog.Dialog{Title: k.Say("games.results"), Width: 560, Footer: []widget.Action{start}, Body: func(c *widget.Column) {
		c.Write(k.Say("games.suggestion", "Name", k.Level(next), "Level", fmt.Sprint(next)), c.Text.Strong())
		for level := ai.Easiest; level <= ai.Perfect; level++ {
			alone, helped := standing.Alone[level], standing.Helped[level]
			if alone == (savegame.Tally{}) && helped == (savegame.Tally{}) {
				continue
			}
			c.Section(against(k, level))
			c.Write(tally(alone), c.Text.Body())
			if helped != (savegame.Tally{}) {
				c.Write(k.Say("games.helped", "Tally", tally(helped)), c.Text.Small())
			}
		}
		c.Space(widget.Gap)
		c.Write(k.Say("games.apart"), c.Text.Small())
	}}
}
