package solve

import (
	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// generalMoves is the [moveGenerator] for any rules. It asks package rules about every move.
type generalMoves struct {
	game     *game
	sector   sector
	shape    shape
	children map[sector]*sectorValues
	buffer   int // the number of the scatter buffers that write to this sector
}

// count treats all the moves that leave the group as one, and records the best that they lead to as the result of a take.
func (g generalMoves) count(w *worker, row int, moves []uint8) {
	free, opponent := g.shape.free(row), g.shape.opponent(row)
	for column, set := range g.shape.subsets[g.shape.movers]()[:len(moves)] {
		p, possible := g.game.position(g.sector, kernel.Deposit(set, free), opponent)
		moves[column] = 1
		if !possible {
			continue
		}
		if outcome := p.Outcome(); outcome.Won() {
			moves[column] = 0
		} else if !outcome.Over() {
			quiet, results := g.classifyMoves(w, p)
			moves[column] += quiet
			if results != 0 {
				w.scatterBuffers[g.buffer].add(uint32(row*g.shape.groups*64+column), results)
			}
		}
	}
}

func (g generalMoves) classifyMoves(w *worker, p rules.Position) (quiet uint8, results uint32) {
	results = takeLoses
	w.moves = p.AppendMoves(w.moves[:0])
	var child *sectorValues
	var childSector sector
	for _, m := range w.moves {
		if m.Quiet() {
			quiet++
			continue
		}
		next := p.After(m)
		value := Loss
		if s := sectorOf(next); s.movers+s.moverHand >= 3 {
			if s != childSector {
				child, childSector = g.children[s], s
			}
			value = child.value(child.index(uint32(next.Men(rules.Second)), uint32(next.Men(rules.First))))
		}
		switch value {
		case Loss:
			return 0, takeWins
		case Draw:
			results = 0
		}
	}
	return quiet, results
}

func (g generalMoves) unmove(w *worker, row int, successors []uint32, taking bool) []uint32 {
	if taking {
		return successors
	}
	predecessors := w.predecessors[:0]
	board := g.game.set.Board()
	opponent := g.shape.opponent(row)
	flies := g.sector.movers+g.sector.moverHand == 3 && g.game.set.Flying()
	for _, after := range successors {
		for to := range rules.Points(after & pointMask).All() {
			starts := rules.Points(g.shape.all &^ opponent &^ after)
			if !flies {
				starts &= board.Adjacent(to.Set())
			}
			for from := range starts.All() {
				before := after ^ uint32(from.Set()|to.Set())
				if p, possible := g.game.position(g.sector, before&pointMask, opponent); possible && p.Targets(from).Has(to) {
					if turn, err := p.Begin(rules.Move{From: from, To: to}); err == nil && turn.Done() {
						predecessors = append(predecessors, before)
					}
				}
			}
		}
	}
	w.predecessors = predecessors
	return predecessors
}
