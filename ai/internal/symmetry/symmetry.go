// Package symmetry finds a board's symmetries from its lines alone. They are the permutations of the points that
// map every line onto a line, so they include turning the board inside out where that fits.
package symmetry

import (
	"slices"
	"sync"

	"merels/game/rules"
)

// Map is one symmetry, as the images of three parts of a set of points: its two low bytes, and the remaining bits.
type Map [3][1 << (rules.MaxPoints - 16)]uint32

// Apply returns the image of a set of points.
func (m *Map) Apply(set uint32) uint32 {
	return m[0][uint8(set)] | m[1][uint8(set>>8)] | m[2][set>>16%uint32(len(m[2]))]
}

var found sync.Map // *rules.Board to []*Map

// Of returns a board's symmetries, in the lexical order of their permutations, so the identity is first.
// They are found once and shared, and must not be changed.
func Of(board *rules.Board) []*Map {
	maps, known := found.Load(board)
	if !known {
		f := finder{board: board, lines: board.Lines()}
		f.extend(nil, board.Points())
		maps, _ = found.LoadOrStore(board, f.maps)
	}
	return maps.([]*Map)
}

// finder is a backtracking search for a board's automorphisms.
type finder struct {
	board *rules.Board
	lines [][]rules.Point
	maps  []*Map
}

// extend tries each unused point as the image of the next point to be mapped.
func (f *finder) extend(images []rules.Point, unused rules.Points) {
	if unused == 0 {
		if f.keepsLines(images) {
			f.maps = append(f.maps, newMap(images))
		}
		return
	}
	for image := range unused.All() {
		if f.keepsNeighbours(images, image) {
			f.extend(append(images, image), unused&^image.Set())
		}
	}
}

// keepsNeighbours prunes the search. The next point and its image must have the same number of neighbours, and must
// agree in which of the points mapped so far they touch.
func (f *finder) keepsNeighbours(images []rules.Point, image rules.Point) bool {
	before := f.board.Adjacent(rules.Point(len(images)).Set())
	after := f.board.Adjacent(image.Set())
	for p, other := range images {
		if before.Has(rules.Point(p)) != after.Has(other) {
			return false
		}
	}
	return before.Count() == after.Count()
}

func (f *finder) keepsLines(images []rules.Point) bool {
	for _, line := range f.lines {
		var image rules.Points
		for _, p := range line {
			image |= images[p].Set()
		}
		if !slices.ContainsFunc(f.lines, func(other []rules.Point) bool { return rules.PointsOf(other...) == image }) {
			return false
		}
	}
	return true
}

func newMap(images []rules.Point) *Map {
	var m Map
	for p, image := range images {
		part := min(p/8, 2)
		for set := range m[part] {
			if set>>(p-8*part)&1 != 0 {
				m[part][set] |= uint32(image.Set())
			}
		}
	}
	return &m
}
