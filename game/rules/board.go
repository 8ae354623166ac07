package rules

import (
	"math/bits"
	"slices"
	"strings"
)

const (
	maxPoints = 24
	// A set of men is also held by mill, as three planes: bit i of plane k is the kth point of mill i.
	planeBits = 21
	planeMask = 1<<planeBits - 1
)

// millSet is a set of a board's mills, one bit each.
type millSet uint32

// Board is a list of drawn lines, and all that follows from them. Boards never change.
type Board struct {
	name    string
	names   []string
	lines   [][]Point
	mills   []Points
	all     Points
	corners Points

	adjacent [maxPoints]Points
	through  [maxPoints]millSet
	hops     [maxPoints][]hop

	// The look-up tables by byte turn a whole set of men into its neighbours or its planes in three look-ups.
	adjacentByByte [3][256]Points
	planesByByte   [3][256]uint64
	planePoint     [64]Points
}

type hop struct{ over, to Point }

func newBoard(name, points, lines string) *Board {
	b := &Board{name: name, names: strings.Fields(points)}
	b.all = 1<<len(b.names) - 1
	for p := len(b.names)%8 + 1; p < len(b.names); p += 2 {
		b.corners |= Point(p).Set()
	}
	for text := range strings.SplitSeq(lines, ",") {
		var line []Point
		for name := range strings.FieldsSeq(text) {
			line = append(line, Point(slices.Index(b.names, name)))
		}
		b.addLine(line)
	}
	b.fillByteTables()
	return b
}

func (b *Board) addLine(line []Point) {
	b.lines = append(b.lines, line)
	for i := 1; i < len(line); i++ {
		b.adjacent[line[i]] |= line[i-1].Set()
		b.adjacent[line[i-1]] |= line[i].Set()
	}
	for i := 2; i < len(line); i++ {
		start, middle, end := line[i-2], line[i-1], line[i]
		for plane, p := range []Point{start, middle, end} {
			b.through[p] |= 1 << len(b.mills)
			b.planePoint[plane*planeBits+len(b.mills)] = p.Set()
		}
		b.mills = append(b.mills, start.Set()|middle.Set()|end.Set())
		b.hops[start] = append(b.hops[start], hop{middle, end})
		b.hops[end] = append(b.hops[end], hop{middle, start})
	}
}

func (b *Board) fillByteTables() {
	for i := range 3 {
		for value := range 256 {
			men := Points(value) << (8 * i)
			for p := range men.All() {
				b.adjacentByByte[i][value] |= b.adjacent[p]
			}
			for bit, point := range b.planePoint {
				if men&point != 0 {
					b.planesByByte[i][value] |= 1 << bit
				}
			}
		}
	}
}

// String returns the board's name in a rule set, such as "24x".
func (b *Board) String() string { return b.name }

// Points returns every point of the board.
func (b *Board) Points() Points { return b.all }

// Name returns a point's file and rank, such as "d6".
func (b *Board) Name(p Point) string {
	if !b.all.Has(p) {
		return "?"
	}
	return b.names[p]
}

// Point finds a point by its name in lower case.
func (b *Board) Point(name string) (Point, bool) {
	i := slices.Index(b.names, name)
	return Point(i), i >= 0
}

// Coordinates returns a point's file and rank, counted from 0 at a1.
func (b *Board) Coordinates(p Point) (file, rank int) {
	return int(b.names[p][0] - 'a'), int(b.names[p][1] - '1')
}

// Size returns the number of files, which is also the number of ranks.
func (b *Board) Size() int { return len(b.names)/8*2 + 1 }

// Lines returns the drawn lines, each as its points from one end to the other.
func (b *Board) Lines() [][]Point {
	lines := make([][]Point, len(b.lines))
	for i, line := range b.lines {
		lines[i] = slices.Clone(line)
	}
	return lines
}

// Adjacent returns the points that are next to any of the given ones.
func (b *Board) Adjacent(s Points) Points {
	t := &b.adjacentByByte
	return t[0][uint8(s)] | t[1][uint8(s>>8)] | t[2][uint8(s>>16)]
}

// InMills returns those of one player's men that stand in mills.
func (b *Board) InMills(men Points) Points {
	var standing Points
	for mills := b.millsOf(men); mills != 0; mills &= mills - 1 {
		standing |= b.mills[bits.TrailingZeros32(uint32(mills))]
	}
	return standing
}

// Closers returns the points, empty or not, on which one more man would complete a mill of men.
func (b *Board) Closers(men Points) Points {
	x, y, z := b.planes(men)
	var closers Points
	for gaps := y&z&^x | (x&z&^y)<<planeBits | (x&y&^z)<<(2*planeBits); gaps != 0; gaps &= gaps - 1 {
		closers |= b.planePoint[bits.TrailingZeros64(gaps)&63]
	}
	return closers
}

// MillsAt returns the mills of men that pass through p, each as its three points.
func (b *Board) MillsAt(men Points, p Point) []Points {
	var found []Points
	for mills := b.millsOf(men) & b.through[p]; mills != 0; mills &= mills - 1 {
		found = append(found, b.mills[bits.TrailingZeros32(uint32(mills))])
	}
	return found
}

func (b *Board) planes(men Points) (x, y, z uint64) {
	t := &b.planesByByte
	all := t[0][uint8(men)] | t[1][uint8(men>>8)] | t[2][uint8(men>>16)]
	return all & planeMask, all >> planeBits & planeMask, all >> (2 * planeBits)
}

func (b *Board) millsOf(men Points) millSet {
	x, y, z := b.planes(men)
	return millSet(x & y & z)
}

// between returns the point that lies between two others on a line, or no point.
func (b *Board) between(from, to Point) Points {
	for _, h := range b.hops[from] {
		if h.to == to {
			return h.over.Set()
		}
	}
	return 0
}
