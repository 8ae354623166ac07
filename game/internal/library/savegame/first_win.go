package savegame

import (
	"slices"

	"merels/ai"
)

// FirstWin is what a win over a level is the first of.
type FirstWin struct {
	Level ai.Level
	Medal bool // No other game against the level has been won.
	Star  bool // The game was won without help, and no other game against the level has been.
}

// FirstWin reports whether the game is the named user's first win over a level, or their first without help. The kept
// games may include the game itself. An imported game and a position that was set up earn nothing, since they may
// have begun as good as won.
func (g Game) FirstWin(kept []Summary, user string) (first FirstWin, ok bool) {
	game := g.Summary()
	own, _ := g.Seats.AgainstBot()
	level := game.Levels[own.Other()]
	this := NewStanding([]Summary{game}, user)
	if game.Imported || g.setUp() || this.Total(level).Wins == 0 {
		return FirstWin{}, false
	}
	others := NewStanding(slices.DeleteFunc(slices.Clone(kept), func(s Summary) bool { return s.ID == game.ID }), user)
	first = FirstWin{Level: level, Medal: others.Total(level).Wins == 0, Star: this.Beaten(level) && !others.Beaten(level)}
	return first, first.Medal || first.Star
}
