package engine_test

import (
	"errors"
	"testing"
	"time"

	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

var noon = time.Unix(1e9, 0)

// ask returns a query that has asked for a reply to d6.
func ask(t *testing.T) (*engine.Query, *testengine.Scripted) {
	script := new(testengine.Scripted)
	q := engine.NewQuery(script)
	q.Ask(engine.Request{Game: testgames.Play(t, "standard", "d6"), Seed: 7})
	return q, script
}

func answer(t *testing.T, move string) engine.Answer {
	return engine.Answer{Move: testgames.Move(t, rules.Standard(), move)}
}

func TestAQueryIsOpenUntilItsFinalAnswer(t *testing.T) {
	q, script := ask(t)
	script.Last().Answer(engine.Answer{Early: true, Line: &engine.Line{}})
	if got := q.Poll(noon); len(got) != 1 || !q.Open() {
		t.Fatalf("an early answer gives %+v, and open is %v", got, q.Open())
	}
	script.Last().Answer(answer(t, "d2"), answer(t, "a1"))
	if got := q.Poll(noon); len(got) != 1 || got[0].Move != answer(t, "d2").Move || q.Open() {
		t.Fatalf("the final answer gives %+v, and open is %v", got, q.Open())
	}
	if got := q.Poll(noon.Add(time.Hour)); got != nil || len(script.Searches) != 1 {
		t.Errorf("afterwards it gives %+v, and has made %d searches", got, len(script.Searches))
	}
}

func TestAQueryRepeatsItsRequestAfterAFailure(t *testing.T) {
	for name, bad := range map[string]engine.Answer{"an error": {Err: errors.New("out of memory")}, "an illegal move": answer(t, "d6")} {
		q, script := ask(t)
		script.Last().Answer(bad)
		if got := q.Poll(noon); got != nil || q.Failure() == nil || !q.Open() || !q.Retry().After(noon) {
			t.Fatalf("%s: got %+v and %v, with a retry at %v", name, got, q.Failure(), q.Retry())
		}
		retry := q.Retry()
		q.Poll(retry.Add(-time.Millisecond))
		if len(script.Searches) != 1 {
			t.Errorf("%s: it asks again too soon", name)
		}
		q.Poll(retry)
		if len(script.Searches) != 2 || script.Last().Request.Seed != 7 || q.Failure() == nil || !q.Retry().IsZero() {
			t.Fatalf("%s: at the retry it has made %d searches, and reports %v", name, len(script.Searches), q.Failure())
		}
		script.Last().Answer(answer(t, "d2"))
		if got := q.Poll(retry); len(got) != 1 || q.Failure() != nil {
			t.Errorf("%s: the second search gives %+v and %v", name, got, q.Failure())
		}
	}
}

func TestANewRequestCancelsTheOldSearchAndIgnoresItsAnswer(t *testing.T) {
	q, script := ask(t)
	old := script.Last()
	q.Ask(engine.Request{Game: testgames.Play(t, "standard", "a1")})
	old.Answer(answer(t, "d2"))
	if got := q.Poll(noon); got != nil || !old.Cancelled || script.Last().Cancelled {
		t.Errorf("got %+v, from %+v", got, old)
	}
}

func TestCancellingAQueryForgetsItsFailureAndItsRetry(t *testing.T) {
	q, script := ask(t)
	script.Last().Answer(engine.Answer{Err: errors.New("out of memory")})
	q.Poll(noon)
	q.Cancel()
	q.Poll(noon.Add(time.Hour))
	if q.Open() || q.Failure() != nil || !q.Retry().IsZero() || len(script.Searches) != 1 {
		t.Errorf("got %+v", q)
	}
}

func TestAnAnswerWithChoicesNeedsNoMove(t *testing.T) {
	q, script := ask(t)
	q.Ask(engine.Request{Game: testgames.Play(t, "standard", "d6"), Choices: true})
	script.Last().Answer(engine.Answer{Choices: make([]review.Choice, 23)})
	if got := q.Poll(noon); len(got) != 1 || q.Failure() != nil {
		t.Errorf("got %+v and %v", got, q.Failure())
	}
}
