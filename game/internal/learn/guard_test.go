package learn

import (
	"testing"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/testkit/testgames"
)

func TestTheGuardWarnsOnlyOfWhatCanBeHelped(t *testing.T) {
	for _, c := range []struct{ before, played, want string }{
		{"d6 d2 b6", "a1", "f6xd2"},
		{"d6 d2 b6", "f6", ""},
		{"a7 d2 g1", "b4", "g7 g4 d7xb4"},
		{"a7 d2 g1 b4 g7", "d7", ""},    // Every move loses a man.
		{"d6 d2 b6 f2 a1", "b2xa1", ""}, // an exchange
	} {
		game := testgames.Play(t, "standard", c.before)
		p := game.Position()
		line := Danger(game, testgames.Move(t, p.Rules(), c.played))
		if want, _ := puzzle.ParseLine(p.Rules().Board(), c.want); len(line) != len(want) || len(line) > 0 && line[0].To != want[0].To {
			t.Errorf("%s, then %s: got %s", c.before, c.played, puzzle.FormatLine(p.Rules().Board(), line))
		}
	}
}
