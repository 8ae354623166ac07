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

// mainLineSearch is deeper than the usual one, and gives about as many samples.
var mainLineSearch = effort{nodes: 6000, lookUpEvery: 10}

// playMainLine plays from the start much as the engine would, against a side that sets traps. Games from random
// openings leave blind spots, and a long search steers straight into them.
func (e *sampler) playMainLine(toTheEnd bool) {
	game := rules.NewGame(e.sets[e.variant].Start())
	trapper, noise, maxQuiet := rules.Side(e.rng.IntN(2)), 1+e.rng.IntN(20), 6+e.rng.IntN(30)
	for p := game.Position(); !p.Outcome().Over() && p.Quiet() < maxQuiet; p = game.Position() {
		sound := e.soundMoves(p)
		if e.err != nil || !toTheEnd && p.InHand(p.Turn()) == 0 {
			return
		}
		bias := func(rules.Move) int { return e.rng.IntN(noise) }
		var m rules.Move
		if p.Turn() == trapper {
			weight := float64(e.rng.IntN(trapBias))
			m = e.choose(game, sound, mainLineSearch, func(m rules.Move) int { return bias(m) + int(weight*e.mistakeShare(p.After(m))) })
		} else {
			m = e.choose(game, p.AppendMoves(nil), mainLineSearch, bias)
		}
		if !slices.Contains(sound, m) {
			e.refute(game.Clone(), m)
			m = e.choose(game, sound, mainLineSearch, bias)
		}
		if game.Play(m) != nil {
			return
		}
	}
}

// refute plays on from a mistake, so that the network sees the positions that it misjudged.
func (e *sampler) refute(game *rules.Game, m rules.Move) {
	for range refutationTurns {
		if game.Play(m) != nil || game.Outcome().Over() {
			return
		}
		sound := e.soundMoves(game.Position())
		if e.err != nil {
			return
		}
		m = e.choose(game, sound, usualSearch, func(rules.Move) int { return 0 })
	}
}

// mistakeShare returns the share of a position's moves that make its value worse.
func (e *sampler) mistakeShare(p rules.Position) float64 {
	if p.Outcome().Over() {
		return 0
	}
	return 1 - float64(len(e.soundMoves(p)))/float64(len(p.AppendMoves(nil)))
}
