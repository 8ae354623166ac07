//go:build !js

package ui

import (
	"fmt"
	"testing"

	"merels/game/internal/learn"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

func TestAnalyseInLearnOpensAFreshBoardAndCostsNothing(t *testing.T) {
	for _, moves := range []string{"", "d6 d2"} {
		p := launch(t, versusAI+`[Rules "twelve"] `+moves)
		p.learn("menu.analyse")
		if shown := p.Nav.Mode().View().Board.Moment(); !p.studying() || shown.Moves != 0 || p.match().Game().Hints != 0 {
			t.Errorf("%s shows %d moves, and the game has %d hints", p.mode(), shown.Moves, p.match().Game().Hints)
		}
		if moves != "" && p.rules().String() != "twelve" {
			t.Errorf("the rules are %s", p.rules())
		}
	}
}

func TestWhatWouldCountAsHelpSaysSoFirst(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.press("tool.menu")
	p.sees(msg("menu.analyse-helps"), msg("menu.review-helps"))
	p.press("menu.edit")
	p.says("edit.helps")
	p.press("menu.analyse", "mode.leave")
	p.saysNo("edit.helps")
	p.press("mode.leave", "tool.menu")
	p.saysNo("menu.analyse-helps")
}

func TestAfterAHelpedFirstWinEveryScreenNamesTheNextOpponent(t *testing.T) {
	p := launch(t, "")
	p.winWithAHint()
	p.strikes(1, "a helped win")
	p.sees(milkmaid)
	p.press("award.close", "tool.home")
	p.sync()
	p.says("band.level", "Name", milkmaid)
	p.saysNo("home.back")
	p.press("home.learn")
	p.says("games.suggestion", "Name", milkmaid)
}

func TestAPhoneShowsTheStarredOpeningFirstAndAnotherBelow(t *testing.T) {
	for _, language := range []string{"en", "de"} {
		p := launch(t, `[Site "Merels"] [BlackLevel "1"] d6 d2 1-0`)
		p.relaunch(`[Site "Merels"] [BlackLevel "1"] d7 d2 0-1`)
		p.size = paint.XY(390, 664)
		p.Settings.Change(func(s *settings.Settings) { s.Language = language })
		p.learn("learn.openings")
		p.rest()
		if first := p.control("choice/0").Label; !p.has(first, msgIn(language, "point.crossing")) {
			t.Errorf("the first row is %q", first)
		}
		if second := p.control("choice/1"); second.Box.Bottom() > second.Clip.Bottom() {
			t.Errorf("%s: the second row %v is outside %v", language, second.Box, second.Clip)
		}
	}
}

func TestResultsGiveNoRatingBeforeTheThirdGame(t *testing.T) {
	p := launch(t, "")
	for games := 1; games <= 3; games++ {
		p.relaunch(fmt.Sprintf(`[Site "Merels"] [Date "2000.02.0%d"] [BlackLevel "1"] d6 d2 1-0`, games))
		p.learn("games.results")
		early, chart := p.shows(msg("rating.early")), p.shows(msg("level.3.short"))
		if early != (games < 3) || chart == early || p.shows(msg("rating.provisional")) == early {
			t.Errorf("after %d games: %q", games, p.text())
		}
	}
}

func TestResigningBeforeTheThirdMoveLeadsToARematch(t *testing.T) {
	for moves, want := range map[string]struct {
		button widget.ID
		advice string
	}{
		"d6 d2 f4 b4":       {"status.rematch", "next.rematch-why"},
		"d6 d2 f4 b4 a1 g7": {"menu.review", "next.look-back"},
	} {
		p := launch(t, `[Site "Merels"] [BlackLevel "2"] `+moves)
		p.resign()
		if first := p.Status().Actions[0]; first.ID != want.button || !first.Primary {
			t.Errorf("after %s the first button is %+v", moves, first.Button)
		}
		p.learn()
		p.says(want.advice)
	}
}

func TestABegunChapterSaysContinue(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.lessons")
	p.saysNo("course.continue")
	p.press("course.next", "course.skip")
	_, exercises := p.content().Chapter(learn.Chapters[0])
	p.solve(exercises[0])
	p.key(input.Back)
	p.sees(msg("course.continue", "Done", "1"), msg("course.continue-with"))
}

func TestAPhoneLeavesThePuzzlesNameOutOfItsInstruction(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(390, 664)
	p.learn("puzzle.today")
	p.saysNo("puzzle.today")
}
