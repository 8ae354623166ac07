//go:build !js

package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"merels/game/internal/online/client"
	"merels/game/internal/ui/input"
	"merels/game/record"
	"merels/game/rules"
)

func TestAnOfferDoesNotHideATakeThatIsOwed(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "a1 d2 a4 d3")
	ann.click("a7")
	c.pass(0)
	c.press(tom, "menu.draw")
	ann.sees(msg("live.draw-theirs", "Name", "Tom"), msg("status.take"))
}

func TestAnOfferOfARematchLapsesWhenItsMakerLeaves(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("180+2", "d6 d2")
	c.press(tom, "menu.resign", "resign.confirm")
	c.press(ann, "status.rematch")
	tom.says("live.again-theirs", "Name", "Ann")
	c.leaveForAFriendHere(ann)
	tom.saysNo("live.again-theirs", "Name", "Ann")
	c.press(tom, "status.rematch")
	ann.says("live.again-theirs", "Name", "Tom")
	c.listed(ann, msg("live.again-theirs", "Name", "Tom")+" · "+msg("games.won"))
	c.answerCall(ann)
	c.press(ann, "status.rematch")
	c.play(tom, ann, "d6 d2")
	ann.keeps(msg("games.won"), msg("status.waiting", "Name", "Tom"))
}

func TestAPremoveIsPlayedAtOnceOrLapses(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("60+2", "d6")
	ann.click("b4")
	ann.says("live.premove")
	c.play(tom, ann, "d2")
	tom.played("d6 d2 b4")
	ann.click("f4")
	c.play(tom, ann, "f4")
	ann.says("status.place")
	c.play(ann, tom, "a1")
	for _, drop := range []func(){func() { ann.click("g7") }, func() { ann.key(input.Escape) }, func() { ann.press("tool.undo") }} {
		ann.click("g7")
		drop()
		ann.seesNo(msg("live.premove"), msg("menu.edit"))
	}
	c.play(tom, ann, "g1")
	ann.played("d6 d2 b4 f4 a1 g1")
}

func TestOffersAndCriesReachTheOtherScreen(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	second := ann.newTab()
	c.windows = append(c.windows, second)
	c.follow(second, ann.clipboard)
	c.press(ann, "live.take-back")
	c.press(tom, "draw.accept") // A click so soon after the offer is ignored.
	c.pass(time.Second)
	c.press(tom, "live.decline")
	ann.says("live.back-declined", "Name", "Tom")
	c.play(second, tom, "b4")
	c.press(ann, "live.take-back")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	second.played("d6 d2")
	c.press(tom, "live.say", "cry/well-played")
	ann.says("taunt.said", "Name", "Tom", "Line", msg("cry.well-played"))
	c.Full = true
	c.play(ann, tom, "f4")
	ann.says("live.not-stored")
	ann.played("d6 d2")
	c.Full = false
	c.press(ann, "menu.draw")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	second.sees(msg("end.agreement"), msg("live.score", "Name", "Ann", "Score", "½\u00a0:\u00a0½", "Other", "Tom"))
	ann.keeps(msg("games.drawn"))
}

func TestOffersSayWhatTheyMean(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.press(ann, "menu.draw")
	c.pass(time.Second)
	c.press(tom, "live.decline")
	c.press(ann, "menu.draw")
	ann.says("live.declined-already", "Name", "Tom")
	c.press(ann, "live.take-back")
	tom.says("live.back-reply")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	ann.says("live.both-taken-back")
}

func TestAFriendWhoHasLeftIsShownAndCanBeClaimedAgainst(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("600+5", "d6 d2 b4")
	tom.write("z")
	c.press(tom, "puzzle.play")
	tom.says("live.finish-first")
	tom.write("n")
	tom.sees("10:05")
	c.press(tom, "opponent/computer", "new.start")
	tom.says("live.leave-text")
	tom.press("open.cancel")
	tom.quit()
	c.pass(0)
	c.pass(55 * time.Second)
	ann.sees(msg("live.away", "Name", "Tom"), msg("live.claim-soon", "Seconds", "10"))
	c.pass(6 * time.Second)
	c.press(ann, "live.claim")
	ann.says("end.left", "Loser", "Tom")
	tom.relaunch("")
	c.pass(0)
	tom.relaunch("")
	tom.says("end.you-left")
}

func TestEitherPlayerCanCallOffAGameUntilBothHaveMoved(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6")
	c.press(ann, "menu.resign", "live.call-off")
	tom.says("live.off-by", "Name", "Ann")
	ann.keeps()
	tom.keeps()
}

// Whatever the players and the network do, a player who is connected, or whose server has not stopped, is shown the
// server's clocks. The score is the sum of the games in My games, and a lamp is lit only for a player who is there.
func TestALiveGamesFiguresAreTheServers(t *testing.T) {
	slow(t)
	c, rng := newClub(t), rand.New(rand.NewPCG(7, 7))
	ann, tom := c.sit("60+2", "d6 d2")
	eve := c.member("Eve")
	c.follow(eve, ann.clipboard)
	annIsCutOff := false
	ann.network.Dial = func(address string, hear func([]byte), closed func()) client.Socket {
		if annIsCutOff {
			closed()
			return deadSocket{}
		}
		return c.Dial(address, hear, closed)
	}
	for range 150 {
		p, server := choose(rng, ann, tom), eve.Tracker.OnTable()
		switch moves := p.game().Position().AppendMoves(nil); {
		case p.match().State().Over():
			c.press(p, "status.rematch")
		case rng.IntN(10) == 0:
			annIsCutOff = !annIsCutOff
			ann.reload()
		case p.match().MayMove() == nil:
			p.write(record.FormatMove(p.rules().Board(), choose(rng, moves...)) + "\n")
		}
		c.pass(0)
		c.pass(5 * time.Second)
		state, truth := server.State(), server.Game().State
		if state == nil || server.Closure() != nil {
			t.Fatalf("the watcher is shown %q", eve.text())
		}
		for _, p := range []*player{ann, tom} {
			room := p.Tracker.OnTable()
			if heard := room.State(); heard.Turn != state.Turn || truth.Over() && !room.Connected() {
				continue
			}
			for side, left := range truth.Clock.Times(c.Now) {
				if shown := p.match().State().Clock.Left(rules.Side(side), c.Now); (shown - left).Abs() > time.Second {
					t.Fatalf("a clock shows %v, and the server's %v, in %q", shown, left, p.text())
				}
			}
		}
		if away := tom.shows(msg("player.away")); away != annIsCutOff {
			t.Fatalf("Ann's lamp is wrong in %q", tom.text())
		}
	}
	games, state := strings.Join(tom.myGames(), "\n"), tom.Tracker.OnTable().State()
	if halves := 2*tom.count(games, msg("games.won")) + tom.count(games, msg("games.drawn")); state.Round < 2 || halves != state.Seats[state.You].Score {
		t.Errorf("the score is %+v after the games\n%s", state.Seats, games)
	}
}
