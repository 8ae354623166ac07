package learn

import (
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/rules"
)

// recentGames is how many the coach looks back on.
const recentGames = 20

// ReviewedGame is one of the player's, with what a review has found in it.
type ReviewedGame struct {
	library.Entry
	Side     rules.Side
	Reviewed bool
	Mistakes []Mistake
}

// Overview is the player's games, as My games last gave them.
type Overview struct {
	Library  *library.Library
	Progress *ProgressFile

	Known    bool
	Standing savegame.Standing
	// Games has the latest finished ones, the latest first.
	Games []ReviewedGame
}

// Refresh reads the games of the user with this name again, and the progress, in the background.
func (o *Overview) Refresh(user string) {
	o.Progress.Refresh()
	o.Library.List(func(listing library.Listing) {
		o.Known, o.Standing, o.Games = true, listing.Standing(user), nil
		for _, entry := range listing.Entries {
			if side, own := entry.Side(user); own && entry.Over() && !entry.Analysis && entry.Moves > 0 && len(o.Games) < recentGames {
				o.Games = append(o.Games, ReviewedGame{Entry: entry, Side: side})
			}
		}
		o.Recount()
	})
}

// Recount takes in the reviews that have been made since.
func (o *Overview) Recount() {
	for i, g := range o.Games {
		r, reviewed := o.Progress.Current().Reviews[g.ID]
		o.Games[i].Reviewed, o.Games[i].Mistakes = reviewed && r.Moves == g.Moves, ReadMistakes(g.ID, r)
	}
}

// Unreviewed returns how many of the games are.
func (o *Overview) Unreviewed() (count int) {
	for _, g := range o.Games {
		if !g.Reviewed {
			count++
		}
	}
	return count
}
