package idea

import "merels/game/rules"

// Forced returns the shortest line by which the side to move, against any defence, wins the game or wins a man that the
// reply cannot win back. It returns nil if no such line takes at most the given number of that side's moves. The search
// is full-width, so it is practical only for two or three moves.
func Forced(p rules.Position, moves int) []rules.Move {
	for within := 1; within <= moves; within++ {
		if line := attack(p, within, 1); line != nil {
			return line
		}
	}
	return nil
}

// attack returns a line that gains the wanted number of men, or nil.
func attack(p rules.Position, moves, wanted int) []rules.Move {
	var room [64]rules.Move
	for _, m := range p.AppendMoves(room[:0]) {
		next, left := p.After(m), wanted-m.Takes.Count()
		switch outcome := next.Outcome(); {
		case outcome.Won():
			return []rules.Move{m}
		case outcome.Over(), moves == 1 && left > 0:
			continue
		}
		if rest, lost := defend(next, moves-1, left); lost {
			return append([]rules.Move{m}, rest...)
		}
	}
	return nil
}

// defend reports whether every move loses the wanted number of men, and returns the longest defence.
func defend(p rules.Position, moves, wanted int) (longest []rules.Move, lost bool) {
	var room [64]rules.Move
	blocks := p.Rules().Board().Closers(p.Men(p.Turn().Other()))
	for _, m := range p.AppendMoves(room[:0]) {
		next, left := p.After(m), wanted+m.Takes.Count()
		switch {
		case next.Outcome().Over(), left > 0 && moves == 0:
			return nil, false
		case left <= 0:
			continue
		}
		var rest []rules.Move
		for within := 1; within <= moves && rest == nil; within++ {
			rest = attack(next, within, left)
		}
		if rest == nil {
			return nil, false
		}
		// Of two defences that last equally long, a person would try the block.
		if len(rest) >= len(longest) || len(rest)+1 == len(longest) && blocks.Has(m.To) {
			longest = append([]rules.Move{m}, rest...)
		}
	}
	return longest, true
}
