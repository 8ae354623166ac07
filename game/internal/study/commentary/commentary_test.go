package commentary

import (
	"testing"

	"merels/ai/review"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestAMistakeIsExplainedByWhatItAllowsAndWhatWasBetter(t *testing.T) {
	w, light, dark := english, english.Say("colour.light"), english.Say("colour.dark")
	better := func(id, move string) string { return w.Say(id, "Move", move) }
	holds := func(move string) string { return w.Say("why.holds", "Other", dark, "Move", move) }
	for name, c := range map[string]struct {
		men, moves     string // The last move is the mistake.
		better, answer string
		loses          bool // Otherwise the mistake turns a win into a draw.
		want           string
	}{
		"a mill is allowed": {"", "a7 d6 g1 b6 c3", "f6", "f6xc3", true, sentences(
			closes(w.Say("when.move", "Move", "f6×c3"), "colour.dark", "b6–d6–f6"),
			better("why.better", "f6"), w.Say("does.block", "When", w.Say("when.that"), "Own", light, "Line", "b6–d6–f6"),
		)},
		"a mill is missed": {"", "d6 d2 b6 a1 c3", "f6xd2", "e5", false, sentences(
			better("why.better", "f6×d2"), closes(w.Say("when.that"), "colour.light", "b6–d6–f6"),
		)},
		"a loss with no idea": {"", "a7", "c3", "e5", true, sentences(w.Say("why.ground", "Other", dark, "Move", "e5"), better("why.better-holds", "c3"))},
		"a draw with no idea": {"", "a7", "c3", "e5", false, sentences(holds("e5"), better("why.better-keeps", "c3"))},
		"a hasty mill": {"", "d6 d2 b6 a1 f6xd2", "c3", "e5", false, sentences(
			w.Say("why.can-wait"), holds("e5"), better("why.better-keeps", "c3"),
		)},
		"a take that lets three men fly": {"a7 d7 g4 c3/a1 d2 e5 f4", "g4-g7xf4", "c3-c4", "e5-e4", false, sentences(
			w.Say("why.too-soon", "Other", dark), holds("e5–e4"),
			better("why.better", "c3–c4"), w.Say("does.fourth-man", "When", w.Say("when.that"), "Own", light, "Other", dark),
		)},
		"the wrong man": {"", "d6 d2 b6 a1 f6xa1", "f6xd2", "e5", false, sentences(
			w.Say("why.wrong-man"), holds("e5"), better("why.better", "f6×d2"), w.Say("does.take", "When", w.Say("when.that"), "Own", light, "Point", "d2"),
		)},
	} {
		game := testgames.PlayFrom(t, testgames.Position(t, "standard", c.men), c.moves)
		verdicts := make([]review.Verdict, game.Len()+1)
		before, after := &verdicts[game.Len()-1], &verdicts[game.Len()]
		before.Best, after.Best = testgames.Moves(t, rules.Standard(), c.better), testgames.Moves(t, rules.Standard(), c.answer)
		if c.loses {
			after.Expectation = 1
		} else {
			before.Expectation = 1
		}
		if got := Why(w, game, review.Mistakes(game, verdicts)[0]); got != c.want {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, c.want)
		}
	}
}

func TestAnOnlyMoveIsPraisedForWhatItKeeps(t *testing.T) {
	for expectation, id := range map[float64]string{1: "review.only-win", 0: "review.only-draw"} {
		v := review.Verdict{Expectation: expectation, Only: true, Best: testgames.Moves(t, rules.Standard(), "c3")}
		if got := Praise(english, rules.Standard().Start(), v); got != english.Say(id) {
			t.Errorf("got %q, want %s", got, id)
		}
	}
}

func TestOneEstimateMakesTheWholeReviewAnEstimate(t *testing.T) {
	for id, verdicts := range map[string][]review.Verdict{"review.exact": {{Exact: true}, {Exact: true}}, "review.estimate": {{Exact: true}, {}}} {
		if got := Certainty(english, verdicts); got != english.Say(id) {
			t.Errorf("got %q, want %s", got, id)
		}
	}
}
