package commentary

import (
	"testing"

	"merels/ai/idea"
	"merels/game/internal/match/moment"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestAHintFirstSaysWhatToLookForAndThenNamesTheMove(t *testing.T) {
	w, dark := english, english.Say("colour.dark")
	try := func(move string) string { return w.Say("status.hint", "Move", move) }
	threat := idea.Idea{Kind: idea.DoubleThreat, Side: rules.Second}
	for name, c := range map[string]struct {
		men, moves, line string
		idea             func(rules.Position, []rules.Move) idea.Idea
		clue, shown      string
	}{
		"an own idea": {
			"", "d6 d2 b6 a1", "f6xd2", idea.Of,
			w.Say("look.mill", "Other", dark), sentences(try("f6×d2"), closes(w.Say("when.that"), "colour.light", "b6–d6–f6")),
		},
		"the opponent's idea": {
			"", "d2 a7 b4 g1", "g7", func(rules.Position, []rules.Move) idea.Idea { return threat },
			sentences(w.Say("danger.double-threat", "Own", dark), w.Say("look.defence")), sentences(try("g7"), w.Say("otherwise.double-threat", "Own", dark)),
		},
		"a slide with no idea": {"a7 c3 e5 b4/a1 d1 d2 f4", "", "b4-b6", noIdea, w.Say("look.man", "Point", "b4"), try("b4–b6")},
		"a mill that can wait": {
			"a7 d7 g4 b4/a1 d1 d2 f4", "", "b4-b6", noIdea, sentences(w.Say("look.wait"), w.Say("look.man", "Point", "b4")), try("b4–b6"),
		},
		"a man that is given away": {
			"a7 c3 e5 b4/a1 d1 g4 f4", "", "b4-b6 g4-g1xa7", noIdea,
			w.Say("look.man", "Point", "b4"), sentences(try("b4–b6"), w.Say("hint.price", "Other", dark, "Move", "g4–g1×a7")),
		},
	} {
		now := moment.Live(testgames.PlayFrom(t, testgames.Position(t, "standard", c.men), c.moves), nil)
		line := testgames.Moves(t, now.Rules(), c.line)
		for shown, want := range map[bool]string{false: c.clue, true: c.shown} {
			if got := sentences(Hint(w, now, line, c.idea(now.Position, line), shown)...); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func noIdea(rules.Position, []rules.Move) idea.Idea { return idea.Idea{} }

func TestAHintAtAPlacementWithNoIdeaNamesALineThroughItsPoint(t *testing.T) {
	now := moment.Live(testgames.Play(t, "standard", ""), nil)
	got := sentences(Hint(english, now, testgames.Moves(t, now.Rules(), "c3"), idea.Idea{}, false)...)
	if got != english.Say("look.line", "Line", "c3–c4–c5") && got != english.Say("look.line", "Line", "c3–d3–e3") {
		t.Errorf("got %q", got)
	}
}

func TestAHintDuringATakeIsAboutTheManToTake(t *testing.T) {
	for men, want := range map[string]string{
		"a7 d7 g4/a1 d1 d2 f4": english.Say("look.take", "Other", english.Say("colour.dark")),
		"a7 d7 g4/a1 d1 d2":    english.Say("look.any"),
	} {
		game := rules.NewGame(testgames.Position(t, "standard", men))
		turn, err := game.Position().Begin(testgames.Move(t, rules.Standard(), "g4-g7"))
		if err != nil {
			t.Fatal(err)
		}
		line := turn.Completions()[:1]
		if got := sentences(Hint(english, moment.Live(game, &turn), line, idea.Of(game.Position(), line), false)...); got != want {
			t.Errorf("%s: got %q, want %q", men, got, want)
		}
	}
}
