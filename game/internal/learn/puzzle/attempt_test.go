package puzzle_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/match/referee"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

// solver is an attempt at the puzzle [fork], with a clock.
type solver struct {
	*puzzle.Attempt
	t   *testing.T
	now time.Time
}

func start(t *testing.T) *solver { return &solver{puzzle.Start(fork(t)), t, time.Unix(1e9, 0)} }

func (s *solver) try(steps string) {
	s.t.Helper()
	for _, step := range testgames.Moves(s.t, rules.Standard(), steps) {
		if err := s.Try(step, s.now); err != nil {
			s.t.Fatal(err)
		}
	}
}

// wait lets time pass until no more moves are played automatically.
func (s *solver) wait() {
	for due := s.Update(s.now); !due.IsZero(); due = s.Update(s.now) {
		s.now = due
	}
}

// is checks the stage, and the moves that have been played since the puzzle's start.
func (s *solver) is(stage puzzle.Stage, moves string) {
	s.t.Helper()
	got := strings.TrimSpace(strings.TrimPrefix(puzzle.FormatLine(rules.Standard().Board(), s.Game().Moves(0, s.Game().Len())), lead))
	if s.Stage != stage || got != moves {
		s.t.Fatalf("it is at stage %d after %q, want stage %d after %q", s.Stage, got, stage, moves)
	}
}

func TestAPuzzleIsSolvedStepByStepWithAnyMoveThatWorks(t *testing.T) {
	for take, end := range map[string]string{"b4": "g7 g4 d7xb4 f4", "d2": "g7 g4 d7xd2"} {
		s := start(t)
		s.try("g7")
		s.Update(s.now)
		s.try("a1") // The reply is still due, so this step is ignored.
		s.is(puzzle.Answered, "g7")
		if !errors.Is(s.MayMove(), referee.NotYourTurn) {
			t.Errorf("before the reply, moving gets %v", s.MayMove())
		}
		s.wait()
		s.is(puzzle.Thinking, "g7 g4")
		s.try("d7 " + take)
		s.wait()
		s.is(puzzle.Finished, end)
		if s.Spoilt || s.Puzzle.Lead.Len() != 4 {
			t.Errorf("got %+v", s.Attempt)
		}
	}
}

func TestAWrongMoveIsRefutedAndSpoilsTheAttemptForGood(t *testing.T) {
	s := start(t)
	s.try("c3")
	s.wait()
	s.is(puzzle.Failing, "c3 b2 b6 f2xc3")
	s.Undo()
	s.is(puzzle.Thinking, "")
	s.try("g7")
	s.wait()
	s.try("d7xg4")
	if !s.Resume(s.now) || s.Pending() != 0 || !s.Spoilt {
		t.Errorf("got %+v", s.Attempt)
	}
	s.is(puzzle.Thinking, "g7 g4")
}

func TestAnIllegalSlowerOrHalfMadeMoveCostsNothing(t *testing.T) {
	s := start(t)
	if s.Try(testgames.Move(t, rules.Standard(), "d2"), s.now) == nil {
		t.Error("a man can be placed on another man")
	}
	s.try("g7")
	s.wait()
	s.try("a1")
	if !s.Tried || s.Last.Verdict != puzzle.Slower || s.CanUndo() {
		t.Errorf("after a slower move: %+v", s.Attempt)
	}
	s.try("d7")
	s.Undo()
	s.is(puzzle.Thinking, "g7 g4")
	if s.Spoilt || s.Shown().Turn != nil {
		t.Errorf("after half a move and an undo: %+v", s.Attempt)
	}
}

func TestEachStepHasTwoHintsAndAHintSpoilsTheAttempt(t *testing.T) {
	s := start(t)
	for _, want := range []int{1, 2, 2} {
		s.Hint(s.now)
		if s.Hints != want || !s.Spoilt {
			t.Errorf("got %d hints, want %d", s.Hints, want)
		}
	}
	s.try("g7")
	s.Hint(s.now) // This hint brings the reply forward.
	s.is(puzzle.Thinking, "g7 g4")
	if s.Hints != 1 {
		t.Errorf("the second step has %d hints", s.Hints)
	}
}

func TestTheSolutionIsRevealedFromWhereverTheAttemptIs(t *testing.T) {
	for _, steps := range []string{"", "g7", "c3"} {
		s := start(t)
		s.try(steps)
		s.Reveal(s.now)
		s.wait()
		s.is(puzzle.Finished, "g7 g4 d7xb4 f4")
		if !s.Revealed || !s.Spoilt {
			t.Errorf("after %q: %+v", steps, s.Attempt)
		}
	}
}

func TestBrowsingBackPausesTheLineAndBrowsingOnHurriesIt(t *testing.T) {
	s := start(t)
	s.try("c3")
	s.Browse(3, s.now)
	s.Update(s.now.Add(time.Hour))
	s.is(puzzle.Failing, "c3")
	if s.Shown().Moves != 3 || s.Played() != -1 {
		t.Errorf("it shows ply %d, which is %d from the step", s.Shown().Moves, s.Played())
	}
	s.Browse(6, s.now)
	s.is(puzzle.Failing, "c3 b2")

	s.Undo()
	s.Browse(0, s.now)
	s.try("g7") // An earlier position is only to be looked at.
	s.is(puzzle.Thinking, "")
}
