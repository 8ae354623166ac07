//go:build !js

package ui

import (
	"strings"
	"testing"
	"time"

	"merels/game/internal/ui/input"
)

// These tests hold that the screen says only what is so.

func TestAReviewFollowsMovesThatWereAdded(t *testing.T) {
	p := launch(t, `[Rules "three"] b2 a2 b1`)
	p.write("v")
	p.rest()
	p.sees("Dark: 100% accuracy 0 mistakes")
	p.write("i")
	p.key(input.End)
	p.write("a1\nb3\nv")
	p.rest()
	p.sees("1 mistake", "a1?? loses")
}

func TestPlayingOnFromTheComputersMistakeKeepsThePlayersSide(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`)
	p.write("v")
	p.rest()
	p.sees("a1?? loses")
	p.seesNo("Try again")
	p.press("study.play")
	p.sees("You play Light", "The Milkmaid")
	p.click("b3")
	p.rest()
	p.sees("You beat the Milkmaid")
}

func TestAResignedGamesLastPositionCanBeAnalysed(t *testing.T) {
	p := launch(t, finished)
	p.write("i")
	p.rest()
	p.sees("Dark resigned", "Light to move · depth")
	p.write("g7\n")
	p.playedLast("g1 g7")
	p.keeps("Cy won · 3 moves", "Analysis · 4 moves")
}

func TestANewAnalysisIsDatedToday(t *testing.T) {
	p := launch(t, finished)
	p.write("i,g7\n")
	p.keeps("2 Jan 2020", p.now.Format("2 Jan 2006"))
}

func TestAFailedEngineIsStartedAgainAndItsNoticeGoes(t *testing.T) {
	for keys, want := range map[string]string{"i": "Light to move · depth", "b6\n": "The Alewife placed", "hh": "Try "} {
		p := launch(t, versusAI+"d6 d2")
		p.broken.Store(true)
		p.write(keys)
		p.until(func() bool { return strings.Contains(p.text(), "stopped working") })
		p.broken.Store(false)
		p.wait(3 * time.Second)
		p.rest()
		p.sees(want)
		p.seesNo("stopped working")
	}
}

func TestARecordsWarningBelongsToItsGame(t *testing.T) {
	p := launch(t, "")
	p.drop("My game with d6\n1. a1 a4")
	p.sees("is not played")
	p.write("z")
	p.press("puzzle.play")
	p.seesNo("is not played")
	p.startGameForTwo()
	p.seesNo("is not played")
}

func TestARefusedClipboardIsNotCalledCopied(t *testing.T) {
	p := launch(t, "d6")
	p.noClipboard = true
	p.write("s")
	p.press("share.copy-pgn")
	p.sync()
	p.sees("permission denied")
	p.seesNo("Copied")
}

func TestAnImportCountsWhatItDid(t *testing.T) {
	const batch = `[White "A"] d6 * [White "B"] d6 * [White "C"] d6 * `
	p := launch(t, "")
	p.drop(batch)
	p.sees("3 games have been added")
	p.drop(batch)
	p.seesNo("been added")
	p.sees("3 games were there already")
	p.full.Store(true)
	p.drop(batch + `[White "D"] d6 *`)
	p.seesNo("been added")
	p.sees("1 game cannot be saved")
}

func TestNothingIsCalledKeptOnceItIsDeleted(t *testing.T) {
	deleteFirst := func(p *player) {
		p.write("l")
		p.sync()
		p.press("game/0", "games.delete")
		p.sync()
		p.key(input.Escape)
	}
	p := launch(t, "d6")
	p.startGameForTwo()
	p.sync()
	p.sees("kept in My games")
	deleteFirst(p)
	p.seesNo("kept in My games")

	p.write("id6\n")
	p.sync()
	p.sees("kept in My games")
	deleteFirst(p)
	p.seesNo("kept in My games")
}

func TestNothingIsCalledKeptThatCouldNotBeWritten(t *testing.T) {
	p := launch(t, "")
	p.sync()
	p.full.Store(true)
	p.drop("d6")
	p.drop("a1")
	p.seesNo("is kept")
}

func TestARefusedFileIsReportedBesideAGoodOne(t *testing.T) {
	p := launch(t, "")
	p.do(input.Event{Kind: input.Import, Name: "bad.pgn", Text: "d6 d6"}, input.Event{Kind: input.Import, Name: "good.pgn", Text: "a1 a4"})
	p.sync()
	p.sees("bad.pgn", "There is a man on d6")
	p.seesNo("as it was")
	p.key(input.Escape)
	p.played("a1 a4")
}

func TestAnEmptyPasteSaysSo(t *testing.T) {
	p := launch(t, "")
	p.key(input.Paste)
	p.sync()
	p.sees("nothing to paste")
}

func TestAGIFIsFinishedAfterShareIsClosed(t *testing.T) {
	p := launch(t, "d6 d2 b6 f4 a1 g1 g4 g7 a4 b4 c4 e4 d3 d5")
	p.write("s")
	p.press("share.save-gif")
	p.key(input.Escape)
	p.rest()
	p.sees("Saved as merels-")
	if p.files[".gif"] == nil {
		t.Error("there is no GIF")
	}
}

func TestTheMenuFollowsTheGameBeneathIt(t *testing.T) {
	p := launch(t, "d6")
	p.press("tool.menu", "tool.home", "menu.games")
	p.sync()
	p.press("game/0", "games.delete")
	p.sync()
	p.key(input.Escape)
	p.press("menu.resign", "resign.confirm")
	p.sees("resigned")
}

func TestANewGameFromAPositionSaysWhoMovesFirst(t *testing.T) {
	p := launch(t, "d6")
	p.press("tool.menu", "menu.edit", "edit.play")
	p.sees("Dark moves first")
}

func TestEveryWayToTheAnalysisBoardCountsAsHelp(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.press("tool.menu", "menu.edit", "menu.analyse")
	if p.match().Game().Hints == 0 {
		t.Error("the way by the editor does not count")
	}
	p = launch(t, versusAI+"d6 d2")
	p.startGameForTwo()
	p.write("l")
	p.sync()
	p.press("game/0", "games.look")
	p.sync()
	p.write("l")
	p.sync()
	p.press("game/0", "games.resume")
	p.sync()
	p.played("d6 d2")
	if p.match().Game().Hints == 0 {
		t.Error("the way by My games does not count")
	}
}

func TestALossIsNotCelebrated(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.press("tool.menu", "menu.resign", "resign.confirm")
	p.wait(300 * time.Millisecond)
	p.seesNo("Huzzah")
}

func TestRefusalsDoNotPileUp(t *testing.T) {
	p := launch(t, "")
	p.drop("#merels=1&mo")
	p.drop("#merels=1&mov")
	p.key(input.Escape)
	p.seesNo("cannot be opened")
}

func TestADialogDropsAMoveThatIsHalfTyped(t *testing.T) {
	p := launch(t, "d6")
	p.write("a")
	p.press("tool.menu")
	p.key(input.Escape)
	p.write("d2\n")
	p.played("d6 d2")
}

func TestAReviewDoesNotPassAGuessOffAsSure(t *testing.T) {
	p := launch(t, `[Rules "standard,men=7"] d6 d2 b4 f4 a1 g1 b6 c3 b2xg1 e5 1-0`)
	p.write("v")
	p.rest()
	p.sees("?? seems to lose", "An estimate")
}
