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
	// Mill is the one that the task speaks of, if any.
	Mill  rules.Points
	moves int // of the learner
	right judge
}

// judge says whether a step is what an exercise asks for.
type judge func(before rules.Position, step *moment.Report) bool

// Names lists every exercise that any game has.
func Names() (names []string) {
	for _, r := range recipes {
		names = append(names, r.name)
	}
	return names
}

// Exercises returns those of a game, in the order in which they are taught. They are found among seeded random positions,
// so that every board and house rule has its own.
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

// recipe is an exercise for any game that it applies to.
type recipe struct {
	name    string
	applies func(*rules.Set) bool
	men     [2]int // on the board, or all if there are fewer
	placing bool
	// suits returns the position, perhaps with a ban added, and the mill to speak of.
	suits func(rules.Position) (rules.Position, rules.Points, bool)
	right judge
	moves int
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
				return Exercise{Name: r.name, Start: p, Mill: mill, moves: max(r.moves, 1), right: r.right}, true
			}
		}
	}
	return Exercise{}, false
}

func always(*rules.Set) bool          { return true }
func takesMen(set *rules.Set) bool    { return !set.FirstMillWins() }
func alwaysFlies(set *rules.Set) bool { return set.Flying() && set.Men() == 3 }
func hasFive(set *rules.Set) bool     { return takesMen(set) && set.Men() >= 5 }

func reforms(ways ...rules.Reform) func(*rules.Set) bool {
	return func(set *rules.Set) bool { return hasFive(set) && slices.Contains(ways, set.Reform()) }
}

var recipes = []recipe{
	{name: "place", applies: always, placing: true, suits: calm, right: anything},
	{name: "mill", applies: takesMen, men: [2]int{2, 2}, placing: true, suits: oneMill, right: makesMill},
	{name: "first-mill", applies: (*rules.Set).FirstMillWins, men: [2]int{2, 2}, placing: true, suits: oneMill, right: makesMill},
	{
		name: "protected", applies: func(s *rules.Set) bool { return hasFive(s) && s.TakesFromMills() },
		men: [2]int{3, 4}, placing: true, suits: facesMill, right: makesMill,
	},
	{
		name: "always-protected", applies: func(s *rules.Set) bool { return hasFive(s) && !s.TakesFromMills() },
		men: [2]int{3, 4}, placing: true, suits: facesMill, right: makesMill,
	},
	{
		name: "double", applies: func(s *rules.Set) bool { return hasFive(s) && s.TakesPerMill() }, men: [2]int{4, 4}, placing: true,
		suits: twoMills, right: func(_ rules.Position, r *moment.Report) bool { return len(r.Mills) > 1 },
	},
	{name: "slide", applies: func(s *rules.Set) bool { return !alwaysFlies(s) }, men: [2]int{5, 5}, suits: calm, right: goes(moment.Slide)},
	{name: "leap", applies: alwaysFlies, men: [2]int{3, 3}, suits: calm, right: anything},
	{
		name: "any-time", applies: func(s *rules.Set) bool { return s.PlacesAnyTime() && s.Men() > 3 }, men: [2]int{3, 3}, placing: true,
		suits: calm, right: goes(moment.Slide),
	},
	{name: "block", applies: always, men: [2]int{4, 4}, suits: oneThreat, right: blocks},
	{name: "hop", applies: func(s *rules.Set) bool { return s.Hop() != rules.HopOff && s.Men() > 3 }, men: [2]int{4, 4}, suits: oneHop, right: goes(moment.Hop)},
	{name: "running", applies: reforms(rules.ReformFree, rules.ReformOtherLine), men: [2]int{5, 6}, suits: runs, right: makesMill, moves: 2},
	{name: "wait", applies: reforms(rules.ReformWait), men: [2]int{5, 5}, suits: justOpened, right: waits, moves: 2},
	{name: "seesaw", applies: reforms(rules.ReformNoSeesaw), men: [2]int{6, 5}, suits: justRan, right: waits, moves: 2},
	{name: "fly", applies: func(s *rules.Set) bool { return takesMen(s) && s.Flying() && s.Men() > 3 }, men: [2]int{3, 3}, suits: farMill, right: makesMill},
	{name: "no-flying", applies: func(s *rules.Set) bool { return takesMen(s) && !s.Flying() && s.Men() > 3 }, men: [2]int{3, 3}, suits: oneMill, right: makesMill},
}

func anything(rules.Position, *moment.Report) bool      { return true }
func makesMill(_ rules.Position, r *moment.Report) bool { return r.Scores }

func goes(kind moment.Kind) judge {
	return func(_ rules.Position, r *moment.Report) bool { return r.Kind == kind }
}

func blocks(p rules.Position, r *moment.Report) bool {
	return idea.Of(p, []rules.Move{r.Move}).Kind == idea.Block
}

// waits takes a mill when one is open, and before that any move that leaves it for the next turn.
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
