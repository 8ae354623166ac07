// Package exact is the part of the standard game's tablebase that is built in: the first turns, which serve as
// an opening book, and the small endgames.
package exact

import (
	"archive/zip"
	_ "embed"
	"strings"

	"github.com/klauspost/compress/zstd"

	"merels/ai/internal/coverage"
	"merels/ai/solve"
	"merels/game/rules"
)

// What is built in.
const (
	// BookTurns is the number of turns for which every position is known, whatever the players do.
	BookTurns = 8
	// endgameMen is the most men, of both sides together, in a known position of the moving phase.
	endgameMen = 9
)

//go:embed standard.zip
var archive string

// Open returns a copy of the built-in tablebase, which answers only under the rules that it was made for.
func Open() *solve.Tables {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	var tablebase *solve.Tables
	if err == nil {
		files.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
		tablebase, err = solve.Load(rules.Standard(), files)
	}
	if err != nil {
		panic("exact: standard.zip cannot be read: " + err.Error())
	}
	return tablebase
}

// IsEndgame reports whether a position has few enough men to be built in.
func IsEndgame(p *rules.Position) bool {
	return p.Left(rules.First)+p.Left(rules.Second) <= endgameMen && p.InHand(rules.First)+p.InHand(rules.Second) == 0
}

// Covers reports whether the built-in tablebase is that of a rule set.
func Covers(set *rules.Set) bool { return coverage.StandardGame.Covers(set) }

// Holds reports whether a sector is built in, by the men on the board and those of both sides in hand. Four men
// to move against six are there for the six, whose wins are too long for any search.
func Holds(movers, opponents, inHand int) bool {
	return inHand >= 2*9-BookTurns || inHand == 0 && (movers+opponents <= endgameMen || movers == 4 && opponents == 6)
}
