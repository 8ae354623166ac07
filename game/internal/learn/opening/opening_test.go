package opening

import (
	"slices"
	"testing"
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/library/savegame"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

var noon = time.Unix(1e9, 0)

func explore(t *testing.T, ruleSet, steps string) (*Explorer, *testengine.Scripted) {
	script := new(testengine.Scripted)
	e := New(testgames.Rules(t, ruleSet), script)
	try(t, e, steps)
	return e, script
}

func try(t *testing.T, e *Explorer, steps string) {
	t.Helper()
	for _, step := range testgames.Moves(t, e.Moment().Rules(), steps) {
		if err := e.Try(step); err != nil {
			t.Fatal(err)
		}
	}
}

// allDraw answers a search with a drawn choice for each legal move.
func allDraw(search *testengine.Search) []review.Choice {
	var choices []review.Choice
	for _, m := range search.Request.Game.Position().AppendMoves(nil) {
		choices = append(choices, review.Choice{Line: []rules.Move{m}, Exact: true})
	}
	search.Answer(engine.Answer{Choices: choices})
	return choices
}

func TestSymmetricMovesShareARowAndRowsAreSortedByValueAndRisk(t *testing.T) {
	e, script := explore(t, "standard", "")
	class := func(move string) uint64 { return ai.Class(testgames.Play(t, "standard", move).Position()) }
	e.Own = Book{class("f4"): {Wins: 1}}
	e.Update(noon)
	choices := allDraw(script.Last())
	for i, c := range choices {
		switch ai.Class(e.Game().Position().After(c.Line[0])) {
		case class("a1"):
			choices[i].Expectation, choices[i].Risk = -1, 0.9
		case class("b2"):
			choices[i].Risk = 0.5
		case class("d6"):
			choices[i].Risk = 0.2
		}
	}
	e.Update(noon)
	rows := e.Rows()
	if len(rows) != 4 {
		t.Fatalf("got %+v", rows)
	}
	for i, want := range []struct {
		points string
		own    savegame.Tally
	}{
		{points: "b2 b6 f2 f6"}, {"b4 d2 d6 f4", savegame.Tally{Wins: 1}}, {points: "a4 c4 d1 d3 d5 d7 e4 g4"}, {points: "a1 a7 c3 c5 e3 e5 g1 g7"},
	} {
		var points rules.Points
		for _, m := range rows[i].Moves {
			points |= m.To.Set()
		}
		if points != testgames.Points(t, rules.Standard(), want.points) || rows[i].Own != want.own || rows[i].Moves[0] != rows[i].Line[0] {
			t.Errorf("row %d is %+v, want %+v", i, rows[i], want)
		}
	}
}

func TestEachPositionIsAskedAboutOnceAndALateAnswerIsDropped(t *testing.T) {
	e, script := explore(t, "standard", "")
	e.Update(noon)
	e.Update(noon)
	allDraw(script.Last())
	e.Update(noon)
	try(t, e, "d6")
	e.Update(noon)
	abandoned := script.Last()
	try(t, e, "d2")
	allDraw(abandoned)
	e.Update(noon)
	if !abandoned.Cancelled || e.Choices() != nil {
		t.Errorf("the answer for an earlier position gives %d choices", len(e.Choices()))
	}
	e.Browse(0)
	e.Update(noon)
	if len(script.Searches) != 3 || !script.Last().Cancelled || len(e.Choices()) != 24 {
		t.Errorf("back at the start it has made %d searches, and has %d choices", len(script.Searches), len(e.Choices()))
	}
}

func TestAHalfMadeMoveLeavesOnlyItsTakesAndIsTakenBackFirst(t *testing.T) {
	e, script := explore(t, "standard", "d6 d2 b6 a1 f6")
	e.Update(noon)
	all := allDraw(script.Last())
	e.Update(noon)
	if got := e.Choices(); len(got) != 2 || slices.ContainsFunc(got, func(c review.Choice) bool { return c.Line[0].Takes == 0 }) {
		t.Errorf("got %+v", got)
	}
	e.Browse(3)
	if e.Game().Len() != 4 || len(e.Choices()) != len(all) {
		t.Errorf("a step back leads to ply %d, with %d choices", e.Game().Len(), len(e.Choices()))
	}
}

func TestTheMovesAheadAreKeptUntilAnotherMoveIsPlayed(t *testing.T) {
	e, _ := explore(t, "standard", "d6 d2 b6 f6")
	is := func(moves string, ahead int) {
		t.Helper()
		if e.Game().Position().Key() != testgames.Play(t, "standard", moves).Position().Key() || e.Ahead() != ahead {
			t.Fatalf("it is at ply %d with %d ahead, want %q with %d", e.Game().Len(), e.Ahead(), moves, ahead)
		}
	}
	e.Browse(-1)
	is("", 4)
	try(t, e, "d6")
	is("d6", 3)
	e.Browse(99)
	is("d6 d2 b6 f6", 0)
	e.Browse(1)
	try(t, e, "a1")
	is("d6 a1", 0)
}

func TestTheExplorerStopsWhenAllMenArePlaced(t *testing.T) {
	e, script := explore(t, "four", "a1 a3 c5 b2 e1 d4 e5 c2 a1-c1")
	e.Update(noon)
	if !e.Over() || e.Game().Len() != 8 || len(script.Searches) > 0 {
		t.Errorf("it is at ply %d, and has made %d searches", e.Game().Len(), len(script.Searches))
	}
}
