package review

import (
	"strings"
	"testing"

	"merels/game/record"
	"merels/game/rules"
)

func read(t *testing.T, pgn string) *rules.Game {
	t.Helper()
	records, err := record.Read(strings.NewReader(pgn))
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Game
}

func verdictsOf(t testing.TB, game *rules.Game, options Options) []Verdict {
	t.Helper()
	verdicts := make([]Verdict, game.Len()+1)
	if err := Judge(t.Context(), game, options, func(v Verdict) { verdicts[v.Moves] = v }); err != nil {
		t.Fatal(err)
	}
	return verdicts
}

func TestWithTablesEveryChangeOfValueIsAMistake(t *testing.T) {
	// The first player wins by the centre, and a1 only draws. Later b3 leaves a line open.
	game := read(t, `[Rules "three-diagonals"] a1 b2 a2 b3 a3`)
	verdicts := verdictsOf(t, game, Options{Nodes: 2000})
	mistakes := Mistakes(game, verdicts)
	if turning := mistakes[TurningPoint(mistakes, verdicts)]; mistakes[0].Mark() != "?" || turning.Move != 3 || turning.Mark() != "??" || turning.Why != AllowsMill {
		t.Errorf("got %+v", mistakes)
	}
	for _, v := range verdicts {
		if !v.Exact {
			t.Errorf("%+v is not exact", v)
		}
	}
}

func TestAnEstimateFindsAThrownGame(t *testing.T) {
	// By the tablebase, f2-d2 alone holds the draw.
	game := read(t, `[FEN "*OOO@***/O@@O**O*/**O@@*@@ w m s 7 0 7 0 0 0 0 0 0 0 0 1 12"] f2-d2 d1-a1xd2 *`)
	if m := Mistakes(game, verdictsOf(t, game, Options{Nodes: 20_000})); len(m) > 0 {
		t.Errorf("sound play gives %+v", m)
	}
	game = read(t, `[FEN "*OOO@***/O@@O**O*/**O@@*@@ w m s 7 0 7 0 0 0 0 0 0 0 0 1 12"] g4-g7`)
	verdicts := verdictsOf(t, game, Options{Nodes: 20_000})
	if m := Mistakes(game, verdicts); len(m) != 1 || !m[0].Loses || verdicts[0].Exact {
		t.Errorf("got %+v", m)
	}
}

func TestAnEstimateBlamesNoMoveThatTheBookClears(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
	// By the tablebase, all is drawn until b4.
	game := read(t, "a1 b6 d1 d6 g1xd6 d6 f6 b4 b2 f4")
	if m := Mistakes(game, verdictsOf(t, game, Options{Nodes: 100_000})); len(m) != 1 || m[0].Move != 7 {
		t.Errorf("got %+v", m)
	}
}

func TestReasons(t *testing.T) {
	const six = `[FEN "@O*@***@/**O@O*O*/***O*O** w m s 6 0 4 0 0 0 0 0 0 0 0 0 1"] `
	const running = `[FEN "*@*@****/OO@****O/*O*@**@O b m s 5 0 5 0 0 0 0 0 0 0 0 0 1"] `
	for _, c := range []struct {
		before, played, better, answer string
		want                           Why
		mill                           string
	}{
		{"d6 d2 b6 f2", "a1", "f6xd2", "", MissesMill, "f6"},
		{"d6 d2 b6 f2", "f6xf2", "f6xd2", "", TakesWrongMan, ""},
		{"d6 d2 b6", "a1", "f6", "f6xa1", AllowsMill, "f6"},
		{"a7 d2 g1", "b4", "a1", "g7 d7 g4xd2", AllowsFork, "g4"},
		{six, "e5-e4", "b4-c4", "", GivesGround, ""},
		{running, "g1-d1", "a4-a7", "d6-d7xd1 a4-b4 d7-d6xb4 e3-d3 d6-d7xd3", AllowsRunningMill, "d7"},
	} {
		before := read(t, c.before+" *")
		p, board := before.Position(), before.Position().Rules().Board()
		moves := func(text string) (all []rules.Move) {
			for word := range strings.FieldsSeq(text) {
				m, err := record.ParseMove(board, word)
				if err != nil {
					t.Fatal(err)
				}
				all = append(all, m)
			}
			return all
		}
		m := Mistake{Better: moves(c.better), Loses: true}
		m.explain(p, moves(c.played)[0], moves(c.answer), false)
		if point, named := board.Point(c.mill); m.Why != c.want || named != m.Mill.Has(point) {
			t.Errorf("%s, then %s: got %+v", c.before, c.played, m)
		}
	}
}

func TestAFallOfThreeTenthsIsAMistake(t *testing.T) {
	game, other := read(t, "d6"), read(t, "d2")
	for fall, want := range map[float64]int{0.3: 1, 0.299: 0} {
		verdicts := []Verdict{{Expectation: fall, Best: []rules.Move{other.Move(0)}}, {Moves: 1, Best: []rules.Move{other.Move(0)}}}
		if got := Mistakes(game, verdicts); len(got) != want {
			t.Errorf("a fall of %v gives %v", fall, got)
		}
	}
}
