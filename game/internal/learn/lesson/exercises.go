package lesson

import (
	"math/rand/v2"
	"slices"

	"merels/ai/idea"
	"merels/game/internal/match/moment"
	"merels/game/rules"
)

// Exercise is a position, and what the learner should do in it. The learner has the first side.
type Exercise struct {
	Name  string
	Start rules.Position
	// Mill is the mill that the exercise's text refers to, if any.
	Mill rules.Points
	// Shown says that the exercise's text names a new kind of move, so the move is drawn on the board.
	Shown   bool
	moves   int // the number of moves that the learner makes
	accepts judge
}

// judge says whether a step is what an exercise asks for.
type judge func(before rules.Position, step *moment.Report) bool

// Exercises returns the exercises of a rule set, in the order in which they are taught. Their positions are found by a
// seeded random search, so that every board and house rule gets suitable positions.
func Exercises(set *rules.Set) (all []Exercise) {
	for _, r := range recipes {
		if r.applies(set) {
			if e, found := r.find(set); found {
				all = append(all, e)
			}
		}
	}
	return all
}

// recipe describes how to find an exercise's position under any rule set that the exercise applies to.
type recipe struct {
	name    string
	applies func(*rules.Set) bool
	men     [2]int // each side's men on the board, or all of its men if the rule set has fewer
	placing bool
	// suits reports whether a position suits the exercise. It also returns the position, perhaps with a move barred,
	// and the mill that the text refers to.
	suits   func(rules.Position) (rules.Position, rules.Points, bool)
	accepts judge
	moves   int
	shown   bool
}

func (r recipe) find(set *rules.Set) (Exercise, bool) {
	const tries = 20_000
	rng, points := rand.New(rand.NewPCG(1, 1)), slices.Collect(set.Board().Points().All())
	men := [2]int{min(r.men[0], set.Men()), min(r.men[1], set.Men())}
	for range tries {
		setup := rules.Setup{MoveNumber: 1}
		if r.placing {
			left := set.Men() - max(men[0], men[1])
			setup.Hand = [2]int{left, left}
		}
		rng.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		for i, point := range points[:men[0]+men[1]] {
			setup.Men[min(i/men[0], 1)] |= point.Set()
		}
		if p, err := set.Playable(setup); err == nil {
			if p, mill, ok := r.suits(p); ok {
				return Exercise{Name: r.name, Start: p, Mill: mill, Shown: r.shown, moves: max(r.moves, 1), accepts: r.accepts}, true
			}
		}
	}
	return Exercise{}, false
}

// Crossings returns the points with four neighbours, which the exercise on placing ends by showing. It returns no points
// for any other exercise, or for a game in which men never slide.
func (e Exercise) Crossings() (crossings rules.Points) {
	set := e.Start.Rules()
	for point := range set.Board().Points().All() {
		if e.Name == "place" && !alwaysFlies(set) && set.Board().Adjacent(point.Set()).Count() == 4 {
			crossings |= point.Set()
		}
	}
	return crossings
}

func always(*rules.Set) bool          { return true }
func takesMen(set *rules.Set) bool    { return !set.FirstMillWins() }
func alwaysFlies(set *rules.Set) bool { return set.Flying() && set.Men() == 3 }
func hasFive(set *rules.Set) bool     { return takesMen(set) && set.Men() >= 5 }

func reforms(ways ...rules.Reform) func(*rules.Set) bool {
	return func(set *rules.Set) bool { return hasFive(set) && slices.Contains(ways, set.Reform()) }
}

var recipes = []recipe{
	{name: "place", applies: always, placing: true, suits: calm, accepts: anything},
	{name: "mill", applies: takesMen, men: [2]int{2, 2}, placing: true, suits: oneMill, accepts: makesMill},
	{name: "first-mill", applies: (*rules.Set).FirstMillWins, men: [2]int{2, 2}, placing: true, suits: oneMill, accepts: makesMill},
	{
		name: "protected", applies: func(s *rules.Set) bool { return hasFive(s) && s.TakesFromMills() },
		men: [2]int{3, 4}, placing: true, suits: facesMill, accepts: makesMill,
	},
	{
		name: "always-protected", applies: func(s *rules.Set) bool { return hasFive(s) && !s.TakesFromMills() },
		men: [2]int{3, 4}, placing: true, suits: facesMill, accepts: makesMill,
	},
	{
		name: "double", applies: func(s *rules.Set) bool { return hasFive(s) && s.TakesPerMill() }, men: [2]int{4, 4}, placing: true,
		suits: twoMills, accepts: func(_ rules.Position, r *moment.Report) bool { return len(r.Mills) > 1 },
	},
	{name: "slide", applies: func(s *rules.Set) bool { return !alwaysFlies(s) }, men: [2]int{5, 5}, suits: calm, accepts: goes(moment.Slide)},
	{name: "leap", applies: alwaysFlies, men: [2]int{3, 3}, suits: calm, accepts: anything},
	{
		name: "any-time", applies: func(s *rules.Set) bool { return s.PlacesAnyTime() && s.Men() > 3 }, men: [2]int{3, 3}, placing: true,
		suits: calm, accepts: goes(moment.Slide),
	},
	{name: "block", applies: always, men: [2]int{4, 4}, suits: oneThreat, accepts: blocks},
	{name: "hop", applies: func(s *rules.Set) bool { return s.Hop() != rules.HopOff && s.Men() > 3 }, men: [2]int{4, 4}, suits: oneHop, accepts: goes(moment.Hop), shown: true},
	{name: "running", applies: reforms(rules.ReformFree, rules.ReformOtherLine), men: [2]int{5, 6}, suits: runningMill, accepts: makesMill, moves: 2, shown: true},
	{name: "wait", applies: reforms(rules.ReformWait), men: [2]int{5, 5}, suits: justOpened, accepts: waits, moves: 2},
	{name: "seesaw", applies: reforms(rules.ReformNoSeesaw), men: [2]int{6, 5}, suits: justRan, accepts: waits, moves: 2},
	{name: "fly", applies: func(s *rules.Set) bool { return takesMen(s) && s.Flying() && s.Men() > 3 }, men: [2]int{3, 3}, suits: farMill, accepts: makesMill, shown: true},
	{name: "no-flying", applies: func(s *rules.Set) bool { return takesMen(s) && !s.Flying() && s.Men() > 3 }, men: [2]int{3, 3}, suits: oneMill, accepts: makesMill},
}

func anything(rules.Position, *moment.Report) bool      { return true }
func makesMill(_ rules.Position, r *moment.Report) bool { return r.Scores }

func goes(kind moment.Kind) judge {
	return func(_ rules.Position, r *moment.Report) bool { return r.Kind == kind }
}

func blocks(p rules.Position, r *moment.Report) bool {
	return idea.Of(p, []rules.Move{r.Move}).Kind == idea.Block
}

// waits requires the learner to close a mill if that is legal. Otherwise it accepts any move that lets the learner
// close a mill in the next turn.
func waits(p rules.Position, r *moment.Report) bool {
	if len(closings(p)) > 0 {
		return r.Scores
	}
	_, found := harmlessReply(p.After(r.Move))
	return found
}

// harmlessReply returns a move that takes nothing, and leaves the learner a mill to close.
func harmlessReply(p rules.Position) (rules.Move, bool) {
	for _, m := range p.AppendMoves(nil) {
		if m.Takes == 0 && len(closings(p.After(m))) > 0 {
			return m, true
		}
	}
	return rules.Move{}, false
}
