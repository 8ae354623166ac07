package main

import (
	"context"
	"math/rand/v2"

	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

// sampler plays games with small searches, and keeps some of the positions that those evaluate.
type sampler struct {
	sets       []*rules.Set
	tablebases []*solve.Tables
	networks   *network.Pair
	searcher   *search.Searcher
	rng        *rand.Rand
	mainLines  int // the percentage of games that follow the engine's own lines

	harvest // its errors are the positions whose value the networks got wrong

	variant uint8 // of the game in hand
	err     error
}

// effort is the size of a search, and how many of the positions that it evaluates go to one that is looked up.
type effort struct {
	nodes       uint64
	lookUpEvery int
}

var usualSearch = effort{nodes: 2500, lookUpEvery: 3}

const (
	// One in so many of the positions that the network already knows well is kept, so that it does not forget them.
	easyKept = 6
	easy     = 0.02
)

func (e *sampler) collect(count int) (*harvest, error) {
	e.reset()
	for e.err == nil && min(len(e.found[network.Placing]), len(e.found[network.Moving])) < count {
		e.searcher.Clear()
		if len(e.sets) > 1 {
			e.variant = uint8(e.rng.IntN(len(e.sets)))
		}
		toTheEnd := len(e.found[network.Moving]) < len(e.found[network.Placing])
		if e.mainLines > 0 && e.rng.IntN(100) < e.mainLines {
			e.playMainLine(toTheEnd)
		} else {
			e.play(toTheEnd)
		}
	}
	return &e.harvest, e.err
}

// play mostly keeps a game's value, so that it stays where the choices are hard.
func (e *sampler) play(toTheEnd bool) {
	game := rules.NewGame(e.sets[e.variant].Start())
	randomTurns := e.rng.IntN(7)
	if toTheEnd && e.rng.IntN(5) < 2 {
		game = rules.NewGame(e.randomPosition())
		randomTurns = 0
	}
	noise := 1 + e.rng.IntN(60)
	maxQuiet := 6 + e.rng.IntN(20)
	for p := game.Position(); e.err == nil && !p.Outcome().Over() && p.Quiet() < maxQuiet; p = game.Position() {
		if !toTheEnd && p.InHand(p.Turn()) == 0 {
			return
		}
		moves := p.AppendMoves(nil)
		if game.Len() >= randomTurns && e.rng.IntN(25) > 0 {
			moves = e.soundMoves(p)
		}
		if e.err != nil {
			return
		}
		m := moves[e.rng.IntN(len(moves))]
		if game.Len() >= randomTurns && e.rng.IntN(12) > 0 {
			m = e.choose(game, moves, usualSearch, func(rules.Move) int { return e.rng.IntN(noise) })
		}
		if game.Play(m) != nil {
			return // by repetition
		}
	}
}

// choose searches some moves, and takes samples on the way.
func (e *sampler) choose(game *rules.Game, moves []rules.Move, size effort, bias func(rules.Move) int) rules.Move {
	task := search.Task{Game: game, Depth: search.MaxDepth, Nodes: size.nodes}
	task.Evaluate = func(p rules.Position) (int, bool) { return e.score(p, size.lookUpEvery), false }
	for _, m := range moves {
		task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: bias(m)})
	}
	return e.searcher.Run(context.Background(), task).Lines[0].Moves[0]
}

// soundMoves returns those that keep the value.
func (e *sampler) soundMoves(p rules.Position) []rules.Move {
	moves, _, err := e.tablebases[e.variant].Best(p, p.AppendMoves(nil))
	if err != nil {
		e.err = err
	}
	return moves
}

// randomPosition sets men down at random, more often few than many. Good play from the start seldom reaches an ending.
func (e *sampler) randomPosition() rules.Position {
	fewer := 3 + min(1+e.rng.IntN(5), e.rng.IntN(7))
	men := [2]int{fewer, min(fewer+e.rng.IntN(max(8-fewer, 2)), 9)}
	setup := rules.Setup{Turn: rules.Side(e.rng.IntN(2))}
	for i, point := range e.rng.Perm(network.Points)[:men[0]+men[1]] {
		setup.Men[min(i/men[0], 1)] |= rules.Point(point).Set()
	}
	p, err := e.sets[e.variant].Position(setup)
	if err != nil {
		e.err = err
		return e.sets[e.variant].Start()
	}
	return p
}

func (e *sampler) value(p rules.Position) solve.Value {
	value, err := e.tablebases[e.variant].Probe(p)
	if err != nil {
		e.err = err
	}
	return value
}

func (e *sampler) score(p rules.Position, lookUpEvery int) int {
	in := e.networks.InputOf(&p, e.variant)
	output := e.networks.Evaluate(&in)
	if e.rng.IntN(lookUpEvery) == 0 {
		phase := in.Phase()
		value := float32(e.value(p))
		wrong, _ := lossAndGradient(float64(output)/(network.One*network.One), value)
		e.lookedUp[phase]++
		if wrong > 0.5 {
			e.errors[phase]++
		}
		if wrong > easy || e.rng.IntN(easyKept) == 0 {
			e.found[phase] = append(e.found[phase], sample{in, value})
		}
	}
	return output * 100 / network.Even
}
