//go:build !js

package ui

import (
	"maps"
	"testing"
	"time"

	"merels/game/internal/settings"
)

func TestAMoveMadeWithNoConnectionArrivesOnceEvenAfterAReload(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("600+5", "a7 a1 d7 d1 g7")
	tom.says("status.has-mill", "Name", "Ann")
	c.Down = true
	c.Cut()
	c.pass(0)
	ann.click("a1")
	ann.played("a7 a1 d7 d1 g7xa1")
	ann.says("live.unsent")
	ann.reload()
	c.pass(5 * time.Second)
	ann.played("a7 a1 d7 d1 g7xa1")
	c.Down = false
	c.pass(5 * time.Second)
	tom.played("a7 a1 d7 d1 g7xa1")
	ann.seesNo(msg("live.lost"), msg("live.trying"), msg("live.unsent"))

	c.Down = true
	if err := c.Restart(); err != nil {
		t.Fatal(err)
	}
	c.pass(20 * time.Minute)
	c.Down = false
	c.pass(5 * time.Second)
	c.play(tom, ann, "a1")
	ann.playedLast("g7xa1 a1")
	ann.keeps(msg("games.your-turn"))
}

func TestOnlyTheServerGivesAResult(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Rules, g.Clock = "three", "60+2" }))
	c.press(tom, "lobby.sit")
	c.play(ann, tom, "b2 a2 b1 a1")
	c.Down = true
	c.Cut()
	c.play(ann, tom, "b3")
	c.pass(70 * time.Second)
	ann.seesNo(msg("status.you-win"), msg("end.time"), msg("end.you-time"))
	c.Down = false
	c.pass(6 * time.Second)
	ann.says("end.you-time")
	ann.keeps(msg("games.lost"))
}

func TestAnUnsentMoveLeavesTheOwnClockRunning(t *testing.T) {
	c := newClub(t)
	ann, _ := c.sit("180+2", "d6 d2")
	c.cut()
	ann.click("b4")
	for _, want := range []string{"2:30", "2:00"} {
		c.pass(30 * time.Second)
		ann.sees(want, "3:00", msg("live.unsent"), msg("live.clock-runs"))
		ann.saysNo("status.thinking")
		ann.reload()
	}
}

func TestATakeChosenAfterAReloadInAnOutageArrives(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "a7 a1 d7 d1 g7")
	c.cut()
	ann.reload()
	c.pass(0)
	ann.click("a1")
	c.mend()
	tom.played("a7 a1 d7 d1 g7xa1")
	ann.seesNo(msg("live.lost"), msg("live.not-connected"), msg("live.not-stored"), msg("live.missing"), msg("live.clocks-held"))
}

func TestAServerOnTheWrongFolderCostsNoGame(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	right := maps.Clone(c.Stored)
	clear(c.Stored)
	c.Crash()
	c.pass(5 * time.Second)
	ann.says("live.missing")
	ann.click("b4")
	ann.played("d6 d2")
	tom.relaunch("")
	c.listed(tom, msg("games.not-on-server"))
	c.cut()
	c.Stored = right
	c.Crash()
	c.mend()
	c.pass(30 * time.Second)
	c.play(ann, tom, "b4")
	tom.sees(row(2, "games.your-turn"))
}

func TestALostGameIsFinishedHereOnlyAtThePlayersWish(t *testing.T) {
	c := newClub(t)
	ann, _ := c.sit("60+2", "d6 d2")
	clear(c.Stored)
	c.Crash()
	c.pass(5 * time.Second)
	c.press(ann, "live.finish-here", "live.finish-here")
	ann.click("b4", "f4")
	ann.relaunch("")
	ann.played("d6 d2 b4 f4")
	ann.keeps(row(2, "games.unfinished"))
}

func TestAServerThatGoesBackToABackupSaysSoAndHidesNoGame(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "a7 g1")
	backup := maps.Clone(c.Stored)
	c.play(ann, tom, "d7")
	c.press(tom, "menu.resign", "resign.confirm")
	c.leaveForAFriendHere(tom)
	c.Stored = backup
	c.Crash()
	c.pass(30 * time.Second)
	ann.says("live.rewound", "Name", "Tom")
	tom.says("live.rewound", "Name", "Ann")
	if games := ann.myGames(); len(games) != 2 {
		t.Errorf("My games has %q, want the game that was won and the game that goes on", games)
	}
}
