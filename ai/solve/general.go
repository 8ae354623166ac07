package solve

import "merels/game/rules"

// general is the [mover] for any rules. It asks package rules about every move.
type general struct {
	game     *game
	sector   sector
	shape    shape
	children map[sector]*table
	courier  int // to this sector
}

// count treats all the moves that leave the group as one, and posts the best that they lead to as news of a take.
func (g general) count(w *worker, row int, moves []uint8) {
	free, waiter := g.shape.free(row), g.shape.waiter(row)
	for column, set := range g.shape.subsets[g.shape.movers]()[:len(moves)] {
		p, possible := g.game.position(g.sector, deposit(set, free), waiter)
		moves[column] = 1
		if !possible {
			continue
		}
		if outcome := p.Outcome(); outcome.Won() {
			moves[column] = 0
		} else if !outcome.Over() {
			quiet, news := g.judge(w, p)
			moves[column] += quiet
			if news != 0 {
				w.couriers[g.courier].post(uint32(row*g.shape.groups*64+column), news)
			}
		}
	}
}

func (g general) judge(w *worker, p rules.Position) (quiet uint8, news uint32) {
	news = takeLoses
	w.moves = p.AppendMoves(w.moves[:0])
	var child *table
	var childSector sector
	for _, m := range w.moves {
		if m.Quiet() {
			quiet++
			continue
		}
		next, value := p.After(m), Loss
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
			news = 0
		}
	}
	return quiet, news
}

func (g general) unmove(w *worker, row int, afters []uint32, taking bool) []uint32 {
	if taking {
		return afters
	}
	befores, board, waiter := w.befores[:0], g.game.set.Board(), g.shape.waiter(row)
	flies := g.sector.movers+g.sector.moverHand == 3 && g.game.is(rules.OptionFly, "on")
	for _, after := range afters {
		for to := range rules.Points(after & pointMask).All() {
			starts := rules.Points(g.shape.all &^ waiter &^ after)
			if !flies {
				starts &= board.Adjacent(to.Set())
			}
			for from := range starts.All() {
				before := after ^ uint32(from.Set()|to.Set())
				if p, possible := g.game.position(g.sector, before&pointMask, waiter); possible && p.Targets(from).Has(to) {
					if turn, err := p.Begin(rules.Move{From: from, To: to}); err == nil && turn.Done() {
						befores = append(befores, before)
					}
				}
			}
		}
	}
	w.befores = befores
	return befores
}
