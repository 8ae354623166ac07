package lesson

import (
	"slices"

	"merels/ai/idea"
	"merels/game/rules"
)

// This file says which positions suit which exercise.

func millsAfter(p rules.Position, m rules.Move) []rules.Points {
	return p.Rules().Board().MillsAt(p.After(m).Men(p.Turn()), m.To)
}

// closings returns the moves that close a mill.
func closings(p rules.Position) []rules.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return len(millsAfter(p, m)) == 0 })
}

// gaps returns the empty points that would complete a mill of a side's.
func gaps(p rules.Position, side rules.Side) rules.Points {
	return p.Rules().Board().Closers(p.Men(side)) & p.Empty()
}

func inMills(p rules.Position, side rules.Side) rules.Points {
	return p.Rules().Board().InMills(p.Men(side))
}

func hops(p rules.Position) []rules.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return p.Jumped(m) == 0 })
}

// peaceful is true where the opponent has no mill, whole or open.
func peaceful(p rules.Position) bool { return gaps(p, rules.Second)|inMills(p, rules.Second) == 0 }

func calm(p rules.Position) (rules.Position, rules.Points, bool) {
	return p, 0, inMills(p, rules.First)|inMills(p, rules.Second) == 0 && len(closings(p))+len(hops(p)) == 0
}

// closable returns the one mill that the learner can close, if there is just one and no other way to take.
func closable(p rules.Position) (rules.Points, bool) {
	if gaps(p, rules.First).Count() != 1 || inMills(p, rules.First) != 0 || len(closings(p)) == 0 || len(hops(p)) > 0 {
		return 0, false
	}
	mills := millsAfter(p, closings(p)[0])
	return mills[0], len(mills) == 1
}

func oneMill(p rules.Position) (rules.Position, rules.Points, bool) {
	mill, ok := closable(p)
	return p, mill, ok && peaceful(p)
}

func farMill(p rules.Position) (rules.Position, rules.Points, bool) {
	_, mill, ok := oneMill(p)
	return p, mill, ok && p.Rules().Board().Adjacent(p.Men(rules.First)&^mill)&gaps(p, rules.First) == 0
}

func facesMill(p rules.Position) (rules.Position, rules.Points, bool) {
	mill, ok := closable(p)
	return p, mill, ok && inMills(p, rules.Second) != 0 && gaps(p, rules.Second) == 0
}

func twoMills(p rules.Position) (rules.Position, rules.Points, bool) {
	return p, 0, gaps(p, rules.First).Count() == 1 && peaceful(p) && len(closings(p)) > 0 && len(millsAfter(p, closings(p)[0])) == 2
}

func oneThreat(p rules.Position) (rules.Position, rules.Points, bool) {
	if gaps(p, rules.Second).Count() != 1 || inMills(p, rules.First)|inMills(p, rules.Second) != 0 || len(closings(p))+len(hops(p)) > 0 {
		return p, 0, false
	}
	for _, m := range p.AppendMoves(nil) {
		if block := idea.Of(p, []rules.Move{m}); block.Kind == idea.Block && len(block.Mills) > 0 {
			slides := p.Rules().Board().Adjacent(block.Points)&p.Men(rules.Second)&^block.Mills[0] != 0
			return p, block.Mills[0], slides || p.Rules().Hop() == rules.HopOff // the hop is taught later
		}
	}
	return p, 0, false
}

func oneHop(p rules.Position) (rules.Position, rules.Points, bool) {
	return p, 0, peaceful(p) && gaps(p, rules.First)|inMills(p, rules.First) == 0 && len(hops(p)) == 1
}

func runs(p rules.Position) (rules.Position, rules.Points, bool) {
	if inMills(p, rules.First) == 0 || gaps(p, rules.First).Count() != 1 || inMills(p, rules.Second) != 0 || len(closings(p)) == 0 {
		return p, 0, false
	}
	for _, m := range closings(p) {
		if _, answered := harmlessReply(p.After(m)); !answered || idea.Of(p, []rules.Move{m}).Kind != idea.RunningMill {
			return p, 0, false
		}
	}
	return p, 0, true
}

// justOpened bars the one step that would close a mill, as if that man had just left it.
func justOpened(p rules.Position) (rules.Position, rules.Points, bool) {
	if gaps(p, rules.First).Count() != 1 || !peaceful(p) || len(closings(p)) == 0 {
		return p, 0, false
	}
	m := closings(p)[0]
	barred, ok := p.WithBarred(rules.First, rules.Move{From: m.From, To: m.To})
	if !ok || len(closings(barred))+len(hops(p)) > 0 {
		return p, 0, false
	}
	return barred, millsAfter(p, m)[0], slices.ContainsFunc(barred.AppendMoves(nil), func(wait rules.Move) bool {
		_, found := harmlessReply(barred.After(wait))
		return found
	})
}

// justRan is the same for a man that has closed another mill as it left.
func justRan(p rules.Position) (rules.Position, rules.Points, bool) {
	if inMills(p, rules.First) == 0 {
		return p, 0, false
	}
	barred, mill, ok := justOpened(p)
	return barred, mill, ok && inMills(p, rules.First).Has(closings(p)[0].From)
}
