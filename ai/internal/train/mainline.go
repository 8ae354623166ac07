package main

import (
	"slices"

	"merels/game/rules"
)

const (
	refutationTurns = 10
	// trapBias is what a move is worth to the side that sets traps, if every reply to it loses.
	trapBias = 300
)

// mainLineSearch is deeper than usualSearch, and gives about as many samples.
var mainLineSearch = effort{nodes: 6000, lookUpEvery: 10}

// playMainLine plays from the start much as the engine would, against a side that sets traps. Games from random
// openings leave blind spots, and a long search steers straight into them.
func (s *sampler) playMainLine(toTheEnd bool) {
	game := rules.NewGame(s.sets[s.variant].Start())
	trapper, noise, maxQuiet := rules.Side(s.rng.IntN(2)), 1+s.rng.IntN(20), 6+s.rng.IntN(30)
	for p := game.Position(); !p.Outcome().Over() && p.Quiet() < maxQuiet; p = game.Position() {
		sound := s.soundMoves(p)
		if s.err != nil || !toTheEnd && p.InHand(p.Turn()) == 0 {
			return
		}
		bias := func(rules.Move) int { return s.rng.IntN(noise) }
		var m rules.Move
		if p.Turn() == trapper {
			weight := float64(s.rng.IntN(trapBias))
			m = s.choose(game, sound, mainLineSearch, func(m rules.Move) int { return bias(m) + int(weight*s.mistakeShare(p.After(m))) })
		} else {
			m = s.choose(game, p.AppendMoves(nil), mainLineSearch, bias)
		}
		if !slices.Contains(sound, m) {
			s.refute(game.Clone(), m)
			m = s.choose(game, sound, mainLineSearch, bias)
		}
		if game.Play(m) != nil {
			return
		}
	}
}

// refute plays on from a mistake, so that the network sees the positions that it misjudged.
func (s *sampler) refute(game *rules.Game, m rules.Move) {
	for range refutationTurns {
		if game.Play(m) != nil || game.Outcome().Over() {
			return
		}
		sound := s.soundMoves(game.Position())
		if s.err != nil {
			return
		}
		m = s.choose(game, sound, usualSearch, func(rules.Move) int { return 0 })
	}
}

// mistakeShare returns the share of a position's moves that make its value worse.
func (s *sampler) mistakeShare(p rules.Position) float64 {
	if p.Outcome().Over() {
		return 0
	}
	return 1 - float64(len(s.soundMoves(p)))/float64(len(p.AppendMoves(nil)))
}
