package opening

import (
	"merels/ai"
	"merels/game/internal/library"
	"merels/game/internal/savegame"
	"merels/game/rules"
)

// Book has the player's results in the games that went through each class of position.
type Book map[uint64]savegame.Tally

// mostGames is how many of the latest are read.
const mostGames = 500

// ReadBook reads the finished games of the user with this name under some rules, in the background.
func ReadBook(games *library.Library, user string, set *rules.Set, done func(Book)) {
	wanted := func(e library.Entry) bool {
		_, own := e.Side(user)
		return own && e.Over() && !e.Analysis && e.Rules == set.String()
	}
	games.Gather(wanted, mostGames, func(kept []library.Kept) {
		book := Book{}
		for _, k := range kept {
			summary := k.Game.Summary()
			side, _ := summary.Side(user)
			halves, _ := summary.Points(side)
			book.add(k.Game.State.Line, halves)
		}
		done(book)
	})
}

func (b Book) add(game *rules.Game, halfPoints int) {
	seen := map[uint64]bool{} // where men may move early, a position can come twice
	for moves := range game.Len() {
		if p, class := game.At(moves), ai.Class(game.At(moves+1)); p.InHand(p.Turn()) > 0 && !seen[class] {
			tally := b[class]
			tally.Add(halfPoints)
			b[class], seen[class] = tally, true
		}
	}
}
