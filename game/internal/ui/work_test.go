//go:build !js

package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// These tests hold that the player's work is not thrown away, by a choice or by a double click.

func launchWithHouseRules(t *testing.T) *player {
	p := launch(t, "")
	for _, house := range []struct {
		name   string
		option widget.ID
	}{{"Tom", "option/hop/on"}, {"Gran", "option/fly/off"}} {
		p.write("n")
		p.press("new.gallery", "preset/standard", "new.house", house.option, "house.name")
		p.write(house.name)
		p.press("house.use", "new.start")
	}
	p.write("n")
	p.press("new.house")
	return p
}

func (p *player) retype(id widget.ID, text string) {
	p.press(id)
	for range 10 {
		p.key(input.Backspace)
	}
	p.write(text)
}

func (p *player) hasHouseRules(want string) {
	p.t.Helper()
	var got []string
	for _, house := range p.houseRules() {
		got = append(got, house.Name+"="+house.Rules)
	}
	if strings.Join(got, " ") != want {
		p.t.Fatalf("the kept rules are %q, want %q", got, want)
	}
}

func TestKeptHouseRulesAreReplacedOnlyOnRequest(t *testing.T) {
	p := launchWithHouseRules(t)
	p.press("option/take/never", "house.use")
	p.hasHouseRules("Tom=standard,hop=on Gran=standard,fly=off")
	p.sees("Other rules are kept as “Gran”")
	p.press("house.once", "new.gallery", "house/1", "new.house", "option/double/each", "house.use", "house.replace")
	p.hasHouseRules("Tom=standard,hop=on Gran=standard,fly=off,double=each")
}

func TestANewNameForHouseRulesIsTheOneThatShows(t *testing.T) {
	p := launchWithHouseRules(t)
	p.retype("house.name", "Nan")
	p.press("house.use", "new.start")
	p.sees("Nan")
	p.hasHouseRules("Tom=standard,hop=on Nan=standard,fly=off")
}

func TestForgettingHouseRulesAsksAndMeansTheOnesThatAreOpen(t *testing.T) {
	p := launchWithHouseRules(t)
	p.retype("house.name", "Tom")
	p.press("house.forget")
	p.hasHouseRules("Tom=standard,hop=on Gran=standard,fly=off")
	p.sees("“Gran”")
	p.press("house.forget-them")
	p.hasHouseRules("Tom=standard,hop=on")
}

func TestTryingASmallBoardKeepsTheNumberOfMen(t *testing.T) {
	p := launch(t, "")
	p.write("n")
	p.press("new.house", "option/board/9", "option/board/24", "house.use", "new.start")
	if got := p.rules().String(); got != "standard" {
		t.Errorf("the rules are %s", got)
	}
}

func TestTheEditorKeepsItsPosition(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit")
	p.click("a1", "a4")
	for _, leave := range []func(){func() { p.write("i") }, func() { p.press("tool.menu", "menu.analyse") }, func() { p.write("s") }} {
		leave()
		p.sees("This cannot be played")
	}
	p.press("mode.leave", "tool.menu", "menu.edit", "edit.earlier")
	if men := p.scene().Men[0].Count(); men != 2 {
		t.Errorf("%d men are back", men)
	}
}

func TestAnalyseFromTheMenuKeepsAnIllegalPosition(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit")
	p.click("a1", "a4")
	p.press("tool.menu", "menu.analyse")
	if men := p.scene().Men[0].Count(); men != 2 {
		t.Errorf("%d men are left", men)
	}
}

func TestAPositionThatIsSetUpIsKeptBeforeAnyMove(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit")
	p.click("a1")
	p.press("turn/1", "menu.analyse")
	p.reload()
	p.keeps("Analysis")
}

func TestAManTakenOffInTheEditorGoesBackToTheHand(t *testing.T) {
	p := launch(t, "d6 d2")
	p.press("tool.menu", "menu.edit")
	p.click("a1", "a1", "d2", "d2", "d6")
	if scene := p.scene(); scene.Hand != [2]int{9, 9} {
		t.Errorf("the hands are %v", scene.Hand)
	}
}

func TestADeletedMoveComesBack(t *testing.T) {
	p := launch(t, "d6 d2 {Good.} b6 (a1) f4")
	p.write("i,,")
	p.press("study.delete", "games.delete")
	p.write("u")
	p.played("d6 d2")
	p.press("study.delete", "games.delete")
	p.write("d2\ng7\n")
	p.press("study.restore")
	if want := "1. d6 d2 {Good.} 2. b6 (2. a1) (2. g7) 2... f4"; !strings.Contains(p.pgn(), want) {
		t.Errorf("got\n%swant %s", p.pgn(), want)
	}
}

// resizeUntilOver finds a window in which a dialog's button lies over something, and returns where.
func (p *player) resizeUntilOver(button widget.ID, beneath func() paint.Rect) paint.Vec {
	p.t.Helper()
	for width := 700.0; width <= 1400; width += 50 {
		for height := 400.0; height <= 900; height += 50 {
			p.size = paint.XY(width, height)
			p.do()
			if overlap := beneath().Intersect(p.control(button).Box); !overlap.Empty() {
				return overlap.Middle()
			}
		}
	}
	p.t.Fatalf("%s never lies over it", button)
	return paint.Vec{}
}

func TestADoubleClickIsOneClick(t *testing.T) {
	t.Run("Play on", func(t *testing.T) {
		p := launch(t, "")
		p.press("tool.menu", "menu.resign")
		p.doubleClick(p.resizeUntilOver("ask.play-on", func() paint.Rect { return paint.Around(p.at("d3"), 20, 20) }))
		if p.moves() != "" {
			t.Errorf("it played %s", p.moves())
		}
	})
	t.Run("Start", func(t *testing.T) {
		p := launch(t, "")
		p.write("n")
		p.doubleClick(p.resizeUntilOver("new.start", func() paint.Rect {
			p.key(input.Escape)
			defer p.write("n")
			return p.control("tool.sound").Box
		}))
		p.sees("Place a man")
	})
	t.Run("Next puzzle", func(t *testing.T) {
		p := launch(t, "")
		p.write("z")
		p.press("puzzle.play")
		p.write("hh")
		p.press("puzzle.reveal")
		p.doubleClick(p.reach("puzzle.next"))
		p.seesNo("The solution")
	})
	t.Run("Delete this move", func(t *testing.T) {
		p := launch(t, "d6 d2 b6")
		p.write("i")
		p.doubleClick(p.reach("study.delete"))
		p.played("d6 d2")
	})
	t.Run("the lesson", func(t *testing.T) {
		p := launch(t, "")
		p.press("menu.learn")
		p.click("d6")
		p.doubleClick(p.reach("lesson.next"))
		p.sees("Three of your men")
	})
	t.Run("a take", func(t *testing.T) {
		p := launch(t, nearAMill)
		p.click("a7")
		p.doubleClick(p.at("d1"))
		p.playedLast("a7xd1")
	})
}

func TestQuickClicksOnUndoAndTheSteppersAllCount(t *testing.T) {
	p := launch(t, nearAMill)
	p.doubleClick(p.reach("tool.undo"))
	p.played("d7 a1")
	p.doubleClick(p.reach("step.back"))
	p.sees("Before the first move")
}

func TestHouseRulesAreNotLostUnasked(t *testing.T) {
	p := launchWithHouseRules(t)
	p.press("option/fly/on", "option/hop/on", "house.use")
	p.sees("“Tom” goes too")

	tabs := [2]*player{launch(t, "")}
	tabs[1] = tabs[0].newTab()
	for i, option := range []widget.ID{"option/fly/off", "option/hop/on"} {
		tabs[i].write("n")
		tabs[i].press("new.house", option)
		tabs[i].retype("house.name", "Home")
		tabs[i].press("house.use")
		tabs[i].sync()
	}
	tabs[0].reload()
	tabs[0].hasHouseRules("Home (2)=standard,fly=off Home=standard,hop=on")
}

type brokenSpeaker struct{}

func (brokenSpeaker) PlayAt(sound.Cue, sound.Timbre, float64, float64) { panic("a broken speaker") }

func TestAPanicLeavesTheGameAndAReport(t *testing.T) {
	p := launch(t, "d6 d2")
	p.write("i")
	p.Kit.Speaker, p.expectedPanics = brokenSpeaker{}, 1
	p.click("d6")
	p.Kit.Speaker = &p.outside
	p.sync()
	reports, _ := filepath.Glob(filepath.Join(p.dir, "reports", "*.txt"))
	if len(reports) != 1 {
		t.Fatalf("the reports are %v", reports)
	}
	report, _ := os.ReadFile(reports[0])
	for _, want := range []string{"a broken speaker", "brokenSpeaker.Play", "1. d6 d2"} {
		if !strings.Contains(string(report), want) {
			t.Errorf("want %q in\n%s", want, report)
		}
	}
	if !strings.Contains(strings.ReplaceAll(p.text(), " ", ""), filepath.Base(reports[0])) {
		t.Errorf("it says %q", p.text())
	}
	p.press("ask.play-on")
	p.write("b6\n")
	p.relaunch("")
	p.played("d6 d2 b6")
}
