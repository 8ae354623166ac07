//go:build !js

package chapter

import (
	"errors"
	"slices"
	"testing"
	"time"

	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/record"
	"merels/game/rules"
)

// seen is a step as one learner has played it.
type seen struct {
	Step
	before     *seen
	own, other rules.Side
	// The step began at start, the task was set at asked, and the learner's move led to end.
	start, asked, end rules.Position
	move              rules.Move

	example puzzle.Puzzle
	// value is the value for the side to move, from the built-in endgames.
	value func(rules.Position) solve.Value
}

func exampleOf(t *testing.T, chapter learn.Chapter) puzzle.Puzzle {
	t.Helper()
	all, err := content.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	example, _ := all.Chapter(chapter)
	return example.Unpacked()
}

func provenValues(t *testing.T) func(rules.Position) solve.Value {
	analyser := review.NewAnalyser(t.Context(), rules.Standard(), review.Options{Nodes: 100})
	t.Cleanup(analyser.Close)
	return func(p rules.Position) solve.Value {
		choices, err := analyser.Choices(t.Context(), rules.NewGame(p))
		if err != nil || !choices[0].Proven() {
			t.Fatalf("%s has no proven value: %v", record.FormatFEN(p), err)
		}
		return choices[0].Value()
	}
}

// follow plays the rest of a walk in every way that its tasks accept, and shows each step to visit.
func follow(t *testing.T, w Walk, before *seen, visit func(seen)) {
	t.Helper()
	s := seen{Step: w.Step(), before: before, example: before.example, value: before.value, start: w.game.Position()}
	s.own, s.other = s.start.Rules().Light(), s.start.Rules().Light().Other()
	if w.Hurry() != (s.Replies != nil) {
		t.Fatalf("%s has no legal reply", s.Name)
	}
	s.asked, s.end = w.game.Position(), w.game.Position()
	if s.Task == nil {
		visit(s)
		if !w.AtEnd() {
			w.Next(time.Time{})
			follow(t, w, &s, visit)
		}
		return
	}
	if _, found := w.Solution(); !found || w.AtEnd() || w.Steps[w.Number()+1].Start != nil {
		t.Fatalf("%s cannot be done, or its result is not shown", s.Name)
	}
	for _, m := range s.asked.AppendMoves(nil) {
		branch := w
		branch.begun, branch.game = slices.Clone(w.begun), w.game.Clone()
		if err := branch.Try(m, time.Time{}); err == nil {
			s.move, s.end = m, s.asked.After(m)
			visit(s)
			follow(t, branch, &s, visit)
		} else if !errors.Is(err, ErrOtherMove) {
			t.Fatalf("%s: %v", s.Name, err)
		}
	}
}

func TestEveryStepShowsWhatItsSentenceSays(t *testing.T) {
	value, checked := provenValues(t), map[string]bool{}
	for _, chapter := range learn.Chapters {
		example := exampleOf(t, chapter)
		follow(t, *Start(Steps(chapter, example), time.Time{}), &seen{example: example, value: value}, func(s seen) {
			id := string(chapter) + "." + s.Name
			if claim := claims[id]; claim == nil || !claim(s) {
				t.Errorf("%s is not shown by %s", id, record.FormatFEN(s.end))
			}
			if slices.ContainsFunc(s.Mills, func(mill rules.Points) bool { return mill.Count() != 3 || board.InMills(mill) != mill }) {
				t.Errorf("%s marks a line that is not on the board", id)
			}
			checked[id] = true
		})
	}
	if len(checked) != len(claims) {
		t.Errorf("%d steps have been checked against %d claims", len(checked), len(claims))
	}
}
