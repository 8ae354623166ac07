//go:build !js

package ui

import (
	"fmt"
	"testing"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

func TestClocks(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.new", "opponent/friend", "clock.title", "clock/60+2", "new.start")
	wait := func(seconds time.Duration) { p.wait(seconds * time.Second) }
	wait(100)
	p.write("d6\nd2\n")
	wait(20)
	p.write("b6\n")
	wait(3)
	p.sees("0:42", "0:57")
	if p.next.IsZero() || p.next.Sub(p.now) > time.Second {
		t.Errorf("the next frame is wanted at %v", p.next)
	}

	p.quit()
	p.now = p.now.Add(time.Hour)
	p.relaunch("")
	p.sees("0:42", "0:57")
	p.press("tool.menu", widget.ID("menu.edit"))
	wait(100)
	p.press("mode.leave")
	wait(56)
	p.sees("0:01")
	wait(2)
	p.sees(msg("status.wins", "Name", light), msg("end.time", "Loser", dark))
	p.sync()
	p.relaunch("")
	p.write("l")
	p.sync()
	p.press("game/0", "games.look")
	p.sync()
	p.says("end.time", "Loser", dark)
}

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

func TestAClockShowsItsTimeRoundedUp(t *testing.T) {
	for _, seconds := range []int{3610, 70, 15} {
		p := launch(t, fmt.Sprintf(`[TimeControl "%d"] [WhiteClock "%[1]d"] [BlackClock "1"] d6 d2`, seconds))
		for range 20 {
			p.wait(650 * time.Millisecond)
			shown, layout := time.Time{}.Add(p.match().State().Clock.Left(rules.First, p.now)+time.Second-1), " 4:05 "
			if shown.Hour() > 0 {
				layout = " 3:04:05 "
			}
			p.sees(shown.Format(layout))
		}
	}
}

func TestAHiddenTabGetsItsReplyAndLosesNoTime(t *testing.T) {
	p := launch(t, timed+`[BlackLevel "8"] d6 d2`)
	p.write("b4\n")
	p.hide(65 * time.Second)
	if moves := p.game().Len(); moves != 4 {
		t.Errorf("before the next frame there are %d moves", moves)
	}
	p.do()
	p.sees(msg("recap.place", "Name", abbess), "1:02")
}

func TestABotNeverLosesOnTimeForWantOfFrames(t *testing.T) {
	p := launch(t, timed+`[BlackLevel "3"] d6 d2`)
	p.write("b4\n")
	p.now = p.now.Add(65 * time.Second)
	p.until(func() bool { return p.game().Len() == 4 || p.game().Outcome().Over() })
	p.says("recap.place", "Name", alewife)
	p.seesNo(msg("end.time"), msg("end.you-time"))
}

func TestUndoGainsNoTime(t *testing.T) {
	p := launch(t, timed+"d6 d2")
	for range 5 {
		p.write("b6\n")
		p.reload()
		p.write("u")
	}
	p.seesNo("1:1", "1:02")
	p.wait(2 * time.Minute)
	p.sees(anyOf(msg("end.time"), msg("end.you-time")), "0:00")
	p.write("u")
	p.sees("0:15")
	p.write("r")
	p.sees(anyOf(msg("end.time"), msg("end.you-time")), "0:00")
}

func TestADialogStopsTheClocksAndShowsThem(t *testing.T) {
	p := launch(t, timed+"d6 d2")
	p.size.X, p.size.Y = 390, 844
	p.do()
	p.press("tool.menu", "menu.rules")
	p.wait(2 * time.Minute)
	p.sees("1:00 1:00")
	p.key(input.Escape, input.Escape)
	p.wait(10 * time.Second)
	p.sees("0:50")
}

func TestASleepCostsNoTimeOnALocalClock(t *testing.T) {
	p := launch(t, timed+"d6 d2 b6")
	p.wait(10 * time.Second)
	p.now = p.now.Add(8 * time.Hour)
	p.do()
	p.sees("0:50")
	p.wait(5 * time.Second)
	p.sees("0:45")
}
