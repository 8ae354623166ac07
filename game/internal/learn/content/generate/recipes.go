package main

import (
	"slices"

	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/learn"
	"merels/game/rules"
)

// recipe describes a group of a chapter's exercises, so that the chapter's text is true of them.
type recipe struct {
	count int
	value solve.Value
	// men, if set, is each side's number of men in a random position. Otherwise the positions come from games.
	men   [2]int
	where func(rules.Position) bool
	moves func(turn) bool
	// The exercise must show one of ideas within plies. In a draw, the wrong moves must fail within plies too.
	ideas []idea.Kind
	plies int
	// holdsAll says that no right move may leave the opponent a take, as the wrong moves do.
	holdsAll bool
}

func (r recipe) shows(found idea.Idea) bool {
	return slices.Contains(r.ideas, found.Kind) && len(found.Line) <= r.plies
}

func only(kinds ...idea.Kind) []idea.Kind { return kinds }

var recipes = map[learn.Chapter][]recipe{
	learn.DoubleThreats: {
		{count: 3, value: solve.Win, where: placing, moves: quiet, ideas: only(idea.DoubleThreat), plies: 3},
		{count: 1, value: solve.Win, where: placing, moves: quiet, ideas: only(idea.DoubleThreat), plies: 5},
		{count: 1, value: solve.Draw, where: placing, moves: quiet, ideas: only(idea.DoubleThreat), plies: 5},
	},
	learn.Crossings: {{count: 4, value: solve.Draw, where: early, moves: anyCrossing, plies: 23}},
	learn.EarlyMill: {{count: 4, value: solve.Draw, where: earlyAndLevel, moves: millIsATrap, plies: 23}},
	learn.WhichMan: {
		{count: 3, value: solve.Draw, moves: choiceOfTakes, ideas: only(idea.RightMan), plies: 5},
		{count: 2, value: solve.Win, moves: choiceOfTakes, ideas: only(idea.RightMan), plies: 5},
	},
	learn.LastPlacement: {
		{count: 3, value: solve.Win, where: lastPlacement, moves: quiet, ideas: only(idea.Mill, idea.DoubleThreat, idea.Zugzwang, idea.ShutIn), plies: 5},
		{count: 2, value: solve.Draw, where: lastPlacement, moves: quiet, plies: 7},
	},
	learn.OpeningAMill: {{count: 4, value: solve.Win, where: sliding, moves: choiceOfOpenings, ideas: only(idea.OpenMill), plies: 3}},
	learn.RunningMill: {
		{count: 2, value: solve.Win, where: sliding, ideas: only(idea.RunningMill), plies: 1},
		{count: 2, value: solve.Win, where: sliding, moves: quiet, ideas: only(idea.RunningMill), plies: 5},
	},
	learn.Mobility: {
		{count: 3, value: solve.Win, where: sliding, moves: quiet, ideas: only(idea.ShutIn), plies: 5},
		{count: 2, value: solve.Win, where: sliding, moves: quiet, ideas: only(idea.Zugzwang), plies: 7},
	},
	learn.ManDown:   {{count: 5, value: solve.Draw, where: manDown, moves: quiet, plies: 7, holdsAll: true}},
	learn.FourthMan: {{count: 4, value: solve.Win, men: [2]int{6, 4}, where: fourthManPaysSoon, moves: millIsWrong, ideas: only(idea.FourthMan), plies: 1}},
	learn.FourThree: {
		{count: 3, value: solve.Draw, men: [2]int{4, 3}, moves: quiet, plies: 5},
		{count: 2, value: solve.Draw, men: [2]int{3, 4}, moves: noTake, plies: 5},
	},
	learn.ThreeThree: {
		{count: 3, value: solve.Win, men: [2]int{3, 3}, moves: narrow, ideas: only(idea.DoubleThreat), plies: 3},
		{count: 2, value: solve.Win, men: [2]int{3, 3}, moves: narrow, ideas: only(idea.DoubleThreat), plies: 7},
	},
}

func placing(p rules.Position) bool       { return p.InHand(p.Turn()) >= 3 }
func early(p rules.Position) bool         { return p.InHand(p.Turn()) >= 4 }
func lastPlacement(p rules.Position) bool { return p.InHand(p.Turn()) == 1 }

func earlyAndLevel(p rules.Position) bool {
	return early(p) && p.Left(rules.First) == p.Left(rules.Second)
}

func noMills(p rules.Position) bool {
	board := p.Rules().Board()
	return board.InMills(p.Men(rules.First))|board.InMills(p.Men(rules.Second)) == 0
}

func sliding(p rules.Position) bool {
	return p.InHand(p.Turn()) == 0 && min(p.Left(rules.First), p.Left(rules.Second)) > 3
}

func manDown(p rules.Position) bool {
	return sliding(p) && p.Left(p.Turn())+1 == p.Left(p.Turn().Other())
}

// fourthManPaysSoon reports whether the mover can take a man now, and has at least two open pairs with which to win
// outright later.
func fourthManPaysSoon(p rules.Position) bool {
	return p.Rules().Board().Closers(p.Men(p.Turn())).Count() >= 2 && idea.Forced(p, 1) != nil
}

func noTake(t turn) bool { return !slices.ContainsFunc(t.moves, takes) }

// narrow reports whether there is no take, and hardly any move is right.
func narrow(t turn) bool { return noTake(t) && len(t.good) <= 3 }

// quiet reports whether there is no mill to close, and no mill to block.
func quiet(t turn) bool {
	return noTake(t) && !slices.ContainsFunc(t.moves, func(m rules.Move) bool { return idea.Of(t.Position, []rules.Move{m}).Kind == idea.Block })
}

func neighbours(p rules.Position, point rules.Point) int {
	return p.Rules().Board().Adjacent(point.Set()).Count()
}

// anyCrossing reports whether there are several crossings to choose from, and every one of them is a right move.
func anyCrossing(t turn) bool {
	wrong, all := wrongAmong(t, func(m rules.Move) bool { return neighbours(t.Position, m.To) == 4 })
	return quiet(t) && wrong == 0 && all >= 2 && len(t.good) <= 2*all
}

func millIsWrong(t turn) bool { return !noTake(t) && !slices.ContainsFunc(t.good, takes) }

// millIsATrap reports whether closing a mill is wrong although the opponent has no pair to block.
func millIsATrap(t turn) bool {
	return millIsWrong(t) && t.Rules().Board().Closers(t.Men(t.Turn().Other()))&t.Empty() == 0
}

// choiceOfTakes reports whether only one step takes a man, and at most a third of its possible takes are right.
func choiceOfTakes(t turn) bool {
	all := slices.DeleteFunc(slices.Clone(t.moves), func(m rules.Move) bool { return !takes(m) })
	return takes(t.good[0]) && oneStep(t.good) && oneStep(all) && 3*len(t.good) <= len(all)
}

// choiceOfOpenings reports whether a mill can also be opened in a wrong way.
func choiceOfOpenings(t turn) bool {
	mills := t.Rules().Board().InMills(t.Men(t.Turn()))
	return noTake(t) && slices.ContainsFunc(t.moves, func(m rules.Move) bool { return mills.Has(m.From) && !slices.Contains(t.good, m) })
}
