//go:build !js

package ui

import (
	"testing"
	"time"

	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
)

// correspondents has Ann begin a game by link as Light. She does not know Bob's name.
func correspondents(t *testing.T, rules string) (ann, bob *player) {
	ann, bob = friends(t, "")
	ann.Settings.Change(func(s *settings.Settings) { s.Names, s.NewGame.Rules = [2]string{"Ann", ""}, rules })
	bob.Settings.Change(func(s *settings.Settings) { s.Names = [2]string{"Bob", "Cy"} })
	ann.press("tool.home", "opponent/link", "new.start")
	return ann, bob
}

func TestALinkSeatsItsReceiverHoweverOftenItIsOpened(t *testing.T) {
	ann, bob := correspondents(t, "standard")
	ann.write("d6\n")
	first := ann.copyLink()
	for _, again := range []func(){
		func() { bob.drop(first) },
		func() { bob.drop(first) },
		func() {
			bob.startGameForTwo()
			bob.write("l")
			bob.sync()
			bob.press("game/0", "games.resume")
			bob.sync()
		},
	} {
		again()
		bob.sees("Bob: Place a man")
	}
	ann.drop(first)
	ann.sees("Waiting for Dark")
	bob.write("d2\n")
	ann.drop(bob.copyLink())
	ann.sees("Ann: Place a man")
	ann.keeps("Ann – Bob")
	bob.keeps("Ann – Bob")
}

func TestALinkWithNoMoveSeatsBothPlayers(t *testing.T) {
	ann, bob := correspondents(t, "standard")
	link := ann.copyLink()
	bob.drop(link)
	bob.sees("Waiting for Ann")
	ann.startGameForTwo()
	ann.drop(link)
	ann.sees("Ann: Place a man")
}

func TestEachPlayerByLinkHasTheLastWordOnTheirName(t *testing.T) {
	ann, bob := friends(t, "")
	bob.drop("#merels=1&id=a1&to=b&white=Ann&black=Bobby&length=2&moves=d6")
	bob.press("link.name")
	bob.key(input.Backspace, input.Backspace)
	bob.write("\nd2\n")
	ann.drop("#merels=1&id=a1&to=w&white=Ann&black=Bobby&length=2&moves=d6")
	ann.drop(bob.copyLink())
	ann.keeps("Ann – Bob. Your turn · 1 move")
}

func TestAMoveThatWasNotSentIsNoPartOfAGameByLink(t *testing.T) {
	ann, bob := correspondents(t, "three")
	for i, move := range []string{"a1", "a3", "b1", "b3"} {
		from, to := []*player{ann, bob}[i%2], []*player{bob, ann}[i%2]
		from.write(move + "\nc2\n")
		from.sees("That move is your friend’s", "Copy a link")
		to.drop(from.copyLink())
		from.write("u")
		from.playedLast(move)
	}
	ann.write("c1\n")
	ann.wait(3 * time.Second)
	ann.keeps("Your move is not sent yet · 2 moves")
	ann.relaunch("")
	ann.played("a1 a3 b1 b3 c1")
	ann.write("uuu")
	ann.relaunch("")
	ann.played("a1 a3 b1 b3")
	ann.write("c2\n")
	bob.drop(ann.copyLink())
	bob.write("c3\n")
	ann.drop(bob.copyLink())
	for _, p := range []*player{ann, bob} {
		p.keeps("Bob won · 3 moves")
	}
}

func TestAResignationThatCrossesAMoveEndsTheGameForBoth(t *testing.T) {
	ann, bob := correspondents(t, "standard")
	ann.write("d6\n")
	bob.drop(ann.copyLink())
	ann.press("menu.resign", "resign.confirm")
	bob.write("d2\n")
	resignation, reply := ann.copyLink(), bob.copyLink()
	ann.drop(reply)
	bob.drop(resignation)
	for _, p := range []*player{ann, bob} {
		p.keeps("won · 1 move")
	}
}

func TestAGameThatWasLinkedCanStillBePlayedAtOneScreenAsACopy(t *testing.T) {
	ann, _ := friends(t, "d6 d2")
	ann.copyLink()
	ann.write("b4\n")
	ann.press("link.both-sides")
	ann.write("b4\nf4\n")
	ann.keeps("Waiting for Light · 1 move", "Unfinished · 2 moves")
}

func TestALinkKeepsTheComputer(t *testing.T) {
	ann, bob := friends(t, versusAI+"d6 d2")
	bob.drop(ann.copyLink())
	bob.write("b4\n")
	bob.until(func() bool { return bob.game().Len() == 4 })
	bob.sees("Alewife")
}

func TestALinkIsNeverTypedIntoAName(t *testing.T) {
	p := launch(t, "")
	p.press("tool.home", "opponent/friend", "settings.host")
	p.do(input.Event{Kind: input.Import, Text: "https://example.org/#merels=1&length=5&moves=d6_d2"})
	p.sync()
	p.played("d6 d2")
	if name := p.Kit.Settings.Names[0]; name != "" {
		t.Errorf("the player is now called %q", name)
	}
}

func TestASleepCostsNoTimeOnALocalClock(t *testing.T) {
	p := launch(t, timed+"d6 d2 b6")
	p.wait(10 * time.Second)
	p.now = p.now.Add(8 * time.Hour)
	p.do()
	p.sees("0:50")
	p.wait(5 * time.Second)
	p.sees("0:45")
}
