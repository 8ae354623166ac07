package review

import (
	"slices"

	"merels/game/rules"
)

// Mistake is a move that made its player's prospects much worse.
type Mistake struct {
	// Move is its index in the game.
	Move int
	// Loses is true if it threw the game away, and false if only a win, or a large part of the chances.
	Loses  bool
	Better []rules.Move
	Why    Why
	// Mill is the one that Why speaks of, and Turns the number of the opponent's moves up to its closing.
	Mill  rules.Points
	Turns int
}

// Mark returns "??" for a move that loses, and "?" for any other mistake.
func (m Mistake) Mark() string {
	if m.Loses {
		return "??"
	}
	return "?"
}

// Why is what is wrong with a move, in the game's own terms.
type Why uint8

// The reasons.
const (
	MissesMill    Why = iota // the better move closes one
	TakesWrongMan            // the better move is the same step
	TakesTooSoon             // and leaves three men, who fly
	AllowsHop
	AllowsMill
	AllowsRunningMill
	AllowsFork // two threats at once
	AllowsBlockade
	MissesPlan // a win, with nothing so plain to show for it
	GivesGround
)

// mistakeThreshold is the fall of fortune that makes a mistake.
const mistakeThreshold = 0.3

// Mistakes lists those of a game, from a verdict for each of its positions, by number of moves.
func Mistakes(game *rules.Game, verdicts []Verdict) (mistakes []Mistake) {
	for i := range game.Len() {
		before, after := verdicts[i], verdicts[i+1]
		fall := before.Fortune + after.Fortune
		if before.Exact && after.Exact {
			fall = value(before) + value(after)
		}
		if fall >= mistakeThreshold && len(before.Best) > 0 && before.Best[0] != game.Move(i) {
			m := Mistake{Move: i, Loses: after.Fortune > 0.5 && before.Fortune > -0.5, Better: before.Best}
			m.explain(game.At(i), game.Move(i), after.Best, before.Fortune > 0.5)
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

func value(exact Verdict) float64 { return float64(int(exact.Fortune)) }

// TurningPoint returns the index among the mistakes of the one that decided the game, or -1.
func TurningPoint(mistakes []Mistake, verdicts []Verdict) int {
	worst, worstFall := -1, 0.0
	for i, m := range slices.Backward(mistakes) {
		before, after := verdicts[m.Move].Fortune, verdicts[m.Move+1].Fortune
		if m.Loses || before > 0.5 && after > -0.5 {
			return i // the last to change the result
		} else if before+after > worstFall {
			worst, worstFall = i, before+after
		}
	}
	return worst
}

// explain looks for the plainest difference between the better move and what the played one allows.
func (m *Mistake) explain(p rules.Position, played rules.Move, answer []rules.Move, wasWon bool) {
	better := m.Better[0]
	after := p.After(played)
	closes := closedBy(p, better)
	switch {
	case better.From == played.From && better.To == played.To:
		m.Why = TakesWrongMan
	case played.Takes != 0 && better.Takes == 0 && after.Flies(after.Turn()) && !m.Loses:
		m.Why = TakesTooSoon
	case closes != 0 && played.Takes == 0:
		m.Why, m.Mill = MissesMill, closes
	case wasWon && !m.Loses:
		m.Why = MissesPlan
		m.Mill, m.Turns = firstMill(p, m.Better)
	default:
		m.explainAnswer(after, answer)
	}
}

func (m *Mistake) explainAnswer(p rules.Position, answer []rules.Move) {
	const maxTurns = 5 // of the opponent's moves
	m.Mill, m.Turns = firstMill(p, answer)
	switch {
	case len(answer) > 0 && p.Jumped(answer[0]) != 0:
		m.Why = AllowsHop
	case m.Mill != 0 && m.Turns <= maxTurns && isRunningMill(p, answer, m.Mill):
		m.Why = AllowsRunningMill
	case m.Turns == 2 && threats(p.After(answer[0]), p.Turn()).Count() > 1:
		m.Why = AllowsFork
	case m.Mill != 0 && m.Turns <= maxTurns:
		m.Why = AllowsMill
	case blockades(p, answer):
		m.Why = AllowsBlockade
	case m.Mill != 0:
		m.Why = AllowsMill
	default:
		m.Why = GivesGround
	}
}

// closedBy returns a mill that a move closes, or no points.
func closedBy(p rules.Position, m rules.Move) rules.Points {
	mills := p.Rules().Board().MillsAt(p.After(m).Men(p.Turn()), m.To)
	if len(mills) == 0 {
		return 0
	}
	return mills[0]
}

// eachOwnMove visits the moves of a line that its first player makes.
func eachOwnMove(p rules.Position, line []rules.Move, visit func(rules.Position, rules.Move)) {
	for i, m := range line {
		if i%2 == 0 {
			visit(p, m)
		}
		p = p.After(m)
	}
}

// firstMill returns the first that a line's first player closes, and with which of that player's moves.
func firstMill(p rules.Position, line []rules.Move) (mill rules.Points, turns int) {
	moves := 0
	eachOwnMove(p, line, func(p rules.Position, m rules.Move) {
		moves++
		if mill == 0 && closedBy(p, m) != 0 {
			mill, turns = closedBy(p, m), moves
		}
	})
	return mill, turns
}

// isRunningMill reports whether a line closes a mill twice.
func isRunningMill(p rules.Position, line []rules.Move, mill rules.Points) bool {
	closings := 0
	eachOwnMove(p, line, func(p rules.Position, m rules.Move) {
		if m.From != rules.Hand && closedBy(p, m) == mill {
			closings++
		}
	})
	return closings > 1
}

// threats returns the empty points on which a side has two men of a mill, and a third that could come.
func threats(p rules.Position, side rules.Side) (points rules.Points) {
	board, men := p.Rules().Board(), p.Men(side)
	if p.InHand(side) > 0 || p.Flies(side) {
		return board.Closers(men) & p.Empty()
	}
	for man := range men.All() {
		points |= board.Closers(men&^man.Set()) & board.Adjacent(man.Set()) & p.Empty()
	}
	return points
}

// blockades reports whether a line leaves its second player with next to no moves.
func blockades(p rules.Position, line []rules.Move) (blocked bool) {
	eachOwnMove(p, line, func(p rules.Position, m rules.Move) {
		blocked = blocked || m.Takes == 0 && p.After(m).InHand(p.Turn().Other()) == 0 && len(p.After(m).AppendMoves(nil)) <= 2
	})
	return blocked
}
