package puzzle

import (
	"slices"

	"merels/game/rules"
)

// Gain is what the board shows at the end of a solution.
type Gain uint8

// The gains, from the least.
const (
	Safety    Gain = iota // The game is not lost.
	UpperHand             // The game can be won, though the player has taken no more men than the opponent.
	Man                   // The player has also taken more men than the opponent.
	Game                  // The game is over, and won.
)

// Solved returns the puzzle with a right move of its last step as the solution, because that step may have several.
func (p Puzzle) Solved(by rules.Move) Puzzle {
	p.steps = slices.Clone(p.Steps())
	last := slices.Clone(p.steps[len(p.steps)-1])
	made := last.Find(by)
	last[0], last[made] = last[made], last[0]
	p.steps[len(p.steps)-1], p.texts = last, nil
	return p
}

// Gain returns what the solution gains, by the end of the line that is played out.
func (p Puzzle) Gain() Gain {
	start, line := p.At(0)
	end, own := start, start.Turn()
	for _, m := range line {
		end = end.After(m)
	}
	lead := func(at rules.Position) int { return at.Left(own) - at.Left(own.Other()) }
	switch outcome := end.Outcome(); {
	case !p.Wins:
		return Safety
	case outcome.Won() && outcome.Winner == own:
		return Game
	case lead(end) > lead(start):
		return Man
	}
	return UpperHand
}

// Aim returns what the puzzle may promise, which is the least that any of its solutions gains.
func (p Puzzle) Aim() Gain {
	p = p.Unpacked()
	least := Game
	for _, t := range p.steps[len(p.steps)-1] {
		if t.Verdict == Solves {
			least = min(least, p.Solved(t.Line[0]).Gain())
		}
	}
	return least
}
