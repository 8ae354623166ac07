package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

func TestEachGameIsTaughtItsOwnRules(t *testing.T) {
	for rules, want := range map[string]string{
		"standard":   "place mill protected slide block running fly",
		"wetton":     "place mill always-protected double slide block wait no-flying",
		"andronicus": "place mill always-protected slide block hop running no-flying",
		"navy-1":     "place mill always-protected slide block wait fly",
		"morabaraba": "place mill protected slide block seesaw fly",
		"lasker":     "place mill protected slide any-time block running fly",
		"nine-holes": "place first-mill leap block",
		"three":      "place first-mill slide block",
	} {
		var names []string
		for _, e := range Exercises(testgames.Rules(t, rules)) {
			names = append(names, e.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s", rules, got)
		}
	}
}

// finishes reports whether an exercise can be finished, and can still be finished after every step that it accepts.
func finishes(a *Attempt) bool {
	if a.Done() {
		return true
	}
	var verdicts []bool
	for _, m := range a.game.Position().AppendMoves(nil) {
		next := &Attempt{Exercise: a.Exercise, game: a.game.Clone()}
		if next.Try(m, time.Time{}) == nil {
			next.Update(time.Time{}.Add(time.Minute))
			verdicts = append(verdicts, (next.Done() || next.MayMove() == nil) && finishes(next))
		}
	}
	return len(verdicts) > 0 && !slices.Contains(verdicts, false)
}

func TestNoExerciseHasADeadEnd(t *testing.T) {
	check := func(t testgames.T, set *rules.Set) {
		for _, e := range Exercises(set) {
			if !finishes(Start(e)) {
				t.Fatalf("%s: %s cannot always be finished", set, e.Name)
			}
		}
	}
	for _, set := range rules.Presets() {
		check(t, set)
	}
	if testing.Short() {
		return // Random rule sets take most of the time.
	}
	rapid.Check(t, func(t *rapid.T) { check(t, testgames.AnyRules(t)) })
}
