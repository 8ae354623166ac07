package solve

import (
	"cmp"
	"context"
	"errors"
	"math"

	"merels/game/rules"
)

var errOverBudget = errors.New("the search has used its budget")

// distanceSearch finds a distance by iterative deepening, along the moves that keep the result.
type distanceSearch struct {
	ctx       context.Context
	tablebase *Tables
	bounds    map[uint64]bounds
	budget    int
	err       error
}

// bounds holds what the search knows of a position: its value, and the range in which its distance lies.
type bounds struct {
	probed      bool
	value       Value
	least, most uint8
}

func (s *distanceSearch) nearest(positions []rules.Position) (which, turns int, err error) {
	for ; turns < math.MaxUint8 && s.err == nil; turns++ {
		for i, p := range positions {
			if s.within(p, s.value(p) == Win, uint8(turns)) && s.err == nil {
				return i, turns, nil
			}
		}
	}
	return 0, turns, s.err
}

func (s *distanceSearch) visit(p rules.Position) bounds {
	b, seen := s.bounds[p.Hash()]
	s.budget--
	if s.budget < 0 && s.err == nil {
		s.err = errOverBudget
	}
	if !seen && !p.Outcome().Won() {
		b.least, b.most = 1, math.MaxUint8
	}
	return b
}

// value probes a position. Only the starting positions and the positions after the winner's moves are probed, so the
// sector with the winner to move may be missing.
func (s *distanceSearch) value(p rules.Position) Value {
	b := s.visit(p)
	if !b.probed && s.err == nil {
		b.value, s.err = s.tablebase.Probe(p)
		b.probed = true
		s.bounds[p.Hash()] = b
		s.err = cmp.Or(s.err, s.ctx.Err())
	}
	return b.value
}

func (s *distanceSearch) within(p rules.Position, winning bool, turns uint8) bool {
	b := s.visit(p)
	if turns < b.least || turns >= b.most || s.err != nil {
		return turns >= b.most
	}
	// The winner needs one move that is quick enough, and the loser needs one move that delays for too long.
	found := false
	for _, m := range p.AppendMoves(make([]rules.Move, 0, 32)) {
		next := p.After(m)
		if winning {
			found = s.value(next) == Loss && (!m.Quiet() || s.within(next, false, turns-1))
		} else {
			found = m.Quiet() && !s.within(next, true, turns-1)
		}
		if found {
			break
		}
	}
	if found == winning {
		b.most = turns
	} else {
		b.least = turns + 1
	}
	s.bounds[p.Hash()] = b
	return found == winning
}
