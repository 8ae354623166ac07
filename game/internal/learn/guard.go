package learn

import (
	"slices"

	"merels/ai/idea"
	"merels/game/rules"
)

// guardMoves is how many of the opponent's moves the guard looks ahead. A learner cannot be asked to see further.
const guardMoves = 2

// Danger returns the line by which the played move loses a man or the game by force. It returns nil if the move is
// safe, or if every other move loses too. Losing a man does not count if the move has itself taken a man.
func Danger(p rules.Position, played rules.Move) []rules.Move {
	line := forcedLoss(p, played)
	if line == nil || !slices.ContainsFunc(p.AppendMoves(nil), func(m rules.Move) bool { return forcedLoss(p, m) == nil }) {
		return nil
	}
	return line
}

func forcedLoss(p rules.Position, m rules.Move) []rules.Move {
	line := idea.Forced(p.After(m), guardMoves)
	if m.Takes != 0 && !EndsGame(p.After(m), line) {
		return nil
	}
	return line
}

// EndsGame reports whether the game is over after a line is played from a position.
func EndsGame(p rules.Position, line []rules.Move) bool {
	for _, m := range line {
		p = p.After(m)
	}
	return p.Outcome().Over()
}
