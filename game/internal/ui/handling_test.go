//go:build !js

package ui

import (
	"slices"
	"testing"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/sound"
)

func (p *player) selected(want string) {
	p.t.Helper()
	got := ""
	if from, ok := p.view().Selected(); ok {
		got = p.rules().Board().Name(from)
	}
	if got != want {
		p.t.Fatalf("the selection is %q, want %q", got, want)
	}
}

func TestSelection(t *testing.T) {
	p := launch(t, sliding)
	p.do(pointer(input.Press, p.at("d5")))
	p.selected("d5")
	p.do(pointer(input.Release, p.at("d5")))
	p.selected("d5")
	p.click("f6")
	p.selected("f6")
	p.click("f6")
	p.selected("")
	p.drag(p.at("f6"), p.at("f6").Add(paint.XY(9, 9)))
	p.selected("f6")
	p.click("d6")
	p.played("f6-d6")
}

func TestADraggedManFollowsAndSnaps(t *testing.T) {
	p := launch(t, sliding)
	home := p.at("d5")
	p.do(pointer(input.Press, home), pointer(input.Move, home.Add(paint.XY(2, 0))))
	if len(p.men(home)) != 1 {
		t.Fatal("a drag began within 3 pixels")
	}
	away := home.Add(paint.XY(40, 40))
	p.do(pointer(input.Move, away))
	if held, ghost := p.men(away), p.men(home); len(held) != 1 || held[0].Scale <= 1 || len(ghost) != 1 || ghost[0].Opacity != 0.3 {
		t.Fatalf("under the pointer is %+v, and at home %+v", held, ghost)
	}
	p.size = paint.XY(390, 844)
	p.do()
	p.do(pointer(input.Release, p.at("e5").Add(paint.XY(20, -20))))
	p.played("d5-e5")
}

func TestADraggedManGlidesHome(t *testing.T) {
	for name, drop := range map[string]input.Event{
		"elsewhere":   pointer(input.Release, paint.XY(1100, 300)),
		"escape":      {Kind: input.KeyDown, Key: input.Escape},
		"right click": pointer(input.Cancel, paint.XY(1100, 300)),
	} {
		p := launch(t, sliding)
		p.do(pointer(input.Press, p.at("d5")), pointer(input.Move, paint.XY(1100, 300)), drop)
		p.do(pointer(input.Release, p.at("e5")))
		if len(p.men(p.at("d5"))) > 0 {
			t.Errorf("%s: the man jumped home", name)
		}
		p.rest()
		if len(p.men(p.at("d5"))) != 1 || p.moves() != "" || p.Nav.Covered() {
			t.Errorf("%s: the man is not home", name)
		}
	}
}

func TestAManIsDraggedFromTheTray(t *testing.T) {
	for _, size := range []paint.Vec{{X: 1280, Y: 800}, {X: 320, Y: 568}} {
		p := launch(t, "")
		p.size = size
		p.do()
		tray := p.picture[0].Op.(paint.BoardImage).Trays[0]
		if tray.W > tray.H != (size.Y > size.X) {
			t.Errorf("at %v the tray is %v", size, tray)
		}
		p.drag(tray.Middle(), p.at("b4"))
		p.played("b4")
	}
}

func TestTheAIMovesInStepsAndNeverAtOnce(t *testing.T) {
	p := launch(t, `[BlackLevel "3"] a7 a1 c3 d1`)
	p.click("e5")
	live, times := p.match().Live, []time.Time{p.now}
	p.until(func() bool { return live().Takeable != 0 })
	p.sees("The Alewife has a mill")
	times = append(times, p.now)
	p.until(func() bool { return live().Moves == 6 })
	times = append(times, p.now)
	if times[1].Sub(times[0]) < 400*time.Millisecond || times[2].Sub(times[1]) < 400*time.Millisecond {
		t.Errorf("the steps came at %v", times)
	}
	p.rest()
	if want := []sound.Cue{sound.Place, sound.RivalMill, sound.Place, sound.Clack}; !slices.Equal(p.heard, want) {
		t.Errorf("heard %v, want %v", p.heard, want)
	}
}

func TestAHintAtTheCentreOfNoBoardAtAll(t *testing.T) {
	p := launch(t, `[Rules "achi"]`)
	p.write("h")
	p.rest()
	p.size = paint.Vec{}
	p.do()
	p.checkPicture()
}

func TestInputDuringAnAnimationActs(t *testing.T) {
	p := launch(t, `[BlackLevel "3"] a7 a1 c3 d1`)
	p.click("e5")
	p.until(func() bool { return p.match().Live().Takeable != 0 })
	p.click("f2")
	p.playedLast(" f2")

	p.relaunch(`[Rules "standard"]`)
	var clicks []input.Event
	for _, name := range []string{"d7", "a1", "g7", "d1", "a7", "d1"} {
		clicks = append(clicks, pointer(input.Press, p.at(name)), pointer(input.Release, p.at(name)))
	}
	p.do(clicks...)
	p.played("d7 a1 g7 d1 a7xd1")
}

func TestTheMoveListIsSteppedThrough(t *testing.T) {
	p := launch(t, nearAMill)
	p.press("move/0", "step.forward")
	p.rest()
	if len(p.men(p.at("a1"))) != 1 || len(p.men(p.at("g7"))) != 0 {
		t.Error("the board does not show the second turn")
	}
	p.sees("After move 1 of 2")
	p.click("d6", "d6") // the first returns to the game
	p.playedLast("d1 d6")
}

func TestALongMoveListShowsItsEndAndCanBeScrolledAway(t *testing.T) {
	p := launch(t, `[Rules "twelve"] d5 e5 e4 e3 d3 c3 c4 c5 f6 d6 f2 f4 b2 d2 b6 b4 d7 g7 g4 g1 d1 a1`)
	p.size = paint.XY(1280, 480)
	p.do()
	p.press("tool.menu", "menu.moves")
	last := p.control("move/21")
	p.do(input.Event{Kind: input.Wheel, At: last.Clip.Middle(), Scroll: -1000})
	p.clickAt(p.control("move/0").Box.Middle())
	p.sees("After move 1 of 11")
}

func TestAHintOwnsUpToTheManThatItGivesAway(t *testing.T) {
	p := launch(t, versusAI+`b2 a7 e5 g1 c3 a1`) // a4 and d1 cannot both be stopped
	p.press("tool.hint")
	p.rest()
	p.press("tool.hint")
	p.sees("Dark can then play", "but no move looks better")
}

func TestHintUndoRedoAndDraws(t *testing.T) {
	p := launch(t, versusAI+`[Rules "three"] a1 a3 b1 b3`)
	p.press("tool.hint")
	p.rest()
	p.sees("Look for a mill")
	p.seesNo("c1")
	p.press("tool.hint")
	p.sees("Try c1. With that, Light closes the mill a1–b1–c1 and wins.")
	if hints := p.match().Game().Hints; hints != 1 || len(p.scene().Sketch.Mills) != 1 {
		t.Errorf("that is %d hints, and draws %+v", hints, p.scene().Sketch)
	}
	p.press("tool.undo")
	p.played("a1 a3")
	p.press("tool.redo", "tool.menu", "menu.draw")
	p.rest()
	p.playedLast("b1 b3")
	p.sees("A draw")

	p.relaunch(versusAI)
	p.press("tool.menu", "menu.draw")
	p.rest()
	p.sees("The Alewife declines")

	p.relaunch(nearAMill)
	p.press("tool.menu", "menu.draw", "draw.accept")
	p.sees("A draw", "agreed")
}

func TestAStillBoardAsksForNoFrameAndChangesNothing(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	p.click("a7", "a1")
	p.rest()
	before := slices.Clone(p.picture)
	p.now = p.now.Add(time.Hour)
	p.do()
	if !p.next.IsZero() || len(paint.Damage(before, p.picture)) > 0 {
		t.Errorf("the next frame is at %v, and %v has changed", p.next, paint.Damage(before, p.picture))
	}
}

func TestMovesAndShortcutsOnACyrillicKeyboard(t *testing.T) {
	p := launch(t, "a1 g7")
	letter := func(typed rune, place string) { p.do(input.Event{Kind: input.Letter, Letter: typed, Place: place}) }
	letter('в', "KeyD")
	p.write("6\n")
	p.played("a1 g7 d6")
	letter('Г', "KeyU")
	p.played("a1 g7")
}
