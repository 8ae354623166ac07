//go:build !js

package ui

import (
	"maps"
	"testing"
	"time"
)

func TestASecondTabDoesNotBringADeletedLiveGameBack(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	second := ann.newTab()
	c.windows = append(c.windows, second)
	c.pass(0)
	c.listed(ann)
	c.press(ann, "game/0", "games.delete")
	held := make(chan struct{})
	ann.services.Store.Do(func() { <-held }) // The server and the second tab are quicker than this tab's storage.
	ann.press("resign.confirm")
	for _, p := range []*player{ann, ann, second, second} {
		p.do()
	}
	second.services.Store.Flush()
	close(held)
	c.pass(0)
	c.press(tom, "status.rematch")
	if !tom.match().State().Over() || ann.pager.Text() != "" {
		t.Errorf("he sees %q, and she %q", tom.text(), ann.text())
	}
	second.keeps()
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
	ann.sees(ann.Kit.Say("live.rewound", "Name", "Tom"))
	tom.sees(tom.Kit.Say("live.rewound", "Name", "Ann"))
	if games := ann.myGames(); len(games) != 2 {
		t.Errorf("My games has %q, want the game that was won and the game that goes on", games)
	}
}
