package printout

import (
	"math"
	"slices"

	"merels/game/rules"
)

// Paper is a size of sheet.
type Paper string

// The papers.
const (
	A4     Paper = "A4"
	Letter Paper = "Letter"
)

// Papers is every paper.
var Papers = []Paper{A4, Letter}

func (p Paper) size() (width, height float64) {
	if p == Letter {
		return 8.5 * inch, 11 * inch
	}
	return 210, 297
}

// Sizes are the sides of a board, in inches. The first fits on one sheet.
var Sizes = []int{7, 9, 12, 14, 18}

// Lengths are in millimetres.
const (
	inch    = 25.4
	margin  = 10 // which a printer may not reach
	footer  = 24 // for the ruler, above the margin
	overlap = 12 // of two tiles; the cut runs down its middle
)

// Layout is what the player chooses.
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

// Sheets returns how many there are in all: the board's, one of counters and one of rules.
func (l Layout) Sheets() int {
	columns, rows := l.Tiles()
	return columns*rows + 2
}

// Centimetres returns the board's side, rounded.
func (l Layout) Centimetres() int { return int(math.Round(l.side() / 10)) }

// ManWidth returns a counter's diameter in millimetres. Neighbours never touch, and none is larger than a draughtsman.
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

// stretch returns where one of some equal tiles starts along the board's side, and its length with the overlaps.
func (l Layout) stretch(index, count int) (start, length float64) {
	step := (l.side() - overlap) / float64(count)
	return float64(index) * step, step + overlap
}

// targets returns two places along a tile's edge for marks to align it by, far apart and clear of the board's points.
func (l Layout) targets(board *rules.Board, index, count int) [2]float64 {
	inBorder := 0.55 * l.border() // between the labels and the outer square
	places := []float64{inBorder, l.side() - inBorder}
	for file := range board.Size() - 1 {
		point := l.border() + float64(file)*l.pitch(board)
		places = append(places, point+l.pitch(board)/3, point+2*l.pitch(board)/3)
	}
	const clearance = overlap - 1 // of the next seam's cut
	start, length := l.stretch(index, count)
	places = slices.DeleteFunc(places, func(at float64) bool { return at < start+clearance || at > start+length-clearance })
	return [2]float64{slices.Min(places), slices.Max(places)}
}
