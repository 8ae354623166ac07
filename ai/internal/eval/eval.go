// Package eval guesses the worth of a position under any rule set, in hundredths of a man.
package eval

import "merels/game/rules"

// The weights. All arithmetic is in integers, so that a level plays alike on every machine.
const (
	man           = 100
	perFreePoint  = 7  // an empty point next to one's men
	perMillMan    = 4  // standing mills protect their men, and can be opened and closed
	perOpenPair   = 5  // two in a line with the third point empty
	closableMill  = 75 // the mover takes a man next, unless there is something better
	doubleThreat  = 55 // the mover can block only one of two
	singleThreat  = 8
	nearlyBlocked = 25
)

// againstFlyer is the worth of 3, 4, 5… men against three that fly. Up to six it is less than the same
// men are worth against four, because a flyer can block any single threat: the take is better delayed.
var againstFlyer = [...]int{0, 10, 25, 90, 400, 540, 660, 760, 860, 960}

// Score returns the worth of a position to the player to move.
func Score(p rules.Position) int {
	mover, waiter := p.Turn(), p.Turn().Other()
	moverPairs, moverThreats := threats(p, mover)
	waiterPairs, waiterThreats := threats(p, waiter)
	score := perOpenPair * (moverPairs - waiterPairs)
	switch {
	case p.Flies(waiter):
		score += againstFlyer[p.Left(mover)-3]
	case p.Flies(mover):
		score -= againstFlyer[p.Left(waiter)-3]
	default:
		score += standing(p, mover) - standing(p, waiter)
	}
	switch {
	case moverThreats > 0:
		score += closableMill
	case waiterThreats > 1:
		score -= doubleThreat
	case waiterThreats == 1:
		score -= singleThreat
	}
	if limit := p.QuietLimit(); limit > 0 && 2*p.Quiet() > limit {
		// An advantage fades as the quiet draw comes near, which makes its owner act.
		score = score * (3*limit - 2*p.Quiet()) / (2 * limit)
	}
	return score
}

// Naive returns the worth of a position to the player to move, as a beginner sees it who has just moved
// for the other side: men, and the beginner's own lines, with no thought for the reply.
func Naive(p rules.Position) int {
	beginner := p.Turn().Other()
	pairs, _ := threats(p, beginner)
	return man*(p.Left(p.Turn())-p.Left(beginner)) - 20*min(pairs, 2)
}

func standing(p rules.Position, side rules.Side) int {
	board, men := p.Rules().Board(), p.Men(side)
	free := (board.Adjacent(men) & p.Empty()).Count()
	score := man*p.Left(side) + perFreePoint*free + perMillMan*board.InMills(men).Count()
	if free < 3 && p.InHand(side) < 2 {
		score -= nearlyBlocked * (3 - free)
	}
	return score
}

// threats counts the empty points that would complete a mill, and those of them that a man can reach.
func threats(p rules.Position, side rules.Side) (pairs, reachable int) {
	board, men := p.Rules().Board(), p.Men(side)
	closers := board.Closers(men) & p.Empty()
	if closers == 0 || p.InHand(side) > 0 || p.Flies(side) {
		return closers.Count(), closers.Count()
	}
	var reached rules.Points
	for slider := range (board.Adjacent(closers) & men).All() {
		reached |= board.Closers(men&^slider.Set()) & board.Adjacent(slider.Set())
	}
	return closers.Count(), (reached & closers).Count()
}
