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

// HouseRulesFor returns what a rule set is kept as, if it is.
func (s Settings) HouseRulesFor(set *rules.Set) (HouseRules, bool) {
	text := set.String()
	return s.findHouseRules(func(h HouseRules) bool { return h.Rules == text })
}

// HouseRulesNamed returns what is kept under a name, if anything is.
func (s Settings) HouseRulesNamed(name string) (HouseRules, bool) {
	return s.findHouseRules(func(h HouseRules) bool { return h.Name == name })
}

func (s Settings) findHouseRules(matches func(HouseRules) bool) (HouseRules, bool) {
	if i := slices.IndexFunc(s.HouseRules, matches); i >= 0 {
		return s.HouseRules[i], true
	}
	return HouseRules{}, false
}

// KeepHouseRules keeps rules in place of any with their name. A game is known by its rules alone, so they also
// lose the name that they had.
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

// ForgetHouseRules drops the rules that are kept under a name.
func (s *Settings) ForgetHouseRules(name string) {
	s.HouseRules = slices.DeleteFunc(slices.Clone(s.HouseRules), func(h HouseRules) bool { return h.Name == name })
}

// PreferHouseRules makes a name the one that its rules go by, where a file has several for them.
func (s *Settings) PreferHouseRules(house HouseRules) {
	first := slices.IndexFunc(s.HouseRules, func(h HouseRules) bool { return h.Rules == house.Rules })
	if chosen := slices.Index(s.HouseRules, house); chosen > first {
		s.HouseRules = slices.Clone(s.HouseRules)
		s.HouseRules[first], s.HouseRules[chosen] = house, s.HouseRules[first]
	}
}
