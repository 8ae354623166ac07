package locale

import (
	"fmt"

	"merels/game/rules"
)

// Moves is [Words.Count] for a number of plies. The player reads moves, as the move list numbers them: one turn of
// each side. An odd ply is half a move.
func (w *Words) Moves(id string, plies int) string {
	switch {
	case plies%2 == 0:
		return w.Count(id, plies/2)
	case plies == 1:
		return w.say(id, &plies, []string{"Count", "½"})
	}
	return w.say(id, &plies, []string{"Count", fmt.Sprint(plies/2, "½")})
}

// Browsing says which move of a game is shown after a number of plies. It uses the numbers of the move list.
func (w *Words) Browsing(game *rules.Game, plies int) string {
	if plies == 0 {
		return w.Say("status.at-start")
	}
	number := func(plies int) string { return fmt.Sprint(game.At(plies - 1).MoveNumber()) }
	return w.Say("status.browsing", "Number", number(plies), "Total", number(game.Len()))
}
