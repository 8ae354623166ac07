package kernel

import (
	"math/bits"
	"sync"
)

// These constants limit the sets that can be ranked. A set is a uint32 whose top byte carries results, so the solver
// covers only boards of up to SetBits points, which is fewer than package rules allows.
const (
	SetBits = 24
	MaxMen  = 9
)

// Choose is the binomial coefficient, and 0 if k is out of range.
func Choose(n, k int) int {
	if k < 0 || k > n {
		return 0
	}
	result := 1
	for i := range k {
		result = result * (n - i) / (i + 1)
	}
	return result
}

// Ranker numbers the sets of one size in increasing order, with a look-up for each half of a set. The sets that use only
// low points come first, so one ranker serves any number of points.
type Ranker struct {
	high [1 << 12]uint32
	low  *[1 << 12]uint16 // All rankers share this table, to spare the cache.
}

// Rank returns the number of a set. It ignores the top byte.
func (r *Ranker) Rank(set uint32) uint32 { return r.high[set>>12&0xfff] + uint32(r.low[set&0xfff]) }

// RankerOf returns the ranker for the sets of a size.
func RankerOf(men int) *Ranker { return rankers()[men] }

var rankers = sync.OnceValue(func() (all [MaxMen + 1]*Ranker) {
	// partial returns what the points of a set add to a rank, given the number of other men on lower points.
	partial := func(set uint32, below int) (rank int) {
		for ; set != 0; set &= set - 1 {
			below++
			rank += Choose(bits.TrailingZeros32(set), below)
		}
		return rank
	}
	low := new([1 << 12]uint16)
	for half := range low {
		low[half] = uint16(partial(uint32(half), 0))
	}
	for men := range all {
		all[men] = &Ranker{low: low}
		for half := range low {
			if below := men - bits.OnesCount(uint(half)); below >= 0 {
				all[men].high[half] = uint32(partial(uint32(half)<<12, below))
			}
		}
	}
	return all
})

// Subsets lists the sets of a size in order of rank. The slice has spare capacity, because a kernel reads on to the end
// of a word.
func Subsets(points, men int) []uint32 {
	sets := make([]uint32, Choose(points, men), Choose(points, men)+64)
	set := uint32(1)<<men - 1
	for i := 0; i < len(sets) && men > 0; i++ {
		sets[i] = set
		carried := set + set&-set
		set = carried | (set^carried)>>2>>bits.TrailingZeros32(set)
	}
	return sets
}

var byteBits = sync.OnceValue(func() *[256][256]struct{ extracted, deposited uint8 } {
	var lookup [256][256]struct{ extracted, deposited uint8 }
	for mask := range lookup {
		for x := range lookup[mask] {
			for i, rest := 0, mask; rest != 0; i, rest = i+1, rest&(rest-1) {
				at := bits.TrailingZeros(uint(rest))
				lookup[mask][x].extracted |= uint8(x >> at & 1 << i)
				lookup[mask][x].deposited |= uint8(x >> i & 1 << at)
			}
		}
	}
	return &lookup
})

// Extract gathers the bits of x that mask selects into the low bits of the result, as the PEXT instruction does.
func Extract[T uint32 | uint64](x, mask T) (packed T) {
	for lookup, at := byteBits(), 0; mask != 0; x, mask = x>>8, mask>>8 {
		packed |= T(lookup[uint8(mask)][uint8(x)].extracted) << at
		at += bits.OnesCount8(uint8(mask))
	}
	return packed
}

// Deposit is the inverse of [Extract], like the PDEP instruction.
func Deposit[T uint32 | uint64](packed, mask T) (x T) {
	for lookup, at := byteBits(), 0; mask != 0; at, mask = at+8, mask>>8 {
		x |= T(lookup[uint8(mask)][uint8(packed)].deposited) << at
		packed >>= bits.OnesCount8(uint8(mask))
	}
	return x
}
