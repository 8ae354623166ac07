package opening

import (
	"cmp"
	"slices"

	"merels/ai"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/rules"
)

// Book has the player's results in the games that went through each position. The key is the position's [ai.Class], so
// symmetric positions share an entry.
type Book map[uint64]savegame.Tally

// maxBookGames is how many of the latest games a book is built from.
const maxBookGames = 500

// ReadBook builds a book in the background, from the named user's finished games under a rule set.
func ReadBook(games *library.Library, user string, set *rules.Set, done func(Book)) {
	wanted := func(e library.Entry) bool {
		_, own := e.Side(user)
		return own && e.Over() && !e.Analysis && e.Rules == set.String()
	}
	games.Gather(wanted, maxBookGames, func(kept []library.Kept) {
		var oldestFirst []savegame.Game
		for _, k := range slices.Backward(kept) {
			oldestFirst = append(oldestFirst, k.Game)
		}
		done(newBook(oldestFirst, user))
	})
}

// newBook counts the user's results. A game that was played on after an undo, or from a review, may have inherited its
// first moves from another game. Such a game counts only from the move at which it leaves the earlier games.
func newBook(oldestFirst []savegame.Game, user string) Book {
	games := slices.Clone(oldestFirst)
	slices.SortStableFunc(games, func(a, b savegame.Game) int { return cmp.Compare(min(a.State.Undos, 1), min(b.State.Undos, 1)) })
	book := Book{}
	for i, game := range games {
		inherited := 0
		if game.State.Undos > 0 {
			for _, earlier := range games[:i] {
				inherited = max(inherited, sharedMoves(game.State.Line, earlier.State.Line))
			}
		}
		summary := game.Summary()
		side, _ := summary.Side(user)
		halves, _ := summary.Points(side)
		book.add(game.State.Line, inherited, halves)
	}
	return book
}

// sharedMoves returns how many moves two games have in common from their start.
func sharedMoves(a, b *rules.Game) (moves int) {
	for moves < min(a.Len(), b.Len()) && a.At(moves).Key() == b.At(moves).Key() && a.Move(moves) == b.Move(moves) {
		moves++
	}
	return moves
}

// add counts a result for each of a game's placements, except for the inherited moves at its start.
func (b Book) add(game *rules.Game, inherited, halfPoints int) {
	seen := map[uint64]bool{} // Where men may move early, a position can come twice.
	for moves := inherited; moves < game.Len(); moves++ {
		if p, class := game.At(moves), ai.Class(game.At(moves+1)); p.InHand(p.Turn()) > 0 && !seen[class] {
			tally := b[class]
			tally.Add(halfPoints)
			b[class], seen[class] = tally, true
		}
	}
}
