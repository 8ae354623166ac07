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

// explorer plays games with small searches, and keeps some of the positions that those judge.
type explorer struct {
	tables   *solve.Tables
	networks *network.Pair
	searcher *search.Searcher
	dice     *rand.Rand

	found [network.Phases][]sample
	// errors counts the positions, of those that were looked up, whose value the networks got wrong.
	errors, lookedUp [network.Phases]float64
	err              error
}

const (
	nodesPerMove = 2500
	lookUpEvery  = 3
	// One in so many of the positions that the network already knows well is kept, so that it does not forget them.
	easyKept = 6
	easy     = 0.02
)

// explore gathers at least so many positions of each phase.
func (e *explorer) explore(count int) error {
	e.found = [network.Phases][]sample{e.found[0][:0], e.found[1][:0]}
	e.errors, e.lookedUp = [network.Phases]float64{}, [network.Phases]float64{}
	for e.err == nil && min(len(e.found[network.Placing]), len(e.found[network.Moving])) < count {
		e.searcher.Clear()
		e.play(len(e.found[network.Moving]) < len(e.found[network.Placing]))
	}
	return e.err
}

// play mostly keeps a game's value, so that it stays where the choices are hard.
func (e *explorer) play(toTheEnd bool) {
	game, random := rules.NewGame(rules.Standard().Start()), e.dice.IntN(7)
	if toTheEnd && e.dice.IntN(5) < 2 {
		game, random = rules.NewGame(e.scatter()), 0
	}
	whim, dull := 1+e.dice.IntN(60), 6+e.dice.IntN(20)
	for p := game.Position(); e.err == nil && !p.Outcome().Over() && p.Quiet() < dull; p = game.Position() {
		if !toTheEnd && network.InputOf(p).Phase() == network.Moving {
			return
		}
		moves := p.AppendMoves(nil)
		if game.Len() >= random && e.dice.IntN(25) > 0 {
			moves, _, e.err = e.tables.Best(p, moves)
		}
		if e.err != nil {
			return
		}
		m := moves[e.dice.IntN(len(moves))]
		if game.Len() >= random && e.dice.IntN(12) > 0 {
			task := search.Task{Game: game, Evaluate: e.score, Depth: search.MaxDepth, Nodes: nodesPerMove}
			for _, m := range moves {
				task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: e.dice.IntN(whim)})
			}
			m = e.searcher.Run(context.Background(), task).Lines[0].Moves[0]
		}
		if game.Play(m) != nil {
			return // by repetition
		}
	}
}

// scatter sets men down at random, more often few than many. Good play from the start seldom reaches an ending.
func (e *explorer) scatter() rules.Position {
	fewer := 3 + min(1+e.dice.IntN(5), e.dice.IntN(7))
	men := [2]int{fewer, min(fewer+e.dice.IntN(max(8-fewer, 2)), 9)}
	setup := rules.Setup{Turn: rules.Side(e.dice.IntN(2))}
	for i, point := range e.dice.Perm(24)[:men[0]+men[1]] {
		setup.Men[min(i/men[0], 1)] |= rules.Point(point).Set()
	}
	p, err := rules.Standard().Position(setup)
	if err != nil {
		e.err = err
		return rules.Standard().Start()
	}
	return p
}

func (e *explorer) value(p rules.Position) solve.Value {
	value, err := e.tables.Probe(p)
	if err != nil {
		e.err = err
	}
	return value
}

func (e *explorer) score(p rules.Position) (int, bool) {
	in := network.InputOf(p)
	output := e.networks.Judge(in)
	if phase := in.Phase(); e.dice.IntN(lookUpEvery) == 0 {
		value := e.value(p)
		wrong, _ := surprise(float64(output)/(network.One*network.One), value)
		e.lookedUp[phase]++
		if wrong > 0.5 {
			e.errors[phase]++
		}
		if wrong > easy || e.dice.IntN(easyKept) == 0 {
			e.found[phase] = append(e.found[phase], sample{in, value})
		}
	}
	return output * 100 / network.Even, false
}
