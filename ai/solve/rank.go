package solve

import (
	"math/bits"
	"sync"
)

// Sets of men are plain uint32 here, because the kernels carry news in their top byte.
const (
	mostPoints = 24
	mostMen    = 9
	pointMask  = 1<<mostPoints - 1
)

func choose(n, k int) int {
	if k < 0 || k > n {
		return 0
	}
	result := 1
	for i := range k {
		result = result * (n - i) / (i + 1)
	}
	return result
}

// ranker numbers the sets of one size in increasing order, by the two halves of a set. The sets of fewer
// points come first, so one ranker serves every number of points.
type ranker struct {
	high [1 << 12]uint32
	low  *[1 << 12]uint16 // shared, to spare the cache
}

func (r *ranker) rank(set uint32) uint32 { return r.high[set>>12&0xfff] + uint32(r.low[set&0xfff]) }

var rankers = sync.OnceValue(func() (all [mostMen + 1]*ranker) {
	// partial is what a set's points add to its rank, when others stand below them.
	partial := func(set uint32, below int) (rank int) {
		for ; set != 0; set &= set - 1 {
			below++
			rank += choose(bits.TrailingZeros32(set), below)
		}
		return rank
	}
	low := new([1 << 12]uint16)
	for half := range low {
		low[half] = uint16(partial(uint32(half), 0))
	}
	for men := range all {
		all[men] = &ranker{low: low}
		for half := range low {
			if below := men - bits.OnesCount(uint(half)); below >= 0 {
				all[men].high[half] = uint32(partial(uint32(half)<<12, below))
			}
		}
	}
	return all
})

// subsets lists the sets of a size by rank, with room for a kernel to read on to the end of a word.
func subsets(points, men int) []uint32 {
	sets := make([]uint32, choose(points, men), choose(points, men)+64)
	set := uint32(1)<<men - 1
	for i := 0; i < len(sets) && men > 0; i++ {
		sets[i] = set
		carried := set + set&-set
		set = carried | (set^carried)>>2>>bits.TrailingZeros32(set)
	}
	return sets
}

var byteBits = sync.OnceValue(func() *[256][256]struct{ extracted, deposited uint8 } {
	var table [256][256]struct{ extracted, deposited uint8 }
	for mask := range table {
		for x := range table[mask] {
			for i, rest := 0, mask; rest != 0; i, rest = i+1, rest&(rest-1) {
				at := bits.TrailingZeros(uint(rest))
				table[mask][x].extracted |= uint8(x >> at & 1 << i)
				table[mask][x].deposited |= uint8(x >> i & 1 << at)
			}
		}
	}
	return &table
})

// extract gathers the bits of x that mask selects, at the bottom.
func extract[T uint32 | uint64](x, mask T) (packed T) {
	for table, at := byteBits(), 0; mask != 0; x, mask = x>>8, mask>>8 {
		packed |= T(table[uint8(mask)][uint8(x)].extracted) << at
		at += bits.OnesCount8(uint8(mask))
	}
	return packed
}

// deposit undoes extract.
func deposit[T uint32 | uint64](packed, mask T) (x T) {
	for table, at := byteBits(), 0; mask != 0; at, mask = at+8, mask>>8 {
		x |= T(table[uint8(mask)][uint8(packed)].deposited) << at
		packed >>= bits.OnesCount8(uint8(mask))
	}
	return x
}
