package solve

import "math/bits"

// These are the loops where the time goes. Each has a twin in assembly for processors with BMI2.

// route is what locate needs to know of a mailbox and of the men who have just moved.
type route struct {
	images          [16]uint32 // of those men, by symmetry
	all, stride     uint32
	classOf, least  []uint32
	waiters, movers *ranker
}

// symmetricRow flags an index that has twins in its row.
const symmetricRow = 1 << 31

func locateGo(indexes, waiters []uint32, r *route) {
	for i, waiter := range waiters {
		class := r.classOf[r.waiters.rank(waiter)]
		row := class >> rowShift
		column := r.movers.rank(extract(r.images[class&symmetryMask], r.all^r.least[row]))
		indexes[i] = row*r.stride + column | class&isSymmetric<<27
	}
}

// listGo writes the men of each column that has news, with the news in their top byte, and returns how many.
func listGo(out []uint32, cells []uint64, columns []uint32, free uint32) (count int) {
	for i, cell := range cells {
		for marked := uint16(cell | cell>>16 | cell>>32 | cell>>48); marked != 0; marked &= marked - 1 {
			at := bits.TrailingZeros16(marked)
			news := cell >> at & lanes * (1<<48 | 1<<33 | 1<<18 | 1<<3) >> 48 & 15
			out[count] = deposit(columns[i*cellColumns+at], free) | uint32(news)<<newsShift
			count++
		}
	}
	return count
}

func columnsGo(columns, sets []uint32, free uint32, r *ranker) {
	for i, set := range sets {
		columns[i] = r.rank(extract(set, free))
	}
}

// flipGo writes each set with each of its edges flipped, and returns how many. Its twin may write flipSlack more.
func flipGo(out, sets, edges []uint32, ends *[32]uint32) (count int) {
	for i, set := range sets {
		for rest := edges[i]; rest != 0; rest &= rest - 1 {
			out[count] = set ^ ends[bits.TrailingZeros32(rest)&31]
			count++
		}
	}
	return count
}

const flipSlack = 8

// unpackGo and packGo read and write one word past the end of the packed bits.
func unpackGo(cube, packed []uint64, chunks []chunk) {
	for _, c := range chunks {
		word, shift := c.offset/64, c.offset%64
		cube[c.high] = deposit(packed[word]>>shift|packed[word+1]<<(64-shift), c.mask)
	}
}

func packGo(packed, cube []uint64, chunks []chunk) {
	for _, c := range chunks {
		word, shift, x := c.offset/64, c.offset%64, extract(cube[c.high], c.mask)
		packed[word] |= x << shift
		packed[word+1] |= x >> (64 - shift)
	}
}

type kernels struct {
	locate  func(indexes, waiters []uint32, r *route)
	list    func(out []uint32, cells []uint64, columns []uint32, free uint32) int
	columns func(columns, sets []uint32, free uint32, r *ranker)
	flip    func(out, sets, edges []uint32, ends *[32]uint32) int
	unpack  func(cube, packed []uint64, chunks []chunk)
	pack    func(packed, cube []uint64, chunks []chunk)
}

var (
	plainKernels = kernels{locateGo, listGo, columnsGo, flipGo, unpackGo, packGo}
	kernel       = bestKernels()
)
