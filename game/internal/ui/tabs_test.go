//go:build !js

package ui

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/record"
)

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
	second.keeps(msg("games.unfinished"), msg("games.unfinished"))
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

func TestATabCatchesUpWhenItIsShownAgain(t *testing.T) {
	first, _ := friends(t, "d6 d2")
	second := first.newTab()
	link := first.copyLink()
	first.sync() // Copying the link makes it a game by link, which must be saved before the other tab looks.
	second.drop(link)
	first.hide(time.Second)
	second.press("tool.menu", "menu.resign", "resign.confirm")
	second.sync()
	first.sync()
	first.sees(anyOf(msg("end.resignation"), msg("end.you-resigned")), msg("games.played-elsewhere"))

	first.hide(time.Second)
	second.write("l")
	second.sync()
	second.press("game/0", "games.delete")
	second.sync()
	first.sync()
	first.says("games.deleted-elsewhere")
	first.keeps()

	second.press("games.undo")
	second.key(input.Escape)
	second.played("d6 d2")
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
		if i < 2 { // Some tabs are closed, and some are left open.
			tab.quit()
		}
		from, to = to, from
	}
	ann.keeps(row(3, "status.waiting", "Name", dark))
	bob.keeps(row(3, "status.waiting", "Name", "Ann"))
	from.drop(first)
	from.playedLast("g1 g4")
	from.keeps(row(3, "status.waiting", "Name", "Ann"))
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
	bob.keeps(row(3, "status.waiting", "Name", "Ann"))
}
