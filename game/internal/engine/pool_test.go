//go:build !js

package engine_test

import (
	"errors"
	"reflect"
	"sync"
	"testing"

	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/testkit/testgames"
)

// reviewBy returns the verdicts of a pool with a number of cores.
func reviewBy(t *testing.T, cores int, dial engine.Dial) (verdicts map[int]review.Verdict, failure error) {
	c := connect(dial, "")
	game := testgames.Play(t, "six", "a5 c5 e5 c4 a3 a1 c1 e1 e3 d3 b4 b2 a3-b3 a1-a3 c1-a1 e1-c1 e3-e1 d3-e3")
	search, verdicts := engine.NewPool(c.Client, cores).Start(engine.Request{Game: game, Review: true}), map[int]review.Verdict{}
	for {
		<-c.woken
		for _, answer := range search.Poll() {
			if !answer.Early {
				return verdicts, answer.Err
			}
			verdicts[answer.Verdict.Moves] = *answer.Verdict
		}
	}
}

func TestASharedReviewHasTheSameVerdictsAndStopsItsHelpers(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews a game twice")
	}
	var started int
	var helpers sync.WaitGroup
	counting := func(hear func(string), died func(error)) func(string) {
		started++
		if started == 1 {
			return engine.Local(t.Context())(hear, died)
		}
		helpers.Add(1)
		return engine.Local(t.Context())(hear, func(cause error) {
			died(cause)
			helpers.Done()
		})
	}
	alone, _ := reviewBy(t, 1, engine.Local(t.Context()))
	shared, err := reviewBy(t, 2, counting)
	helpers.Wait()
	if err != nil || started != 2 || len(alone) != 19 || !reflect.DeepEqual(shared, alone) {
		t.Errorf("%d engines gave %v and\n%v, want\n%v", started, err, shared, alone)
	}
}

func TestASharedReviewFailsIfAHelperDies(t *testing.T) {
	cause, started := errors.New("out of memory"), 0
	_, err := reviewBy(t, 2, func(hear func(string), died func(error)) func(string) {
		started++
		if started == 1 {
			return engine.Local(t.Context())(hear, died)
		}
		go died(cause)
		return func(string) {}
	})
	if !errors.Is(err, cause) {
		t.Errorf("got %v", err)
	}
}
