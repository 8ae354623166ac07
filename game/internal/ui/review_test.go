//go:build !js

package ui

import (
	"testing"
	"time"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/rules"
)

func TestAReviewShowsTheTurningPointAndPlaysOnFromIt(t *testing.T) {
	p := launch(t, blundered)
	p.press("menu.review")
	p.rest()
	p.sees("a1?? " + msg("review.blunder"))
	p.says("review.turning-point")
	p.says("review.exact")
	p.says("review.accuracy", "Name", msg("player.you"), "Percent", "57")
	p.says("does.mill-wins", "When", msg("when.move", "Move", "b3"), "Own", light, "Line", "b1–b2–b3")
	p.sees(msg("why.better", "Move", "b3") + " " + msg("does.block", "When", msg("when.that"), "Own", dark))
	p.played("b2 a2 b1")
	name := func(steps []boardview.Step) string { return p.rules().Board().Name(steps[0].To) }
	if s := p.scene(); name(s.Hints) != "b3" || name(s.Sketch.Wrong) != "a1" || len(s.Sketch.Mills) != 1 {
		t.Errorf("it draws %v and %+v", s.Hints, s.Sketch)
	}
	graph := p.control("graph").Box
	p.clickAt(graph.Origin().Toward(graph.Middle(), 0.05))
	p.says("review.level")
	p.key(input.Right, input.Right)
	p.played("b2 a2")
	p.press("review.next", "review.again")
	if g := p.match().Game(); !p.Nav.InGame() || p.moves() != "b2 a2 b1" || g.Seats[rules.First].Level != 2 || g.State.Undos != 1 {
		t.Errorf("it plays on with\n%s", g.FullRecord())
	}
	p.keeps(msg("games.lost"), msg("games.unfinished"))
}

func TestAReviewWithNoTablesSaysThatItIsAnEstimate(t *testing.T) {
	slow(t)
	p := launch(t, "d6 d2 b6 a1 f6xd2")
	p.write("v")
	p.says("review.working")
	p.write("i") // A review that is left half done must start again.
	p.write("v")
	p.rest()
	p.says("review.estimate")
}

func TestAReviewKnowsWhenTheQuietLimitDrawsFirst(t *testing.T) {
	// Light needs two more moves after Dark's slip.
	flawless := msg("review.accuracy", "Name", dark, "Percent", "100") + " " + msg("review.count", "Count", "0")
	for limit, want := range map[string]string{"100": "?? " + msg("review.blunder"), "3": flawless} {
		p := launch(t, `[Rules "three,quiet=`+limit+`"] b2 a3 a2 c2 c3 a1 b2-b1 c2-c1`)
		p.write("v")
		p.rest()
		p.sees(want, msg("review.exact"))
	}
}

func TestAReviewFollowsMovesThatWereAdded(t *testing.T) {
	p := launch(t, `[Rules "three"] b2 a2 b1`)
	p.write("v")
	p.rest()
	p.sees(msg("review.accuracy", "Name", dark, "Percent", "100") + " " + msg("review.count", "Count", "0"))
	p.write("i")
	p.key(input.End)
	p.write("a1\nb3\nv")
	p.rest()
	p.sees(msg("review.count", "Count", "1"), "a1?? "+msg("review.blunder"))
}

func TestAReviewDoesNotPassAGuessOffAsSure(t *testing.T) {
	slow(t)
	p := launch(t, `[Rules "standard,men=7"] d6 d2 b4 f4 a1 g1 b6 c3 b2xg1 e5 1-0`)
	p.write("v")
	p.rest()
	p.sees("?? "+msg("review.likely-blunder"), msg("review.guess"))
}

func TestPlayingOnFromTheComputersMistakeKeepsThePlayersSide(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`)
	p.write("v")
	p.rest()
	p.sees("a1?? " + msg("review.blunder"))
	p.saysNo("review.again")
	p.press("study.play")
	p.says("study.sides", "Colour", light, "Name", milkmaid)
	p.click("b3")
	p.rest()
	p.says("level.2.beaten")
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

func TestOwnMistakesBecomePuzzles(t *testing.T) {
	p := launch(t, blundered)
	p.learn()
	p.sees(msg("mistakes.unreviewed", "Count", "1"), msg("next.look-back"))
	p.press("learn.mistakes")
	p.rest()
	p.rest()
	p.says("mistakes.open", "Count", "1")
	p.relaunch("")
	p.learn("learn.mistakes", "mistakes.all")
	p.says("mistakes.task", "Move", "a1")
	p.click("c3")
	p.rest()
	p.sees(msg("puzzle.loses", "Move", "c3"), msg("does.mill-wins", "Own", light, "Line", "b1–b2–b3"))
	p.press("puzzle.again")
	p.click("b3")
	p.press("puzzle.next")
	p.sync()
	p.says("mistakes.open", "Count", "1")
	p.key(input.Escape, input.Escape)
	p.press("menu.review")
	p.rest()
	p.press("mistakes.practise")
	p.rest()
	p.click("b3")
	p.learn()
	p.says("mistakes.none")
}

func TestOwnMistakesSayOfAnEstimateWhatTheReviewSays(t *testing.T) {
	slow(t)
	p := launch(t, `[FEN "*OOO@***/O@@O**O*/**O@@*@@ w m s 7 0 7 0 0 0 0 0 0 0 0 1 12"] [Rules "standard"] g4-g7 0-1`)
	p.write("v")
	p.rest()
	p.sees("g4–g7?? " + msg("review.likely-blunder"))
	p.press("mistakes.practise")
	p.rest()
	p.write("g4-g7\n")
	p.says("puzzle.seems-to-lose", "Move", "g4–g7")
}
