package main

import (
	"context"
	"math/rand/v2"

	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

// sampler plays games with small searches, and keeps some of the positions that the searches evaluate.
type sampler struct {
	sets       []*rules.Set
	tablebases []*solve.Tables
	networks   *network.Pair
	searcher   *search.Searcher
	rng        *rand.Rand
	mainLines  int // the percentage of games that follow the engine's own lines

	roundSamples // Its errors count the positions whose value the networks got wrong.

	variant uint8 // the rule set of the current game
	err     error
}

// effort is the size of a search. One in lookUpEvery of the positions that it evaluates is looked up in the tablebase.
type effort struct {
	nodes       uint64
	lookUpEvery int
}

var usualSearch = effort{nodes: 2500, lookUpEvery: 3}

const (
	// A position with a loss below easy is already well known. One such position in easyKept is kept, so that the network
	// does not forget them.
	easyKept = 6
	easy     = 0.02
)

func (s *sampler) collect(count int) (*roundSamples, error) {
	s.reset()
	for s.err == nil && min(len(s.found[network.Placing]), len(s.found[network.Moving])) < count {
		s.searcher.Clear()
		if len(s.sets) > 1 {
			s.variant = uint8(s.rng.IntN(len(s.sets)))
		}
		toTheEnd := len(s.found[network.Moving]) < len(s.found[network.Placing])
		if s.mainLines > 0 && s.rng.IntN(100) < s.mainLines {
			s.playMainLine(toTheEnd)
		} else {
			s.play(toTheEnd)
		}
	}
	return &s.roundSamples, s.err
}

// play plays one game. Most of its moves keep the game's value, so that the game stays where the choices are hard.
func (s *sampler) play(toTheEnd bool) {
	game := rules.NewGame(s.sets[s.variant].Start())
	randomTurns := s.rng.IntN(7)
	if toTheEnd && s.rng.IntN(5) < 2 {
		game = rules.NewGame(s.randomPosition())
		randomTurns = 0
	}
	noise := 1 + s.rng.IntN(60)
	maxQuiet := 6 + s.rng.IntN(20)
	for p := game.Position(); s.err == nil && !p.Outcome().Over() && p.Quiet() < maxQuiet; p = game.Position() {
		if !toTheEnd && p.InHand(p.Turn()) == 0 {
			return
		}
		moves := p.AppendMoves(nil)
		if game.Len() >= randomTurns && s.rng.IntN(25) > 0 {
			moves = s.soundMoves(p)
		}
		if s.err != nil {
			return
		}
		m := moves[s.rng.IntN(len(moves))]
		if game.Len() >= randomTurns && s.rng.IntN(12) > 0 {
			m = s.choose(game, moves, usualSearch, func(rules.Move) int { return s.rng.IntN(noise) })
		}
		if game.Play(m) != nil {
			return // The game has been drawn by repetition.
		}
	}
}

// choose searches some moves, and takes samples on the way.
func (s *sampler) choose(game *rules.Game, moves []rules.Move, size effort, bias func(rules.Move) int) rules.Move {
	task := search.Task{Game: game, Depth: search.MaxDepth, Nodes: size.nodes}
	task.Evaluate = func(p rules.Position) (int, bool) { return s.score(p, size.lookUpEvery), false }
	for _, m := range moves {
		task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: bias(m)})
	}
	return s.searcher.Run(context.Background(), task).Lines[0].Moves[0]
}

// soundMoves returns the moves that keep the position's value.
func (s *sampler) soundMoves(p rules.Position) []rules.Move {
	moves, _, err := s.tablebases[s.variant].Best(p, p.AppendMoves(nil))
	if err != nil {
		s.err = err
	}
	return moves
}

// randomPosition sets men down at random, more often few than many. Good play from the start seldom reaches an ending.
func (s *sampler) randomPosition() rules.Position {
	fewer := 3 + min(1+s.rng.IntN(5), s.rng.IntN(7))
	men := [2]int{fewer, min(fewer+s.rng.IntN(max(8-fewer, 2)), 9)}
	setup := rules.Setup{Turn: rules.Side(s.rng.IntN(2))}
	for i, point := range s.rng.Perm(network.Points)[:men[0]+men[1]] {
		setup.Men[min(i/men[0], 1)] |= rules.Point(point).Set()
	}
	p, err := s.sets[s.variant].Position(setup)
	if err != nil {
		s.err = err
		return s.sets[s.variant].Start()
	}
	return p
}

func (s *sampler) value(p rules.Position) solve.Value {
	value, err := s.tablebases[s.variant].Probe(p)
	if err != nil {
		s.err = err
	}
	return value
}

func (s *sampler) score(p rules.Position, lookUpEvery int) int {
	in := s.networks.InputOf(p, s.variant)
	output := s.networks.Evaluate(&in)
	if s.rng.IntN(lookUpEvery) == 0 {
		phase := in.Phase()
		value := float32(s.value(p))
		wrong, _ := lossAndGradient(float64(output)/(network.One*network.One), value)
		s.lookedUp[phase]++
		if wrong > 0.5 {
			s.errors[phase]++
		}
		if wrong > easy || s.rng.IntN(easyKept) == 0 {
			s.found[phase] = append(s.found[phase], sample{in, value})
		}
	}
	return output * 100 / network.Even
}
