package commentary

import (
	"slices"
	"testing"

	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

// reviewedGame returns a game with its verdicts. Dark's d6 is an only move, and so is Light's block on f6. Dark's c3 loses.
func reviewedGame(t *testing.T) (*rules.Game, []review.Verdict) {
	game := testgames.Play(t, "standard", "a7 d6 g1 b6 f6 c3")
	var verdicts []review.Verdict
	for ply, best := range []string{"a7", "d6", "g1", "b6", "f6", "g7 d2", "g7"} {
		verdicts = append(verdicts, review.Verdict{Moves: ply, Exact: true, Best: testgames.Moves(t, rules.Standard(), best), Only: ply == 1 || ply == 4})
	}
	verdicts[6].Expectation = 1
	return game, verdicts
}

func marks(root *record.Node) (all []string) {
	for n := root; len(n.Next) > 0; n = n.Next[0] {
		all = append(all, sentences(n.Next[0].Marks...))
	}
	return all
}

func TestAReviewIsWrittenOnceAndCanBeRewordedAndErased(t *testing.T) {
	game, verdicts := reviewedGame(t)
	root := record.New(game).Tree()
	mistake := root.Last()
	mistake.Comments = []string{"Mine."}
	check := func(w *locale.Words) {
		t.Helper()
		why := w.Say("comment.turning-point") + " " + Comment(w, game, review.Mistakes(game, verdicts)[0])
		if !slices.Equal(root.Comments, []string{w.Say("review.exact")}) || !slices.Equal(mistake.Comments, []string{"Mine.", why}) {
			t.Errorf("the comments are %q and %q", root.Comments, mistake.Comments)
		}
	}
	a := Annotate(english, root, game, verdicts, review.Mistakes(game, verdicts))
	Annotate(english, root, game, verdicts, review.Mistakes(game, verdicts))
	check(english)
	if got := marks(root); !slices.Equal(got, []string{"", "!", "", "", "", "??"}) {
		t.Errorf("the marks are %q", got)
	}
	if next := mistake.Parent.Next; len(next) != 2 || next[1].Move != verdicts[5].Best[0] || next[1].Last().Move != verdicts[5].Best[1] {
		t.Errorf("the better line is not a variation: %+v", next)
	}

	german := locale.New("de")
	a.Reword(german)
	check(german)
	if !a.Has(mistake.Comments[1]) || a.Has("Mine.") {
		t.Error("it mistakes whose comment is whose")
	}

	a.Erase()
	if len(root.Comments) > 0 || !slices.Equal(mistake.Comments, []string{"Mine."}) || !slices.Equal(marks(root), make([]string, 6)) {
		t.Errorf("erasing leaves %q, %q and %q", root.Comments, mistake.Comments, marks(root))
	}
}

func TestAReviewLeavesAPersonsMarkAlone(t *testing.T) {
	game, verdicts := reviewedGame(t)
	root := record.New(game).Tree()
	root.Last().Marks = []string{"!?"}
	Annotate(english, root, game, verdicts, review.Mistakes(game, verdicts))
	if got := root.Last().Marks; !slices.Equal(got, []string{"!?"}) {
		t.Errorf("got %q", got)
	}
}
