// Package puzzle has the built-in puzzles: positions of the standard game in which one move alone wins, or saves
// the draw. docs/learning.md says how they are made.
package puzzle

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
	"time"

	"merels/game/record"
	"merels/game/rules"
)

// Grade is how far ahead one must look.
type Grade string

// Grades lists them from easy to hard.
var Grades = []Grade{"easy", "medium", "hard"}

// Puzzle is one position.
type Puzzle struct {
	// ID follows from the position alone, so progress outlives a new set of puzzles.
	ID    string
	Grade Grade
	Wins  bool
	Start rules.Position
	// Line is the solution, and the play that follows.
	Line []rules.Move
}

//go:embed puzzles.tsv
var puzzlesTSV string

// All returns the puzzles, the easiest first.
var All = sync.OnceValue(func() (all []Puzzle) {
	set := rules.Standard()
	for _, row := range strings.Split(strings.TrimSpace(puzzlesTSV), "\n")[1:] {
		p, err := parse(set, strings.Split(row, "\t"))
		if err != nil {
			panic(fmt.Sprintf("puzzle: %q: %v", row, err))
		}
		all = append(all, p)
	}
	return all
})

// parse reads the cells grade, depth, aim, fen and line.
func parse(set *rules.Set, cells []string) (p Puzzle, err error) {
	p = Puzzle{Grade: Grade(cells[0]), Wins: cells[2] == "win"}
	p.Start, err = record.ParseFEN(set, cells[3])
	if err != nil {
		return p, err
	}
	p.ID = fmt.Sprintf("%x", p.Start.Key())
	for word := range strings.FieldsSeq(cells[4]) {
		m, err := record.ParseMove(set.Board(), word)
		if err != nil {
			return p, err
		}
		p.Line = append(p.Line, m)
	}
	return p, nil
}

// OfTheDay returns the index of the same puzzle for everyone whose calendar shows that date. None comes again
// until all have come.
func OfTheDay(now time.Time) int {
	const stride = 7919 // a prime above the number of puzzles
	year, month, day := now.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	return int(uint64(days) * stride % uint64(len(All())))
}
