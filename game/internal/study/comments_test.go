package study_test

import (
	"slices"
	"testing"

	"merels/game/internal/study"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func arrow(t *testing.T, from, to string) study.Arrow {
	return study.Arrow{From: testgames.Move(t, rules.Standard(), from).To, To: testgames.Move(t, rules.Standard(), to).To}
}

func TestArrowsAreToggledAndSavedAsChessProgramsSaveThem(t *testing.T) {
	s := open(t, "1. d6 {Solid. [%cal Ra1d1,Gb1b2]} *", 1) // The board has no b1.
	if got := s.Arrows(); !slices.Equal(got, []study.Arrow{arrow(t, "a1", "d1")}) {
		t.Errorf("it reads the arrows %v", got)
	}
	want := []study.Arrow{arrow(t, "a7", "g7"), arrow(t, "c3", "c3")}
	for _, a := range append(want, arrow(t, "a1", "d1")) {
		s.ToggleArrow(a)
	}
	wantMoves(t, s, "1. d6 {Solid.} {[%cal Ga7g7][%csl Gc3]} *")
	for _, s := range []*study.Study{s, open(t, movetext(s), 1)} {
		if !slices.Equal(s.Arrows(), want) || !slices.Equal(s.Comments(), []string{"Solid."}) {
			t.Errorf("got %v and %q", s.Arrows(), s.Comments())
		}
	}
}

func TestEditingACommentKeepsCommandsAndGeneratedComments(t *testing.T) {
	s := open(t, "1. d6 {[%clk 0:05:00] Old words} {By the review} *", 1)
	generated := func(comment string) bool { return comment == "By the review" }
	if got := s.Comment(generated); got != "Old words" {
		t.Errorf("the comment to edit is %q", got)
	}
	s.SetComment(" New words ", generated)
	wantMoves(t, s, "1. d6 {New words} {[%clk 0:05:00]} {By the review} *")
	s.SetComment("", generated)
	wantMoves(t, s, "1. d6 {[%clk 0:05:00]} {By the review} *")
}

func TestATypedCommentNeverBecomesACommand(t *testing.T) {
	s := open(t, "1. d6 *", 1)
	s.SetComment("see [%cal Ga1g1]", func(string) bool { return false })
	if again := open(t, movetext(s), 1); again.Arrows() != nil || !slices.Equal(again.Comments(), []string{"see [ %cal Ga1g1]"}) {
		t.Errorf("got %v and %q", again.Arrows(), again.Comments())
	}
}

func TestAMarkReplacesOnlyTheMovesOldMark(t *testing.T) {
	s := open(t, "1. d6 $4 $18 *", 1)
	if s.Mark() != "??" {
		t.Errorf("$4 is read as %q", s.Mark())
	}
	for sign, want := range map[string][]string{"!?": {"!?", "$18"}, "": {"$18"}} {
		s.SetMark(sign)
		if s.Mark() != sign || !slices.Equal(s.At().Marks, want) {
			t.Errorf("%q gives %q", sign, s.At().Marks)
		}
	}
}
