// Package exact is the part of the standard game's tables that is built in: the first turns, which serve as
// an opening book, and the small endgames.
package exact

import (
	"archive/zip"
	_ "embed"
	"strings"
	"sync"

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

// Open returns the built-in tables, for one user. They answer only under the rules that they were made for.
func Open() *solve.Tables {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	var tables *solve.Tables
	if err == nil {
		tables, err = solve.Load(rules.Standard(), files)
	}
	if err != nil {
		panic("exact: standard.zip cannot be read: " + err.Error())
	}
	return tables
}

// Tables returns a copy that all may share, for probes alone.
func Tables() *solve.Tables {
	openShared.Do(func() { shared = Open() })
	return shared
}

// These are no sync.OnceValue, which would keep the archive in programs that never open it.
var (
	openShared sync.Once
	shared     *solve.Tables
)

// IsEndgame reports whether a position has few enough men to be built in.
func IsEndgame(p *rules.Position) bool {
	return p.Left(rules.First)+p.Left(rules.Second) <= endgameMen && p.InHand(rules.First)+p.InHand(rules.Second) == 0
}

// Covers reports whether a rule set is the standard game, but perhaps for its colours and quiet limits.
func Covers(set *rules.Set) bool { return Tables().Covers(set) }

// Holds reports whether a sector is built in, by the men of both sides on the board and in hand.
func Holds(onBoard, inHand int) bool {
	return inHand >= 2*9-BookTurns || inHand == 0 && onBoard <= endgameMen
}
