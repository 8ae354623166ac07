//go:build !js

package learn

import (
	"errors"
	"testing"

	"merels/ai/idea"
	"merels/game/internal/engine"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/internal/testkit/teststore"
)

// overviewOfALoss has one finished game, in which the player's a1 lets the bot close a line.
func overviewOfALoss(t *testing.T) (*Overview, *teststore.Window) {
	dir := t.TempDir()
	teststore.Write(t, dir, "games/lost.pgn", `[WhiteLevel "2"] [Rules "three"] 1. b2 a2 2. b1 a1 3. b3 1-0`)
	teststore.Write(t, dir, "games/unfinished.pgn", `[WhiteLevel "2"] 1. d6 *`)
	w := teststore.Open(t, dir)
	o := &Overview{Library: library.New(w.Store), Progress: OpenProgress(w.Store, nil)}
	o.Refresh("")
	w.Sync()
	if len(o.Games) != 1 || o.Unreviewed() != 1 {
		t.Fatalf("got %+v", o.Games)
	}
	return o, w
}

func TestAReviewedMistakeIsStoredAndBecomesAPuzzle(t *testing.T) {
	o, w := overviewOfALoss(t)
	r := Reviewer{Library: o.Library, Engine: testengine.Blocking(t.Context()), Progress: o.Progress}
	r.Update(o.Games)
	w.Sync()
	if left, finished := r.Update(o.Games); left != 0 || !finished {
		t.Fatalf("%d games are left", left)
	}
	w.Sync()
	o.Progress = OpenProgress(w.Store, nil)
	o.Recount()
	mistakes := Unsolved(o.Games, o.Progress.Current())
	if o.Unreviewed() != 0 || len(mistakes) != 1 || mistakes[0].Idea != idea.Block {
		t.Fatalf("got %+v", o.Games)
	}

	m := mistakes[0]
	answers := r.Engine.Start(engine.Request{Game: m.Lead, Choices: true, Seed: 1}).Poll()
	step, set := m.Puzzle(answers[len(answers)-1].Choices).Steps()[0], m.Lead.Position().Rules()
	if step.Find(testgames.Move(t, set, "b3")) != 0 || step.HasChoice() || step[step.Find(testgames.Move(t, set, "a1"))].Verdict != puzzle.Loses {
		t.Errorf("the puzzle is %+v", step)
	}
	o.Progress.Change(func(p *Progress) { p.Done[m.ID] = true })
	if left := Unsolved(o.Games, o.Progress.Current()); len(left) > 0 {
		t.Errorf("once it is solved, there are still %+v", left)
	}
}

func TestAGameWhoseReviewFailsIsNotTriedAgain(t *testing.T) {
	o, w := overviewOfALoss(t)
	script := new(testengine.Scripted)
	r := Reviewer{Library: o.Library, Engine: script, Progress: o.Progress}
	r.Update(o.Games)
	w.Sync()
	script.Last().Answer(engine.Answer{Err: errors.New("out of memory")})
	for range 3 {
		r.Update(o.Games)
		w.Sync()
	}
	o.Recount()
	if len(script.Searches) != 1 || o.Unreviewed() != 1 {
		t.Errorf("it has made %d searches, and has %+v", len(script.Searches), o.Games)
	}
}
