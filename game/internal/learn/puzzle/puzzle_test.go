package puzzle_test

import (
	"os"
	"slices"
	"testing"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

func try(t *testing.T, verdict puzzle.Verdict, line string) puzzle.Try {
	return puzzle.Try{Verdict: verdict, Line: testgames.Moves(t, rules.Standard(), line)}
}

// stepAfter returns the step that follows some moves. Every legal move that is not among the tries draws.
func stepAfter(t *testing.T, moves string, tries ...puzzle.Try) puzzle.Step {
	p, step := testgames.Play(t, "standard", moves).Position(), puzzle.Step(tries)
	for _, m := range p.AppendMoves(nil) {
		if step.Find(m) < 0 {
			step = append(step, puzzle.Try{Verdict: puzzle.Draws, Line: []rules.Move{m, p.After(m).AppendMoves(nil)[0]}})
		}
	}
	return step
}

const lead = "a7 d2 g1 b4"

// fork returns a puzzle of two moves, in which g7 threatens two mills and d7 closes one. Its verdicts are made up.
func fork(t *testing.T) puzzle.Puzzle {
	return puzzle.New(testgames.Play(t, "standard", lead), true,
		stepAfter(t, lead, try(t, puzzle.Solves, "g7 g4"), try(t, puzzle.Loses, "c3 b2 b6 f2xc3")),
		stepAfter(t, lead+" g7 g4", try(t, puzzle.Solves, "d7xb4 f4"), try(t, puzzle.Solves, "d7xd2"), try(t, puzzle.Slower, "a1")))
}

func TestAStepJudgesEachChoiceAgainstTheBest(t *testing.T) {
	for _, c := range []struct {
		exact        bool
		expectations []float64
		want         []puzzle.Verdict
	}{
		{true, []float64{1, 1, 0, -1}, []puzzle.Verdict{puzzle.Solves, puzzle.Solves, puzzle.Draws, puzzle.Loses}},
		{true, []float64{0.2, -0.2, -1}, []puzzle.Verdict{puzzle.Solves, puzzle.Solves, puzzle.Loses}},
		{false, []float64{0.4, 0.35, -0.4, -0.9}, []puzzle.Verdict{puzzle.Solves, puzzle.Solves, puzzle.Draws, puzzle.Loses}},
	} {
		var choices []review.Choice
		for _, expectation := range c.expectations {
			choices = append(choices, review.Choice{Expectation: expectation, Exact: c.exact})
		}
		step := puzzle.NewStep(choices)
		if !slices.EqualFunc(step, c.want, func(got puzzle.Try, want puzzle.Verdict) bool { return got.Verdict == want }) {
			t.Errorf("%+v: got %+v", c, step)
		}
	}
}

func TestAStepKnowsWhetherItHasAChoiceAndWhetherTakingIsWrong(t *testing.T) {
	steps := append(fork(t).Steps(), stepAfter(t, lead+" g7 g4", try(t, puzzle.Solves, "a1")))
	for i, want := range [][2]bool{{false, false}, {true, false}, {false, true}} {
		if got := [2]bool{steps[i].HasChoice(), steps[i].TakesAreWrong()}; got != want {
			t.Errorf("step %d: got %v, want %v", i, got, want)
		}
	}
}

func TestEachStepHasItsPositionAndTheRestOfTheSolution(t *testing.T) {
	for step, want := range [][2]string{{lead, "g7 g4 d7xb4 f4"}, {lead + " g7 g4", "d7xb4 f4"}} {
		at, line := fork(t).At(step)
		if got := puzzle.FormatLine(at.Rules().Board(), line); at.Key() != testgames.Play(t, "standard", want[0]).Position().Key() || got != want[1] {
			t.Errorf("step %d has the solution %s", step, got)
		}
	}
}

func TestAStepIsAboutTheOwnIdeaOrElseTheOpponents(t *testing.T) {
	p := fork(t)
	if p.Theme != idea.DoubleThreat || p.Clue(0).Kind != idea.DoubleThreat || p.Idea(1).Kind != idea.RightMan {
		t.Errorf("the theme is %v, and the steps are about %v and %v", p.Theme, p.Clue(0).Kind, p.Idea(1).Kind)
	}
	const threatened = "c5 a7 e3 g1"
	loses := try(t, puzzle.Loses, "b2 g7 g4 d7xb2")
	defence := puzzle.New(testgames.Play(t, "standard", threatened), false, stepAfter(t, threatened, try(t, puzzle.Solves, "g7"), loses))
	for _, got := range []idea.Idea{defence.Idea(0), loses.Refutation(defence.Start())} {
		if got.Kind != idea.DoubleThreat || got.Side != rules.Second {
			t.Errorf("the defence is against %+v", got)
		}
	}
}
