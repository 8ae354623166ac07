package commentary

import (
	"testing"

	"merels/ai/review"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestACommentSaysWhatAMistakeAllowsAndWhatWasBetter(t *testing.T) {
	for _, c := range []struct {
		moves, better, answer string // The last of the moves is the mistake.
		loses                 bool   // Otherwise the mistake turns a win into a draw.
		want                  string
	}{
		{"a7 d6 g1 b6 c3", "f6", "f6xc3", true, "f6×c3: Dark closes a mill. Better was f6. Light blocks a mill."},
		{"d6 d2 b6 a1 c3", "f6xd2", "e5", false, "Better was f6×d2. Light closes a mill."},
		{"a7", "c3", "e5", true, "Dark answers e5 and gets ahead, though that shows only later. Better was c3."},
		{"d6 d2 b6 a1 f6xd2", "c3", "e5", false, "This mill comes too soon. Better was c3."},
	} {
		game := testgames.Play(t, "standard", c.moves)
		verdicts := make([]review.Verdict, game.Len()+1)
		before, after := &verdicts[game.Len()-1], &verdicts[game.Len()]
		before.Best, after.Best = testgames.Moves(t, rules.Standard(), c.better), testgames.Moves(t, rules.Standard(), c.answer)
		if c.loses {
			after.Expectation = 1
		} else {
			before.Expectation = 1
		}
		if got := Comment(english, game, review.Mistakes(game, verdicts)[0]); got != c.want {
			t.Errorf("%s:\ngot  %q\nwant %q", c.moves, got, c.want)
		}
	}
}
