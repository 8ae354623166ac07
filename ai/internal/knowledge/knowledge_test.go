package knowledge

import (
	"strings"
	"testing"

	"merels/ai/internal/exact"
	"merels/game/record"
	"merels/game/rules"
)

func TestBuiltInDataIsUsedOnlyUnderItsOwnRules(t *testing.T) {
	tablebase := exact.Open()
	for text, want := range map[string]bool{
		"standard": true, "standard,first=dark,quiet=30": true,
		"navy": false, "fly=off": false, "double=each": false, "reform=wait": false, "hop=on": false, "men=8": false,
		"lasker,men=9": false, "board=24x": false, "win=mill": false,
	} {
		games, err := record.Read(strings.NewReader(`[Rules "` + text + `"] a7 d6 g1 f6 c3 d2`))
		if err != nil {
			t.Fatal(err)
		}
		p := games[0].Game.Position()
		k := For(p.Rules())
		_, unknown := tablebase.Probe(p)
		moves := p.AppendMoves(nil)
		bookMoves, _ := k.BookMoves(p, moves)
		endgames, release := k.Endgames()
		release()
		general, _ := k.Evaluator(General)(p)
		full, _ := k.Evaluator(Full)(p)
		for part, used := range map[string]bool{
			"the tablebase": unknown == nil,
			"the book":      len(bookMoves) < len(moves),
			"the endgames":  endgames != nil,
			"the network":   full != general,
			"the top tier":  k.Limit(Full) == Full,
		} {
			if used != want {
				t.Errorf("%s: %s is used: %v", text, part, used)
			}
		}
	}
}

func TestTwoBorrowersNeverShareTheEndgames(t *testing.T) {
	k := For(rules.Standard())
	first, releaseFirst := k.Endgames()
	second, releaseSecond := k.Endgames()
	releaseFirst()
	releaseSecond()
	third, release := k.Endgames()
	defer release()
	if first == second || third != first {
		t.Error("each borrower should have its own copy, and the first that comes back should be kept")
	}
}
