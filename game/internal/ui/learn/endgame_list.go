package learnui

import (
	"fmt"

	"merels/game/internal/learn/content"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

// cleanPositions counts the positions of an endgame that have been done, up to the number that masters it.
func cleanPositions(env *screen.Env, all *content.Content, e endgame.Endgame) int {
	return min(env.Progress.Current().CountDone(all.Topics[e.Name]), endgame.ToMaster)
}

func masteredEndgames(env *screen.Env, all *content.Content) (count int) {
	for _, e := range endgame.All {
		count += cleanPositions(env, all, e) / endgame.ToMaster
	}
	return count
}

// Endgames returns the list of endgames.
func Endgames(env *screen.Env) func() kit.Dialog {
	k := env.Kit
	return contentDialog(env, "learn.endings", 900, func(all *content.Content) kit.Dialog {
		return kit.Dialog{Body: func(c *widget.Column) {
			c.Write(k.Say("endings.line", "Number", fmt.Sprint(endgame.ToMaster)), c.Text.Small())
			var tiles []kit.Tile
			for _, e := range endgame.All {
				positions, done := all.Topics[e.Name], cleanPositions(env, all, e)
				open := firstOpen(env, positions)
				tiles = append(tiles, kit.Tile{
					ID: widget.ID("ending/" + e.Name), Scene: diagram(k, positions[open].Start()),
					Name: k.Say("ending." + e.Name + ".title"), Line: k.Say("ending." + e.Name + ".line"),
					Done: done, Of: endgame.ToMaster, Selected: done == endgame.ToMaster, Do: env.To(screen.Endgame{Endgame: e, Number: open}),
				})
			}
			kit.ShowTiles(c, tiles...)
		}}
	})
}
