package printout

import (
	"math"
	"slices"

	"merels/game/rules"
)

// Paper is a size of sheet.
type Paper string

// The paper sizes.
const (
	A4     Paper = "A4"
	Letter Paper = "Letter"
)

// Papers lists the paper sizes.
var Papers = []Paper{A4, Letter}

func (p Paper) size() (width, height float64) {
	if p == Letter {
		return 8.5 * inch, 11 * inch
	}
	return 210, 297
}

// Sizes lists the lengths that a board's side can have, in inches. The first size fits on one sheet.
var Sizes = []int{7, 9, 12, 14, 18}

// Lengths are in millimetres.
const (
	inch    = 25.4
	margin  = 10 // the edge of a sheet, which a printer may not reach
	footer  = 24 // the room for the ruler, above the bottom margin
	overlap = 12 // what two neighbouring tiles share; the cut runs down its middle
)

// Layout is the player's choice of paper and of the board's size.
type Layout struct {
	Paper  Paper
	Inches int // one of [Sizes]
}

// Tiles returns how many sheets the board takes, across and down.
func (l Layout) Tiles() (columns, rows int) {
	width, height := l.Paper.size()
	count := func(room float64) int { return int(math.Ceil((l.side() - overlap) / (room - overlap))) }
	return count(width - 2*margin), count(height - 2*margin - footer)
}

// Sheets returns the number of sheets in all: the tiles of the board, a sheet of counters and a sheet of rules.
func (l Layout) Sheets() int {
	columns, rows := l.Tiles()
	return columns*rows + 2
}

// Centimetres returns the length of the board's side in whole centimetres.
func (l Layout) Centimetres() int { return int(math.Round(l.side() / 10)) }

// ManWidth returns a counter's diameter in millimetres. Neighbouring counters never touch, and a counter is never
// larger than a draughtsman.
func (l Layout) ManWidth(board *rules.Board) int {
	return int(min(0.75*l.pitch(board), l.side()/7, 30))
}

func (l Layout) side() float64 { return float64(l.Inches) * inch }

// border is the room round the outer square.
func (l Layout) border() float64 { return l.side() / 11 }

// pitch is the distance from one file to the next.
func (l Layout) pitch(board *rules.Board) float64 {
	return (l.side() - 2*l.border()) / float64(board.Size()-1)
}

// tileRange returns where one of count equal tiles starts along the board's side, and its length with the overlaps.
func (l Layout) tileRange(index, count int) (start, length float64) {
	step := (l.side() - overlap) / float64(count)
	return float64(index) * step, step + overlap
}

// marks returns two places for registration marks along a tile's edge, far apart and clear of the board's points.
func (l Layout) marks(board *rules.Board, index, count int) [2]float64 {
	inBorder := 0.55 * l.border() // between the labels and the outer square
	places := []float64{inBorder, l.side() - inBorder}
	for file := range board.Size() - 1 {
		point := l.border() + float64(file)*l.pitch(board)
		places = append(places, point+l.pitch(board)/3, point+2*l.pitch(board)/3)
	}
	const clearance = overlap - 1 // keeps a mark away from the cut of the next seam
	start, length := l.tileRange(index, count)
	places = slices.DeleteFunc(places, func(at float64) bool { return at < start+clearance || at > start+length-clearance })
	return [2]float64{slices.Min(places), slices.Max(places)}
}
