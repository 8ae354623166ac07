package search

import (
	"sync/atomic"

	"merels/game/rules"
)

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exact
}

// shortMove is a move with only the first of its takes, which is enough to try it first. 0 is no move.
type shortMove uint16

func abridge(m rules.Move) shortMove {
	const points = 25 // and one number for the hand, or for no take
	return (shortMove(min(m.From, points-1))*points+shortMove(m.To))*points + shortMove(min(m.Takes.First(), points-1))
}

// entry fits in one word, so threads share it without a lock and never see half of one. From the top it has
// 22 bits of the hash, 14 of move, 16 of score, 7 of depth, 3 of age and 2 of bound.
type entry uint64

const (
	checkShift = 42
	ageMask    = 7
)

func (e entry) move() shortMove        { return shortMove(e >> 28 & 0x3fff) }
func (e entry) score() int             { return int(int16(e >> 12)) }
func (e entry) depth() int             { return int(e >> 5 & 127) }
func (e entry) age() uint8             { return uint8(e >> 2 & ageMask) }
func (e entry) bound() bound           { return bound(e & 3) }
func (e entry) isFor(hash uint64) bool { return (uint64(e)^hash<<checkShift)>>checkShift == 0 }

// bucket is the entries that one position may have.
type bucket [2]atomic.Uint64

// table remembers searched positions.
type table struct {
	buckets []bucket
	age     uint8 // counts the searches
}

func newTable(bytes int) table {
	const bucketBytes = 16
	return table{buckets: make([]bucket, max(bytes/bucketBytes, 1))}
}

func (t *table) clear() {
	clear(t.buckets)
	t.age = 0
}

func (t *table) bucket(hash uint64) *bucket { return &t.buckets[hash>>32*uint64(len(t.buckets))>>32] }

func (t *table) find(hash uint64) (entry, bool) {
	b := t.bucket(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.isFor(hash) && e != 0 {
			return e, true
		}
	}
	return 0, false
}

// store keeps the deepest of this search's entries in a bucket's first place, and the latest in its second.
func (t *table) store(hash uint64, move shortMove, score, depth int, kind bound) {
	b, place := t.bucket(hash), 0
	if first := entry(b[0].Load()); first.age() == t.age&ageMask && first.depth() > depth {
		if first.isFor(hash) && kind != exact && first.depth() > depth+2 {
			return
		} else if !first.isFor(hash) {
			place = 1
		}
	}
	b[place].Store(hash<<checkShift | uint64(move)<<28 | uint64(uint16(score))<<12 | uint64(depth)<<5 | uint64(t.age&ageMask)<<2 | uint64(kind))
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
