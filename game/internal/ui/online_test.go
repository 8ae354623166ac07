//go:build !js

package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/online"
	"merels/game/internal/settings"
	"merels/game/internal/testkit/testserver"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// club is a server, and the windows that are open on it.
type club struct {
	*testserver.Server
	t       *testing.T
	windows []*player
	marks   []bool
}

const clubAddress = "https://club.example/"

func newClub(t *testing.T) *club {
	return &club{Server: testserver.New(time.Unix(1e9, 0), rand.New(rand.NewPCG(1, 1))), t: t}
}

// admit makes a window a browser's on this server.
func (c *club) admit(p *player) {
	p.network = online.Network{Dial: c.Dial, Page: clubAddress, Answered: func() {}, Mark: func(on bool) { c.marks = append(c.marks, on) }}
	c.windows = append(c.windows, p)
	p.relaunch("")
}

func (c *club) member(name string) *player {
	p := newPlayer(c.t, c.t.TempDir(), uint64(len(c.windows)))
	c.admit(p)
	p.Settings.Change(func(s *settings.Settings) { s.Names[0] = name })
	return p
}

// pass lets time go by for the server and every open window, and then for messages to go back and forth.
func (c *club) pass(d time.Duration) {
	for _, p := range c.windows {
		if p.now.After(c.Now) {
			c.Now = p.now
		}
	}
	end := c.Now.Add(d)
	for rounds := 0; rounds < 3; {
		if step := min(end.Sub(c.Now), 2*time.Second); step > 0 {
			c.Advance(c.Now.Add(step))
		} else {
			rounds++
		}
		for _, p := range c.windows {
			p.now = c.Now
			if p.App != nil {
				p.services.Store.Flush()
				p.do()
			}
		}
	}
}

func (c *club) press(p *player, ids ...widget.ID) {
	c.t.Helper()
	for _, id := range ids {
		p.press(id)
		c.pass(0)
	}
}

// answerCall goes to the game that a call is about.
func (c *club) answerCall(p *player) {
	c.t.Helper()
	c.pass(time.Second)
	c.press(p, "call.open")
}

// cut takes the network away from everybody, and leaves the server running.
func (c *club) cut() {
	c.Down = true
	c.Cut()
	c.pass(0)
}

func (c *club) mend() {
	c.Down = false
	c.pass(5 * time.Second)
}

func (c *club) invite(host *player, choose func(*settings.NewGame)) (link string) {
	c.t.Helper()
	host.Settings.Change(func(s *settings.Settings) { choose(&s.NewGame) })
	host.write("n")
	c.press(host, "opponent/online", "new.start", "share.copy-link")
	return host.clipboard
}

func (c *club) follow(p *player, link string) {
	p.do(input.Event{Kind: input.Import, Text: link})
	c.pass(0)
}

// sit has Ann as Light against Tom, after some moves.
func (c *club) sit(clock, moves string) (ann, tom *player) {
	c.t.Helper()
	ann, tom = c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Clock = clock }))
	c.press(tom, "lobby.sit")
	c.play(ann, tom, moves)
	return ann, tom
}

func (c *club) play(first, second *player, moves string) {
	for i, move := range strings.Fields(moves) {
		[]*player{first, second}[i%2].write(move + "\n")
		c.pass(0)
	}
}

func (c *club) games(p *player) string {
	p.write("l")
	c.pass(0)
	c.pass(0)
	p.key(input.Escape)
	return strings.Join(p.myGames(), "\n")
}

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
	tom.sees("Ann invites you", "Three Men’s Morris", "3\u00a0+\u00a02", "You play Light")
	tom.press("settings.host")
	tom.write("Tom")
	tom.doubleClick(tom.reach("lobby.sit"))
	c.pass(0)
	ann.sees("Tom has joined. You play Dark.", "Tom is thinking")
	eve.sees("Somebody else has just taken the seat", "You are watching")
	eve.click("b2")
	c.play(tom, ann, "b2 a2 b1")
	for _, p := range []*player{ann, eve} {
		p.played("b2 a2 b1")
		for _, letter := range "hiv" {
			p.write(string(letter))
			p.sees("Hints and analysis are off")
		}
	}
	c.play(ann, tom, "a1 b3")
	c.pass(2 * time.Second)
	tom.sees("You win!", "Tom 1\u00a0:\u00a00 Ann")
	eve.sees("Tom wins")
	if !slices.Contains(ann.heard, sound.Loss) || slices.Contains(ann.heard, sound.Win) {
		t.Errorf("the loser hears %v", ann.heard)
	}

	aimed := tom.reach("status.rematch")
	c.press(ann, "status.rematch")
	tom.sees("Ann offers a rematch")
	tom.clickAt(aimed) // he was about to offer one too
	c.pass(0)
	tom.sees("Tom 1\u00a0:\u00a00 Ann")
	ann.sees("You play Light")
	c.play(ann, tom, "b2")
	eve.played("b2")
	c.play(tom, ann, "a1")
	c.press(tom, "menu.resign", "resign.confirm")
	ann.sees("Ann 1\u00a0:\u00a01 Tom")
	ann.keeps("Ann – Tom. You won", "Tom – Ann. You lost")
	eve.keeps()
	ann.press("menu.review")
	ann.until(func() bool { return strings.Contains(ann.text(), "accuracy") })
	c.press(tom, "status.rematch")
	ann.sees("Tom offers a rematch")
}

func TestAReviewSaysThatTheRematchHasBegun(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "d6 d2")
	c.press(tom, "menu.resign", "resign.confirm")
	c.pass(5 * time.Second)
	c.press(ann, "status.rematch", "menu.review")
	ann.until(func() bool { return strings.Contains(ann.text(), "accuracy") })
	c.press(tom, "status.rematch")
	ann.sees("Your game against Tom has begun")
	c.answerCall(ann)
	ann.sees("Tom is thinking")
	ann.seesNo("has begun")
}

func TestAnOfferDoesNotHideATakeThatIsOwed(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("", "a1 d2 a4 d3")
	ann.click("a7")
	c.pass(0)
	c.press(tom, "menu.draw")
	ann.sees("Tom offers a draw", "Take a man")
}

func TestAMoveMadeWithNoConnectionArrivesOnceEvenAfterAReload(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("600+5", "a7 a1 d7 d1 g7")
	tom.sees("Ann has a mill")
	c.Down = true
	c.Cut()
	c.pass(0)
	ann.click("a1")
	ann.played("a7 a1 d7 d1 g7xa1")
	ann.sees("Your move is not sent yet")
	ann.reload()
	c.pass(5 * time.Second)
	ann.played("a7 a1 d7 d1 g7xa1")
	c.Down = false
	c.pass(5 * time.Second)
	tom.played("a7 a1 d7 d1 g7xa1")
	ann.seesNo("connection")

	c.Down = true
	if err := c.Restart(); err != nil {
		t.Fatal(err)
	}
	c.pass(20 * time.Minute)
	c.Down = false
	c.pass(5 * time.Second)
	c.play(tom, ann, "a1")
	ann.playedLast("g7xa1 a1")
	ann.keeps("Your turn")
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
	ann.seesNo("You win", "ran out")
	c.Down = false
	c.pass(6 * time.Second)
	ann.sees("You ran out of time")
	ann.keeps("You lost")
}

func TestAPremoveIsPlayedAtOnceOrLapses(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("60+2", "d6")
	ann.click("b4")
	ann.sees("Your next move is set")
	c.play(tom, ann, "d2")
	tom.played("d6 d2 b4")
	ann.click("f4")
	c.play(tom, ann, "f4")
	ann.sees("Place a man")
	c.play(ann, tom, "a1")
	for _, drop := range []func(){func() { ann.click("g7") }, func() { ann.key(input.Escape) }, func() { ann.press("tool.undo") }} {
		ann.click("g7")
		drop()
		ann.seesNo("Your next move is set", "Set up")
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
	c.press(tom, "draw.accept") // too soon to be meant
	c.pass(time.Second)
	c.press(tom, "live.decline")
	ann.sees("Tom says that the move stands")
	c.play(second, tom, "b4")
	c.press(ann, "live.take-back")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	second.played("d6 d2")
	c.press(tom, "live.say", "cry/well-played")
	ann.sees("Tom: “Well played!”")
	c.Full = true
	c.play(ann, tom, "f4")
	ann.sees("could not store")
	ann.played("d6 d2")
	c.Full = false
	c.press(ann, "menu.draw")
	c.pass(time.Second)
	c.press(tom, "draw.accept")
	second.sees("Both players agreed", "Ann ½\u00a0:\u00a0½ Tom")
	ann.keeps("Drawn")
}

func TestAFriendWhoHasLeftIsShownAndCanBeClaimedAgainst(t *testing.T) {
	c := newClub(t)
	ann, tom := c.sit("600+5", "d6 d2 b4")
	tom.write("z")
	c.press(tom, "puzzle.play")
	tom.sees("Finish this game first")
	tom.write("n")
	tom.sees("10:05")
	c.press(tom, "opponent/computer", "new.start")
	tom.sees("can claim the win")
	tom.press("open.cancel")
	tom.quit()
	c.pass(0)
	c.pass(55 * time.Second)
	ann.sees("Tom is away", "in under 10 seconds")
	c.pass(6 * time.Second)
	c.press(ann, "live.claim")
	ann.sees("Tom left the game")
	tom.relaunch("")
	c.pass(0)
	tom.relaunch("")
	tom.sees("You were away for too long")
}

func TestMyGamesShowsWhereItIsYourTurn(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	link := c.invite(ann, func(g *settings.NewGame) { g.Start = settings.Dark })
	ann.key(input.Escape)
	c.invite(ann, func(*settings.NewGame) {})
	ann.key(input.Escape)
	ann.write("n")
	c.press(ann, "opponent/friend", "new.start")
	ann.quit()
	c.Advance(c.Now.Add(48 * time.Hour))
	c.follow(tom, link)
	c.press(tom, "lobby.sit")
	c.play(tom, ann, "d6")
	tom.quit()
	c.Advance(c.Now.Add(48 * time.Hour)) // the other invitation expires
	ann.now = c.Now
	ann.relaunch("")
	c.pass(0)
	ann.sees("Your game against Tom has begun, and it is your turn")
	if games := c.games(ann); !strings.HasPrefix(games, "Tom – Ann. Your turn") || strings.Contains(games, "\n") {
		t.Fatalf("My games has %q", games)
	}
	ann.write("l")
	ann.sync()
	ann.press("game/0")
	c.press(ann, "games.look", "menu.review", "games.resume") // the first two do nothing
	c.play(ann, tom, "d2")
	ann.write("l")
	c.pass(0)
	ann.sees("Waiting for Tom")
	tom.relaunch("")
	c.pass(0)
	c.play(tom, ann, "g1")
	c.pass(0)
	ann.sees("Your turn")
}

func TestAnInvitationCanBeWithdrawnAndAWrongOneIsExplained(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	tom.click("d6")
	link := c.invite(ann, func(*settings.NewGame) {})
	ann.key(input.Escape)
	c.press(ann, "live.withdraw")
	ann.sees("has been withdrawn")
	ann.keeps()
	for text, want := range map[string]string{
		link: "has been withdrawn", clubAddress + "#live=4KTM9XQ2": "There is no game with the code", link[:len(link)-1]: "not whole",
		"https://other.example/#live=4KTM9XQ2": "on another server",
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
	tom.press("opponent/online", "lobby.code")
	tom.write(strings.ToLower(link[len(link)-8:]) + "\n")
	c.pass(0)
	c.press(tom, "lobby.sit")
	c.pass(8 * time.Second)
	c.press(tom, "ceremony.left")
	c.pass(8 * time.Second)
	drawn := "Dark"
	if strings.Contains(tom.text(), "Light!") {
		drawn = "Light"
	}
	c.press(tom, "ceremony.begin")
	if got := tom.Kit.Colour(tom.rules(), tom.match().Game().Host); got != drawn || ann.match().Game().Host == tom.match().Game().Host {
		t.Errorf("the hand held %s, and he plays %s", drawn, got)
	}
	ann.hidden = false
	c.pass(0)
	if !slices.Equal(c.marks, []bool{true, false}) {
		t.Errorf("the tab was marked %v", c.marks)
	}
}

// attic is a desktop's own server.
type attic struct{ running bool }

func (a *attic) Stop()         { a.running = false }
func (a *attic) Running() bool { return a.running }
func (*attic) HasWebApp() bool { return false }
func (*attic) Own() string     { return "http://127.0.0.1:8464/" }
func (*attic) Shared() []string {
	return []string{"http://192.168.1.20:8464/", "http://10.0.0.2:8464/"}
}

func (a *attic) Start() error {
	a.running = true
	return nil
}

func TestADesktopHostsOnlyOnceItHasSaidWhatThatOpens(t *testing.T) {
	c, host := newClub(t), new(attic)
	ann := c.member("Ann")
	ann.network.Page, ann.network.Host = "", host
	ann.relaunch("")
	ann.write("n")
	ann.press("opponent/online", "new.start")
	ann.sees("opens port 8464")
	if host.running {
		t.Fatal("it is hosting already")
	}
	c.press(ann, "lobby.start", "share.copy-link")
	if !strings.HasPrefix(ann.clipboard, "http://192.168.1.20:8464/#live=") {
		t.Fatalf("the link is %s", ann.clipboard)
	}
	ann.relaunch("")
	c.follow(ann, ann.clipboard)
	ann.seesNo("invites you")
	if !host.running {
		t.Error("it has not gone on hosting")
	}
}

// openFixture starts a window on a stored data folder, and a server with the room that its ticket leads to.
func openFixture(t *testing.T, name string) (*club, *player) {
	c, dir := newClub(t), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name, "data"))); err != nil {
		t.Fatal(err)
	}
	room, err := os.ReadFile(filepath.Join("testdata", name, "room.json"))
	if err != nil {
		t.Fatal(err)
	}
	tickets, _ := filepath.Glob(filepath.Join(dir, "online", "*"))
	c.Stored[filepath.Base(tickets[0])[:8]] = room
	p := newPlayer(t, dir, 1)
	c.admit(p)
	c.pass(0)
	return c, p
}

func TestVersion1OfALiveGameStillOpens(t *testing.T) {
	c, ann := openFixture(t, "live-1")
	ann.played("d6 d2 b4") // The last move was still in the ticket.
	c.pass(3 * time.Second)
	ann.sees("Waiting for Tom")
	ann.keeps("Ann – Tom")
}

func TestATicketWithItsStateAndADraftByLinkStillOpen(t *testing.T) {
	c, ann := openFixture(t, "live-2")
	ann.played("g1 g4")
	ann.sees("Copy the link")
	c.pass(3 * time.Second)
	ann.keeps("Ann – Tom. Waiting for Tom · 2 moves", "Cy – Ann. Your move is not sent yet · 1 move")
}

// tourOfLiveGames is part of [tour].
func tourOfLiveGames(p *player, look func(string)) {
	c := newClub(p.t)
	c.admit(p)
	friend := c.member("Johann Sebastian")
	visit := func(name string, who *player, ids ...widget.ID) {
		c.press(who, ids...)
		c.pass(3 * time.Second)
		look(name)
	}
	c.follow(p, c.invite(friend, func(g *settings.NewGame) { g.Clock, g.Start = "600+5", settings.Dark }))
	visit("an invitation", p)
	visit("a live game", p, "lobby.sit")
	visit("calling it off", p, "tool.menu", "menu.resign")
	p.key(input.Escape)
	c.pass(130 * time.Second)
	visit("a late first move", p)
	c.play(p, friend, "d6 d2")
	visit("the link for watchers", p, "live.link")
	visit("the private link", p, "seat.open")
	p.key(input.Escape, input.Escape)
	visit("home beside a clock", p, "tool.home")
	visit("leaving a clock", p, "new.start")
	p.key(input.Escape, input.Escape)
	visit("an offer", friend, "live.take-back")
	visit("cries", p, "live.decline", "live.say")
	c.press(p, "cry/one-moment")
	c.Down = true
	c.Cut()
	c.play(p, friend, "b4")
	visit("no connection", p)
	c.Down = false
	c.pass(5 * time.Second)
	visit("a score", friend, "menu.resign", "resign.confirm")
	visit("a rematch", friend, "status.rematch")
	c.press(p, "status.rematch", "tool.home")
	c.play(friend, p, "d6")
	visit("a call", p)
	c.press(p, "opponent/friend", "new.start", "live.leave")
	visit("a call at the table", p)
	c.answerCall(p)
	clear(c.Stored)
	c.Crash()
	visit("a lost room", p)
	visit("giving it up", p, "live.finish-here")
	c.press(p, "live.finish-here")
	friend.quit()
	p.network.Page, p.network.Host = "", new(attic)
	p.relaunch("")
	p.write("n")
	visit("online", p, "opponent/online")
	visit("hosting", p, "new.start")
	visit("a link", p, "lobby.start")
	p.key(input.Escape)
	visit("waiting", p)
}
