//go:build !js

package ui

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"merels/game/internal/online/client"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

func withClock(g *settings.NewGame) { g.Clock = "180+2" }

// leaveForAFriendHere starts a game at one screen, and answers the question about a running clock.
func (c *club) leaveForAFriendHere(p *player) {
	c.t.Helper()
	asks := p.Tracker.OnTheClock()
	p.key(input.Escape, input.Escape)
	p.Nav.CloseDialogs()
	p.write("n")
	c.press(p, "opponent/friend", "new.start")
	if asks {
		c.press(p, "live.leave")
	}
}

// listed opens My games, checks what it says, and leaves it open.
func (c *club) listed(p *player, texts ...string) {
	c.t.Helper()
	p.write("l")
	c.pass(0)
	c.pass(0)
	p.sees(texts...)
}

func TestAHostWhoPlaysOnIsCalledAndCannotLoseUnmoved(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, withClock)
	c.leaveForAFriendHere(ann)
	ann.write("n")
	c.follow(tom, link)
	c.press(tom, "lobby.sit")
	ann.sees("Your game against Tom has begun, and it is your turn")
	c.pass(150 * time.Second)
	tom.sees("Ann is away", "called off in under 30 seconds", "Call it off")
	tom.seesNo("Claim")
	c.pass(31 * time.Second)
	for _, p := range []*player{ann, tom} {
		p.sees("called off", "Nobody has lost")
		p.seesNo("Place a man")
		p.relaunch("")
		c.pass(0)
		p.keeps()
	}
}

func TestEitherPlayerCanCallOffAGameUntilBothHaveMoved(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6")
	c.press(ann, "menu.resign", "live.call-off")
	tom.sees("Ann has called the game off")
	ann.keeps()
	tom.keeps()
}

func TestAnOfferOfARematchLapsesWhenItsMakerLeaves(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("180+2", "d6 d2")
	c.press(tom, "menu.resign", "resign.confirm")
	c.press(ann, "status.rematch")
	tom.sees("Ann offers a rematch")
	c.leaveForAFriendHere(ann)
	tom.seesNo("offers a rematch")
	c.press(tom, "status.rematch")
	ann.sees("Tom offers a rematch")
	c.listed(ann, "Tom offers a rematch · You won")
	c.answerCall(ann)
	c.press(ann, "status.rematch")
	c.play(tom, ann, "d6 d2")
	ann.keeps("You won", "Waiting for Tom")
}

func TestAnUnsentMoveLeavesTheOwnClockRunning(t *testing.T) {
	c := newClub(t)
	ann, _ := c.sit("180+2", "d6 d2")
	c.cut()
	ann.click("b4")
	for _, want := range []string{"2:30", "2:00"} {
		c.pass(30 * time.Second)
		ann.sees(want, "3:00", "Your move is not sent yet", "Your clock runs")
		ann.seesNo("is thinking")
		ann.reload()
	}
}

func TestAWaitingMoveIsSentFromBehindAnotherGame(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("600+5", "d6 d2")
	c.cut()
	ann.click("b4")
	c.leaveForAFriendHere(ann)
	c.listed(ann, "Your move is not sent yet")
	ann.relaunch("")
	c.mend()
	tom.played("d6 d2 b4")
	c.play(tom, ann, "f4")
	ann.sees("It is your turn against Tom, on the clock")
	c.pass(11 * time.Minute)
	ann.sees("Your time has run out against Tom")
	ann.keeps("You lost")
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
	ann.seesNo("server")
}

func TestAReloadDuringTheCeremonyLosesNoSeatAndTheHostLearnsNothingEarly(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, func(g *settings.NewGame) { g.Rules = "andronicus" })
	tom.write("n")
	tom.press("opponent/online", "lobby.code")
	tom.write(link[len(link)-8:] + "\n")
	c.pass(0)
	c.press(tom, "lobby.sit")
	c.press(tom, "ceremony.left") // The first press only cuts the shuffle short.
	ann.seesNo("You play", "has joined")
	c.press(tom, "ceremony.left")
	ann.sees("Tom has joined")
	tom.reload()
	c.pass(0)
	tom.sees("Your game against Ann has begun")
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
	tom.sees("has a clock, which will run on")
	c.press(tom, "open.cancel")
	eve.seesNo("has joined")
	c.press(tom, "lobby.sit", "live.leave")
	eve.sees("Tom has joined")
}

func TestDeletingALiveGameEndsItForTheFriendToo(t *testing.T) {
	for moves, want := range map[string]struct {
		answer widget.ID
		told   string
	}{"d6 d2": {"resign.confirm", "Ann resigned"}, "d6": {"live.call-off", "Ann has called the game off"}} {
		c := newClub(t)
		ann, tom := c.sit("", moves)
		second := ann.newTab()
		c.windows = append(c.windows, second)
		c.pass(0)
		c.cut()
		c.listed(ann)
		c.press(ann, "game/0", "games.delete", want.answer)
		ann.relaunch("")
		c.mend()
		c.pass(30 * time.Second)
		tom.sees(want.told)
		ann.keeps()
	}
}

func TestALiveGameThatIsDeletedWhileConnectedStaysDeleted(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.listed(ann)
	c.press(ann, "game/0", "games.delete")
	held := make(chan struct{})
	ann.services.Store.Fetch(func() func() { // The server answers before any slow job of the store has run.
		<-held
		return func() {}
	})
	ann.press("resign.confirm")
	ann.do()
	ann.do()
	ann.finishSaves()
	close(held)
	c.pass(0)
	tom.sees("Ann resigned")
	ann.sees("No games yet")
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
	tom.seesNo("Light!", "Dark!")
	c.mend()
	drawn := tom.Kit.Colour(tom.rules(), ann.match().Game().Host.Other()) + "!"
	tom.sees(drawn)
	if spoken := strings.Join(tom.announced, " "); strings.Count(spoken, "!") != strings.Count(spoken, drawn) {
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
	ann.sees("No games yet")
	c.follow(tom, link)
	tom.sees("has been withdrawn")
}

func TestAServerOnTheWrongFolderCostsNoGame(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	right := maps.Clone(c.Stored)
	clear(c.Stored)
	c.Crash()
	c.pass(5 * time.Second)
	ann.sees("Its server does not know it")
	ann.click("b4")
	ann.played("d6 d2")
	tom.relaunch("")
	c.listed(tom, "Its server does not know it")
	c.cut()
	c.Stored = right
	c.Crash()
	c.mend()
	c.pass(30 * time.Second)
	c.play(ann, tom, "b4")
	tom.sees("Your turn · 2 moves")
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
	ann.keeps("Unfinished · 2 moves")
}

func TestMyGamesSaysWhatItCouldNotAskAndWhatIsOffered(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.leaveForAFriendHere(ann)
	c.press(tom, "menu.draw")
	c.listed(ann, "Tom offers a draw · Your turn")
	c.cut()
	ann.sees("could not be asked")
	c.pass(time.Minute)
	c.mend()
	c.pass(20 * time.Second)
	ann.sees("Tom offers a draw · Your turn")
}

func TestAPrivateLinkCarriesASeatToAnotherDevice(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.press(ann, "live.link", "seat.open", "seat.copy")
	ann.sees("Whoever opens it plays as you")
	private, phone := ann.clipboard, c.member("")
	ann.quit()
	c.follow(tom, private)
	tom.sees("has its own seat")
	tom.press("status.dismiss")
	c.follow(phone, private[:len(private)-1])
	phone.sees("holds no seat")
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
		p.keeps("Ann – Tom. You won · 2 moves", "Tom – Ann. Waiting for Tom")
	}
	if strings.Contains(private, "#live=") {
		t.Errorf("%s looks like an invitation", private)
	}
}

func TestOffersSayWhatTheyMean(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.press(ann, "menu.draw")
	c.pass(time.Second)
	c.press(tom, "live.decline")
	c.press(ann, "menu.draw")
	ann.sees("Tom has just declined that")
	c.press(ann, "live.take-back")
	tom.sees("Your reply would go too")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	ann.sees("The move and its reply have been taken back")
}

func TestAGuestCanReadHouseRulesBeforeAccepting(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Rules = "standard,men=7" }))
	c.press(tom, "lobby.rules")
	tom.sees("7 men")
	tom.key(input.Escape)
	c.press(tom, "lobby.sit")
	ann.sees("Tom has joined")
}

// Whatever the players and the network do, a player who is connected, or whose server has not stopped, is shown the
// server's clocks. The score is the sum of the games in My games, and a lamp is lit only for a player who is there.
func TestALiveGamesFiguresAreTheServers(t *testing.T) {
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
		if away := strings.Contains(tom.text(), tom.Kit.Say("player.away")); away != annIsCutOff {
			t.Fatalf("Ann's lamp is wrong in %q", tom.text())
		}
	}
	games, state := strings.Join(tom.myGames(), "\n"), tom.Tracker.OnTable().State()
	if halves := 2*strings.Count(games, "You won") + strings.Count(games, "Drawn"); state.Round < 2 || halves != state.Seats[state.You].Score {
		t.Errorf("the score is %+v after the games\n%s", state.Seats, games)
	}
}
