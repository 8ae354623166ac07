package main

import (
	"context"
	"math/rand/v2"

	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/internal/symmetry"
	"merels/ai/solve"
	"merels/game/rules"
)

// sample is a position with its value.
type sample struct {
	network.Input
	value solve.Value
}

// trainingOrder numbers the board's symmetries as the built-in network drew them, so that its seed gives it again.
var trainingOrder = [...]int{0, 3, 5, 7, 9, 10, 12, 14, 8, 11, 13, 15, 1, 2, 4, 6}

var symmetries = symmetry.Of(rules.Standard().Board())

// image returns the position under the symmetry that a random number picks.
func (s sample) image(random uint32) network.Input {
	m := symmetries[trainingOrder[random%uint32(len(trainingOrder))]]
	for side, men := range s.Men {
		s.Men[side] = rules.Points(m.Apply(uint32(men)))
	}
	return s.Input
}

// sampler plays games with small searches, and keeps some of the positions that those evaluate.
type sampler struct {
	tablebase *solve.Tables
	networks  *network.Pair
	searcher  *search.Searcher
	rng       *rand.Rand

	found [network.Phases][]sample
	// wrongGuesses counts the positions, of those that were looked up, whose value the networks got wrong.
	wrongGuesses, lookedUp [network.Phases]float64
	err                    error
}

const (
	nodesPerMove = 2500
	lookUpEvery  = 3
	// One in so many of the positions that the network already knows well is kept, so that it does not forget them.
	easyKept = 6
	easy     = 0.02
)

// collect gathers at least so many positions of each phase.
func (e *sampler) collect(count int) error {
	e.found = [network.Phases][]sample{e.found[0][:0], e.found[1][:0]}
	e.wrongGuesses, e.lookedUp = [network.Phases]float64{}, [network.Phases]float64{}
	for e.err == nil && min(len(e.found[network.Placing]), len(e.found[network.Moving])) < count {
		e.searcher.Clear()
		e.play(len(e.found[network.Moving]) < len(e.found[network.Placing]))
	}
	return e.err
}

// play mostly keeps a game's value, so that it stays where the choices are hard.
func (e *sampler) play(toTheEnd bool) {
	game := rules.NewGame(rules.Standard().Start())
	randomTurns := e.rng.IntN(7)
	if toTheEnd && e.rng.IntN(5) < 2 {
		game = rules.NewGame(e.randomPosition())
		randomTurns = 0
	}
	noise := 1 + e.rng.IntN(60)
	maxQuiet := 6 + e.rng.IntN(20)
	for p := game.Position(); e.err == nil && !p.Outcome().Over() && p.Quiet() < maxQuiet; p = game.Position() {
		if !toTheEnd && network.InputOf(p).Phase() == network.Moving {
			return
		}
		moves := p.AppendMoves(nil)
		if game.Len() >= randomTurns && e.rng.IntN(25) > 0 {
			moves, _, e.err = e.tablebase.Best(p, moves)
		}
		if e.err != nil {
			return
		}
		m := moves[e.rng.IntN(len(moves))]
		if game.Len() >= randomTurns && e.rng.IntN(12) > 0 {
			task := search.Task{Game: game, Evaluate: e.score, Depth: search.MaxDepth, Nodes: nodesPerMove}
			for _, m := range moves {
				task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: e.rng.IntN(noise)})
			}
			m = e.searcher.Run(context.Background(), task).Lines[0].Moves[0]
		}
		if game.Play(m) != nil {
			return // by repetition
		}
	}
}

// randomPosition sets men down at random, more often few than many. Good play from the start seldom reaches an ending.
func (e *sampler) randomPosition() rules.Position {
	fewer := 3 + min(1+e.rng.IntN(5), e.rng.IntN(7))
	men := [2]int{fewer, min(fewer+e.rng.IntN(max(8-fewer, 2)), 9)}
	setup := rules.Setup{Turn: rules.Side(e.rng.IntN(2))}
	for i, point := range e.rng.Perm(24)[:men[0]+men[1]] {
		setup.Men[min(i/men[0], 1)] |= rules.Point(point).Set()
	}
	p, err := rules.Standard().Position(setup)
	if err != nil {
		e.err = err
		return rules.Standard().Start()
	}
	return p
}

func (e *sampler) value(p rules.Position) solve.Value {
	value, err := e.tablebase.Probe(p)
	if err != nil {
		e.err = err
	}
	return value
}

func (e *sampler) score(p rules.Position) (int, bool) {
	in := network.InputOf(p)
	output := e.networks.Evaluate(in)
	if e.rng.IntN(lookUpEvery) == 0 {
		phase := in.Phase()
		value := e.value(p)
		wrong, _ := lossAndGradient(float64(output)/(network.One*network.One), value)
		e.lookedUp[phase]++
		if wrong > 0.5 {
			e.wrongGuesses[phase]++
		}
		if wrong > easy || e.rng.IntN(easyKept) == 0 {
			e.found[phase] = append(e.found[phase], sample{in, value})
		}
	}
	return output * 100 / network.Even, false
}
