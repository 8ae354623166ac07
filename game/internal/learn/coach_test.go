package learn

import (
	"testing"

	"merels/ai/idea"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library/savegame"
	"merels/game/internal/testkit/testgames"
)

func TestTheGuardWarnsOnlyOfWhatCanBeHelped(t *testing.T) {
	for _, c := range []struct{ before, played, want string }{
		{"d6 d2 b6", "a1", "f6xd2"},
		{"d6 d2 b6", "f6", ""},
		{"a7 d2 g1", "b4", "g7 g4 d7xb4"},
		{"a7 d2 g1 b4 g7", "d7", ""},    // any move loses one
		{"d6 d2 b6 f2 a1", "b2xa1", ""}, // an exchange
	} {
		p := testgames.Play(t, "standard", c.before).Position()
		line := Danger(p, testgames.Move(t, p.Rules(), c.played))
		if want, _ := puzzle.ParseLine(p.Rules().Board(), c.want); len(line) != len(want) || len(line) > 0 && line[0].To != want[0].To {
			t.Errorf("%s, then %s: got %s", c.before, c.played, puzzle.FormatLine(p.Rules().Board(), line))
		}
	}
}

func TestTheNextStepFollowsFromTheMistakes(t *testing.T) {
	game := func(result string, reviewed bool, ideas ...idea.Kind) ReviewedGame {
		g := ReviewedGame{Reviewed: reviewed}
		g.Result = result
		for _, kind := range ideas {
			g.Mistakes = append(g.Mistakes, Mistake{Idea: kind})
		}
		return g
	}
	forks := []ReviewedGame{game("0-1", true, idea.DoubleThreat, idea.Block), game("1-0", true, idea.DoubleThreat, idea.None, idea.None, idea.None)}
	for name, c := range map[string]struct {
		games []ReviewedGame
		read  bool
		want  Step
	}{
		"a newcomer":    {nil, false, Step{Advice: Play, Level: 1}},
		"after a win":   {forks[1:], false, Step{Advice: Play, Level: 1}},
		"a fresh loss":  {[]ReviewedGame{game("0-1", false)}, false, Step{Advice: LookBack}},
		"no pattern":    {forks[:1], false, Step{Advice: Play, Level: 1}},
		"a chapter":     {forks, false, Step{Study, 1, DoubleThreats, idea.DoubleThreat, 2}},
		"then to drill": {forks, true, Step{Drill, 1, "", idea.DoubleThreat, 2}},
	} {
		if got := NextStep(c.games, savegame.Standing{}, func(Chapter) bool { return c.read }); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAKeptMistakeThatCannotBePlayedIsLeftOut(t *testing.T) {
	sound := MistakeRecord{Rules: "standard", FEN: "********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1", Lead: "d6", Played: "a1", Better: "d2"}
	all := []MistakeRecord{sound, sound, sound, sound, sound}
	all[1].Rules, all[2].Lead, all[3].Played, all[4].Better = "chess", "d6 d6", "d6", ""
	if got := ReadMistakes("game", ReviewRecord{Mistakes: all}); len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}
