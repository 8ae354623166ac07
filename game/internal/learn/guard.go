package learn

import (
	"slices"

	"merels/ai/idea"
	"merels/game/rules"
)

// Danger returns the line by which the played move loses a man or the game by force. It returns nil if the move is
// safe, or if every other move loses too.
func Danger(game *rules.Game, played rules.Move) []rules.Move {
	line := idea.Loss(game, played)
	isSafe := func(m rules.Move) bool { return idea.Loss(game, m) == nil }
	if line == nil || !slices.ContainsFunc(game.Position().AppendMoves(nil), isSafe) {
		return nil
	}
	return line
}
