package commentary

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/internal/match/moment"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestMain(m *testing.M) { os.Exit(testgames.RunSeeded(m)) }

func TestAFarOffLineNamesNoMillThatTheOpponentNowStandsOn(t *testing.T) {
	obstructed := 0
	rapid.Check(t, func(t *rapid.T) {
		game := testgames.AnyGame(t)
		var line []rules.Move
		for i := game.Len() - 1; i >= max(game.Len()-30, 0); i-- {
			line = append([]rules.Move{game.Move(i)}, line...)
			p := game.At(i)
			found := idea.Plan(p, line)
			for _, mill := range found.Mills {
				if found.Ply <= Near || mill&p.Men(p.Turn().Other()) == 0 {
					continue
				}
				obstructed++
				if text := Does(english, p, found); text == "" || strings.Contains(text, locale.LineName(p.Rules().Board(), mill)) {
					t.Fatalf("after %d moves it says %q", i, text)
				}
			}
		}
	})
	if obstructed == 0 {
		t.Error("no line had such a mill")
	}
}

var english = locale.New("en")

func sentences(all ...string) string { return strings.Join(all, " ") }

// closes is the sentence for a side that closes a mill.
func closes(leadIn, colour, mill string) string {
	return english.Say("does.mill", "When", leadIn, "Own", english.Say(colour), "Line", mill)
}

func TestAnIdeaIsDescribedByItsOwnMessage(t *testing.T) {
	w := english
	for _, c := range []struct {
		rules, men, moves, line, id string
		fields                      []string
	}{
		{"standard", "", "d6 d2 b6 a1", "f6xd2", "does.mill", []string{"Line", "b6–d6–f6"}},
		{"three", "", "a1 a3 b1 b3", "c1", "does.mill-wins", []string{"Line", "a1–b1–c1"}},
		{"standard", "", "a7 d6 g1 b6", "f6", "does.block", []string{"Line", "b6–d6–f6"}},
		{"standard", "", "a7 d2 g1 b4", "g7 g4 d7xb4", "does.double-threat", []string{"Line", "a7–d7–g7", "Second", "g1–g4–g7"}},
		{"standard", "", "a7 d2", "g7", "does.threat", []string{"Line", "a7–d7–g7"}},
		{"standard", "", "", "d6", "does.crossing", []string{"Point", "d6"}},
		{"andronicus", "d7 a1 g1 b2/d6 c3 e3 f4 g4", "", "d7-d5xd6", "does.hop", []string{"Point", "d6"}},
	} {
		p := testgames.PlayFrom(t, testgames.Position(t, c.rules, c.men), c.moves).Position()
		line := testgames.Moves(t, p.Rules(), c.line)
		found, fields := idea.Of(p, line), slices.Concat(c.fields, []string{"Own", w.Colour(p.Rules(), p.Turn()), "When"})
		if got, want := Does(w, p, found), w.Say(c.id, append(fields, w.Say("when.move", "Move", locale.Move(p.Rules().Board(), line[0])))...); got != want {
			t.Errorf("%s: got %q, want %q", c.line, got, want)
		}
		if got, want := Thereby(w, p, found), w.Say(c.id, append(fields, w.Say("when.that"))...); got != want {
			t.Errorf("%s, once it is named: got %q, want %q", c.line, got, want)
		}
	}
}

func TestTheMovesToANearIdeaAreListedAndThoseToAFarIdeaAreCounted(t *testing.T) {
	w, p := english, testgames.Play(t, "standard", "a7 d2 d7 f4").Position()
	for text, leadIns := range map[string][2]string{
		"c3 e5 g7xd2":       {w.Say("when.moves", "Move", "c3", "Reply", "e5", "Next", "g7×d2"), w.Say("when.then", "Reply", "e5", "Next", "g7×d2")},
		"c3 e5 a1 b6 g7xd2": {w.Say("when.far", "Move", "c3", "Number", "3"), w.Say("when.later", "Number", "2")},
	} {
		line := testgames.Moves(t, p.Rules(), text)
		found := idea.Idea{Kind: idea.Mill, Line: line, Ply: len(line) - 1, Mills: []rules.Points{testgames.Points(t, p.Rules(), "a7 d7 g7")}}
		for i, got := range []string{Does(w, p, found), Thereby(w, p, found)} {
			if want := closes(leadIns[i], "colour.light", "a7–d7–g7"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestEveryIdeaOfARandomGameHasWholeSentencesInEveryLanguage(t *testing.T) {
	var languages []*locale.Words
	for _, tag := range locale.Languages() {
		languages = append(languages, locale.New(tag))
	}
	rapid.Check(t, func(t *rapid.T) {
		game := testgames.AnyGame(t)
		var line []rules.Move
		for game.Len() > 0 && len(line) < 10 {
			line = append([]rules.Move{game.Move(game.Len() - 1)}, line...)
			game.Undo()
			w, now := rapid.SampledFrom(languages).Draw(t, "language"), moment.Live(game, nil)
			own, plan := idea.Of(now.Position, line), idea.Plan(now.Position, line)
			texts := slices.Concat(Hint(w, now, line, own, false), Hint(w, now, line, own, true), []string{Does(w, now.Position, plan)})
			if plan.Kind != idea.None {
				texts = append(texts, Theme(w, plan.Kind), Danger(w, now.Rules(), plan), Otherwise(w, now.Rules(), plan))
			}
			// A missing message is shown in ⟦brackets⟧, and a missing field as <no value>.
			if text := sentences(texts...); strings.ContainsAny(text, "⟦<") {
				t.Fatalf("it says %q", text)
			}
		}
	})
}
