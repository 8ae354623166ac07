//go:build !js

package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/record"
)

func TestAGameResumesBeforeDuringAndAfterATake(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	for _, c := range []struct{ click, want string }{
		{"", msg("status.place")}, {"a7", msg("status.take")}, {"d1", msg("status.thinking", "Name", alewife)},
	} {
		if c.click != "" {
			p.click(c.click)
		}
		p.relaunch("")
		p.sees(c.want)
	}
	p.playedLast("a7xd1")
	p.rest()
	p.sees(msg("recap.place", "Name", alewife), msg("status.place"))
}

func TestADamagedGameIsToldOfAndPlayGoesOn(t *testing.T) {
	p := launch(t, "")
	p.quit()
	if err := os.WriteFile(filepath.Join(p.dir, "current.pgn"), []byte(`[BlackLevel "many"] d6`), 0o600); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.says("warning.damaged", "File", "current.pgn")
	p.click("d2")
	p.played("d2")
	p.press("status.dismiss")
	p.seesNo("current.pgn")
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
			p.keeps(row(3, "games.winner"), row(2, "games.unfinished"))
			p.write("uuu")
			p.startGameForTwo()
			p.keeps(row(3, "games.winner"), row(2, "games.unfinished"))
		})
	}
}

func TestATakebackIsNoNewGame(t *testing.T) {
	p := launch(t, "")
	for _, move := range []string{"d6", "b4", "f4"} {
		p.write("u" + move + "\n")
		p.rest()
	}
	p.startGameForTwo()
	p.keeps(row(1, "games.unfinished"))
}

func TestGamesThatCouldNotBeWrittenAreWrittenWithTheNextMove(t *testing.T) {
	p := launch(t, "")
	p.sync()
	p.full.Store(true)
	p.drop(`[White "A"] d6`)
	p.drop(`[White "B"] a1`)
	p.says("warning.no-room")
	p.full.Store(false)
	p.write("a4\n")
	p.finishSaves()
	// A second window reads the folder. Unlike newTab, this does not flush the first window's store.
	other := newPlayer(t, p.dir, 2)
	other.relaunch("")
	if games := other.myGames(); !other.has(strings.Join(games, "\n"), "A – "+dark) {
		t.Errorf("A is gone from %q", games)
	}
	other.keeps("A – "+dark, "B – "+dark)
	p.do()
	p.seesNo(msg("warning.no-room"), msg("warning.unsaved"))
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
	p.sees(anyOf(msg("new.kept"), msg("study.kept")))
	deleteFirst(p)
	p.seesNo(msg("new.kept"), msg("study.kept"))

	p.write("id6\n")
	p.sync()
	p.sees(anyOf(msg("new.kept"), msg("study.kept")))
	deleteFirst(p)
	p.seesNo(msg("new.kept"), msg("study.kept"))
}

func TestNothingIsCalledKeptThatCouldNotBeWritten(t *testing.T) {
	p := launch(t, "")
	p.sync()
	p.full.Store(true)
	p.drop("d6")
	p.drop("a1")
	p.seesNo(msg("new.kept"), msg("new.branched"), msg("study.kept"))
}

func TestACommentKeepsItsBraceThroughARelaunch(t *testing.T) {
	p := launch(t, "1. d6 ; a smile :-} and more\nd2 *")
	p.sync()
	p.relaunch("")
	records, err := record.Read(strings.NewReader(p.pgn()))
	if err != nil || records[0].Tree().Next[0].Comments[0] != "a smile :-} and more" {
		t.Errorf("got %v and\n%s", err, p.pgn())
	}
}

func TestANewerCurrentGameWithAnUnknownOptionIsLeftBe(t *testing.T) {
	const newer = "[MerelsFormat \"9\"]\n[Rules \"standard,gravity=on\"]\n\n1. d6 *\n"
	p := newPlayer(t, t.TempDir(), 1)
	file := filepath.Join(p.dir, "current.pgn")
	if err := os.WriteFile(file, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.write("a1\n")
	p.sync()
	p.says("warning.newer")
	if now, err := os.ReadFile(file); string(now) != newer {
		t.Errorf("it now holds %q: %v", now, err)
	}
}
