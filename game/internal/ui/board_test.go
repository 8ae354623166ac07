//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/library"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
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

// resizeUntilOver finds a window size at which a dialog's button overlaps the box that beneath returns.
// It returns a place in the overlap.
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

func TestAWholeGameByArrowsAndEnter(t *testing.T) {
	slow(t)
	p := launch(t, "")
	p.write("n\n")
	reach := func(target rules.Point) {
		view := p.view()
		for tries := 0; view.Cursor() != target; tries++ {
			way := view.At(target).Sub(view.At(view.Cursor()))
			keys := []input.Key{map[bool]input.Key{true: input.Right, false: input.Left}[way.X > 0], map[bool]input.Key{true: input.Down, false: input.Up}[way.Y > 0]}
			if way.Y*way.Y > way.X*way.X != (tries%7 == 6) { // Now and then, try the other axis first.
				slices.Reverse(keys)
			}
			p.key(keys[0])
			if tries > 50 {
				t.Fatalf("the arrows do not reach point %d", target)
			}
		}
		p.key(input.Enter)
	}
	p.playOut(func(from, to rules.Point) {
		if from != rules.Hand {
			reach(from)
		}
		reach(to)
	})
	for focused, _ := p.Kit.UI.Focus.Control(); focused.ID != "status.rematch"; focused, _ = p.Kit.UI.Focus.Control() {
		p.key(input.Tab)
	}
	p.key(input.Enter)
	if g := p.match().Game(); p.moves() != "" || g.Host != rules.Second || g.Seats[rules.First].Level != 1 {
		t.Errorf("the rematch has the seats %v and the moves %q", g.Seats, p.moves())
	}
}

func TestTypedMoves(t *testing.T) {
	p := launch(t, nearAMill)
	p.key(input.Tab, input.Tab) // Typing works even with the focus on a button.
	p.write("A7xg1\n")
	p.says("refuse.not-opponents")
	p.write("a7\nxd1\ng4\nd4\n")
	p.playedLast("a7xd1 g4")
	p.says("refuse.not-a-move", "Text", "d4")
	p.write("d6u")
	p.says("status.typed", "Text", "d6u")
	p.key(input.Backspace, input.Enter)
	p.playedLast("g4 d6")

	p.relaunch(sliding)
	p.write("f6 - d6\nd3\nc3\n")
	p.played("f6-d6 d3-c3")
	for _, s := range append(p.App.game.Shortcuts(), p.shortcuts()...) {
		if strings.ContainsRune(table.MoveLetters+"1234567-", s.Letter) {
			t.Errorf("the shortcut %c can be part of a move", s.Letter)
		}
	}
	p.write("?")
	p.sees(msg("keys.type.does"), msg("tool.undo"))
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

func TestInputDuringAnAnimationActs(t *testing.T) {
	p := launch(t, `[BlackLevel "3"] a7 a1 c3 d1`)
	p.click("e5")
	p.until(func() bool { return p.match().Latest().Takeable != 0 })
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
	p.says("refuse.stuck")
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

func TestADialogDropsAMoveThatIsHalfTyped(t *testing.T) {
	p := launch(t, "d6")
	p.write("a")
	p.press("tool.menu")
	p.key(input.Escape)
	p.write("d2\n")
	p.played("d6 d2")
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
		p.says("status.place")
	})
	t.Run("Next puzzle", func(t *testing.T) {
		p := launch(t, "")
		p.write("z")
		p.press("puzzle.play")
		p.write("hh")
		p.press("puzzle.reveal")
		p.doubleClick(p.reach("puzzle.next"))
		p.saysNo("puzzle.solution")
	})
	t.Run("Delete this move", func(t *testing.T) {
		p := launch(t, "d6 d2 b6")
		p.write("i")
		p.press("study.tools")
		p.doubleClick(p.reach("study.delete"))
		p.played("d6 d2")
	})
	t.Run("the lesson", func(t *testing.T) {
		p := launch(t, "")
		p.press("menu.learn")
		p.click("d6")
		p.doubleClick(p.reach("lesson.next"))
		p.says("lesson.mill.task")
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
	p.says("status.at-start")
}
