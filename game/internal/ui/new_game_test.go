//go:build !js

package ui

import (
	"os"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
)

func TestAReturningPlayerIsTwoClicksFromANewGame(t *testing.T) {
	p := launch(t, "")
	p.press("tool.home", "featured/navy", "level0/4", "clock.title", "clock.minutes")
	p.write("601")
	p.press("clock.use")
	p.says("clock.limits", "Minutes", "600")
	p.key(input.Backspace, input.Backspace, input.Backspace)
	p.press("clock.minutes")
	p.key(input.Backspace, input.Backspace, input.Backspace)
	p.write("7,5")
	p.press("clock.seconds")
	p.write("4\n")
	p.sees("7.5\u00a0+\u00a04")
	p.relaunch("")
	p.press("tool.home", "new.start")
	p.sees(miller, msg("preset.navy.name"), "7:30")
	if control := p.match().State().Clock.Control.String(); control != "450+4" {
		t.Errorf("the clock is %s", control)
	}
}

func TestANewGameSaysThatItKeepsTheOldOne(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	p.click("d6") // The computer is now thinking.
	p.write("n")
	p.says("new.will-keep")
	p.press("opponent/friend", "new.start")
	p.rest()
	p.sees(msg("new.kept"), light+": "+msg("status.place"))
	kept := p.kept()
	if len(kept) != 1 || p.moves() != "" {
		t.Fatalf("kept %v, and the new game has the moves %q", kept, p.moves())
	}
	if text, err := os.ReadFile(kept[0]); err != nil || !strings.Contains(string(text), "3. d6") {
		t.Errorf("kept %q, %v", text, err)
	}
}

func TestANewGameFromAPositionSaysWhoMovesFirst(t *testing.T) {
	p := launch(t, "d6")
	p.press("tool.menu", "menu.edit", "edit.play")
	p.says("new.first", "Colour", dark)
}

func TestTheOldAccountsOtherGamesAreOneClickAway(t *testing.T) {
	for _, c := range []struct {
		preset, relative widget.ID
		want             string
	}{
		{"preset/wetton", "wetton.three-counters", "wetton,board=9,men=3"},
		{"preset/wetton", "wetton.four-counters", "wetton,board=9x,men=4"},
		{"preset/andronicus", "andronicus.turning", "andronicus,hop=on"},
	} {
		p := launch(t, "")
		p.press("tool.menu", "menu.new", "new.gallery", c.preset, c.relative, "new.side", "start/light", "new.start")
		if got := p.rules().String(); got != c.want {
			t.Errorf("%s leads to %s, want %s", c.relative, got, c.want)
		}
	}
}

func TestANameThatIsTypedForTheNextGameLeavesThisOneAlone(t *testing.T) {
	p := launch(t, "")
	p.setNames("Ann", "Tom")
	p.startGameForTwo()
	p.write("d6\nd2\nun")
	p.press("settings.guest")
	p.write("my")
	p.press("new.start")
	p.write("a1\n")
	p.relaunch("")
	p.keeps("Ann – Tom.", "Ann – Tommy.")
}
