// Package coverage says which rule sets a tablebase, a network or a path of the solver is right for.
//
// A [Scope] lists what is covered, and refuses all else. So an option, a value or a board that is added to package
// rules gets no answers that were worked out for another game.
package coverage

import (
	"slices"
	"strconv"

	"merels/game/rules"
)

// Scope has the covered values of every option. They are given by name, because a typed accessor such as
// [rules.Set.Flying] could not tell a value that is added later from one that is known.
type Scope map[rules.Option]Values

// Values are those of one option, as a rule set writes them.
type Values []string

const anyNumber = "*"

// AnyNumber covers all of an option that takes a number.
func AnyNumber() Values { return Values{anyNumber} }

// Between covers the numbers from least to most.
func Between(least, most int) (values Values) {
	for n := least; n <= most; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// Allows reports whether the scope covers a rule set's value of one option.
func (s Scope) Allows(set *rules.Set, option rules.Option) bool {
	return slices.Contains(s[option], anyNumber) || slices.Contains(s[option], set.Value(option))
}

// Refuses returns the first option, if there is one, that puts a rule set outside the scope.
func (s Scope) Refuses(set *rules.Set) (option rules.Option, refused bool) {
	for _, option := range rules.Options() {
		if !s.Allows(set, option) {
			return option, true
		}
	}
	return "", false
}

// Covers reports whether a rule set is inside the scope.
func (s Scope) Covers(set *rules.Set) bool {
	_, refused := s.Refuses(set)
	return !refused
}

// SameGame returns the scope of what is exact for a rule set: that set, with any colours and quiet limits.
func SameGame(set *rules.Set) Scope {
	scope := Scope{}
	for _, option := range rules.Options() {
		scope[option] = Values{set.Value(option)}
	}
	scope[rules.OptionQuiet], scope[rules.OptionQuietThree], scope[rules.OptionFirst] = AnyNumber(), AnyNumber(), Values{"light", "dark"}
	return scope
}
