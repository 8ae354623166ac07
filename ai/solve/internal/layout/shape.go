// Package layout numbers the positions of a game: it divides them into sectors, and gives each position an index in its
// sector. The numbering is part of the tablebase's format, which docs/solver.md describes.
package layout

import "merels/ai/solve/internal/kernel"

// Shape lays out the positions with given numbers of men on the board, and no ban. A row is a class of the opponent's
// men under symmetry. A column is the rank of the mover's men among the points that are left, so that a move
// stays within its row.
type Shape struct {
	*Geometry
	Movers, Opponents int
	Width
}

// Width is the length of a run of columns, which is padded to whole groups of 64.
type Width struct{ Columns, Groups int }

func widthOf(points, men int) Width {
	columns := kernel.Choose(points, men)
	return Width{columns, (columns + 63) / 64}
}

// Stride returns the number of columns, padding included.
func (w Width) Stride() int { return 64 * w.Groups }

// Shape returns the shape for some numbers of men.
func (g *Geometry) Shape(movers, opponents int) Shape {
	return Shape{g, movers, opponents, widthOf(g.Points-opponents, movers)}
}

// Rows returns the number of rows.
func (s Shape) Rows() int { return s.classCount[s.Opponents] }

// Classes returns the classes of the opponent's men.
func (s Shape) Classes() *Classes { return s.classesOf[s.Opponents]() }

// Opponent returns the opponent's men in a row.
func (s Shape) Opponent(row int) uint32 { return s.Classes().Least[row] }

// Size returns the number of indexes, padding included.
func (s Shape) Size() int { return s.Rows() * s.Stride() }

// Free returns the points on which a row's mover can stand.
func (s Shape) Free(row int) uint32 { return s.All ^ s.Opponent(row) }

// Run returns the columns of a row.
func (s Shape) Run(row int) Run { return Run{row * s.Stride(), s.Width, 0, s.Free(row), s.Movers} }

// Index returns the number of a position.
func (s Shape) Index(mover, opponent uint32) int {
	row, by := s.classOf(opponent)
	return row*s.Stride() + column(s.Symmetries[by].Apply(mover), s.Free(row), s.Movers)
}

// classOf returns the row for the opponent's men, and the symmetry that maps those men to the row's own set.
func (s Shape) classOf(opponent uint32) (row, by int) {
	class := s.Classes().Of[kernel.RankerOf(s.Opponents).Rank(opponent)]
	return int(class >> kernel.RowShift), int(class & kernel.SymmetryMask)
}

// column returns the rank, among the free points, of the men that stand on free points. count is the number of those
// men.
func column(men, free uint32, count int) int {
	return int(kernel.RankerOf(count).Rank(kernel.Extract(men, free)))
}

// Values holds the value of each position of a sector: for each 64 of them, a word of wins and a word of losses.
type Values []uint64

// Words returns the length of the [Values] for a number of positions.
func Words(size int) int { return size / 32 }

// At returns 1 for a win, 0 for a draw and -1 for a loss.
func (v Values) At(index int) int8 {
	group := (*[2]uint64)(v[index>>6*2:])
	return int8(group[0]>>(index&63)&1) - int8(group[1]>>(index&63)&1)
}

// Set marks a position as won or lost. It must have been a draw until now.
func (v Values) Set(index int, lost bool) {
	word := index >> 6 * 2
	if lost {
		word++
	}
	v[word] |= 1 << (index & 63)
}

// Run returns the values of a run of columns.
func (v Values) Run(r Run) Values { return v[Words(r.Start):][:2*r.Groups] }

// Solution is a solved sector.
type Solution struct {
	Values Values
	// Distances holds, for each won or lost position, the turns to the next take, placement or end. It may be nil unless
	// distances were asked for.
	Distances []uint8
}

// Reader fills values from the start of a solved sector.
type Reader func(s Sector, values Values) error
