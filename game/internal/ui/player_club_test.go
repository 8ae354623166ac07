//go:build !js

package ui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"merels/game/internal/online"
	"merels/game/internal/settings"
	"merels/game/internal/testkit/testserver"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
)

// deadSocket is the socket of a connection that could not be made.
type deadSocket struct{}

func (deadSocket) Send([]byte) {}
func (deadSocket) Close()      {}

// club is an in-memory server, together with the windows that are connected to it.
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

// admit relaunches a window as if a browser had loaded it from this server.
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

// answerCall goes to the live game that the notification on the screen is about.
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

// mend brings the network back, and gives the windows time to reconnect.
func (c *club) mend() {
	c.Down = false
	c.pass(5 * time.Second)
}

func (c *club) invite(host *player, choose func(*settings.NewGame)) (link string) {
	c.t.Helper()
	host.Settings.Change(func(s *settings.Settings) { choose(&s.NewGame) })
	host.write("n")
	c.press(host, "opponent/friend", "where/online", "new.start", "share.copy-link")
	return host.clipboard
}

func (c *club) follow(p *player, link string) {
	p.do(input.Event{Kind: input.Import, Text: link})
	c.pass(0)
}

// sit starts a live game with Ann as Light against Tom, and plays the given moves.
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

// games returns the rows of My games, one on each line, after the server has been asked about the live games.
func (c *club) games(p *player) string {
	p.write("l")
	c.pass(0)
	c.pass(0)
	p.key(input.Escape)
	return strings.Join(p.myGames(), "\n")
}

// fakeHost stands in for the server that the desktop program can host.
type fakeHost struct{ running bool }

func (h *fakeHost) Stop()         { h.running = false }
func (h *fakeHost) Running() bool { return h.running }
func (*fakeHost) HasWebApp() bool { return false }
func (*fakeHost) Own() string     { return "http://127.0.0.1:8464/" }
func (*fakeHost) Shared() []string {
	return []string{"http://192.168.1.20:8464/", "http://10.0.0.2:8464/"}
}

func (h *fakeHost) Start() error {
	h.running = true
	return nil
}

// leaveForAFriendHere starts a game for two at one screen. If a live game's clock is running, it confirms leaving that game.
func (c *club) leaveForAFriendHere(p *player) {
	c.t.Helper()
	asks := p.Tracker.OnTheClock()
	p.key(input.Escape, input.Escape)
	p.Nav.CloseDialogs()
	p.write("n")
	c.press(p, "opponent/friend", "where/friend", "new.start")
	if asks {
		c.press(p, "live.leave")
	}
}

// listed opens My games, checks that the patterns are on the screen, and leaves the list open.
func (c *club) listed(p *player, patterns ...string) {
	c.t.Helper()
	p.write("l")
	c.pass(0)
	c.pass(0)
	p.sees(patterns...)
}
