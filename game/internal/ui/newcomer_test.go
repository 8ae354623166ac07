//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
)

func TestAFieldIsEditedAtItsCaret(t *testing.T) {
	p := launch(t, finished)
	p.write("l")
	p.sync()
	p.press("games.search")
	holds := func(want string) {
		t.Helper()
		if _, got, _ := strings.Cut(p.control("games.search").Label, ": "); got != want {
			t.Fatalf("the field holds %q, want %q", got, want)
		}
	}
	p.write("ace")
	p.key(input.Left)
	p.write("d")
	p.key(input.Home, input.Right)
	p.write("b")
	holds("abcde")
	p.key(input.Delete, input.Backspace, input.End, input.Delete)
	p.write("f")
	holds("adef")
	box := p.control("games.search").Box
	p.clickAt(paint.XY(box.X+4, box.Middle().Y))
	p.write("x")
	holds("xadef")
	p.key(input.SelectAll)
	p.write(strings.Repeat("w", 60))
	p.key(input.Home)
	p.write("y")
	holds(strings.Repeat("w", 60))
	p.key(input.SelectAll, input.Backspace)
	holds("")
}

func TestASearchKnowsMonthsAndOutcomesAndCanBeCleared(t *testing.T) {
	p := launch(t, `[Site "Merels"] [Date "2020.12.31"] [BlackLevel "1"] d6 d2 1-0`)
	p.relaunch(`[Site "Merels"] [Date "2020.12.31"] [BlackLevel "1"] a1 d2 0-1`)
	p.relaunch(`[Site "Merels"] [Date "2020.11.30"] [BlackLevel "2"] b6 d2 1-0`)
	p.write("l")
	p.sync()
	for typed, found := range map[string]string{"december": "2", "shepherd won": "1", "november lost": "0"} {
		p.retype("games.search", typed)
		p.says("games.found", "Found", found, "Total", "3")
	}
	p.retype("games.search", "nobody")
	p.says("games.no-match")
	p.press("games.show-all")
	p.says("games.count", "Count", "3")
}

func TestEnterClosesTheVolumeAndLeavesTheSoundOn(t *testing.T) {
	p := launch(t, "")
	p.press("tool.sound")
	p.key(input.Enter)
	if p.Kit.Settings.Muted || p.Nav.Covered() {
		t.Errorf("muted is %v, and open is %v", p.Kit.Settings.Muted, p.Nav.Covered())
	}
}

func TestUpNextStaysPastAChapterWhoseExercisesWereSkipped(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.lessons", firstChapter, "course.skip")
	for !p.Nav.Covered() {
		p.press("puzzle.next")
	}
	p.says("course.next", "Name", msg("chapter.crossings.title"))
	p.relaunch("")
	p.learn("learn.lessons")
	p.says("course.next", "Name", msg("chapter.crossings.title"))
}

func TestTheFirstOpeningsAreNamedAndOneIsRecommended(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.openings")
	p.sees(msg("point.crossing"), msg("point.middle-corner"), anyOf(msg("point.outer-side"), msg("point.inner-side")),
		anyOf(msg("point.outer-corner"), msg("point.inner-corner")), msg("opening.draws-all"), msg("opening.best-crossing"))
	if scene := p.scene(); len(scene.Verdicts) > 0 || scene.Sketch.Rings.Count() != 4 {
		t.Errorf("the board has %d signs and %d rings", len(scene.Verdicts), scene.Sketch.Rings.Count())
	}
}

func TestTheAnalysisSaysWhoWinsInWords(t *testing.T) {
	p := launch(t, `[Rules "three-diagonals"] a1 a3 b1 b3`)
	p.write("i")
	p.rest()
	p.says("study.wins-in", "Colour", light, "Count", "1")
	p.seesNo("#")
}

func TestAPhoneShowsThePuzzlesThemesAtOnce(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(390, 664)
	p.write("z")
	for _, c := range p.controls() {
		if strings.HasPrefix(string(c.ID), "theme/") && c.Box.Intersect(c.Clip) == c.Box {
			return
		}
	}
	t.Errorf("no theme is in view: %q", p.text())
}

func TestThereIsNothingToDeleteBeforeASolve(t *testing.T) {
	p := launch(t, "")
	p.press("tool.home", "level0/9")
	p.says("tables.solve")
	p.saysNo("tables.delete")
}

func TestAHintCrossesOutTheManToTakeAndRingsOnlyThePointToGoTo(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	for range 2 {
		p.write("h")
		p.rest()
	}
	hints := p.scene().Hints
	if len(hints) != 2 {
		t.Fatalf("the hint has the steps %v", hints)
	}
	for i, step := range hints {
		crossed := slices.ContainsFunc(p.picture, func(item paint.Item) bool {
			stroke, isShape := item.Op.(paint.Shape)
			return isShape && stroke.Angle != 0 && stroke.Color == theme.White && stroke.Box.Middle().Sub(p.view().At(step.To)).Len() < 1
		})
		if crossed != (i == 1) {
			t.Errorf("step %d is crossed out: %v", i, crossed)
		}
	}
}
