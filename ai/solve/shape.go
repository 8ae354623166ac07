package solve

// shape lays out the positions with given numbers of men on the board. A row is a class of the waiting
// player's men. A column is the rank of the mover's men among the points that are left, so that a move
// stays within its row. Rows are padded to whole groups of 64 columns.
type shape struct {
	*geometry
	movers, waiters int
	columns, groups int
}

func (g *geometry) shape(movers, waiters int) shape {
	columns := choose(g.points-waiters, movers)
	return shape{g, movers, waiters, columns, (columns + 63) / 64}
}

func (s shape) rows() int { return s.classCount[s.waiters] }

func (s shape) classes() *classes { return s.classesOf[s.waiters]() }

// waiter returns the men of a row.
func (s shape) waiter(row int) uint32 { return s.classes().least[row] }

// size counts the padding too.
func (s shape) size() int { return s.rows() * s.groups * 64 }

func (s shape) free(row int) uint32 { return s.all ^ s.waiter(row) }

func (s shape) index(mover, waiter uint32) int {
	class := s.classes().of[rankers()[s.waiters].rank(waiter)]
	return s.indexInRow(int(class>>rowShift), s.symmetries[class&symmetryMask].of(mover))
}

func (s shape) indexInRow(row int, mover uint32) int {
	return row*s.groups*64 + int(rankers()[s.movers].rank(extract(mover, s.free(row))))
}

// table holds a value for each position of a shape: for each group, a word of wins and a word of losses.
type table struct {
	shape
	words []uint64
}

func (t *table) row(row int) []uint64 { return t.words[row*t.groups*2:][:t.groups*2] }

func (t *table) value(index int) Value { return valueIn(t.words[index/64*2:], index) }

func valueIn(group []uint64, index int) Value {
	return Value(group[0]>>(index%64)&1) - Value(group[1]>>(index%64)&1)
}
