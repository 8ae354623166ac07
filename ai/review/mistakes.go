package review

import (
	"cmp"
	"math"
	"slices"

	"merels/ai/idea"
	"merels/game/rules"
)

// Mistake is a move that made its player's prospects much worse.
type Mistake struct {
	// Move is the index of the move in the game.
	Move int
	// Loses is true if the move lost the game. It is false if the move gave up only a win, or a large part of the player's
	// chances.
	Loses  bool
	Better []rules.Move
	Why    Why
	// Mill is the mill that Why refers to, and Turns is the number of the opponent's moves until it is closed.
	Mill  rules.Points
	Turns int

	// Answer is the best play after the mistake. Allows is the opponent's idea in Answer, and Misses is the idea of
	// Better.
	Answer         []rules.Move
	Allows, Misses idea.Idea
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
	MissesMill    Why = iota // The better move closes a mill.
	TakesWrongMan            // The better move is the same step, with a different take.
	TakesTooSoon             // The take leaves the opponent three men, which may fly.
	AllowsHop
	AllowsMill
	AllowsRunningMill
	AllowsFork // The opponent makes two threats at once.
	AllowsBlockade
	MissesPlan // The move gives up a win, and no plainer reason applies.
	GivesGround
)

// mistakeThreshold is the drop in expectation from which a move counts as a mistake.
const mistakeThreshold = 0.3

// Mistakes lists the mistakes of a game. verdicts[n] judges the position after n moves.
func Mistakes(game *rules.Game, verdicts []Verdict) (mistakes []Mistake) {
	for i := range game.Len() {
		if before, after := verdicts[i], verdicts[i+1]; isMistake(before, after, game.Move(i)) {
			m := Mistake{Move: i, Loses: after.Expectation > decided && before.Expectation > -decided, Better: before.Best}
			m.explain(game.At(i), game.Move(i), after.Best, before.Expectation > decided)
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

func isMistake(before, after Verdict, played rules.Move) bool {
	return fall(before, after) >= mistakeThreshold && len(before.Best) > 0 && before.Best[0] != played
}

// fall returns the expectation that a move has cost. Between two exact verdicts, only a change of value counts.
func fall(before, after Verdict) float64 {
	if before.Exact && after.Exact {
		return math.Trunc(before.Expectation) + math.Trunc(after.Expectation)
	}
	return before.Expectation + after.Expectation
}

// TurningPoint returns the index of the mistake that decided the game, or -1.
func TurningPoint(mistakes []Mistake, verdicts []Verdict) int {
	worst, worstFall := -1, 0.0
	for i, m := range slices.Backward(mistakes) {
		before, after := verdicts[m.Move].Expectation, verdicts[m.Move+1].Expectation
		if m.Loses || before > decided && after > -decided {
			return i // This is the last mistake that changed the result.
		} else if before+after > worstFall {
			worst, worstFall = i, before+after
		}
	}
	return worst
}

// explain names the ideas, and picks the plainest difference between the two moves.
func (m *Mistake) explain(p rules.Position, played rules.Move, answer []rules.Move, wasWon bool) {
	better, after := m.Better[0], p.After(played)
	m.Answer = answer
	if m.Loses || !wasWon {
		m.Allows = idea.Plan(after, answer)
	} else if reply := idea.Of(after, answer); reply.Kind.Named() {
		m.Allows = reply
	}
	m.Allows = idea.AsMill(after, m.Allows)
	if m.Allows.Kind == idea.Mill && m.Allows.Ply == 0 && len(m.Better) > 1 && m.Better[1].To == answer[0].To && m.Better[1].Takes != 0 {
		m.Allows = idea.Idea{} // The opponent closes that mill after either move.
	}
	m.Misses = idea.Against(p, m.Better, m.Allows)
	if plan := idea.Plan(p, m.Better); wasWon && plan.Kind != idea.None && (m.Misses.Kind == idea.Block || !m.Misses.Kind.Named()) {
		m.Misses = plan
	}
	m.Misses = idea.Instead(p, m.Misses, played)
	closes := p.Rules().Board().MillsAt(p.After(better).Men(p.Turn()), better.To)
	switch {
	case better.From == played.From && better.To == played.To:
		m.Why = TakesWrongMan
	case played.Takes != 0 && better.Takes == 0 && after.Flies(after.Turn()) && !m.Loses:
		m.Why = TakesTooSoon
	case len(closes) > 0 && played.Takes == 0:
		m.Why, m.Mill = MissesMill, closes[0]
	case wasWon && !m.Loses:
		m.Why = MissesPlan
		m.pointAt(idea.Plan(p, m.Better))
	default:
		m.Why = cmp.Or(allowed[m.Allows.Kind], GivesGround)
		m.pointAt(m.Allows)
	}
}

var allowed = map[idea.Kind]Why{
	idea.Mill: AllowsMill, idea.OpenMill: AllowsMill, idea.RightMan: AllowsMill, idea.Zugzwang: AllowsMill,
	idea.Hop: AllowsHop, idea.RunningMill: AllowsRunningMill, idea.DoubleThreat: AllowsFork, idea.ShutIn: AllowsBlockade,
}

func (m *Mistake) pointAt(plan idea.Idea) {
	if len(plan.Mills) > 0 {
		m.Mill, m.Turns = plan.Mills[0], (len(plan.Line)+1)/2
	}
}

// Accuracy returns a side's accuracy, from 0 to 1: the mean of e^(−2 × drop in expectation) over its moves. Forced moves and
// moves in a lost position are left out. It returns false if no moves remain.
func Accuracy(game *rules.Game, verdicts []Verdict, side rules.Side) (float64, bool) {
	const lost = -0.9
	var sum, moves float64
	for i := range game.Len() {
		if p := game.At(i); p.Turn() == side && verdicts[i].Expectation > lost && len(p.AppendMoves(nil)) > 1 {
			sum, moves = sum+math.Exp(-2*max(fall(verdicts[i], verdicts[i+1]), 0)), moves+1
		}
	}
	return sum / max(moves, 1), moves > 0
}
