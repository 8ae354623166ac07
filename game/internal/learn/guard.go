package learn

import (
	"slices"

	"merels/ai/idea"
	"merels/game/rules"
)

// guardMoves is how far the guard looks: as far as a learner can be asked to.
const guardMoves = 2

// Danger returns the line by which a move loses a man or the game by force, if another move would not have. A man that the
// move has taken makes up for one.
func Danger(p rules.Position, played rules.Move) []rules.Move {
	line := loss(p, played)
	if line == nil || !slices.ContainsFunc(p.AppendMoves(nil), func(m rules.Move) bool { return loss(p, m) == nil }) {
		return nil
	}
	return line
}

func loss(p rules.Position, m rules.Move) []rules.Move {
	line := idea.Forced(p.After(m), guardMoves)
	if m.Takes != 0 && !EndsGame(p.After(m), line) {
		return nil
	}
	return line
}

// EndsGame reports whether a line does.
func EndsGame(p rules.Position, line []rules.Move) bool {
	for _, m := range line {
		p = p.After(m)
	}
	return p.Outcome().Over()
}
