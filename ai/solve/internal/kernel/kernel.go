// Package kernel has the solver's inner loops, and the ranking of sets of points that they rely on. Each loop is written
// in Go, and again in assembly for processors with BMI2.
package kernel

import "math/bits"

// Set is one implementation of the kernels.
type Set struct {
	// Locate writes the index of the position that each set of opponents makes with the target's men.
	Locate func(indexes, opponents []uint32, r *Target)
	// List writes the men of each column that has results, with the results in their top byte, and returns how many.
	List func(out []uint32, cells []uint64, columns []uint32, free uint32) int
	// Columns writes the rank of each set among the free points.
	Columns func(columns, sets []uint32, free uint32, r *Ranker)
	// Spread is the inverse of Columns. It deposits each of the sets on the free points, and adds the fixed men.
	Spread func(out, sets []uint32, free, fixed uint32)
	// AddRanks adds to indexes[i] the rank of sets[i] among the points frees[i].
	AddRanks func(indexes, sets, frees []uint32, r *Ranker)
	// Flip writes, for each set and each of its edges, the set with both ends of that edge flipped. It returns the number
	// of sets written, and may overwrite FlipSlack entries beyond them.
	Flip func(out, sets, edges []uint32, ends *[32]uint32) int
	// Unpack spreads packed bits over a cube, and Pack gathers them. Both touch one word past the packed bits.
	Unpack func(cube, packed []uint64, chunks []Chunk)
	Pack   func(packed, cube []uint64, chunks []Chunk)
}

// Plain returns the kernels in plain Go.
func Plain() Set {
	return Set{locateGo, listGo, columnsGo, spreadGo, addRanksGo, flipGo, unpackGo, packGo}
}

// FlipSlack is the room that [Set.Flip] needs beyond its results.
const FlipSlack = 8

// ResultShift is the position of the four result bits that a set of men carries above its points.
const ResultShift = SetBits

// A cell is a word with the results of 16 columns, in four lanes of 16 bits.
const (
	CellColumns = 16
	Lanes       = 1 | 1<<16 | 1<<32 | 1<<48
)

// The class of a set is packed as row<<RowShift | IsSymmetric | the symmetry that gives the row's set.
const (
	SymmetryMask = 15
	IsSymmetric  = 16
	RowShift     = 5
)

// SymmetricRow flags an index whose position has other columns in the same row.
const SymmetricRow = 1 << 31

// Target holds the layout in which [Set.Locate] finds indexes, and the men of the player who has just moved.
type Target struct {
	Images            [SymmetryMask + 1]uint32 // the image of those men under each symmetry
	All, Stride       uint32
	ClassOf, Least    []uint32
	Opponents, Movers *Ranker
}

// Chunk describes the sets of one size that share a word of a cube.
type Chunk struct {
	Mask         uint64
	High, Offset uint32 // the index of the word, and the rank of its first set
}

func locateGo(indexes, opponents []uint32, r *Target) {
	for i, opponent := range opponents {
		class := r.ClassOf[r.Opponents.Rank(opponent)]
		row := class >> RowShift
		column := r.Movers.Rank(Extract(r.Images[class&SymmetryMask], r.All^r.Least[row]))
		indexes[i] = row*r.Stride + column | class&IsSymmetric<<27
	}
}

func listGo(out []uint32, cells []uint64, columns []uint32, free uint32) (count int) {
	for i, cell := range cells {
		for marked := uint16(cell | cell>>16 | cell>>32 | cell>>48); marked != 0; marked &= marked - 1 {
			at := bits.TrailingZeros16(marked)
			results := cell >> at & Lanes * (1<<48 | 1<<33 | 1<<18 | 1<<3) >> 48 & 15
			out[count] = Deposit(columns[i*CellColumns+at], free) | uint32(results)<<ResultShift
			count++
		}
	}
	return count
}

func columnsGo(columns, sets []uint32, free uint32, r *Ranker) {
	for i, set := range sets {
		columns[i] = r.Rank(Extract(set, free))
	}
}

func spreadGo(out, sets []uint32, free, fixed uint32) {
	for i, set := range sets {
		out[i] = Deposit(set, free) | fixed
	}
}

func addRanksGo(indexes, sets, frees []uint32, r *Ranker) {
	for i, set := range sets {
		indexes[i] += r.Rank(Extract(set, frees[i]))
	}
}

func flipGo(out, sets, edges []uint32, ends *[32]uint32) (count int) {
	for i, set := range sets {
		for rest := edges[i]; rest != 0; rest &= rest - 1 {
			out[count] = set ^ ends[bits.TrailingZeros32(rest)&31]
			count++
		}
	}
	return count
}

func unpackGo(cube, packed []uint64, chunks []Chunk) {
	for _, c := range chunks {
		word, shift := c.Offset/64, c.Offset%64
		cube[c.High] = Deposit(packed[word]>>shift|packed[word+1]<<(64-shift), c.Mask)
	}
}

func packGo(packed, cube []uint64, chunks []Chunk) {
	for _, c := range chunks {
		word, shift := c.Offset/64, c.Offset%64
		x := Extract(cube[c.High], c.Mask)
		packed[word] |= x << shift
		packed[word+1] |= x >> (64 - shift)
	}
}
