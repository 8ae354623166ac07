//go:build !js

package server

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"merels/game/internal/online/protocol"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func configIn(dir string) Config {
	return Config{Database: filepath.Join(dir, FileName), Limits: DefaultLimits, Log: slog.New(slog.DiscardHandler)}
}

// start starts a server, and returns its address and a function that stops it.
func start(t *testing.T, config Config) (address string, stop func()) {
	_, address, stop = startServer(t, config)
	return address, stop
}

func startServer(t *testing.T, config Config) (s *Server, address string, stop func()) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	s, err = Open(ctx, config)
	must(t, err)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := s.Run(ctx, listener); err != nil {
			t.Error(err)
		}
	}()
	stop = func() {
		cancel()
		<-stopped
	}
	t.Cleanup(stop)
	return s, "http://" + listener.Addr().String() + "/", stop
}

// caller is a client that follows docs/protocol.md.
type caller struct {
	*websocket.Conn
	state protocol.State
}

func dial(address, path string, header http.Header) (*caller, error) {
	conn, _, err := websocket.Dial(context.Background(), protocol.SocketAt(address, path), &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // the library does that
	return &caller{Conn: conn}, err
}

func (c *caller) send(r protocol.Request) error {
	return c.Write(context.Background(), websocket.MessageText, r.Encode())
}

// until reads up to a state that passes a test, or a refusal.
func (c *caller) until(test func(protocol.State) bool) error {
	for {
		_, data, err := c.Read(context.Background())
		var m protocol.Message
		if err == nil {
			err = json.Unmarshal(data, &m)
		}
		switch {
		case err != nil:
			return err
		case m.Type == protocol.Refused:
			return m.Reason
		case m.Type == protocol.Ping:
			_ = c.send(protocol.Request{Type: protocol.Pong, Number: c.state.Number}) // the next read will tell
		case m.State != nil:
			c.state = *m.State
			if test(c.state) {
				return nil
			}
		}
	}
}

func (c *caller) command(r protocol.Request) error {
	r.ID, r.Turn = c.state.Acked+1, c.state.Turn
	if err := c.send(r); err != nil {
		return err
	}
	return c.until(func(s protocol.State) bool { return s.Acked == r.ID })
}

func codeOf(number int) string { return fmt.Sprintf("%08d", number) }

func hello(number, side int, clock string) protocol.Request {
	r := protocol.Request{Type: protocol.Hello, Version: protocol.Version, Secret: fmt.Sprintf("%020d-%d", number, side), Join: side == 1}
	if side == 0 {
		r.Create = &protocol.Setup{Rules: "standard", Side: "light", Clock: clock}
	}
	return r
}

func enter(address string, number int, hello protocol.Request, header http.Header) (*caller, error) {
	c, err := dial(address, "live/"+codeOf(number), header)
	if err != nil {
		return nil, err
	}
	_ = c.send(hello) // a refusal may have come first
	return c, c.until(func(protocol.State) bool { return true })
}

func sit(t *testing.T, address string, number int, clock string) (players [2]*caller) {
	t.Helper()
	for side := range players {
		c, err := enter(address, number, hello(number, side, clock), nil)
		must(t, err)
		t.Cleanup(func() { _ = c.CloseNow() })
		players[side] = c
	}
	return players
}

func play(t *testing.T, players [2]*caller, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		mover := players[0].state.Game.Mover
		must(t, players[mover].command(protocol.Request{Type: protocol.Move, Move: move}))
		must(t, players[1-mover].until(func(s protocol.State) bool { return s.Turn == players[mover].state.Turn }))
	}
}

func get(t *testing.T, address string) (status int, body string) {
	t.Helper()
	response, err := http.Get(address)
	must(t, err)
	data, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	return response.StatusCode, string(data)
}

func TestAGameOutlivesARestart(t *testing.T) {
	config := configIn(t.TempDir())
	address, stop := start(t, config)
	play(t, sit(t, address, 1, "600"), "d6 d2 b4")
	_, metrics := get(t, address+"metrics")
	if status, body := get(t, address+"healthz"); status != 200 || body != "ok\n" || !strings.Contains(metrics, "merels_games_open 1\n") || !strings.Contains(metrics, "merels_connections 2\n") {
		t.Errorf("got %d %q, and %s", status, body, metrics)
	}
	stop()
	address, _ = start(t, config)
	if got := sit(t, address, 1, "600")[1].state; got.Game.Moves != "d6 d2 b4" || got.You != 1 || !got.Running {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherGamesSecretHoldsNoSeat(t *testing.T) {
	address, _ := start(t, configIn(t.TempDir()))
	sit(t, address, 1, "")
	sit(t, address, 2, "")
	intruder, err := enter(address, 1, hello(2, 1, ""), nil)
	must(t, err)
	if err := intruder.command(protocol.Request{Type: protocol.Resign}); !errors.Is(err, protocol.NotSeated) {
		t.Errorf("got %v", err)
	}
}

func TestAnotherSitesPageIsTurnedAway(t *testing.T) {
	address, _ := start(t, configIn(t.TempDir()))
	for _, path := range []string{"live/" + codeOf(1), "oracle"} {
		for origin, allowed := range map[string]bool{strings.TrimSuffix(address, "/"): true, "https://elsewhere.example": false, "null": false, "http://127.0.0.1:1": false} {
			if _, err := dial(address, path, http.Header{"Origin": {origin}}); (err == nil) != allowed {
				t.Errorf("%s from %s: %v", path, origin, err)
			}
		}
	}
}

func TestPastALimitTheRefusalNamesIt(t *testing.T) {
	config := configIn(t.TempDir())
	config.Limits, config.Proxies = Limits{Games: 3, Connections: 5, PerAddress: 2}, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	address, _ := start(t, config)
	for i, c := range []struct {
		from       string
		game, side int
		want       error
	}{
		{"192.0.2.1", 1, 0, nil}, {"192.0.2.1", 2, 0, nil}, {"192.0.2.1", 1, 1, protocol.Busy},
		{"198.51.100.9, 192.0.2.1", 1, 1, protocol.Busy}, // the client wrote the first itself
		{"2001:db8::1", 3, 0, nil}, {"2001:db8::2", 1, 1, nil}, {"2001:db8::3", 2, 1, protocol.Busy},
		{"192.0.2.2", 2, 1, nil}, {"192.0.2.3", 3, 1, protocol.Busy},
	} {
		if _, err := enter(address, c.game, hello(c.game, c.side, ""), http.Header{"X-Forwarded-For": {c.from}}); !errors.Is(err, c.want) {
			t.Errorf("%d: got %v, want %v", i, err, c.want)
		}
	}
}

func TestOpenGamesAreBoundedForEachAddressAndInAll(t *testing.T) {
	c, one, other := newCensus(Limits{Games: 3, PerAddress: 2}, newMetrics().games), netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
	got := fmt.Sprint(c.admit("a", one), c.admit("b", one), c.admit("c", one), c.admit("d", other), c.admit("e", other))
	c.note("a", false)
	c.withdraw("a")
	c.withdraw("b")
	got += fmt.Sprint(" ", c.has("a"), c.admit("f", one), c.admit("g", one), c.admit("h", other))
	if got != "<nil> <nil>too-many-games<nil>too-many-games true <nil> <nil>too-many-games" {
		t.Errorf("got %s", got)
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAProxy(t *testing.T) {
	g := newGate(Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for given, want := range map[[2]string]string{
		{"192.0.2.1:5", "198.51.100.1"}: "192.0.2.1", {"10.0.0.1:5", "198.51.100.1"}: "198.51.100.1", {"10.0.0.1:5", "nonsense"}: "10.0.0.1",
		{"10.0.0.1:5", "203.0.113.1, 198.51.100.1, 10.0.0.2"}: "198.51.100.1", {"[::ffff:10.0.0.1]:5", "198.51.100.1"}: "198.51.100.1",
	} {
		if got := g.client(&http.Request{RemoteAddr: given[0], Header: http.Header{"X-Forwarded-For": {given[1]}}}); got.String() != want {
			t.Errorf("%q gives %s", given, got)
		}
	}
}

func TestTheGateCountsConnectionsAndKeepsAHomeServerAtHome(t *testing.T) {
	g := newGate(Config{PrivateOnly: true, Limits: Limits{Connections: 10, PerAddress: 1}})
	var got []string
	for _, address := range []string{"203.0.113.1", "192.168.1.2", "192.168.1.2", "192.168.1.2", "192.168.1.2", "127.0.0.1"} {
		_, status := g.connect(netip.MustParseAddr(address))
		got = append(got, fmt.Sprintf("%.3s", status))
	}
	if strings.Join(got, ",") != "403,,,,503," {
		t.Errorf("got %q", got)
	}
}

func TestGuessingCodesIsSoonRefused(t *testing.T) {
	config := configIn(t.TempDir())
	config.Limits.PerAddress = 2
	address, _ := start(t, config)
	for guess := 0; ; guess++ {
		c, err := enter(address, guess, hello(guess, 1, ""), nil)
		_ = c.Close(websocket.StatusNormalClosure, "")
		if errors.Is(err, protocol.TooFast) {
			return
		} else if guess > 100 {
			t.Fatalf("still %v", err)
		}
	}
}

func TestABadMessageEndsOnlyItsOwnConnection(t *testing.T) {
	address, _ := start(t, configIn(t.TempDir()))
	players := sit(t, address, 1, "")
	flood := strings.Repeat(`{"type":"pong","number":-1}`+"\n", 1000)
	for text, want := range map[string]string{"{": "malformed", `{"type":"move"}`: "malformed", strings.Repeat(" ", 5000): "MessageTooBig", flood: "too-fast"} {
		c, err := enter(address, 1, protocol.Request{Type: protocol.Hello, Version: protocol.Version}, nil)
		must(t, err)
		for line := range strings.Lines(text) {
			_ = c.Write(t.Context(), websocket.MessageText, []byte(line)) // the server may have hung up
		}
		if err := c.until(func(protocol.State) bool { return false }); !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gets %v", text, err)
		}
	}
	if _, err := enter(address, 1, protocol.Request{Type: protocol.Hello, Version: 99}, nil); !errors.Is(err, protocol.OtherVersion) {
		t.Errorf("another version gets %v", err)
	}
	play(t, players, "d6 d2")
}

func TestAMalformedMessageIsCalledThatWhateverTheCode(t *testing.T) {
	address, _ := start(t, configIn(t.TempDir()))
	for _, code := range []string{codeOf(1), "not-a-code"} {
		for text, want := range map[string]protocol.Refusal{
			"{": protocol.Malformed, `{"type":"pong"}`: protocol.Malformed,
			`{"type":"hello","version":2}`: protocol.OtherVersion, `{"type":"hello","version":1}`: protocol.NoSuchGame,
		} {
			c, err := dial(address, "live/"+code, nil)
			must(t, err)
			must(t, c.Write(t.Context(), websocket.MessageText, []byte(text)))
			if err := c.until(func(protocol.State) bool { return true }); !errors.Is(err, want) {
				t.Errorf("%s for %s gets %v", text, code, err)
			}
			_ = c.CloseNow()
		}
	}
}

func TestTheEndOfAnEarlierRoundIsNotReplacedByALaterState(t *testing.T) {
	p := &peer{writing: true, metrics: newMetrics()}
	p.Send(protocol.Message{Type: protocol.Earlier, State: new(protocol.State)})
	p.Send(protocol.Message{Type: protocol.Update, State: new(protocol.State)})
	if len(p.outbox) != 2 {
		t.Errorf("it holds %+v", p.outbox)
	}
}

func TestAPeerThatReadsNothingNeverMakesASenderWait(t *testing.T) {
	p := &peer{writing: true, metrics: newMetrics()} // its writer is stuck
	for number := range 1000 {
		p.Send(protocol.Message{Type: protocol.Update, State: &protocol.State{Number: number}})
	}
	if len(p.outbox) != 1 || p.outbox[0].State.Number != 999 || p.closed {
		t.Fatalf("it holds %d messages", len(p.outbox))
	}
	for range 1000 {
		p.Send(protocol.Message{Type: protocol.Ping})
	}
	if len(p.outbox) > 0 || !p.closed {
		t.Errorf("it holds %d messages", len(p.outbox))
	}
}

func TestThePageIsToldOfItsServerAndStillMatchesItsHash(t *testing.T) {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	config := configIn(t.TempDir())
	config.Web = t.TempDir()
	const page = `<meta name="merels-server" content="">`
	must(t, os.WriteFile(filepath.Join(config.Web, "index.html"), []byte(page), 0o644))
	must(t, os.WriteFile(filepath.Join(config.Web, "service-worker.js"), []byte(hash(page)), 0o644))
	address, _ := start(t, config)
	_, served := get(t, address)
	if _, worker := get(t, address+"service-worker.js"); !strings.Contains(served, `content="live"`) || worker != hash(served) {
		t.Errorf("got %q and %q", served, worker)
	}
	for path, want := range map[string]int{"data/standard.gz": 200, "data/course.tsv.gz": 200, "data/": 404, "data/..%2f" + FileName: 404, FileName: 404} {
		if status, _ := get(t, address+path); status != want {
			t.Errorf("%s gives %d", path, status)
		}
	}
}
