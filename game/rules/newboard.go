package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// mustBuild makes the built-in boards. A mistake in their data is a bug, so it panics.
func mustBuild(all ...boardData) []*Board {
	var built []*Board
	for _, data := range all {
		board, err := newBoard(data)
		if err != nil {
			panic(fmt.Sprintf("rules: board %s: %v", data.name, err))
		}
		built = append(built, board)
	}
	return built
}

// newBoard works out a board's neighbours, mills and hops. It rejects data that contradicts itself or exceeds a limit.
func newBoard(data boardData) (*Board, error) {
	b := &Board{name: data.name}
	if err := b.addPoints(data.fenGroups); err != nil {
		return nil, err
	}
	if err := b.placePoints(data.grid); err != nil {
		return nil, err
	}
	corners, err := b.parsePoints(data.corners)
	if err != nil {
		return nil, err
	}
	b.corners = PointsOf(corners...)
	for text := range strings.SplitSeq(data.lines, ",") {
		if err := b.addLine(text); err != nil {
			return nil, fmt.Errorf("line %q: %w", strings.TrimSpace(text), err)
		}
	}
	for p := range b.all.All() {
		b.neighbours.add(p, func(others uint32) uint32 { return others | uint32(b.adjacent[p]) })
		b.millsTouched.add(p, func(others uint32) uint32 { return others | uint32(b.through[p]) })
		b.millsOdd.add(p, func(others uint32) uint32 { return others ^ uint32(b.through[p]) })
	}
	return b, nil
}

func (b *Board) addPoints(fenGroups string) error {
	for text := range strings.SplitSeq(fenGroups, "/") {
		var group Points
		for name := range strings.FieldsSeq(text) {
			if slices.Contains(b.names, name) {
				return fmt.Errorf("the FEN groups have %s twice", name)
			}
			group |= Point(len(b.names)).Set()
			b.names = append(b.names, name)
		}
		b.fenGroups = append(b.fenGroups, group)
		b.all |= group
	}
	if len(b.names) > MaxPoints {
		return fmt.Errorf("there are %d points, and the limit is %d", len(b.names), MaxPoints)
	}
	return nil
}

func (b *Board) placePoints(grid string) error {
	rows := strings.Split(strings.TrimSpace(grid), "\n")
	b.size = len(rows)
	var placed Points
	for row, text := range rows {
		names := strings.Fields(text)
		if len(names) != b.size {
			return fmt.Errorf("the grid is not square: it has %d rows, and row %d has %d places", b.size, row+1, len(names))
		}
		for file, name := range names {
			switch p, known := b.Point(name); {
			case name == ".":
			case !known:
				return fmt.Errorf("%s is on the grid, but in no FEN group", name)
			case placed.Has(p):
				return fmt.Errorf("%s is on the grid twice", name)
			default:
				b.places[p] = place{file: file, rank: b.size - 1 - row}
				placed |= p.Set()
			}
		}
	}
	if missing := b.all &^ placed; missing != 0 {
		return fmt.Errorf("%s is not on the grid", b.Name(missing.First()))
	}
	return nil
}

func (b *Board) parsePoints(names string) ([]Point, error) {
	var points []Point
	for name := range strings.FieldsSeq(names) {
		p, known := b.Point(name)
		if !known {
			return nil, fmt.Errorf("there is no point %s", name)
		}
		points = append(points, p)
	}
	return points, nil
}

func (b *Board) addLine(names string) error {
	line, err := b.parsePoints(names)
	switch {
	case err != nil:
		return err
	case len(line) < 2:
		return errors.New("a line needs two points")
	case len(b.lines) == MaxLines:
		return fmt.Errorf("the limit is %d lines", MaxLines)
	case len(b.mills)+len(line)-2 > MaxMills:
		return fmt.Errorf("the limit is %d mills", MaxMills)
	}
	b.lines = append(b.lines, line)
	for i := 1; i < len(line); i++ {
		b.adjacent[line[i]] |= line[i-1].Set()
		b.adjacent[line[i-1]] |= line[i].Set()
	}
	for i := 2; i < len(line); i++ {
		start, middle, end := line[i-2], line[i-1], line[i]
		if !b.places[middle].between(b.places[start], b.places[end]) { // A line is drawn straight from end to end.
			return fmt.Errorf("%s does not lie between %s and %s", b.Name(middle), b.Name(start), b.Name(end))
		}
		b.addMill(start, middle, end)
	}
	return nil
}

func (b *Board) addMill(start, middle, end Point) {
	mill := millSet(1) << len(b.mills)
	b.allMills |= mill
	b.mills = append(b.mills, PointsOf(start, middle, end))
	for _, p := range []Point{start, middle, end} {
		b.through[p] |= mill
	}
	b.hops[start] = append(b.hops[start], hop{middle, end})
	b.hops[end] = append(b.hops[end], hop{middle, start})
}

// between reports whether p lies on the straight line from start to end, and is neither of them.
func (p place) between(start, end place) bool {
	in, out := place{p.file - start.file, p.rank - start.rank}, place{end.file - p.file, end.rank - p.rank}
	parallel := in.file*out.rank == in.rank*out.file
	return parallel && in.file*out.file+in.rank*out.rank > 0
}
