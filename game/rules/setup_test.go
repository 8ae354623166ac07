package rules_test

import (
	"errors"
	"strings"
	"testing"

	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestAnUnplayableSetupNamesItsFlaw(t *testing.T) {
	for _, c := range []struct {
		rules, first, second string
		hand                 [2]int
		flaw                 rules.Flaw
		side                 rules.Side
	}{
		{"standard", "a1", "a1", [2]int{8, 8}, rules.Malformed, rules.First},
		{"standard", "", "a1", [2]int{9, 9}, rules.TooManyMen, rules.Second},
		{"standard", "a1 a4", "g1 g4 d7", [2]int{}, rules.TooFewMen, rules.First},
		{"standard", "a1 a4 d7", "g1 g4", [2]int{}, rules.TooFewMen, rules.Second},
		{"three", "a1 a2 a3", "b1 c2 b3", [2]int{}, rules.WinningMill, rules.First},
		{"three", "b1 c2 b3", "a1 a2 a3", [2]int{}, rules.WinningMill, rules.Second},
		{"standard", "a1", "", [2]int{8, 9}, rules.UnevenHands, rules.First},
		{"standard", "a1 a7 g1 g7", "a4 d1 g4 d7", [2]int{}, rules.NoMove, rules.First},
		{"lasker", "a1", "", [2]int{8, 10}, 0, 0},
	} {
		set, setup := testgames.Rules(t, c.rules), rules.Setup{Hand: c.hand}
		for side, names := range []string{c.first, c.second} {
			for name := range strings.FieldsSeq(names) {
				setup.Men[side] |= testgames.Move(t, set, name).To.Set()
			}
		}
		_, err := set.Playable(setup)
		got := &rules.PositionError{}
		if errors.As(err, &got) != (c.flaw != 0) || got.Flaw != c.flaw || got.Side != c.side {
			t.Errorf("%+v: got %v, which is flaw %d of side %d", c, err, got.Flaw, got.Side)
		}
	}
}

func TestAccessorsAgreeWithTheWrittenValues(t *testing.T) {
	for text, holds := range map[string]func(*rules.Set) bool{
		"fly=off":           func(s *rules.Set) bool { return !s.Flying() },
		"take=never":        func(s *rules.Set) bool { return !s.TakesFromMills() },
		"double=each":       (*rules.Set).TakesPerMill,
		"place=any-time":    (*rules.Set).PlacesAnyTime,
		"win=mill":          (*rules.Set).FirstMillWins,
		"hop=on":            func(s *rules.Set) bool { return s.Hop() == rules.HopOn },
		"hop=no-corner":     func(s *rules.Set) bool { return s.Hop() == rules.HopNoCorner },
		"reform=wait":       func(s *rules.Set) bool { return s.Reform() == rules.ReformWait },
		"reform=no-seesaw":  func(s *rules.Set) bool { return s.Reform() == rules.ReformNoSeesaw },
		"reform=other-line": func(s *rules.Set) bool { return s.Reform() == rules.ReformOtherLine },
	} {
		if holds(rules.Standard()) || !holds(testgames.Rules(t, text)) {
			t.Errorf("%s is not told from the standard game", text)
		}
	}
}
