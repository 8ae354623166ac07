package rules

import (
	"slices"
	"testing"
)

// board25 is the Sesotho board. No rule set offers it yet, but it has as many points as a board may have.
var board25 = boardData{
	name: "25",
	grid: `
		a7 .  .  d7 .  .  g7
		.  b6 .  d6 .  f6 .
		.  .  c5 d5 e5 .  .
		a4 b4 c4 d4 e4 f4 g4
		.  .  c3 d3 e3 .  .
		.  b2 .  d2 .  f2 .
		a1 .  .  d1 .  .  g1`,
	fenGroups: "d4/" + groups24,
	corners:   corners24,
	lines:     threeSquares + ", d7 d6 d5 d4 d3 d2 d1, a4 b4 c4 d4 e4 f4 g4, a7 b6, g7 f6, g1 f2, a1 b2",
}

// OfferBoard25 makes "25" a value of the option board until the test ends. The test must not be parallel.
func OfferBoard25(t *testing.T) {
	builtIn := boards
	use := func(all []*Board) {
		boards = all
		optionSpecs[0].values = boardNames()
	}
	use(slices.Concat(builtIn, mustBuild(board25)))
	t.Cleanup(func() { use(builtIn) })
}
