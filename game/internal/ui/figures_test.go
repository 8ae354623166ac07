//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/lesson"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// These tests read figures and verdicts off the screen. docs/figures.md says what must hold for each.

func TestThinkingTimeStaysSpentAfterAnUndo(t *testing.T) {
	p := launch(t, timed+"d6 d2")
	p.write("b6\na1\n")
	p.wait(20 * time.Second)
	p.sees("0:42")
	p.write("uub6\na1\n")
	p.played("d6 d2 b6 a1")
	p.sees("0:42")
	p.reload()
	p.sees("0:42")
}

func TestTheResultSaysWhoTookHowMany(t *testing.T) {
	for pgn, want := range map[string]string{
		nearAMill + "a7xa1 1-0":            "Light took 1 man, and Dark took 0. 3 moves",
		versusAI + nearAMill + "a7xa1 1-0": "You took 1 man, and Dark took 0. 3 moves",
		sliding + "1-0":                    "Light took 0 men, and Dark took 0.", // men that were never set up were not taken
	} {
		p := launch(t, pgn)
		p.rest()
		p.sees(want)
	}
}

// isTicked reports whether a tile is drawn as done.
func (p *player) isTicked(id widget.ID) bool {
	p.reach(id)
	return strings.Contains(p.control(id).Label, "✓")
}

func TestTheFirstLessonIsTickedOnceEveryStepIsDone(t *testing.T) {
	for skipped, want := range map[int]bool{-1: true, 1: false} {
		p := launch(t, "")
		p.learn("menu.learn")
		for step := range lesson.Exercises(p.rules()) {
			if step != skipped {
				p.doExercise(func() {})
			}
			p.press("lesson.next")
		}
		p.relaunch("")
		p.learn("learn.lessons")
		if p.isTicked("menu.learn") != want {
			t.Errorf("with step %d skipped, the tile says %q", skipped, p.control("menu.learn").Label)
		}
	}
}

func TestTheExplorerCountsAContinuationOnlyFromWhereItBranches(t *testing.T) {
	for name, playOn := range map[string]func(*player){
		"an undo":  func(p *player) { p.write("u") },
		"a review": func(p *player) { p.write("v"); p.rest(); p.press("review.again") },
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, blundered)
			p.sync()
			playOn(p)
			p.click("b3")
			p.rest()
			p.press("tool.menu", "menu.resign", "resign.confirm")
			p.keeps("You lost", "You lost")
			p.learn("learn.openings")
			p.sees("You: 0 won, 0 drawn, 1 lost")
			p.click("b2", "a2", "b1")
			p.rest()
			if got := strings.Count(p.text(), "1 lost"); got != 2 {
				t.Errorf("%d moves have a game, in %q", got, p.text())
			}
		})
	}
}

func longComment() string {
	var words []string
	for i := range 12_000 {
		words = append(words, strings.Repeat("word", 1+i%3)+string(rune('a'+i%26))+string(rune('a'+i/26%26)))
	}
	return "d6 {" + strings.Join(words, " ") + " [%cal Ga1d1] Finis}"
}

func TestAFrameDoesNoMoreWorkForALongComment(t *testing.T) {
	allocations := func(pgn string) float64 {
		p := launch(t, pgn)
		p.sync()
		p.write("it")
		p.rest()
		return testing.AllocsPerRun(5, func() { p.do() })
	}
	if short, long := allocations("d6 {Brief}"), allocations(longComment()); long > 1.5*short {
		t.Errorf("a frame allocates %v times, and with a short comment %v times", long, short)
	}
}

func TestTheEndOfALongCommentCanBeRead(t *testing.T) {
	p := launch(t, longComment())
	p.sync()
	p.write("it")
	p.rest()
	p.do(input.Event{Kind: input.Wheel, At: p.control("study.engine").Clip.Middle(), Scroll: 1e7})
	if !slices.ContainsFunc(p.picture, func(item paint.Item) bool {
		line, isText := item.Op.(paint.Text)
		return isText && strings.HasSuffix(line.Text, "Finis") && item.Clip.Has(line.At)
	}) {
		t.Errorf("it shows %q", p.text())
	}
}
