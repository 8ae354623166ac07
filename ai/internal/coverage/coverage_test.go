package coverage

import (
	"maps"
	"slices"
	"testing"

	"merels/game/rules"
)

func TestAScopeRefusesWhatItDoesNotName(t *testing.T) {
	for _, option := range rules.Options() {
		unnamed, otherValue := maps.Clone(StandardGame), maps.Clone(StandardGame)
		delete(unnamed, option)
		otherValue[option] = Values{"other"}
		for _, scope := range []Scope{unnamed, otherValue} {
			if got, refused := scope.Refuses(rules.Standard()); !refused || got != option {
				t.Errorf("with %s=%v it refuses %q", option, scope[option], got)
			}
		}
	}
}

// A failure here means that package rules has changed. Add a new value to StandardGame only if it leaves the
// value of every position as it is, and otherwise to the list below.
func TestEveryOptionIsDecidedForTheBuiltInData(t *testing.T) {
	otherGames := Scope{
		rules.OptionBoard:  {"9", "9x", "16", "17", "24x"},
		rules.OptionFly:    {"off"},
		rules.OptionTake:   {"never"},
		rules.OptionDouble: {"each"},
		rules.OptionReform: {"wait", "no-seesaw", "other-line"},
		rules.OptionHop:    {"on", "no-corner"},
		rules.OptionPlace:  {"any-time"},
		rules.OptionWin:    {"mill"},
	}
	for _, option := range rules.Options() {
		if !StandardGame.Allows(rules.Standard(), option) {
			t.Errorf("StandardGame lacks the standard value of %s", option)
		}
		decided := slices.Sorted(slices.Values(slices.Concat(StandardGame[option], otherGames[option])))
		if values := slices.Sorted(slices.Values(option.Values())); values != nil && !slices.Equal(decided, values) {
			t.Errorf("%s takes %v, but %v are decided", option, values, decided)
		}
	}
}
