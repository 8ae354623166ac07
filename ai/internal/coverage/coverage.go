// Package coverage says which rule sets a tablebase, a network or a path of the solver is valid for.
//
// A [Scope] lists the values that it covers, and refuses all others. So when package rules gains an option, a value or a
// board, the new game never gets answers that were worked out for a different game.
package coverage

import (
	"slices"
	"strconv"

	"merels/game/rules"
)

// Scope lists the covered values of every option. It names them, because a typed accessor such as [rules.Set.Flying]
// could not tell a newly added value from a known value.
type Scope map[rules.Option]Values

// Values lists values of one option, as they are written in a rule set.
type Values []string

const anyNumber = "*"

// AnyNumber covers every value of an option that takes a number.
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

// SameGame returns the scope of the rule sets that differ from set only in the colours and the quiet limits.
// A position has the same value under all of these rule sets.
func SameGame(set *rules.Set) Scope {
	scope := Scope{}
	for _, option := range rules.Options() {
		scope[option] = Values{set.Value(option)}
	}
	scope[rules.OptionQuiet], scope[rules.OptionQuietThree], scope[rules.OptionFirst] = AnyNumber(), AnyNumber(), Values{"light", "dark"}
	return scope
}
