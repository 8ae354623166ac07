//go:build !js

package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/learn/lesson"
	"merels/game/internal/locale"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// blundered is drawn until Dark's a1 lets Light close a line.
const blundered = `[Site "Merels"] [WhiteLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`

func TestAReviewShowsTheTurningPointAndPlaysOnFromIt(t *testing.T) {
	p := launch(t, blundered)
	p.press("menu.review")
	p.rest()
	p.sees("a1?? loses", "The turning point", "With b3, Light closes the mill b1–b2–b3 and wins.", "Better was b3. With that, Dark blocks", "exact", "You: 57% accuracy")
	p.played("b2 a2 b1")
	name := func(steps []boardview.Step) string { return p.rules().Board().Name(steps[0].To) }
	if s := p.scene(); name(s.Hints) != "b3" || name(s.Sketch.Wrong) != "a1" || len(s.Sketch.Mills) != 1 {
		t.Errorf("it draws %v and %+v", s.Hints, s.Sketch)
	}
	graph := p.control("graph").Box
	p.clickAt(graph.Origin().Toward(graph.Middle(), 0.05))
	p.sees("The game is level")
	p.key(input.Right, input.Right)
	p.played("b2 a2")
	p.press("review.next", "review.again")
	if g := p.match().Game(); !p.Nav.InGame() || p.moves() != "b2 a2 b1" || g.Seats[rules.First].Level != 2 || g.State.Undos != 1 {
		t.Errorf("it plays on with\n%s", g.Kept())
	}
	p.keeps("You lost", "Unfinished")
}

func TestAReviewWithNoTablesSaysThatItIsAnEstimate(t *testing.T) {
	p := launch(t, "d6 d2 b6 a1 f6xd2")
	p.write("v")
	p.sees("Looking through")
	p.write("i") // leaving it half done must not leave it stuck
	p.write("v")
	p.rest()
	p.sees("estimate")
}

func TestTheAnalysisBoardKeepsVariationsAndArrows(t *testing.T) {
	p := launch(t, versusAI+"d6 d2 b6 f6")
	p.write("i,,")
	p.rest()
	p.sees("Light to move · depth")
	p.click("f4", "b4")
	p.press("study.arrows")
	p.drag(p.at("a7"), p.at("g7"))
	p.click("c3", "c3")
	p.write("a1-d1\na1-d1\n")
	if got := p.scene().Arrows; len(got) != 2 || p.moves() != "d6 d2 f4 b4" {
		t.Errorf("the arrows are %v after %s", got, p.moves())
	}
	p.press("study.arrows")
	for tries := 0; ; tries++ { // the engine may change its mind between the look and the click
		p.rest()
		_, best, _ := strings.Cut(p.control("line/1").Label, " ")
		p.press("line/1")
		if strings.HasSuffix(p.moves(), best) || tries == 5 {
			p.playedLast("f4 b4 " + best)
			break
		}
		p.press("study.delete")
	}
	p.press("study.delete", "mode.leave")
	p.sync()
	if p.moves() != "d6 d2 b6 f6" || len(p.kept()) != 2 {
		t.Fatalf("the game is %q, and %v are kept", p.moves(), p.kept())
	}

	p.relaunch("")
	p.write("l")
	p.sync()
	p.sees("Analysis")
	p.press("game/0", "games.look")
	p.sync()
	p.sees("(2.\u00a0f4", "b4)")
	p.write(",,")
	p.press("fork/1", "step.forward", "study.promote")
	want := "1. d6 d2 2. f4 (2. b6 f6) 2... b4 {[%cal Ga7g7][%csl Gc3]} *"
	p.sync()
	if !strings.Contains(p.pgn(), want) || len(p.kept()) != 2 {
		t.Errorf("got\n%sin %v, want %s", p.pgn(), p.kept(), want)
	}
}

func TestTheEditorExplainsAndStartsAGame(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit", "edit.clear")
	p.sees("Light needs at least three men")
	p.click("a7", "d7", "g4", "g1", "g1")
	p.press("brush/1")
	p.write("a1\nd1\nb2\nc3\n")
	p.press("hand0/more")
	p.sees("both must have as many in hand")
	p.press("edit.play")
	if p.Nav.Covered() {
		t.Fatal("an impossible position can be played")
	}
	p.press("hand0/less", "edit.play", "opponent/friend", "new.start")
	p.write("g4-g7xc3\n")
	if fen := record.FormatFEN(p.game().At(0)); p.moves() != "g4-g7xc3" || !strings.Contains(fen, " w m s 3 0 4 0 ") {
		t.Errorf("got %q from %s", p.moves(), fen)
	}

	p.press("tool.menu", "menu.edit", "edit.start")
	for point := range rules.Point(10) {
		p.clickAt(p.view().At(point))
	}
	p.do()
	p.sees("Light has 10 men")
}

// inView checks, in a panel of some height, that the mode's whole status and some buttons need no scrolling.
func (p *player) inView(height float64, ids ...widget.ID) {
	p.t.Helper()
	p.rest()
	u, mode, l := p.Kit.UI, p.Nav.Mode(), table.NewLayout(p.Kit)
	l.Panel = l.Panel.CutBottom(height, 0)
	for range 2 { // a scrolling area learns its size in the first
		u.Begin(p.Kit.Screen, input.Event{})
		mode.View().Panel(l, l.Panel.Inset(6, 6), p.Status())
		u.End()
	}
	status := p.Status()
	for _, a := range status.Actions {
		ids = append(ids, a.ID)
	}
	for _, id := range ids {
		if c := p.control(id); c.Box.Intersect(c.Clip).Intersect(l.Panel).H < widget.Target-0.01 {
			p.t.Errorf("%s is behind a scroll, beside %q", id, status)
		}
	}
	shown := paint.TextOf(slices.DeleteFunc(slices.Clone(u.Items), func(item paint.Item) bool {
		line, ok := item.Op.(paint.Text)
		return !ok || line.Body().Intersect(item.Clip).H < line.Body().H-0.5
	}))
	for _, text := range slices.Concat(status.Urgent, status.Lines) {
		if !strings.Contains(shown, text) {
			p.t.Errorf("%q is not all in view: only %q", text, shown)
		}
	}
	for _, fault := range p.textFaults() {
		p.t.Error(fault)
	}
	p.do()
}

func TestWhatThePlayerNeedsIsNeverBehindAScroll(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, c := range []struct{ width, height, panel float64 }{{375, 553, 180}, {375, 553, 215}, {390, 664, 240}} {
			t.Run(fmt.Sprint(language, c), func(t *testing.T) {
				p := launch(t, blundered)
				p.size = paint.XY(c.width, c.height)
				p.Settings.Change(func(s *settings.Settings) { s.Language, s.TextSize = language, slices.Max(settings.TextSizes) })
				p.write("v")
				p.inView(c.panel, "review.again", "review.better", "step.back", "mode.leave")
				p.press("review.better")
				p.inView(c.panel, "review.return", "review.next")

				p.relaunch(nearAMill)
				p.write("i")
				p.inView(c.panel, "line/0", "step.back", "step.forward")
				p.press("study.arrows")
				p.inView(c.panel, "study.arrows")
				p.press("study.arrows", "study.delete")
				p.inView(c.panel, "games.undo")
				p.press("games.undo", "study.play", "tool.menu", "menu.edit")
				p.inView(c.panel, "brush/0", "brush/1", "turn", "edit.more", "edit.play")
				p.press("turn")
				p.inView(c.panel, "turn", "edit.more")
				p.press("edit.more")
				for _, id := range []widget.ID{"hand0/less", "hand1/more", "edit.clear", "edit.rules"} {
					if control := p.control(id); control.Box.Intersect(control.Clip).H < widget.Target {
						t.Errorf("%s is behind a scroll", id)
					}
				}

				p.press("edit.clear")
				one := p.startPuzzle()
				p.inView(c.panel, "tool.hint", "puzzle.next")
				p.enter(wrongMove(one))
				p.inView(c.panel, "puzzle.again", "puzzle.reveal")
				p.press("puzzle.reveal")
				p.inView(c.panel, "puzzle.next")

				p.press("tool.menu", "tool.home", "home.learn", "menu.learn")
				for range lesson.Exercises(p.rules()) {
					p.doExercise(func() { p.inView(c.panel, "lesson.next", "lesson.leave") })
					p.press("lesson.next")
				}
			})
		}
	}
}

func TestTheEditorsShortPanelDoesAllThatTheTallOneDoes(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(375, 553)
	p.do()
	p.press("tool.menu", "menu.edit", "edit.more", "edit.clear")
	p.click("a7", "d7", "g4")
	p.press("brush/1")
	p.click("a1", "d1")
	p.press("turn", "edit.more")
	p.sees("Dark needs at least three men")
	p.press("hand1/more")
	p.key(input.Escape)
	if fen := record.FormatFEN(p.game().Position()); !strings.Contains(fen, " b p p 3 0 2 1 ") {
		t.Errorf("got %s", fen)
	}
}

func TestASwipeOverTheGraphScrollsAndATapJumps(t *testing.T) {
	p := launch(t, blundered)
	p.size = paint.XY(375, 553)
	p.write("v")
	p.rest()
	touch := func(from, way paint.Vec) {
		p.wait(time.Second)
		p.do(input.Event{Kind: input.Press, At: from, Touch: true})
		p.do(input.Event{Kind: input.Move, At: from.Add(way), Touch: true})
		p.wait(time.Second)
		p.do(input.Event{Kind: input.Release, At: from.Add(way), Touch: true})
	}
	start := p.reach("graph")
	before := p.control("graph").Box
	start.X = before.X + 9
	touch(start, paint.XY(40, 0))
	touch(start, paint.XY(0, -15))
	p.played("b2 a2 b1")
	if after := p.control("graph").Box; after.Y != before.Y-15 {
		t.Errorf("the graph went from %v to %v", before, after)
	}
	touch(start.Sub(paint.XY(0, 15)), paint.XY(2, 2))
	p.played("")
}

func TestAChangeOfLanguageReachesEveryMode(t *testing.T) {
	p := launch(t, blundered)
	change := func(english ...string) {
		t.Helper()
		p.rest()
		p.sees(english...)
		p.Settings.Change(func(s *settings.Settings) { s.Language = "de" })
		p.do()
		p.seesNo(english...)
	}
	back := func() { p.Settings.Change(func(s *settings.Settings) { s.Language = "en" }) }
	p.write("v")
	p.rest()
	p.write("i.a1-c3\n")
	change("Light closes the mill", "Place all your men")
	p.sees("schließt Hell")
	back()
	p.write("z")
	p.press("puzzle.play")
	p.write("ax\n")
	change("is no move here")
	back()
	p.press("tool.menu", "menu.edit")
	p.write("ax\n")
	change("is no move here")
	back()
	p.press("tool.menu", "tool.home", "home.learn", "menu.learn", "lesson.next")
	p.clickAt(p.view().At((p.game().Position().Empty() &^ p.scene().Sketch.Mills[0]).First()))
	change("That is legal")
}
