package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"merels/ai"
	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/learn/puzzle"
	"merels/game/rules"
)

type courseCommand struct {
	flags `embed:""`

	Games int `help:"How many games to take the exercises and the figures from." default:"1500"`
}

func (c courseCommand) Run() error {
	s, err := newSource(rules.Standard(), c.flags)
	if err != nil {
		return err
	}
	defer s.close()
	games := make([]*rules.Game, c.Games)
	for i := range games {
		games[i] = s.game()
	}
	for _, claim := range claims {
		figure := claim.measure(s, games)
		fmt.Fprintf(os.Stderr, "%s: %.3f\n", claim.text, figure)
		if figure < claim.least || figure > claim.most {
			s.check(fmt.Errorf("it is not so that %s", claim.text))
		}
	}
	var all []puzzle.Puzzle
	for _, chapter := range learn.Chapters {
		for _, r := range recipes[chapter] {
			all = append(all, s.exercises(chapter, r, games)...)
		}
	}
	for _, e := range endgame.All {
		all = append(all, s.endings(e)...)
	}
	if s.err != nil {
		return s.err
	}
	return c.write(content.CourseFile, all)
}

// exercises finds more exercises than a recipe asks for, and keeps those with the shortest explanations. It returns the
// easiest first.
func (s *source) exercises(chapter learn.Chapter, r recipe, games []*rules.Game) (found []puzzle.Puzzle) {
	const spare, scatterings = 3, 500_000
	try := func(game *rules.Game, moves int) bool {
		p := game.At(moves)
		if r.where != nil && !r.where(p) || s.value(p) != r.value {
			return false
		}
		exercise, ok := s.exercise(r, puzzle.LeadTo(game, moves))
		if ok && !slices.ContainsFunc(found, func(other puzzle.Puzzle) bool { return ai.Class(other.Start()) == ai.Class(p) }) {
			exercise.Topic, exercise.Rating = string(chapter), s.rate(exercise)
			found = append(found, exercise)
		}
		return ok
	}
	for i := 0; len(found) < spare*r.count && s.err == nil && (i < len(games) || r.men[0] > 0 && i < scatterings); i++ {
		if r.men[0] > 0 {
			try(s.scattered(r.men[0], r.men[1]), 0)
			continue
		}
		for moves := range games[i].Len() {
			if taken := try(games[i], moves); taken {
				break
			}
		}
	}
	fmt.Fprintf(os.Stderr, "%s: %d to choose %d from\n", chapter, len(found), r.count)
	if len(found) < r.count {
		s.check(fmt.Errorf("%s has only %d exercises", chapter, len(found)))
		return nil
	}
	slices.SortStableFunc(found, func(a, b puzzle.Puzzle) int { return cmp.Compare(meanLineLength(a), meanLineLength(b)) })
	found = found[:r.count]
	slices.SortStableFunc(found, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	return found
}

// meanLineLength returns the mean length of the lines that a learner may be shown, plus half the length of the solution.
func meanLineLength(p puzzle.Puzzle) float64 {
	_, solution := p.At(0)
	plies, step := 0, p.Steps()[0]
	for _, t := range step {
		plies += len(t.Line)
	}
	return float64(plies)/float64(len(step)) + float64(len(solution))/2
}

func (s *source) exercise(r recipe, lead *rules.Game) (found puzzle.Puzzle, ok bool) {
	t := s.turn(lead.Position())
	if len(t.moves) < fewestMoves || 2*len(t.good) > len(t.moves) || r.moves != nil && !r.moves(t) {
		return found, false
	}
	var d draft
	if t.value == solve.Win {
		d = s.draftWin(lead)
		if r.ideas != nil && !r.shows(idea.Plan(t.Position, d.line)) && !takes(d.line[0]) {
			return found, false
		}
	} else {
		d = s.draftDraw(lead, 1)
	}
	found = s.finish(d, false)
	if s.err != nil || r.ideas != nil && !r.shows(found.Idea(0)) {
		return found, false
	}
	if r.holdsAll && slices.ContainsFunc(found.Steps()[0], func(try puzzle.Try) bool {
		return try.Verdict == puzzle.Solves && puzzle.Concedes(t.Position, try.Line)
	}) {
		return found, false
	}
	for _, other := range found.Steps()[0][1:] { // Every right move must show the chapter's idea.
		if other.Verdict == puzzle.Solves && found.Wins && r.ideas != nil && !slices.Contains(r.ideas, idea.Plan(t.Position, other.Line).Kind) {
			return found, false
		}
	}
	return found, found.Wins || explained(found, r.plies) >= 0.7
}

// endings finds starting positions for an endgame. In each, no man can be won at once, and most moves are wrong.
func (s *source) endings(e endgame.Endgame) (found []puzzle.Puzzle) {
	const count = 8
	const patience = 100_000 // This limits the hunt for positions with no mill, because some endgames have almost none.
	for tries := 0; len(found) < count && s.err == nil; tries++ {
		lead := s.scattered(e.Own, e.Others)
		p := lead.Position()
		if !e.Wins && len(found)%2 == 0 && !noMills(p) && tries < patience {
			continue
		}
		if (s.value(p) == solve.Win) != e.Wins || s.value(p) == solve.Loss || idea.Forced(p, 1) != nil {
			continue
		}
		if t := s.turn(p); 2*len(t.good) > len(t.moves) {
			continue
		}
		if e.Wins {
			_, plies, err := s.tablebase.Nearest(context.Background(), p)
			s.check(err)
			if plies < e.Plies[0] || plies > e.Plies[1] {
				continue
			}
		}
		position := puzzle.New(lead, e.Wins)
		position.Topic = e.Name
		found = append(found, position)
	}
	return found
}
