package coverage

import (
	"testing"

	"merels/game/rules"
)

func TestAScopeRefusesWhatItDoesNotName(t *testing.T) {
	for _, option := range rules.Options() {
		unnamed, otherValue := SameGame(rules.Standard()), SameGame(rules.Standard())
		delete(unnamed, option)
		otherValue[option] = Values{"other"}
		for _, scope := range []Scope{unnamed, otherValue} {
			if got, refused := scope.Refuses(rules.Standard()); !refused || got != option {
				t.Errorf("with %s=%v it refuses %q", option, scope[option], got)
			}
		}
	}
}
