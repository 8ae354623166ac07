package search

import "merels/game/rules"

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

type entry struct {
	move  rules.Move
	check uint32
	score int16
	depth int8
	bound bound
}

const entryBytes = 16

// table remembers searched positions. A newer entry always replaces an older one of another position:
// in a game this full of transpositions, recent entries are the ones asked for.
type table []entry

func (t table) slot(hash uint64) *entry { return &t[hash>>32*uint64(len(t))>>32] }

func (t table) find(hash uint64) (entry, bool) {
	e := t.slot(hash)
	return *e, e.bound != 0 && e.check == uint32(hash)
}

func (t table) store(hash uint64, move rules.Move, score, depth, ply int, b bound) {
	e := t.slot(hash)
	if e.check != uint32(hash) || int(e.depth) <= depth || b == exact {
		*e = entry{move: move, check: uint32(hash), score: int16(shiftWin(score, ply)), depth: int8(depth), bound: b}
	}
}

// shiftWin moves the start from which a forced win is counted: the table counts from the position itself.
func shiftWin(score, plies int) int {
	switch {
	case score > Decided:
		return score + plies
	case score < -Decided:
		return score - plies
	}
	return score
}
