package study_test

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/game/internal/library/savegame"
	"merels/game/internal/study"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

// open returns a study of a PGN text, which shows the position after some plies.
func open(t testgames.T, pgn string, plies int) *study.Study {
	t.Helper()
	r, err := record.ReadSaved(pgn)
	if err != nil {
		t.Fatalf("%v", err)
	}
	game, err := savegame.Read(r)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return study.New(game, plies)
}

// movetext returns a study's tree as it would be saved, without the tags and on one line.
func movetext(s *study.Study) string {
	_, moves, _ := strings.Cut(s.Original().WithTree(s.Root()).Shared().String(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func try(t *testing.T, s *study.Study, steps string) {
	t.Helper()
	for _, step := range testgames.Moves(t, s.Moment().Rules(), steps) {
		if err := s.Try(step); err != nil {
			t.Fatal(err)
		}
	}
}

func wantMoves(t *testing.T, s *study.Study, want string) {
	t.Helper()
	if got := movetext(s); got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

func TestAnotherMoveMakesAVariationThatCanBePromoted(t *testing.T) {
	s := open(t, "1. d6 d2 2. b6 f6 *", 1)
	try(t, s, "d2")
	if s.Edits() != 0 || s.InVariation() {
		t.Error("following the game counts as a change")
	}
	try(t, s, "f4 b4")
	wantMoves(t, s, "1. d6 d2 2. b6 (2. f4 b4) 2... f6 *")
	if s.Edits() != 2 || !s.InVariation() || s.Next() != nil {
		t.Errorf("the variation has made %d edits", s.Edits())
	}
	s.Promote()
	wantMoves(t, s, "1. d6 d2 2. f4 (2. b6 f6) 2... b4 *")
	if s.Edits() != 3 || s.InVariation() || study.New(s.Original(), 2).Next().Move != testgames.Move(t, rules.Standard(), "b6") {
		t.Error("the promotion is not counted, or has changed the original game")
	}
}

func TestAMoveEntersTheTreeOnlyWithItsTake(t *testing.T) {
	s := open(t, "1. d6 d2 2. b6 a1 *", 4)
	try(t, s, "f6")
	if err := s.Try(testgames.Move(t, rules.Standard(), "g7")); err == nil || s.Moment().Turn == nil || s.Edits() != 0 {
		t.Fatalf("taking from an empty point gets %v, after %d edits", err, s.Edits())
	}
	s.StepBack()
	if s.Moment().Turn != nil || s.Line().Len() != 4 {
		t.Fatalf("stepping back leads to %+v", s.Moment())
	}
	try(t, s, "f6 d2")
	wantMoves(t, s, "1. d6 d2 2. b6 a1 3. f6xd2 *")
}

func TestAResignedPositionShowsItsResultAndCanBePlayedOn(t *testing.T) {
	s := open(t, "1. d6 d2 1-0", 2)
	if !s.Outcome().Won() || s.Moment().Outcome.Over() {
		t.Errorf("the outcome is %v, and that of the board %v", s.Outcome(), s.Moment().Outcome)
	}
	try(t, s, "b6")
	if s.Outcome().Over() {
		t.Errorf("after another move the outcome is %v", s.Outcome())
	}
}

func TestARestoredMoveTakesOverFromTheSameMovePlayedAgain(t *testing.T) {
	s := open(t, "1. d6 d2 {Good.} 2. b6 (2. a1) 2... f4 *", 2)
	s.Delete()
	wantMoves(t, s, "1. d6 *")
	if !s.JustDeleted() {
		t.Error("the deletion is not offered for restoring")
	}
	try(t, s, "d2 g7 g1")
	if s.JustDeleted() || !s.CanRestore() {
		t.Error("after more moves the deletion should be restorable, but no longer fresh")
	}
	s.Restore()
	wantMoves(t, s, "1. d6 d2 {Good.} 2. b6 (2. a1) (2. g7 g1) 2... f4 *")
}

func TestRestoringEveryDeletionGivesBackTheWholeTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := study.New(savegame.Unsaved(testgames.Play(t, "standard", "d6 d2")), 0)
		wander := func() {
			s.GoTo(s.Root())
			for len(s.At().Next) > 0 && rapid.IntRange(0, 4).Draw(t, "goes on") > 0 {
				s.GoTo(rapid.SampledFrom(s.At().Next).Draw(t, "next"))
			}
		}
		for range 12 {
			wander()
			s.Play(rapid.SampledFrom(s.At().Position.AppendMoves(nil)).Draw(t, "move"))
		}
		whole := movetext(s)
		for range 4 {
			wander()
			s.Delete()
		}
		if s.CanRestore() == (movetext(s) == whole) {
			t.Fatalf("deleting from %s leaves %s", whole, movetext(s))
		}
		for s.CanRestore() {
			s.Restore()
		}
		if got := movetext(s); got != whole {
			t.Fatalf("got  %s\nwant %s", got, whole)
		}
	})
}
