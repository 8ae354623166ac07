//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/sound"
)

func TestOneLinkSeatsAFriendAndLaterOnesWatch(t *testing.T) {
	c := newClub(t)
	ann, tom, eve := c.member("Ann"), c.member(""), c.member("Eve")
	c.pass(time.Minute)
	if c.Dialled > 0 {
		t.Fatal("playing alone has touched the network")
	}
	link := c.invite(ann, func(g *settings.NewGame) { g.Rules, g.Clock, g.Start = "three", "180+2", settings.Dark })
	c.follow(tom, "Come and play: "+link+".")
	c.follow(eve, link)
	tom.says("lobby.invited-by", "Name", "Ann")
	tom.says("preset.three.name")
	tom.sees("3\u00a0+\u00a02")
	tom.says("live.you-play", "Colour", light)
	tom.press("settings.host")
	tom.write("Tom")
	tom.doubleClick(tom.reach("lobby.sit"))
	c.pass(0)
	ann.sees(msg("live.joined", "Name", "Tom"), msg("live.you-play", "Colour", dark), msg("status.thinking", "Name", "Tom"))
	eve.sees(msg("lobby.taken"), msg("live.watching"))
	eve.click("b2")
	c.play(tom, ann, "b2 a2 b1")
	for _, p := range []*player{ann, eve} {
		p.played("b2 a2 b1")
		for _, letter := range "hiv" {
			p.write(string(letter))
			p.says("live.no-help")
		}
	}
	c.play(ann, tom, "a1 b3")
	c.pass(2 * time.Second)
	tom.sees(msg("status.you-win"), msg("live.score", "Name", "Tom", "Score", "1\u00a0:\u00a00", "Other", "Ann"))
	eve.says("status.wins", "Name", "Tom")
	if !slices.Contains(ann.heard, sound.Loss) || slices.Contains(ann.heard, sound.Win) {
		t.Errorf("the loser hears %v", ann.heard)
	}

	aimed := tom.reach("status.rematch")
	c.press(ann, "status.rematch")
	tom.says("live.again-theirs", "Name", "Ann")
	tom.clickAt(aimed) // Tom was about to offer a rematch too.
	c.pass(0)
	tom.says("live.score", "Name", "Tom", "Score", "1\u00a0:\u00a00", "Other", "Ann")
	ann.says("live.you-play", "Colour", light)
	c.play(ann, tom, "b2")
	eve.played("b2")
	c.play(tom, ann, "a1")
	c.press(tom, "menu.resign", "resign.confirm")
	ann.says("live.score", "Name", "Ann", "Score", "1\u00a0:\u00a01", "Other", "Tom")
	ann.keeps("Ann – Tom. "+msg("games.won"), "Tom – Ann. "+msg("games.lost"))
	eve.keeps()
	ann.press("menu.review")
	ann.until(func() bool { return ann.shows(msg("review.story")) })
	c.press(tom, "status.rematch")
	ann.says("live.again-theirs", "Name", "Tom")
}

func TestAnInvitationCanBeWithdrawnAndAWrongOneIsExplained(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	tom.click("d6")
	link := c.invite(ann, func(*settings.NewGame) {})
	ann.key(input.Escape)
	c.press(ann, "live.withdraw")
	ann.says("live.withdrawn")
	ann.keeps()
	for text, want := range map[string]string{
		link:                                   msg("live.withdrawn"),
		clubAddress + "#live=4KTM9XQ2":         msg("lobby.no-game"),
		link[:len(link)-1]:                     msg("lobby.cut-link"),
		"https://other.example/#live=4KTM9XQ2": msg("lobby.other-server"),
	} {
		c.follow(tom, text)
		tom.sees(want)
		tom.press("status.dismiss")
	}
	if !strings.HasPrefix(tom.moves(), "d6") {
		t.Errorf("the game on the table is now %q", tom.moves())
	}
}

func TestTheGuestPicksAHandAndAHiddenHostIsCalled(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, func(g *settings.NewGame) { g.Rules = "andronicus" })
	ann.hidden = true
	tom.write("n")
	tom.press("opponent/friend", "where/online", "lobby.have-code")
	tom.write(strings.ToLower(link[len(link)-8:]) + "\n")
	c.pass(0)
	c.press(tom, "lobby.sit")
	c.pass(8 * time.Second)
	c.press(tom, "ceremony.left")
	c.pass(8 * time.Second)
	held := dark
	if tom.shows(drawn(light)) {
		held = light
	}
	c.press(tom, "ceremony.begin")
	if got := tom.Kit.Colour(tom.rules(), tom.match().Game().Host); !tom.has(got, held) || ann.match().Game().Host == tom.match().Game().Host {
		t.Errorf("the hand held %s, and he plays %s", held, got)
	}
	ann.hidden = false
	c.pass(0)
	if !slices.Equal(c.marks, []bool{true, false}) {
		t.Errorf("the tab was marked %v", c.marks)
	}
}

func TestADesktopHostsOnlyOnceItHasSaidWhatThatOpens(t *testing.T) {
	c, host := newClub(t), new(fakeHost)
	ann := c.member("Ann")
	ann.network.Page, ann.network.Host = "", host
	ann.relaunch("")
	ann.write("n")
	ann.press("opponent/friend", "where/online", "new.start", "lobby.host")
	ann.says("lobby.host-text")
	if host.running {
		t.Fatal("it is hosting already")
	}
	c.press(ann, "lobby.start", "share.copy-link")
	if !strings.HasPrefix(ann.clipboard, "http://192.168.1.20:8464/#live=") {
		t.Fatalf("the link is %s", ann.clipboard)
	}
	ann.relaunch("")
	c.follow(ann, ann.clipboard)
	ann.saysNo("lobby.invited-by")
	if !host.running {
		t.Error("it has not gone on hosting")
	}
}

func TestAReloadDuringTheCeremonyLosesNoSeatAndTheHostLearnsNothingEarly(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, func(g *settings.NewGame) { g.Rules = "andronicus" })
	tom.write("n")
	tom.press("opponent/friend", "where/online", "lobby.have-code")
	tom.write(link[len(link)-8:] + "\n")
	c.pass(0)
	c.press(tom, "lobby.sit")
	c.press(tom, "ceremony.left") // The first press only cuts the shuffle short.
	ann.seesNo(msg("live.you-play"), msg("live.joined"))
	c.press(tom, "ceremony.left")
	ann.says("live.joined", "Name", "Tom")
	tom.reload()
	c.pass(0)
	tom.sees(anyOf(msg("call.begun", "Name", "Ann"), msg("call.begun-your-turn", "Name", "Ann")))
	c.answerCall(tom)
	if !tom.match().Game().Live() || tom.match().Game().Host == ann.match().Game().Host {
		t.Errorf("he is shown %q", tom.text())
	}
}

func TestASeatIsFoundEvenIfTheAnswerWasNeverHeard(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(*settings.NewGame) {}))
	tom.press("lobby.sit")
	tom.services.Store.Flush()
	carried := 0
	c.Carry = func(deliver func()) { // The hang-up and the new hello get through, and nothing after them.
		if ann.match().Game().Online.Waiting && carried < 2 {
			carried++
			deliver()
		}
	}
	tom.do()
	tom.quit()
	c.Carry = func(deliver func()) { deliver() }
	c.Cut()
	tom.relaunch("")
	c.pass(5 * time.Second)
	tom.keeps("Ann – Tom")
}

func TestASecondInvitationAsksBeforeItLeavesAClock(t *testing.T) {
	c := newClub(t)
	_, tom := c.sit("600+5", "d6 d2")
	eve := c.member("Eve")
	c.follow(tom, c.invite(eve, func(*settings.NewGame) {}))
	c.press(tom, "lobby.sit")
	tom.says("live.leave-text")
	c.press(tom, "open.cancel")
	eve.saysNo("live.joined")
	c.press(tom, "lobby.sit", "live.leave")
	eve.says("live.joined", "Name", "Tom")
}

func TestTheHandsStayShutUntilTheServerHasDrawn(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	tom.reduced = true
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Start = settings.TwoHands }))
	c.press(tom, "lobby.sit")
	c.cut()
	c.press(tom, "ceremony.left")
	c.pass(5 * time.Second)
	tom.seesNo(drawn(light), drawn(dark))
	c.mend()
	own := tom.Kit.Colour(tom.rules(), ann.match().Game().Host.Other())
	tom.sees(drawn(own))
	if spoken := strings.Join(tom.announced, " "); tom.count(spoken, anyOf(drawn(light), drawn(dark))) != tom.count(spoken, drawn(own)) {
		t.Errorf("he is told %q", spoken)
	}
}

func TestADeletedInvitationCannotBeTaken(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, func(*settings.NewGame) {})
	ann.key(input.Escape)
	c.listed(ann)
	c.press(ann, "game/0", "games.delete", "live.withdraw")
	ann.says("games.none")
	c.follow(tom, link)
	tom.says("live.withdrawn")
}

func TestAPrivateLinkCarriesASeatToAnotherDevice(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.press(ann, "live.link", "seat.open", "seat.copy")
	ann.says("seat.warning")
	private, phone := ann.clipboard, c.member("")
	ann.quit()
	c.follow(tom, private)
	tom.says("seat.has-other")
	tom.press("status.dismiss")
	c.follow(phone, private[:len(private)-1])
	phone.says("seat.wrong")
	phone.press("status.dismiss")
	c.follow(phone, private)
	c.pass(0)
	c.play(phone, tom, "b4")
	c.press(tom, "menu.resign", "resign.confirm", "status.rematch")
	c.pass(time.Second)
	c.press(phone, "status.rematch")
	ann.relaunch("")
	c.pass(0)
	for _, p := range []*player{ann, phone} {
		p.keeps("Ann – Tom. "+row(2, "games.won"), "Tom – Ann. "+msg("status.waiting", "Name", "Tom"))
	}
	if strings.Contains(private, "#live=") {
		t.Errorf("%s looks like an invitation", private)
	}
}

func TestAGuestCanReadHouseRulesBeforeAccepting(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Rules = "standard,men=7" }))
	c.press(tom, "lobby.rules")
	tom.says("rule.men", "Count", "7")
	tom.key(input.Escape)
	c.press(tom, "lobby.sit")
	ann.says("live.joined", "Name", "Tom")
}
