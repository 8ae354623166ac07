package study_test

import (
	"errors"
	"testing"

	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/study"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

// blunder is a game in which Dark's a1 lets Light close a line.
const blunder = `[Rules "three"] 1. b2 a2 2. b1 a1 3. b3 1-0`

func verdict(v review.Verdict) engine.Answer { return engine.Answer{Early: true, Verdict: &v} }

// reviewed returns a complete review in which Light throws a draw away at ply 0, Dark gives the win back at ply 1, and
// Dark loses at ply 3.
func reviewed(t *testing.T) (*study.Study, *study.Review) {
	s, script := open(t, blunder, 0), new(testengine.Scripted)
	r := study.NewReview(s, script)
	expectations, best := []float64{0, 1, 0, 0, 1, -1}, []string{"c3", "c3", "b1", "b3", "b3", ""}
	for ply := 5; ply >= 0; ply-- {
		moves := testgames.Moves(t, s.Moment().Rules(), best[ply])
		script.Last().Answer(verdict(review.Verdict{Moves: ply, Expectation: expectations[ply], Exact: true, Best: moves, Only: ply == 2}))
		if r.Update() || !r.Running() || r.Received != 6-ply {
			t.Fatalf("after the verdict on ply %d: %+v", ply, r)
		}
	}
	script.Last().Answer(engine.Answer{})
	if !r.Update() || !r.Complete() || r.Update() {
		t.Fatalf("the review should report its completion once: %+v", r)
	}
	return s, r
}

func TestAWalkStopsAtThePlayersOwnMistakes(t *testing.T) {
	_, r := reviewed(t)
	w := r.Walk(rules.Second)
	if len(w.Stops) == 0 || w.Stops[len(w.Stops)-1].Move != 3 {
		t.Errorf("got %+v", w)
	}
	if _, found := r.StopAt(2); found {
		t.Error("a good move is listed as a mistake")
	}
}

func TestAReviewOutlivesAVariationButNotAChangeOfTheMainLine(t *testing.T) {
	s, r := reviewed(t)
	try(t, s, "b2 a2 c1 a3")
	if !r.Covers(s.Root()) {
		t.Error("a variation has outdated the review")
	}
	s.Promote()
	if r.Covers(s.Root()) {
		t.Error("the review covers another main line")
	}
}

func TestAReviewThatLacksAVerdictFails(t *testing.T) {
	cause := errors.New("out of memory")
	for _, last := range []engine.Answer{{Err: cause}, {}} {
		script := new(testengine.Scripted)
		r := study.NewReview(open(t, "1. d6 *", 0), script)
		script.Last().Answer(verdict(review.Verdict{Moves: 1}), verdict(review.Verdict{Moves: 1}), verdict(review.Verdict{Moves: 9}), last)
		if r.Update() || r.Running() || r.Complete() || r.Failure == nil || errors.Is(r.Failure, cause) != (last.Err != nil) {
			t.Errorf("after %+v: %+v", last, r)
		}
	}
}

func TestCancellingAReviewStopsItsSearch(t *testing.T) {
	script := new(testengine.Scripted)
	study.NewReview(open(t, blunder, 0), script).Cancel()
	if search := script.Last(); !search.Cancelled || !search.Request.Review {
		t.Errorf("got %+v", search)
	}
}
