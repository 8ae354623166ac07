// Package exact is the part of a tablebase that is built in: the first turns, which serve as an opening book, and the
// small endgames, or all of it if it is small.
package exact

import (
	"archive/zip"
	"io"

	"github.com/klauspost/compress/zstd"

	"merels/ai/solve"
	"merels/game/rules"
)

// BookTurns is the number of turns for which every position is known, whatever the players do.
const BookTurns = 8

// endgameMen is the most men, of both sides together, in a known position of the moving phase. Where men do not fly,
// far more small endings are won, and their tables are three times as large.
func endgameMen(set *rules.Set) int {
	if set.Flying() {
		return 9
	}
	return 8
}

// Open returns the tablebase in an archive, which answers only under the rules that it was made for.
func Open(set *rules.Set, archive *io.SectionReader) (*solve.Tables, error) {
	files, err := zip.NewReader(archive, archive.Size())
	if err != nil {
		return nil, err
	}
	files.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	return solve.Load(set, files)
}

// IsEndgame reports whether a position has few enough men to be built in.
func IsEndgame(p *rules.Position) bool {
	return p.Left(rules.First)+p.Left(rules.Second) <= endgameMen(p.Rules()) && p.InHand(rules.First)+p.InHand(rules.Second) == 0
}

// Holds reports whether a sector is built in, by the men on the board and those of both sides in hand. Four men
// to move against six are there for the six, whose wins are too long for any search.
func Holds(set *rules.Set, movers, opponents, inHand int) bool {
	return inHand >= 2*9-BookTurns || inHand == 0 && (movers+opponents <= endgameMen(set) || set.Flying() && movers == 4 && opponents == 6)
}
