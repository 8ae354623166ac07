//go:build !js

package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"merels/game/internal/testkit/teststore"
	"merels/game/internal/ui/input"
	"merels/game/record"
)

// These tests hold that no game is lost or falsified.

const finished = `[White "Cy"] [Black "Di"] [Date "2020.01.02"] d6 d2 b6 f4 a1 g1 1-0 `

func (p *player) setNames(host, guest string) {
	p.press("tool.menu", "tool.home", "menu.settings", "settings.host")
	p.write(host)
	p.press("settings.guest")
	p.write(guest)
	p.key(input.Escape)
}

func (p *player) startGameForTwo() {
	p.write("n")
	p.press("opponent/friend", "new.start")
}

func (p *player) exportAll() (games []string) {
	p.t.Helper()
	p.write("l")
	p.sync()
	p.files = nil
	p.press("games.export")
	p.sync()
	p.key(input.Escape)
	records, _ := record.Read(bytes.NewReader(p.files[".pgn"]))
	for _, r := range records {
		games = append(games, r.String())
	}
	return games
}

func (p *player) copyLink() string {
	p.write("s")
	p.press("share.copy-link")
	p.key(input.Escape)
	return p.clipboard
}

func TestASavedGameOpensWithItsOwnPlayers(t *testing.T) {
	ann := launch(t, "")
	ann.setNames("Ann", "Tom")
	ann.click("d6")
	ann.rest()
	ann.press("tool.menu", "menu.resign", "resign.confirm")
	ann.write("s")
	ann.press("share.save-pgn")
	ann.key(input.Escape)
	file := string(ann.files[".pgn"])
	ann.startGameForTwo()
	ann.drop(file)
	ann.sees("The Shepherd wins", "Ann")
	ann.seesNo("Tom")
	ann.keeps("The Shepherd, level 1. You lost")

	bob := launch(t, "")
	bob.setNames("Bob", "Eve")
	bob.drop(file)
	bob.sees("The Shepherd wins", "Ann")
	bob.keeps("Ann – The Shepherd. The Shepherd won")
	bob.drop(ann.exportAll()[0])
	bob.keeps("Ann – The Shepherd. The Shepherd won")
}

func TestUndoLeavesAKeptGameWhole(t *testing.T) {
	for name, begin := range map[string]func(*player){
		"imported": func(p *player) { p.drop(finished) },
		"played": func(p *player) {
			p.startGameForTwo()
			p.write("d6\nd2\nb6\nf4\na1\ng1\n")
			p.press("tool.menu", "menu.resign", "resign/0")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, "")
			begin(p)
			p.write("uuuu")
			p.reload()
			p.played("d6 d2 b6")
			p.write("r")
			p.played("d6 d2 b6 f4")
			p.write("ug7\n")
			p.keeps("won · 3 moves", "Unfinished · 2 moves")
			p.write("uuu")
			p.startGameForTwo()
			p.keeps("won · 3 moves", "Unfinished · 2 moves")
		})
	}
}

func TestLookingBackThroughAWinDoesNotMakeItAHelpedOne(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`)
	p.write("uh")
	p.rest()
	p.write("rl")
	p.sync()
	p.press("games.results")
	p.sync()
	p.sees("1 won")
	p.seesNo("With help")
}

func TestATakebackIsNoNewGame(t *testing.T) {
	p := launch(t, "")
	for _, move := range []string{"d6", "b4", "f4"} {
		p.write("u" + move + "\n")
		p.rest()
	}
	p.startGameForTwo()
	p.keeps("Unfinished · 1 move")
}

func TestALinkWithNoIDNeverReplacesAnotherPlayersGame(t *testing.T) {
	p := launch(t, "")
	p.drop("#merels=1&white=Cy&black=Di&moves=g1")
	p.write("g4\n")
	p.drop("#merels=1&white=Ed&black=Di&moves=g1_g4_a1")
	p.startGameForTwo()
	p.keeps("Cy – Di. Your move is not sent yet · 1 move", "Ed – Di. Your turn · 2 moves")
	p.drop("#merels=1&white=Cy&black=Di&moves=g1_g4_a7_a4_b4")
	p.startGameForTwo()
	p.keeps("Cy – Di. Your turn · 3 moves", "Ed – Di. Your turn · 2 moves")
}

func TestEachLinkOfAGameInANewTabLeavesOneGame(t *testing.T) {
	ann, bob := launch(t, `[White "Ann"] d6`), launch(t, "")
	ann.address, bob.address = "https://example.org/", "https://example.org/"
	first := ann.copyLink()
	link, from, to := first, ann, bob
	for i, move := range []string{"d2", "b6", "a1", "g1", "g4"} {
		tab := to.newTab()
		tab.drop(link)
		tab.write(move + "\n")
		link = tab.copyLink()
		tab.sync()
		if i < 2 { // some tabs are closed, and some are left open
			tab.quit()
		}
		from, to = to, from
	}
	ann.keeps("Waiting for Dark · 3 moves")
	bob.keeps("Waiting for Ann · 3 moves")
	from.drop(first)
	from.playedLast("g1 g4")
	from.keeps("Waiting for Ann · 3 moves")
}

func TestLinksInTabsThatAreClosedLeaveOneGame(t *testing.T) {
	ann, bob := launch(t, `[White "Ann"] d6`), launch(t, "")
	ann.address, bob.address = "https://example.org/", "https://example.org/"
	link := ann.copyLink()
	var tabs []*player
	for _, moves := range [][2]string{{"d2", "b6"}, {"a1", "g1"}, {"g4", "a4"}} {
		tab := bob.newTab()
		tab.drop(link)
		tab.write(moves[0] + "\n")
		ann.drop(tab.copyLink())
		ann.write(moves[1] + "\n")
		link, tabs = ann.copyLink(), append(tabs, tab)
		tab.sync()
	}
	for _, tab := range tabs {
		tab.quit()
	}
	bob.keeps("Waiting for Ann · 3 moves")
}

func TestAReloadedTabShowsItsOwnGame(t *testing.T) {
	first := launch(t, "d6")
	second := first.newTab()
	second.startGameForTwo()
	second.write("a1\na4\n")
	first.quit()
	second.reload()
	if second.moves() != "a1 a4" {
		t.Fatalf("it shows %q", second.moves())
	}
	second.keeps("Unfinished", "Unfinished")
}

func TestGamesThatCouldNotBeWrittenAreWrittenWithTheNextMove(t *testing.T) {
	p := launch(t, "")
	p.sync()
	p.full.Store(true)
	p.drop(`[White "A"] d6`)
	p.drop(`[White "B"] a1`)
	p.sees("cannot save")
	p.full.Store(false)
	p.write("a4\n")
	p.finishSaves()
	// Another tab sees what a reload would, and nothing is flushed for it.
	other := newPlayer(t, p.dir, 2)
	other.relaunch("")
	if games := other.myGames(); !strings.Contains(strings.Join(games, "\n"), "A – Dark") {
		t.Errorf("A is gone from %q", games)
	}
	other.keeps("A – Dark", "B – Dark")
	p.do()
	p.seesNo("cannot save")
}

func TestExportAllHasExactlyTheGamesOfEveryTab(t *testing.T) {
	p := launch(t, finished)
	other := p.newTab()
	other.drop(`[White "Elsewhere"] a1 a4`)
	p.write("l")
	p.sync()
	p.press("game/0", "games.delete")
	p.sync()
	p.key(input.Escape)
	if games := p.exportAll(); len(games) != 1 || !strings.Contains(games[0], "Elsewhere") {
		t.Fatalf("it has %q", games)
	}
	p.reload()
	p.keeps("Elsewhere")
}

func TestAGameDeletedInOneTabDoesNotComeBackFromAnother(t *testing.T) {
	p := launch(t, finished)
	other := p.newTab()
	other.write("l")
	other.sync()
	other.press("game/0", "games.delete")
	other.sync()
	p.reload()
	p.keeps()
}

func TestAGameImportedAloneAndInABatchIsListedOnce(t *testing.T) {
	p := launch(t, "")
	p.drop(finished)
	p.drop(finished + `[White "Ed"] a1 0-1`)
	p.key(input.Escape)
	p.keeps("Cy won", "Ed – Dark")
}

func TestAPositionThatIsPastedAgainIsANewGame(t *testing.T) {
	p := launch(t, sliding)
	p.write("f6-d6\n")
	p.drop(sliding)
	if p.moves() != "" {
		t.Errorf("it shows %q", p.moves())
	}
}

func TestACutLinkIsKnownAsOne(t *testing.T) {
	p := launch(t, finished)
	p.address = "https://example.org/"
	link, _, _ := strings.Cut(p.copyLink(), "_b6")
	other := launch(t, "")
	other.drop(link)
	other.sees("cut short")
	other.key(input.Escape)
	other.keeps()

	other.drop("#merels=1&result=0-1&moves=d6_d2")
	other.seesNo("resigned")
	other.reload()
	other.sees("cut short")
	other.seesNo("resigned")
}

func TestALinkNeverLeavesOutTheLastMove(t *testing.T) {
	p := launch(t, "")
	p.address = "https://example.org/"
	p.drop("#merels=1&moves=d7_a1_g7_d1")
	p.click("a7")
	p.press("share.copy-link")
	p.sync()
	p.sees("Take a man first")
	if p.clipboard != "" {
		t.Errorf("it copied %s", p.clipboard)
	}

	p.drop("#merels=1&rules=three&moves=a1_a3_b1_b3")
	p.click("c1")
	p.rest()
	p.press("share.copy-link")
	p.sync()
	p.sees("Copied")
	if !strings.HasSuffix(p.clipboard, "b3_c1") {
		t.Errorf("it copied %s", p.clipboard)
	}
}

func TestAReloadKeepsTheResultOnScreen(t *testing.T) {
	p := launch(t, "d6 d2")
	p.press("tool.menu", "menu.resign", "resign/0")
	p.relaunch("")
	p.sees("Dark wins", "Light resigned", "Rematch")
}

const timed = `[TimeControl "60+2"] [WhiteClock "60"] [BlackClock "60"] `

func TestAHiddenTabGetsItsReplyAndLosesNoTime(t *testing.T) {
	p := launch(t, timed+`[BlackLevel "8"] d6 d2`)
	p.write("b4\n")
	p.hide(65 * time.Second)
	if moves := p.game().Len(); moves != 4 {
		t.Errorf("before the next frame there are %d moves", moves)
	}
	p.do()
	p.sees("The Abbess placed", "1:02")
}

func TestABotNeverLosesOnTimeForWantOfFrames(t *testing.T) {
	p := launch(t, timed+`[BlackLevel "3"] d6 d2`)
	p.write("b4\n")
	p.now = p.now.Add(65 * time.Second)
	p.until(func() bool { return p.game().Len() == 4 || p.game().Outcome().Over() })
	p.sees("The Alewife placed")
	p.seesNo("out of time")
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
	p.sees("ran out of time", "0:00")
	p.write("u")
	p.sees("0:15")
	p.write("r")
	p.sees("ran out of time", "0:00")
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

func TestResultsCountTheUsersOwnGamesUnderAnyName(t *testing.T) {
	p := launch(t, "")
	p.setNames("Bob", "")
	p.click("d6")
	p.rest()
	p.press("tool.menu", "menu.resign", "resign.confirm")
	p.setNames("by", "")
	p.drop(`[White "Ann"] [BlackLevel "1"] d6 d2 1-0`)
	p.keeps("You lost", "Ann won")
	p.write("l")
	p.sync()
	p.press("games.results")
	p.sync()
	p.sees("0 won", "1 lost")
}

func TestAnalysingAGameInProgressCountsAsHelp(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1`)
	p.write("i")
	p.press("mode.leave")
	p.write("b3\nl")
	p.sync()
	p.press("games.results")
	p.sync()
	p.sees("With help")
}

func TestAGameThatWasSharedWithRemarksComesBackAsItself(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`)
	for _, c := range []struct {
		keys string
		want []string
	}{{"v", []string{"You won"}}, {"i,c3\n", []string{"You won", "Analysis"}}} {
		p.write(c.keys)
		p.rest()
		p.write("s")
		p.press("share.copy-pgn")
		p.drop(p.clipboard)
		for p.Nav.Covered() {
			p.key(input.Escape)
		}
		p.keeps(c.want...)
	}
}

func TestAFileThatThePlayerPutInMyGamesIsNeverRemoved(t *testing.T) {
	p := launch(t, "")
	teststore.Write(t, p.dir, "games/mine.pgn", "d6 d2")
	p.write("l")
	p.sync()
	p.press("game/0", "games.resume")
	p.sync()
	p.write("b6\n")
	p.keeps("2 moves")
	if _, err := os.Stat(filepath.Join(p.dir, "games", "mine.pgn")); err != nil {
		t.Error(err)
	}
}

// friends returns two players who can exchange links, the first with a game.
func friends(t *testing.T, pgn string) (ann, bob *player) {
	ann, bob = launch(t, pgn), launch(t, "")
	ann.address, bob.address = "https://example.org/", "https://example.org/"
	return ann, bob
}

func TestAGameThatGoesByLinkLosesItsClock(t *testing.T) {
	ann, bob := friends(t, timed+"d6 d2 b6")
	bob.drop(ann.copyLink())
	ann.wait(time.Hour)
	ann.seesNo("ran out of time")
	bob.write("a1\n")
	ann.drop(bob.copyLink())
	ann.keeps("Your turn · 2 moves")
}

func TestEitherPlayerAtOneScreenCanResign(t *testing.T) {
	p := launch(t, `[White "Ann"] [Black "Bob"] a1 b2 d1`)
	p.press("tool.menu", "menu.resign", "resign/0")
	p.sees("Bob wins")
}

func TestMovesThatAreUndoneDoNotOutliveALink(t *testing.T) {
	for _, reply := range []string{"f4", "g7"} {
		ann, bob := friends(t, "d6 d2")
		ann.write("b4\nf4\na1\nuu")
		bob.drop(ann.copyLink())
		bob.write(reply + "\n")
		ann.drop(bob.copyLink())
		ann.played("d6 d2 b4 " + reply)
		ann.keeps("Your turn · 2 moves")
	}
}

func TestALinkToAnAnalysisOpensAsAGame(t *testing.T) {
	ann, _ := friends(t, "")
	ann.write("id6\nd2\n")
	ann.drop(ann.copyLink())
	if !ann.Nav.InGame() || len(ann.myGames()) != 2 {
		t.Errorf("My games has %q", ann.myGames())
	}
}

func TestATabCatchesUpWhenItIsShownAgain(t *testing.T) {
	first, _ := friends(t, "d6 d2")
	second := first.newTab()
	second.drop(first.copyLink())
	first.hide(time.Second)
	second.press("tool.menu", "menu.resign", "resign.confirm")
	second.sync()
	first.sync()
	first.sees("resigned", "another tab")

	first.hide(time.Second)
	second.write("l")
	second.sync()
	second.press("game/0", "games.delete")
	second.sync()
	first.sync()
	first.sees("deleted in another tab")
	first.keeps()

	second.press("games.undo")
	second.key(input.Escape)
	second.played("d6 d2")
}
