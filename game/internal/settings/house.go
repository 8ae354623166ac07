package settings

import (
	"slices"

	"merels/game/rules"
)

// HouseRules is a rule set that the player has named.
type HouseRules struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
}

// HouseRulesFor returns the saved house rules that equal a rule set, if there are any.
func (s Settings) HouseRulesFor(set *rules.Set) (HouseRules, bool) {
	text := set.String()
	return s.findHouseRules(func(h HouseRules) bool { return h.Rules == text })
}

// HouseRulesNamed returns the saved house rules with a name, if there are any.
func (s Settings) HouseRulesNamed(name string) (HouseRules, bool) {
	return s.findHouseRules(func(h HouseRules) bool { return h.Name == name })
}

func (s Settings) findHouseRules(matches func(HouseRules) bool) (HouseRules, bool) {
	if i := slices.IndexFunc(s.HouseRules, matches); i >= 0 {
		return s.HouseRules[i], true
	}
	return HouseRules{}, false
}

// KeepHouseRules saves house rules, and replaces any that have the same name. A game records only its rules and not their
// name, so if the same rules are already saved under another name, that name is dropped.
func (s *Settings) KeepHouseRules(house HouseRules) {
	if slices.Contains(s.HouseRules, house) {
		s.PreferHouseRules(house)
		return
	}
	if old, kept := s.findHouseRules(func(h HouseRules) bool { return h.Rules == house.Rules }); kept {
		s.ForgetHouseRules(old.Name)
	}
	s.ForgetHouseRules(house.Name)
	s.HouseRules = append(s.HouseRules, house)
}

// ForgetHouseRules deletes the house rules with a name.
func (s *Settings) ForgetHouseRules(name string) {
	s.HouseRules = slices.DeleteFunc(slices.Clone(s.HouseRules), func(h HouseRules) bool { return h.Name == name })
}

// PreferHouseRules makes [Settings.HouseRulesFor] return this entry, in a file that has several names for the same rules.
func (s *Settings) PreferHouseRules(house HouseRules) {
	first := slices.IndexFunc(s.HouseRules, func(h HouseRules) bool { return h.Rules == house.Rules })
	if chosen := slices.Index(s.HouseRules, house); chosen > first {
		s.HouseRules = slices.Clone(s.HouseRules)
		s.HouseRules[first], s.HouseRules[chosen] = house, s.HouseRules[first]
	}
}
