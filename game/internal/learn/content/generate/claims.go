package main

import (
	"math"
	"slices"

	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/rules"
)

// claim is a statement in the course's text, with a measurement and the range in which the statement is true.
type claim struct {
	text        string
	measure     func(*source, []*rules.Game) float64
	least, most float64
}

var claims = []claim{
	{"an early man in a corner is a mistake more than twice as often as one on a crossing", cornersOverCrossings, 2, math.Inf(1)},
	{"about one early mill in ten is a mistake", earlyMills, 0.07, 0.14},
	{"about one good mill in three is spoilt by taking the wrong man", decidingTakes, 0.27, 0.4},
	{"more than half of the points are wrong for the last man", lastPlacements, 0.5, 1},
	{"five men with the move hold against six nine times in ten", holds(5, 6), 0.9, 1},
	{"three men that fly nearly always hold against six", holds(3, 6), 0.95, 1},
	{"four men usually lose to seven", holds(4, 7), 0, 0.4},
	{"three men nearly always hold against five", holds(3, 5), 0.98, 1},
	{"three men nearly always hold against four", holds(3, 4), 0.98, 1},
	{"four men that can stop the next mill nearly always hold against three", holdsQuiet(4, 3), 0.98, 1},
	{"the side to move wins three against three four times in five", wins(3, 3), 0.78, 0.86},
}

// share returns the share of cases that pass, over the positions of the games to which the test applies. Lost positions
// are skipped.
func (s *source) share(games []*rules.Game, applies func(rules.Position) bool, count func(turn) (passes, cases int)) float64 {
	passes, cases := 0, 0
	for _, game := range games {
		for moves := range game.Len() {
			if p := game.At(moves); applies(p) && s.value(p) != solve.Loss {
				more, of := count(s.turn(p))
				passes, cases = passes+more, cases+of
			}
		}
	}
	return float64(passes) / float64(cases)
}

// wrongAmong counts the moves of a kind that give the value away, and all the moves of that kind.
func wrongAmong(t turn, kind func(rules.Move) bool) (wrong, all int) {
	for _, m := range t.moves {
		if kind(m) {
			all++
			if !slices.Contains(t.good, m) {
				wrong++
			}
		}
	}
	return wrong, all
}

func cornersOverCrossings(s *source, games []*rules.Game) float64 {
	wrongWith := func(count int) float64 {
		return s.share(games[:len(games)/4], early, func(t turn) (int, int) {
			return wrongAmong(t, func(m rules.Move) bool { return quiet(t) && neighbours(t.Position, m.To) == count })
		})
	}
	return wrongWith(2) / wrongWith(4)
}

func earlyMills(s *source, games []*rules.Game) float64 {
	return s.share(games, early, func(t turn) (int, int) {
		wrong, all := wrongAmong(t, takes)
		return wrong / max(all, 1), min(all, 1)
	})
}

func decidingTakes(s *source, games []*rules.Game) float64 {
	return s.share(games[:len(games)/4], func(rules.Position) bool { return true }, func(t turn) (int, int) {
		if !slices.ContainsFunc(t.good, takes) {
			return 0, 0
		}
		wrong, _ := wrongAmong(t, takes)
		return min(wrong, 1), 1
	})
}

func lastPlacements(s *source, games []*rules.Game) float64 {
	return s.share(games, lastPlacement, func(t turn) (int, int) { return len(t.moves) - len(t.good), len(t.moves) })
}

// sample returns a measurement of how often random positions pass a test. The mover has own men, and the opponent has
// others.
func sample(own, others int, applies func(rules.Position) bool, passes func(solve.Value) bool) func(*source, []*rules.Game) float64 {
	const size = 5000
	return func(s *source, _ []*rules.Game) float64 {
		count := 0
		for tried := 0; tried < size; {
			if p := s.scattered(own, others).Position(); applies == nil || applies(p) {
				tried++
				if passes(s.value(p)) {
					count++
				}
			}
		}
		return float64(count) / size
	}
}

func notLost(v solve.Value) bool { return v != solve.Loss }

func holds(own, others int) func(*source, []*rules.Game) float64 {
	return sample(own, others, nil, notLost)
}

func holdsQuiet(own, others int) func(*source, []*rules.Game) float64 {
	return sample(own, others, func(p rules.Position) bool {
		return slices.ContainsFunc(p.AppendMoves(nil), func(m rules.Move) bool { return idea.Forced(p.After(m), 1) == nil })
	}, notLost)
}

func wins(own, others int) func(*source, []*rules.Game) float64 {
	return sample(own, others, nil, func(v solve.Value) bool { return v == solve.Win })
}
