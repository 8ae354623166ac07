package endings

import (
	"fmt"
	"slices"

	"merels/game/internal/content"
	"merels/game/internal/ending"
	"merels/game/internal/puzzle"
	"merels/game/internal/ui/coaching"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/widget"
)

// Page is the list of endings.
type Page struct {
	coaching.Needs
	Start func(e ending.Ending, positions []puzzle.Puzzle, number int)
}

func (p Page) done(all *content.Content, e ending.Ending) int {
	return min(p.Progress.Current().CountDone(all.Topics[e.Name]), ending.ToMaster)
}

// Mastered returns how many endings are.
func (p Page) Mastered(all *content.Content) (count int) {
	for _, e := range ending.All {
		count += p.done(all, e) / ending.ToMaster
	}
	return count
}

// Open opens the list.
func (p Page) Open() {
	k := p.Kit
	p.Needs.Open("learn.endings", 900, func(all *content.Content) dialog.Dialog {
		return dialog.Dialog{Body: func(c *widget.Column) {
			c.Write(k.Say("endings.line", "Number", fmt.Sprint(ending.ToMaster)), c.Text.Small())
			var tiles []gallery.Tile
			for _, e := range ending.All {
				positions, done := all.Topics[e.Name], p.done(all, e)
				open := max(slices.IndexFunc(positions, func(one puzzle.Puzzle) bool { return !p.Progress.Current().Done[one.ID] }), 0)
				tiles = append(tiles, gallery.Tile{
					ID: widget.ID("ending/" + e.Name), Scene: coaching.Scene(k, positions[open].Start()),
					Name: k.Say("ending." + e.Name + ".title"), Line: k.Say("ending." + e.Name + ".line"),
					Done: done, Of: ending.ToMaster, Selected: done == ending.ToMaster, Do: func() { p.Start(e, positions, open) },
				})
			}
			gallery.ShowTiles(c, tiles...)
		}}
	})
}
