//go:build !js

package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"merels/game/internal/puzzle"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/record"
	"merels/game/rules"
)

// blundered is drawn until Dark's a1 lets Light close a line.
const blundered = `[Site "Merels"] [WhiteLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`

func TestAReviewShowsTheTurningPointAndPlaysOnFromIt(t *testing.T) {
	p := launch(t, blundered)
	p.press("menu.review")
	p.rest()
	p.sees("a1?? loses", "The turning point", "This lets Light close b1–b3.", "Better was b3.", "exact")
	if hints := p.scene().Hints; len(hints) != 1 || p.rules().Board().Name(hints[0].To) != "b3" {
		t.Errorf("the arrows are %v", hints)
	}
	graph := p.control("graph").Box
	p.clickAt(graph.Origin().Toward(graph.Middle(), 0.05))
	p.sees("The game is level")
	p.key(input.Right, input.Right)
	p.played("b2 a2")
	p.press("review.next", "review.again")
	if g := p.match().Game(); !p.screens.current.isPlaying() || p.moves() != "b2 a2 b1" || g.Seats[rules.First].Level != 2 || g.State.Undos != 1 {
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
	if p.screens.dialogs.Len() > 0 {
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

func TestAPuzzleIsTriedSolvedAndRemembered(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	enter := func(m rules.Move) { p.write(record.FormatMove(rules.Standard().Board(), m) + "\n") }
	p.write("z")
	p.press("puzzle/easy")
	first, second := puzzle.All()[0], puzzle.All()[1]
	moves := first.Start.AppendMoves(nil)
	enter(moves[slices.IndexFunc(moves, func(m rules.Move) bool { return m != first.Line[0] })])
	p.sees("Try again")
	enter(first.Line[0])
	p.rest()
	if p.game().Len() != len(first.Line) {
		t.Errorf("the line was played as %q", p.moves())
	}
	p.press("puzzle.next")
	enter(second.Line[0])
	p.sees("Well done")
	p.relaunch("")
	p.write("z")
	p.sees(fmt.Sprintf("2 of %d tried, 1 solved", len(puzzle.All())/3))
	p.press("puzzle/easy")
	if p.kit.Settings.Puzzles[first.ID] != settings.Missed || p.game().At(0).Key() != puzzle.All()[2].Start.Key() {
		t.Errorf("the progress is %v", p.kit.Settings.Puzzles)
	}
	p.press("mode.leave")
	p.played("d6 d2")
}
