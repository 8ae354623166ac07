package record

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

var presets = sync.OnceValue(rules.Presets)

// variant is a game that Sanmill plays too.
type variant struct {
	name, preset string
	// loosened lists changes to the preset that allow moves which only Sanmill allows. docs/rules.md has the differences.
	loosened []string
}

var variants = [...]variant{
	{"Nine Men's Morris", "standard", nil},
	{"Twelve Men's Morris", "twelve", nil},
	{"Morabaraba", "morabaraba", []string{"reform=free"}},
	{"Lasker Morris", "lasker", nil},
}

func variantOf(set *rules.Set) string {
	for _, preset := range presets() {
		for _, v := range variants {
			if v.preset == preset.Preset() && preset.Equal(set) {
				return v.name
			}
		}
	}
	return ""
}

var spellingPattern = regexp.MustCompile(`[^a-z\d]+`)

// findVariant finds a variant however its name is spelt: "Nine Mens Morris", "9-man morris", "Lasker".
func findVariant(name string) (variant, bool) {
	key := func(name string) string {
		name = spellingPattern.ReplaceAllString(scan.Fold(name), "")
		return strings.NewReplacer("morris", "", "mens", "", "mans", "", "men", "", "man", "", "12", "twelve", "9", "nine").Replace(name)
	}
	wanted := key(name)
	if slices.Contains([]string{"mill", "mills", "mhle", "muehle", "merels"}, wanted) {
		return variants[0], true
	}
	i := slices.IndexFunc(variants[:], func(v variant) bool { return key(v.name) == wanted || v.preset == wanted })
	return variants[max(i, 0)], i >= 0
}

// ruleSets returns the rule sets that a game may be read under, the likeliest first, and whether its tags name them.
func (h header) ruleSets() (sets []*rules.Set, named bool, failure *Error) {
	t, hasRules := h.find("Rules")
	if position, hasFEN := h.find("FEN"); !hasRules && hasFEN {
		t = position
		t.value, hasRules = rulesOfFEN(position.value)
	}
	if hasRules {
		set, err := rules.Parse(t.value)
		if v, known := findVariant(t.value); err != nil && known {
			set, err = rules.Parse(v.preset)
		}
		if err != nil {
			return nil, false, fault(BadRules, t.line, t.value, "%w", err)
		}
		return []*rules.Set{set}, true, nil
	}
	t, _ = h.find("Variant")
	if slices.Contains([]string{"", "?", "custom"}, strings.TrimSpace(scan.Fold(t.value))) {
		return presets(), false, nil
	}
	v, known := findVariant(t.value)
	if !known {
		return nil, false, fault(BadRules, t.line, t.value, "the variant %q is not one that Merels plays", t.value)
	}
	for _, changes := range append([]string{""}, v.loosened...) {
		set, _ := rules.Parse(strings.TrimSuffix(v.preset+","+changes, ",")) // a test parses each of these
		sets = append(sets, set)
	}
	return sets, true, nil
}

// chooseNamed is for a game whose tags name its rules. It returns the last reading, which has the loosest rules.
func chooseNamed(readings []reading) (*Record, *Error) {
	first, last := readings[0], readings[len(readings)-1]
	if last.err == nil && first.err != nil {
		set := last.record.Game.Position().Rules()
		last.record.warn(fault(LoosenedRules, 0, set.String(), "it is read as %s, because Sanmill's rules allow a move that ours do not: %w", set, first.err))
	}
	return last.record, last.err
}

// chooseGuessed is for a game that names no rules. It returns the reading that succeeded. If all failed, it returns the
// error under the likeliest rules, which are the standard rules unless another set gets clearly further.
func (h header) chooseGuessed(readings []reading, sets []*rules.Set) (*Record, *Error) {
	standard, chosen := readings[0], len(readings)-1
	if readings[chosen].err != nil {
		chosen = 0
		for i, r := range readings {
			if r.plies > max(readings[chosen].plies, standard.plies+2) || standard.plies < 0 && r.plies > readings[chosen].plies {
				chosen = i
			}
		}
	}
	r, set := readings[chosen], sets[chosen]
	if chosen == 0 {
		if r.err == nil && h.has("FEN") && r.plies == 0 {
			r.record.warn(fault(AssumedRules, 0, set.String(), "a position names no rules, and this one is read as %s", set))
		}
		return r.record, r.err
	}
	guess := fault(GuessedRules, 0, set.String(), "it names no rules, and is read as %s, because the standard game does not allow %w", set, standard.err)
	if r.err != nil {
		r.err.Cause = fmt.Errorf("%w (%w)", r.err.Cause, guess)
		return nil, r.err
	}
	r.record.warnings = slices.Insert(r.record.warnings, 0, guess)
	return r.record, nil
}
