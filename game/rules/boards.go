package rules

const (
	ring3      = "b3 c3 c2 c1 b1 a1 a2 a3"
	rings5     = "c4 d4 d3 d2 c2 b2 b3 b4 c5 e5 e3 e1 c1 a1 a3 a5"
	rings7     = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7"
	grid3      = "a3 b3 c3, a2 b2 c2, a1 b1 c1, a1 a2 a3, b1 b2 b3, c1 c2 c3"
	twoSquares = "a5 c5 e5, e1 e3 e5, a1 c1 e1, a1 a3 a5, b4 c4 d4, d2 d3 d4, b2 c2 d2, b2 b3 b4"
	morris     = "a7 d7 g7, g1 g4 g7, a1 d1 g1, a1 a4 a7, b6 d6 f6, f2 f4 f6, b2 d2 f2, b2 b4 b6, " +
		"c5 d5 e5, e3 e4 e5, c3 d3 e3, c3 c4 c5, d5 d6 d7, e4 f4 g4, d1 d2 d3, a4 b4 c4"
)

// boards holds each board as its points, in the order of a FEN, and its drawn lines.
var boards = []*Board{
	newBoard("9", "b2 "+ring3, grid3),
	newBoard("9x", "b2 "+ring3, grid3+", a1 b2 c3, a3 b2 c1"),
	newBoard("16", rings5, twoSquares+", c4 c5, d3 e3, c1 c2, a3 b3"),
	newBoard("17", "c3 "+rings5, twoSquares+", c1 c2 c3 c4 c5, a3 b3 c3 d3 e3"),
	newBoard("24", rings7, morris),
	newBoard("24x", rings7, morris+", a7 b6 c5, e5 f6 g7, e3 f2 g1, a1 b2 c3"),
}
