//go:build !js

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"

	"merels/game/internal/ui/paint"
	"merels/game/record"
)

// cable carries connections to a server, and can be pulled out.
type cable struct {
	address string

	mu    sync.Mutex
	conns []net.Conn
	out   bool
}

func newCable(t *testing.T, server string) *cable {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	c := &cable{address: "http://" + listener.Addr().String() + "/"}
	t.Cleanup(func() {
		_ = listener.Close()
		c.pull(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.join(near, server)
		}
	}()
	return c
}

func (c *cable) join(near net.Conn, server string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out {
		_ = near.Close()
		return
	}
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	c.conns = append(c.conns, near, far)
	for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
		go func() {
			_, _ = io.Copy(ends[0], ends[1])
			_ = ends[0].Close()
		}()
	}
}

func (c *cable) pull(out bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		_ = conn.Close()
	}
	c.conns, c.out = nil, out
}

// startServer runs merels serve, which must stop cleanly when it is told to.
func startServer(t *testing.T, web string) (hostAndPort string) {
	server := exec.Command(buildProgram(t), "--data", t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--web", web)
	server.Env = append(os.Environ(), "DISPLAY=")
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("it did not start", err)
	}
	t.Cleanup(func() {
		if err := server.Process.Signal(syscall.SIGTERM); err != nil || server.Wait() != nil {
			t.Error("it did not stop cleanly", err, server.ProcessState)
		}
	})
	line, _ := bufio.NewReader(out).ReadString('\n')
	return strings.Trim(strings.TrimPrefix(line, "serving at http://"), "/\n")
}

const catchCopies = `Object.defineProperty(navigator, "clipboard", {value: {writeText: async (text) => { window.copied = text }}})`

// invite makes a game with a clock, which the first take ends, and returns its link.
func (b *tab) invite() (link string) {
	b.t.Helper()
	b.ready()
	b.evaluate(`merels.files.write("settings.json", '{"version":1,"offerLesson":false,"newGame":{"opponent":"online","rules":"men=3,fly=off","clock":"1800+0"}}').then(String)`)
	b.do(chromedp.Reload())
	b.ready()
	b.do(chromedp.KeyEvent("n"))
	b.says("news", "Where is your friend")
	b.do(chromedp.KeyEvent("\r"))
	b.says("news", "Send this link")
	b.do(chromedp.KeyEvent("\r"))
	b.holds("a link", `Boolean(window.copied)`)
	return b.evaluate("window.copied")
}

// has waits until the current game is a live game with the given number of moves, with or without a step that owes a take.
func has(t *testing.T, r remote, moves int, step string) {
	t.Helper()
	eventually(t, fmt.Sprint("move ", moves, step), func() bool {
		all, _ := record.Read(strings.NewReader(r.saved()))
		return all != nil && all[0].Tag("Online") != "" && all[0].Tag("Waiting") == "" && all[0].Game.Len() == moves && all[0].Tag("Pending") == step
	})
}

// playLive makes the host win by a mill, and pulls a cable between the mill and its take.
func playLive(t *testing.T, host *tab, guest *player, line *cable, watchers ...remote) {
	t.Helper()
	all := append([]remote{host, guest.remote}, watchers...)
	allHave := func(moves int, step string) {
		t.Helper()
		for _, r := range all {
			has(t, r, moves, step)
		}
	}
	allHave(0, "")
	for i, pair := range [][2]string{{"a7", "a1"}, {"d7", "d1"}} {
		host.do(chromedp.KeyEvent(pair[0] + "\r"))
		allHave(2*i+1, "")
		point, _ := guest.table.Board.Point(pair[1])
		guest.clickOn(point)
		allHave(2*i+2, "")
	}
	host.do(chromedp.KeyEvent("g7\r"))
	allHave(4, "g7")
	line.pull(true)
	host.says("news", "There is no connection")
	host.do(chromedp.KeyEvent("xd1\r"))
	host.says("news", "Your move is not sent yet")
	line.pull(false)
	allHave(5, "")
	host.says("news", "You win")
	guest.seesTheGame()
	for _, r := range []remote{host, guest.remote} {
		(&player{t: t, remote: r}).findsTheGameKept()
		if kept := r.games()[0]; !strings.Contains(kept, "3. g7xd1 1-0") || !strings.Contains(kept, `[TimeControl "1800+0"]`) {
			t.Errorf("it keeps\n%s", kept)
		}
	}
}

func testLive(browser context.Context, t *testing.T, web string) {
	line, small := newCable(t, startServer(t, web)), paint.XY(800, 500)

	t.Run("two profiles and a watcher, over plain HTTP", func(t *testing.T) {
		host := openTab(browser, t, strings.Replace(line.address, "127.0.0.1", plainHost, 1), catchCopies)
		link := host.invite()
		guest := openTab(browser, t, link, "")
		guest.says("news", "You are invited")
		guest.do(chromedp.Reload())
		guest.says("news", "You are invited")
		guest.do(chromedp.KeyEvent("\r"))
		host.says("news", "has joined")
		watcher := openTab(browser, t, link, "")
		watcher.says("news", "You are watching")
		p := &player{t: t, remote: guest}
		p.sit(small)
		playLive(t, host, p, line, watcher)
		watcher.says("news", "Light wins")
		if kept := watcher.games(); len(kept) > 0 {
			t.Errorf("the watcher keeps %q", kept)
		}
	})

	t.Run("a browser and the window", func(t *testing.T) {
		host := openTab(browser, t, line.address, catchCopies)
		w := openWindow(t, "", host.invite())
		eventually(t, "the window to take the seat", func() bool {
			w.pressKey(enterCode)
			return strings.Contains(host.news(), "has joined")
		})
		p := &player{t: t, remote: w}
		p.sit(paint.XY(windowWidth, windowHeight))
		playLive(t, host, p, line)
	})
}
