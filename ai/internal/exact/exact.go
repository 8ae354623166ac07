// Package exact is the part of the standard game's tables that is built in: the first turns, which serve as
// an opening book, and the small endgames.
package exact

import (
	"archive/zip"
	_ "embed"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"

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

// open returns the built-in tables, which answer only under the rules that they were made for.
func open() *solve.Tables {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	var tables *solve.Tables
	if err == nil {
		files.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
		tables, err = solve.Load(rules.Standard(), files)
	}
	if err != nil {
		panic("exact: standard.zip cannot be read: " + err.Error())
	}
	return tables
}

// Tables returns a copy that all may share, for probes alone.
func Tables() *solve.Tables {
	openShared.Do(func() { shared = open() })
	return shared
}

// Borrow returns a copy for one user at a time, who may ask it for distances. Those of six men against four take
// a second or two to work out, so the copy is kept for the next borrower.
func Borrow() (tables *solve.Tables, giveBack func()) {
	tables = spare.Swap(nil)
	if tables == nil {
		tables = open()
	}
	return tables, func() {
		if !spare.CompareAndSwap(nil, tables) {
			tables.Close()
		}
	}
}

// These are no sync.OnceValue, which would keep the archive in programs that never open it.
var (
	openShared sync.Once
	shared     *solve.Tables
	spare      atomic.Pointer[solve.Tables]
)

// IsEndgame reports whether a position has few enough men to be built in.
func IsEndgame(p *rules.Position) bool {
	return p.Left(rules.First)+p.Left(rules.Second) <= endgameMen && p.InHand(rules.First)+p.InHand(rules.Second) == 0
}

// Covers reports whether a rule set is the standard game, but perhaps for its colours and quiet limits.
func Covers(set *rules.Set) bool { return Tables().Covers(set) }

// Holds reports whether a sector is built in, by the men on the board and those of both sides in hand. Four men
// to move against six are there for the six, whose wins are too long for any search.
func Holds(movers, waiters, inHand int) bool {
	return inHand >= 2*9-BookTurns || inHand == 0 && (movers+waiters <= endgameMen || movers == 4 && waiters == 6)
}
