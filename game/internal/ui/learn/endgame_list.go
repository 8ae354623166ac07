package learnui

import (
	"fmt"
	"slices"

	"merels/game/internal/learn/content"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
)

// EndgamesPage is the list of endings.
type EndgamesPage struct {
	Coaching
	Start func(e endgame.Endgame, positions []puzzle.Puzzle, number int)
}

func (p EndgamesPage) done(all *content.Content, e endgame.Endgame) int {
	return min(p.Progress.Current().CountDone(all.Topics[e.Name]), endgame.ToMaster)
}

// Mastered returns how many endings are.
func (p EndgamesPage) Mastered(all *content.Content) (count int) {
	for _, e := range endgame.All {
		count += p.done(all, e) / endgame.ToMaster
	}
	return count
}

// Open opens the list.
func (p EndgamesPage) Open() {
	k := p.Kit
	p.Coaching.Open("learn.endings", 900, func(all *content.Content) kit.Dialog {
		return kit.Dialog{Body: func(c *widget.Column) {
			c.Write(k.Say("endings.line", "Number", fmt.Sprint(endgame.ToMaster)), c.Text.Small())
			var tiles []kit.Tile
			for _, e := range endgame.All {
				positions, done := all.Topics[e.Name], p.done(all, e)
				open := max(slices.IndexFunc(positions, func(one puzzle.Puzzle) bool { return !p.Progress.Current().Done[one.ID] }), 0)
				tiles = append(tiles, kit.Tile{
					ID: widget.ID("ending/" + e.Name), Scene: diagram(k, positions[open].Start()),
					Name: k.Say("ending." + e.Name + ".title"), Line: k.Say("ending." + e.Name + ".line"),
					Done: done, Of: endgame.ToMaster, Selected: done == endgame.ToMaster, Do: func() { p.Start(e, positions, open) },
				})
			}
			kit.ShowTiles(c, tiles...)
		}}
	})
}
