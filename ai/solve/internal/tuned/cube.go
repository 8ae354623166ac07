package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/kernel"
)

// To place or take a man in a whole row at once, the row is spread over a bitmap of all subsets of its free points,
// called the cube. The lowest six points choose a bit in a word, and the other points choose the word. Adding a point to
// every set is then a shift, or a step to another word.
const lowPoints = 6

// ofSize[n] marks the bits of a word whose sets have n low points. holding[part] marks the bits whose sets include the
// low points in part.
var ofSize, holding = func() (ofSize [lowPoints + 1]uint64, holding [64]uint64) {
	for low := range 64 {
		ofSize[bits.OnesCount(uint(low))] |= 1 << low
		for part := range holding {
			if low&part == part {
				holding[part] |= 1 << low
			}
		}
	}
	return ofSize, holding
}()

func chunksOf(points, men int) (chunks []kernel.Chunk) {
	offset := 0
	for high := range uint32(1) << (points - lowPoints) {
		if low := men - bits.OnesCount32(high); low >= 0 && low <= lowPoints {
			chunks = append(chunks, kernel.Chunk{Mask: ofSize[low], High: high, Offset: uint32(offset)})
			offset += kernel.Choose(lowPoints, low)
		}
	}
	return chunks
}

// layers holds the chunks for the sets of two sizes that are one man apart.
type layers struct{ lower, upper []kernel.Chunk }

// layersOf returns the layers for sets of men-1 and of men points.
func layersOf(points, men int) layers { return layers{chunksOf(points, men-1), chunksOf(points, men)} }

// cube is a worker's scratch space for one row. A position "holds" if it does not lose. The planes store holds and not
// losses, because then both wins and holds combine over moves by a plain or.
type cube struct {
	planes [6][]uint64
	lines  []cubeLine
	// inMill marks, for each free point, the sets of the current word in which that point stands in a mill.
	inMill [32]uint64
}

type cubeLine struct {
	low    uint64
	high   uint32
	points [3]uint8
}

func (c *cube) prepare(mills []uint32, free uint32) {
	for i := range c.planes {
		c.planes[i] = sized(c.planes[i], 1<<(bits.OnesCount32(free)-lowPoints))
	}
	c.lines, c.inMill = c.lines[:0], [32]uint64{}
	for _, mill := range mills {
		if mill&free == mill {
			points := kernel.Extract(mill, free)
			line := cubeLine{low: holding[points%64], high: points >> lowPoints}
			for i := range line.points {
				line.points[i], points = uint8(bits.TrailingZeros32(points)), points&(points-1)
			}
			c.lines = append(c.lines, line)
		}
	}
}

// findMills sets inMill for a word, and reports whether any set of the word has a mill. If no set has a mill, inMill is
// left stale.
func (c *cube) findMills(at kernel.Chunk) bool {
	var whole uint32
	for i := range c.lines {
		if line := &c.lines[i]; line.high&^at.High == 0 {
			whole |= 1 << (i & 31)
		}
	}
	if whole == 0 {
		return false
	}
	*(*[kernel.SetBits]uint64)(c.inMill[:]) = [kernel.SetBits]uint64{}
	for ; whole != 0; whole &= whole - 1 {
		line := &c.lines[bits.TrailingZeros32(whole)]
		c.inMill[line.points[0]&31] |= line.low
		c.inMill[line.points[1]&31] |= line.low
		c.inMill[line.points[2]&31] |= line.low
	}
	return true
}

// The sets of a word that hold each low point.
const (
	has0 = 0xaaaaaaaaaaaaaaaa
	has1 = 0xcccccccccccccccc
	has2 = 0xf0f0f0f0f0f0f0f0
	has3 = 0xff00ff00ff00ff00
	has4 = 0xffff0000ffff0000
	has5 = 0xffffffff00000000
)

// grown moves each set to those with one more low point, except where that point is marked.
func grown(sets uint64, except *[32]uint64) uint64 {
	return sets<<1&has0&^except[0] | sets<<2&has1&^except[1] | sets<<4&has2&^except[2] |
		sets<<8&has3&^except[3] | sets<<16&has4&^except[4] | sets<<32&has5&^except[5]
}

// shrunk moves each set to the sets with one low point fewer. Where the removed point is marked, it reads sets^change
// instead of sets.
func shrunk(sets, change uint64, marked *[32]uint64) uint64 {
	return (sets^change&marked[0])&has0>>1 | (sets^change&marked[1])&has1>>2 | (sets^change&marked[2])&has2>>4 |
		(sets^change&marked[3])&has3>>8 | (sets^change&marked[4])&has4>>16 | (sets^change&marked[5])&has5>>32
}

var noMills [32]uint64

// take finds, for each set of victims, whether some take wins and whether some take holds. It reads planes 0 and 1 of
// the lower layer, and writes planes 2 and 3 of the upper layer. A set with no man to take keeps its earlier bits in
// those planes.
func (c *cube) take(l layers, lastResort bool) {
	wins, holds, takeWins, takeHolds := c.planes[0], c.planes[1], c.planes[2], c.planes[3]
	for _, at := range l.upper {
		inMill := &noMills
		if c.findMills(at) {
			inMill = &c.inMill
		}
		win, hold, exposed := grown(wins[at.High], inMill), grown(holds[at.High], inMill), grown(^uint64(0), inMill)
		for rest := at.High; rest != 0; rest &= rest - 1 {
			less, open := at.High^rest&-rest, ^inMill[(lowPoints+bits.TrailingZeros32(rest))&31]
			win, hold, exposed = win|wins[less]&open, hold|holds[less]&open, exposed|open
		}
		if guarded := at.Mask &^ exposed; guarded != 0 && !lastResort {
			win, hold = win|guarded&takeWins[at.High], hold|guarded&takeHolds[at.High]
		} else if guarded != 0 {
			win, hold = win|guarded&grown(wins[at.High], &noMills), hold|guarded&grown(holds[at.High], &noMills)
			for rest := at.High; rest != 0; rest &= rest - 1 {
				win, hold = win|guarded&wins[at.High^rest&-rest], hold|guarded&holds[at.High^rest&-rest]
			}
		}
		takeWins[at.High], takeHolds[at.High] = win, hold
	}
}

// place finds, for each set of the mover's men, whether some placement wins and whether some placement holds. It reads
// the results of placements and of takes from planes 0 to 3 of the upper layer, and writes planes 4 and 5 of the lower
// layer.
func (c *cube) place(l layers, takes bool) {
	wins, holds := c.planes[4], c.planes[5]
	for _, at := range l.lower {
		wins[at.High], holds[at.High] = 0, 0
	}
	for _, at := range l.upper {
		win, hold := c.planes[0][at.High], c.planes[1][at.High]
		winChange, holdChange := win^c.planes[2][at.High], hold^c.planes[3][at.High]
		if !takes || winChange|holdChange == 0 || !c.findMills(at) {
			wins[at.High] |= shrunk(win, 0, &noMills)
			holds[at.High] |= shrunk(hold, 0, &noMills)
			for rest := at.High; rest != 0; rest &= rest - 1 {
				wins[at.High^rest&-rest] |= win
				holds[at.High^rest&-rest] |= hold
			}
			continue
		}
		wins[at.High] |= shrunk(win, winChange, &c.inMill)
		holds[at.High] |= shrunk(hold, holdChange, &c.inMill)
		for rest := at.High; rest != 0; rest &= rest - 1 {
			less, closes := at.High^rest&-rest, c.inMill[(lowPoints+bits.TrailingZeros32(rest))&31]
			wins[less] |= win ^ winChange&closes
			holds[less] |= hold ^ holdChange&closes
		}
	}
}

// swapPairs exchanges planes 0 and 1 with planes 2 and 3.
func (c *cube) swapPairs() {
	c.planes[0], c.planes[1], c.planes[2], c.planes[3] = c.planes[2], c.planes[3], c.planes[0], c.planes[1]
}
