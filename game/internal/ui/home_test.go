//go:build !js

package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/library"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

func TestAReturningPlayerIsTwoClicksFromANewGame(t *testing.T) {
	p := launch(t, "")
	p.press("tool.home", "featured/navy", "level0/4", "clock.title", "clock.minutes")
	p.write("601")
	p.press("clock.use")
	p.sees("up to 600 minutes")
	p.key(input.Backspace, input.Backspace, input.Backspace)
	p.press("clock.minutes")
	p.key(input.Backspace, input.Backspace, input.Backspace)
	p.write("7,5")
	p.press("clock.seconds")
	p.write("4\n")
	p.sees("7.5\u00a0+\u00a04")
	p.relaunch("")
	p.press("tool.home", "new.start")
	p.sees("The Miller", "Royal Navy", "7:30")
	if control := p.match().State().Clock.Control.String(); control != "450+4" {
		t.Errorf("the clock is %s", control)
	}
}

func TestEachOldGameHasItsOwnBoardUntilOneIsChosen(t *testing.T) {
	p := launch(t, "")
	on := func(want string) {
		t.Helper()
		var got []string
		for _, preset := range []string{"standard", "wetton", "andronicus", "navy-1"} {
			p.relaunch(fmt.Sprintf("[Rules %q] *", preset))
			got = append(got, string(p.scene().Material))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("the boards are %s, want %s", got, want)
		}
	}
	on("oak stone barrel mess-deck")
	p.press("tool.home", "menu.settings", "material/oak")
	on("oak oak oak oak")
	p.press("tool.home", "menu.settings", "material.own")
	on("oak stone barrel mess-deck")
}

func TestAWinWithoutHelpEarnsTheStarAndTheNextOpponent(t *testing.T) {
	const won = `[Site "Merels"] [Rules "three-diagonals"] [BlackLevel "4"] a1 a3 b1 b3`
	p := launch(t, `[Hints "1"]`+won)
	p.click("c1")
	p.rest()
	p.sync()
	p.sees("You beat the Miller", "1–0–0")
	p.press("tool.home", "level0/4")
	p.sync()
	p.sees("You have won 1, drawn 0 and lost 0.", "earns the star")
	p.seesNo("Beaten")
	p.relaunch(won)
	p.click("c1")
	p.rest()
	p.press("result.next")
	p.sees("The Bosun", "Three Men’s")
	p.press("tool.home")
	p.sync()
	p.sees("Miller Beaten")
}

func TestTheBoardShowsTheCauseOfTheEnd(t *testing.T) {
	const start = `[FEN "O***O***/*O******/@**@**@* w m s 3 0 3 0 0 0 0 0 0 0 0 0 30"] `
	for _, c := range []struct {
		pgn, last         string
		men, walls, cycle int
	}{
		{start + "d5-e5 d7-g7 e5-d5 g7-d7 d5-e5 d7-g7 e5-d5", "g7-d7", 0, 0, 4},
		{`[FEN "OO******/*O******/@**@**@* w m s 3 0 3 0 0 0 0 0 0 0 0 0 30"]`, "f6-c5xd7", 2, 0, 0},
		{`[Rules "wetton"] [FEN "****O***/******O*/O**O@@@@ w m s 4 0 4 0 0 0 0 0 0 0 0 0 30"]`, "d3-d2", 4, 4, 0},
	} {
		p := launch(t, c.pgn)
		p.write(c.last + "\n")
		p.seesNo("Rematch")
		if end := p.scene().Ending; end == nil || end.Men.Count() != c.men || len(end.Walls) != c.walls || len(end.Cycle) != c.cycle {
			t.Errorf("after %s it shows %+v", c.last, end)
		}
		p.rest()
		p.press("step.back")
		if p.scene().Ending != nil {
			t.Error("an earlier position is in shade")
		}
	}
}

func TestNobodyIsCheeredForResigning(t *testing.T) {
	for pgn, answer := range map[string]widget.ID{"d6 d2": "resign/0", versusAI + "d6 d2": "resign.confirm"} {
		p := launch(t, pgn)
		p.press("menu.resign", answer)
		p.wait(500 * time.Millisecond)
		p.seesNo("Huzzah")
		if slices.Contains(p.heard, sound.Win) {
			t.Errorf("heard %v", p.heard)
		}
	}
}

func TestASoundComesFromItsPlace(t *testing.T) {
	p := launch(t, "d6 d2")
	for point, side := range map[string]float64{"a4": -1, "g4": 1} {
		p.click(point)
		p.rest()
		if p.pan*side < 0.5 {
			t.Errorf("%s is heard at %.1f", point, p.pan)
		}
	}
}

func TestADesktopPlaysByLink(t *testing.T) {
	ann, bob := launch(t, ""), launch(t, "")
	ann.press("tool.home", "opponent/link", "new.start")
	ann.write("d6\n")
	ann.sees("Waiting for Dark", "Copy the link, and send it")
	ann.press("share.copy-link")
	if !strings.HasPrefix(ann.clipboard, "To see our game, paste this message into Merels: #merels=1") {
		t.Errorf("she has copied %s", ann.clipboard)
	}
	bob.drop(ann.clipboard)
	bob.sees("Dark: Place a man")
	bob.write("d2\n")
	bob.press("tool.home", "menu.settings", "settings.address")
	bob.write("https://example.org/mill/")
	bob.press("home.back", "share.copy-link")
	ann.clipboard = bob.clipboard
	ann.do()
	ann.press("status.paste-reply")
	ann.sync()
	ann.played("d6 d2")
	ann.sees("Light: Place a man")
	bob.reload()
	bob.sees("Waiting for Light")
	ann.keeps("open now")
	if !strings.HasPrefix(bob.clipboard, "https://example.org/mill/#merels=1") {
		t.Errorf("the link is %s", bob.clipboard)
	}
}

func TestANoticeFollowsTheLanguageAndTheFocusStaysInView(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(390, 664)
	p.drop("My game with d6\n1. a1 a4")
	p.click("a1")
	p.press("tool.home", "menu.settings", "settings.text-size/140")
	if c := p.control("settings.text-size/140"); !c.Clip.Has(c.Box.Middle()) {
		t.Error("the button has left the view")
	}
	p.press("settings.language/de", "home.back")
	p.sees("Anmerkung")
	p.seesNo("is not played", "There is a man")
}

func TestAMillOnABoardThatHasNotBeenDrawnYet(t *testing.T) {
	p := launch(t, `[Rules "three"] *`)
	p.importer.Import([]library.File{{Text: `[WhiteLevel "8"] ` + nearAMill}})
	p.services.Store.Flush()
	p.hide(10 * time.Second)
	p.do()
	if !slices.Contains(p.heard, sound.RivalMill) {
		t.Errorf("heard %v after %s", p.heard, p.moves())
	}
}

func TestAStepThatOwesItsTakeIsInTheList(t *testing.T) {
	p := launch(t, nearAMill)
	p.click("a7")
	p.sees("3. a7×…")
	p.click("a1")
	p.sees("3. a7×a1")
}

func TestNoGhostOfAManOutstaysThePointer(t *testing.T) {
	p := launch(t, "")
	p.do(pointer(input.Move, p.at("b4")))
	if len(p.men(p.at("b4"))) != 1 {
		t.Fatal("there is no ghost under the pointer")
	}
	p.write("n")
	p.press("new.start")
	if len(p.men(p.at("b4"))) != 0 {
		t.Error("it is still there")
	}
}

func TestABlockedManSaysSoWhileAnotherIsHeld(t *testing.T) {
	p := launch(t, `[Rules "wetton"] [FEN "****O***/******O*/O***@@@@ b m s 3 0 4 0 0 0 0 0 0 0 0 0 30"] *`)
	p.click("d1", "a4")
	p.sees("nowhere to go")
}
