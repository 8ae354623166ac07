package ai

import (
	"math"
	"math/rand/v2"
	"time"

	"merels/ai/internal/eval"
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

const levelTimeCap = 1800 * time.Millisecond

// style is a level's limits and faults.
type style struct {
	depth int
	nodes uint64
	// whim is the most by which a move may be misjudged, in hundredths of a man.
	whim int
	// careless is the percentage of turns on which it looks at its own plans alone.
	careless int
	// dreamy is the percentage of turns on which it does not notice a mill of its own.
	dreamy int
}

var styles = [Perfect + 1]style{
	Unlimited: {depth: search.MaxDepth, nodes: math.MaxUint64},
	1:         {depth: 1, nodes: 2_000, whim: 45, careless: 75, dreamy: 45},
	2:         {depth: 1, nodes: 2_000, whim: 45, careless: 40, dreamy: 10},
	3:         {depth: 2, nodes: 5_000, whim: 45, careless: 15},
	4:         {depth: 3, nodes: 10_000, whim: 35, careless: 4},
	5:         {depth: 4, nodes: 20_000, whim: 20},
	6:         {depth: 6, nodes: 50_000, whim: 10},
	7:         {depth: 10, nodes: 200_000, whim: 3},
	8:         {depth: search.MaxDepth, nodes: 2_000_000},
	Perfect:   {depth: search.MaxDepth, nodes: 100_000, whim: 8},
}

// Even the best levels choose freely among nearly equal first moves.
const (
	openingMoves = 2
	openingWhim  = 8
)

// task turns a style into one turn's search. The dice depend on the seed and the position alone, so
// that a move taken back and played again meets the same answer.
func (s style) task(game *rules.Game, moves []rules.Move, seed uint64) search.Task {
	p := game.Position()
	dice := rand.New(rand.NewPCG(seed, p.Hash()+uint64(game.Len())))
	task := search.Task{Game: game, Score: eval.Score, Depth: s.depth, Nodes: s.nodes}
	if dice.IntN(100) < s.careless {
		task.Score, task.Depth = eval.Naive, 1
	}
	dreamy, whim := dice.IntN(100) < s.dreamy, s.whim
	if p.MoveNumber() <= openingMoves && p.InHand(p.Turn()) > 0 {
		whim = max(whim, openingWhim)
	}
	for _, m := range moves {
		bias := dice.IntN(whim + 1)
		if dreamy {
			bias -= 110 * m.Takes.Count()
		}
		task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: bias})
	}
	dice.Shuffle(len(moves), func(i, j int) {
		task.Candidates[i], task.Candidates[j] = task.Candidates[j], task.Candidates[i]
	})
	return task
}
