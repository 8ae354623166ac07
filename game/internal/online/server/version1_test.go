//go:build !js

package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// oldBot follows the first published description of protocol version 1. It shares no type with the server, so that
// it notices a field that has been renamed.
type oldBot struct {
	t     *testing.T
	conn  *websocket.Conn
	state oldState
}

type oldState struct {
	Number, You, Acked, Turn, Round int
	Waiting, Running                bool
	Game                            struct {
		Moves, Step, Result, Reason string
		Mover                       int
	}
	Seats [2]struct {
		Name, Offer string
		Score       int
	}
}

func connectOldBot(t *testing.T, server, code, hello string) *oldBot {
	conn, _, err := websocket.Dial(t.Context(), "ws"+strings.TrimPrefix(server, "http")+"live/"+code, nil) //nolint:bodyclose // the library does that
	must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	b := &oldBot{t: t, conn: conn}
	b.send(`{"type":"hello","version":1,` + hello + `}`)
	return b
}

func (b *oldBot) send(text string) {
	must(b.t, b.conn.Write(b.t.Context(), websocket.MessageText, []byte(text)))
}

// until reads until the bot's state passes a test, and returns the reason of any refusal.
func (b *oldBot) until(test func(oldState) bool) string {
	for b.state.Number == 0 || !test(b.state) {
		var m struct {
			Type, Reason string
			State        oldState
		}
		must(b.t, wsjson.Read(b.t.Context(), b.conn, &m))
		switch {
		case m.Type == "refused":
			return m.Reason
		case m.Type == "ping":
			b.send(fmt.Sprintf(`{"type":"pong","number":%d}`, b.state.Number))
		case m.Type == "state" && m.State.Number > b.state.Number:
			b.state = m.State
		}
	}
	return ""
}

func (b *oldBot) command(fields string) string {
	id := b.state.Acked + 1
	b.send(fmt.Sprintf(`{"id":%d,"turn":%d,%s}`, id, b.state.Turn, fields))
	return b.until(func(s oldState) bool { return s.Acked == id })
}

func TestAClientOfTheFirstVersion1StillPlays(t *testing.T) {
	server, _ := start(t, configIn(t.TempDir()))
	const create = `"secret":"K5DRQ2ZJ7MUVXAB3CNE4WFGHLP","name":"Ann","create":{"rules":"standard","side":"light","clock":"300+3"}`
	expect := func(got, want string) {
		t.Helper()
		if got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	ann := connectOldBot(t, server, "4KTM9XQ2", create)
	expect(ann.until(func(s oldState) bool { return s.Waiting }), "")
	tom := connectOldBot(t, server, "4KTM9XQ2", `"secret":"PLHGFW4ENC3BAXVUM7JZ2QRD5K","name":"Tom","join":true`)
	move := func(b *oldBot, text string) string {
		expect(b.until(func(s oldState) bool { return !s.Waiting && s.Game.Result == "*" && s.Game.Mover == s.You }), "")
		return b.command(`"type":"move","move":"` + text + `"`)
	}
	for i, text := range strings.Fields("a7 a1 d7 d1") {
		expect(move([]*oldBot{ann, tom}[i%2], text), "")
	}
	expect(move(ann, "a1"), "illegal")
	expect(move(ann, "g7")+ann.state.Game.Step, "g7")
	expect(move(ann, "g7xa1")+ann.state.Game.Moves, "a7 a1 d7 d1 g7xa1")
	expect(tom.command(`"type":"resign"`)+tom.state.Game.Result+" "+tom.state.Game.Reason, "1-0 resignation")
	expect(tom.command(`"type":"offer","what":"rematch"`), "")
	expect(ann.until(func(s oldState) bool { return s.Seats[1].Offer == "rematch" }), "")
	expect(ann.command(`"type":"accept","what":"rematch"`), "")
	expect(move(tom, "d6")+move(ann, "d2"), "")
	expect(fmt.Sprint(ann.state.Round, ann.state.You, ann.state.Running, ann.state.Seats), "2 1 true [{Tom  0} {Ann  2}]")

	ann = connectOldBot(t, server, "4KTM9XQ3", create)
	expect(ann.until(func(s oldState) bool { return s.Waiting }), "")
	expect(ann.command(`"type":"cancel"`), "no-such-game")
}
