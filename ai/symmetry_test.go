package ai

import (
	"testing"

	"merels/game/rules"
)

func TestTheFirstTwoPliesHaveTheirKnownClasses(t *testing.T) {
	start, first, second := rules.Standard().Start(), map[uint64]bool{}, map[uint64]bool{}
	for _, m := range start.AppendMoves(nil) {
		first[Class(start.After(m))] = true
		for _, reply := range start.After(m).AppendMoves(nil) {
			second[Class(start.After(m).After(reply))] = true
		}
	}
	if len(first) != 4 || len(second) != 46 {
		t.Errorf("got %d and %d", len(first), len(second))
	}
}
