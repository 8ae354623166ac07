package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"merels/ai"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/rules"
)

// source makes positions under one rule set, and looks up their values. It remembers its first error, and after that
// gives harmless answers, so that callers need not check each call.
type source struct {
	set       *rules.Set
	tablebase *solve.Tables
	analyser  *review.Analyser
	engine    *ai.Engine
	rng       *rand.Rand
	err       error
}

func newSource(set *rules.Set, f flags) (*source, error) {
	const nodes = 8_000 // for the line of each move
	tablebase, err := solve.Open(set, f.Tables)
	if err != nil {
		return nil, err
	}
	return &source{
		set: set, tablebase: tablebase, engine: ai.New(4), rng: rand.New(rand.NewPCG(f.Seed, 0)),
		analyser: review.NewAnalyser(context.Background(), set, review.Options{Tables: f.Tables, Nodes: nodes}),
	}, nil
}

func (s *source) close() {
	s.tablebase.Close()
	s.analyser.Close()
}

func (s *source) check(err error) { s.err = cmp.Or(s.err, err) }

// game plays a game between two levels that make human mistakes, starting from a few random placements.
func (s *source) game() *rules.Game {
	const weakest, levels, randomPlies, mostQuiet = 2, 4, 3, 16
	players := [2]ai.Level{weakest + ai.Level(s.rng.IntN(levels)), weakest + ai.Level(s.rng.IntN(levels))}
	game := rules.NewGame(s.set.Start())
	for s.err == nil && !game.Outcome().Over() && game.Position().Quiet() < mostQuiet {
		moves := game.Position().AppendMoves(nil)
		if game.Len() < randomPlies {
			moves = moves[s.rng.IntN(len(moves)):][:1]
		}
		s.check(game.Play(s.choose(ai.Request{Game: game, Level: players[game.Position().Turn()], Among: moves})))
	}
	return game
}

// scattered sets men down at random, with the first side to move.
func (s *source) scattered(own, others int) *rules.Game {
	for {
		setup := rules.Setup{MoveNumber: 1}
		for i, point := range s.rng.Perm(s.set.Board().Points().Count())[:own+others] {
			setup.Men[min(i/own, 1)] |= rules.Point(point).Set()
		}
		if p, err := s.set.Playable(setup); err == nil {
			return rules.NewGame(p)
		}
	}
}

func (s *source) choose(req ai.Request) rules.Move {
	req.Seed = s.rng.Uint64()
	result, err := s.engine.Think(context.Background(), req)
	s.check(err)
	if err != nil {
		return rules.Move{}
	}
	return result.Line[0]
}

func (s *source) value(p rules.Position) solve.Value {
	value, err := s.tablebase.Probe(p)
	s.check(err)
	return value
}

// turn is a position with its value, its legal moves, and the good moves that keep the value.
type turn struct {
	rules.Position
	value       solve.Value
	moves, good []rules.Move
}

func (s *source) turn(p rules.Position) turn {
	t := turn{Position: p, moves: p.AppendMoves(nil)}
	var err error
	t.good, t.value, err = s.tablebase.Best(p, t.moves)
	s.check(err)
	return t
}
