package ai

import (
	"math"
	"math/rand/v2"

	"merels/ai/internal/eval"
	"merels/ai/internal/exact"
	"merels/ai/internal/search"
	"merels/game/rules"
)

// Level is how well the engine plays. A level is a number of nodes and a seeded way of erring, so it
// is the same opponent on every machine that is fast enough to stay under its cap of time.
type Level int

// The levels are the numbers from Easiest to Hardest. Unlimited is bound only by a [Request]'s own limits.
const (
	Unlimited Level = 0
	Easiest   Level = 1
	Hardest   Level = 8
	// Perfect plays by the tables of package solve, and as Hardest does where there are none.
	Perfect Level = 9
)

// style is a level's limits and faults.
type style struct {
	// depth, if it is not 0, makes the level look so many turns ahead, at every move.
	depth int
	nodes uint64
	// learntNodes, if it is not 0, lets the level use the network in the standard game, for so many nodes.
	learntNodes uint64
	// exact lets it use the opening book and the small endgames too.
	exact bool
	// whim is the most by which a move may be misjudged, in hundredths of a man.
	whim int
	// careless is the percentage of turns on which it looks at its own plans alone.
	careless int
	// dreamy is the percentage of turns on which it does not notice a mill of its own.
	dreamy int
	// greed is what it adds for a take, as people do, though an early mill is often worth little.
	greed int
	// hasty is the percentage of turns on which it takes any man.
	hasty int
}

var styles = [Perfect + 1]style{
	Unlimited: {nodes: math.MaxUint64, learntNodes: math.MaxUint64, exact: true},
	1:         {depth: 1, nodes: 2_000, whim: 45, careless: 75, dreamy: 45, hasty: 70, greed: 80},
	2:         {depth: 1, nodes: 2_000, whim: 45, careless: 45, dreamy: 12, hasty: 45, greed: 80},
	3:         {depth: 2, nodes: 5_000, whim: 50, careless: 15, hasty: 25, greed: 80},
	4:         {depth: 3, nodes: 10_000, whim: 45, careless: 5, hasty: 10, greed: 70},
	5:         {depth: 4, nodes: 20_000, whim: 30, greed: 50},
	6:         {nodes: 12_000, learntNodes: 100, whim: 10},
	7:         {nodes: 60_000, learntNodes: 1_500, whim: 4},
	8:         {nodes: 500_000, learntNodes: 60_000, exact: true},
	Perfect:   {nodes: 100_000, learntNodes: 60_000, exact: true, whim: 4},
}

// Even the best levels choose freely among nearly equal first moves.
const (
	openingMoves = 2
	openingWhim  = 12
)

// task turns a style into one turn's search. The dice depend on the seed and the position alone, so
// that a move taken back and played again meets the same answer.
func (s style) task(game *rules.Game, moves []rules.Move, seed uint64) search.Task {
	p := game.Position()
	dice := rand.New(rand.NewPCG(seed, p.Hash()+uint64(game.Len())))
	task := s.limits(p.Rules())
	task.Game = game
	if dice.IntN(100) < s.careless {
		task.Evaluate, task.Depth = eval.Naive, 1
	}
	dreamy, hasty, whim := dice.IntN(100) < s.dreamy, dice.IntN(100) < s.hasty, s.whim
	if p.MoveNumber() <= openingMoves && p.InHand(p.Turn()) > 0 {
		whim = max(whim, openingWhim)
	}
	appetite := s.greed
	if dreamy {
		appetite = -200
	}
	tried := map[[2]rules.Point]bool{}
	for _, i := range dice.Perm(len(moves)) {
		m := moves[i]
		step := [2]rules.Point{m.From, m.To}
		if hasty && tried[step] {
			continue
		}
		tried[step] = true
		bias := dice.IntN(whim+1) + naturalness(game, m) + appetite*m.Takes.Count()
		if s.nodes < math.MaxUint64 && shuffles(game, m) {
			bias -= 40
		}
		task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: bias})
	}
	return task
}

func (s style) limits(set *rules.Set) search.Task {
	switch {
	case s.depth > 0:
		return search.Task{Evaluate: eval.General(set), Depth: s.depth, Nodes: s.nodes, FullWidth: true}
	case s.learntNodes == 0 || !exact.Covers(set):
		return search.Task{Evaluate: eval.General(set), Depth: search.MaxDepth, Nodes: s.nodes}
	case s.exact:
		return search.Task{Evaluate: eval.Informed, Depth: search.MaxDepth, Nodes: s.learntNodes}
	}
	return search.Task{Evaluate: eval.Learnt, Depth: search.MaxDepth, Nodes: s.learntNodes}
}

// naturalness tips the choice among equal moves to the one that a person would play: a take, or else a block,
// and not the last move backwards.
func naturalness(game *rules.Game, m rules.Move) int {
	p := game.Position()
	switch {
	case m.Takes != 0:
		return 4
	case p.Rules().Board().Closers(p.Men(p.Turn().Other())).Has(m.To):
		return 2
	case game.Len() >= 2 && game.Move(game.Len()-2) == rules.Move{From: m.To, To: m.From}:
		return -2
	}
	return 0
}

// shuffles reports whether a player with more men would bring a position back. That may be best, but looks absurd.
func shuffles(game *rules.Game, m rules.Move) bool {
	p := game.Position()
	after := p.After(m)
	for i := game.Len() - 3; i >= max(game.Len()+1-after.Quiet(), 0); i -= 2 {
		if game.At(i).Key() == after.Key() {
			return p.Left(p.Turn()) > p.Left(p.Turn().Other())
		}
	}
	return false
}
