package solve

import "merels/ai/solve/internal/kernel"

// shape lays out the positions with given numbers of men on the board. A row is a class of the opponent's
// men under symmetry. A column is the rank of the mover's men among the points that are left, so that a move
// stays within its row. Rows are padded to whole groups of 64 columns.
type shape struct {
	*geometry
	movers, opponents int
	columns, groups   int
}

func (g *geometry) shape(movers, opponents int) shape {
	columns := kernel.Choose(g.points-opponents, movers)
	return shape{g, movers, opponents, columns, (columns + 63) / 64}
}

func (s shape) rows() int { return s.classCount[s.opponents] }

func (s shape) classes() *classes { return s.classesOf[s.opponents]() }

// opponent returns the men of a row.
func (s shape) opponent(row int) uint32 { return s.classes().least[row] }

// size counts the padding too.
func (s shape) size() int { return s.rows() * s.groups * 64 }

func (s shape) free(row int) uint32 { return s.all ^ s.opponent(row) }

func (s shape) index(mover, opponent uint32) int {
	class := s.classes().of[kernel.RankerOf(s.opponents).Rank(opponent)]
	return s.indexInRow(int(class>>kernel.RowShift), s.symmetries[class&kernel.SymmetryMask].Apply(mover))
}

func (s shape) indexInRow(row int, mover uint32) int {
	return row*s.groups*64 + int(kernel.RankerOf(s.movers).Rank(kernel.Extract(mover, s.free(row))))
}

// sectorValues holds a value for each position of a shape: for each group, a word of wins and a word of losses.
type sectorValues struct {
	shape
	words []uint64
}

func (t *sectorValues) row(row int) []uint64 { return t.words[row*t.groups*2:][:t.groups*2] }

func (t *sectorValues) value(index int) Value { return valueIn(t.words[index/64*2:], index) }

func valueIn(group []uint64, index int) Value {
	return Value(group[0]>>(index%64)&1) - Value(group[1]>>(index%64)&1)
}
