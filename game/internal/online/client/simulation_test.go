package client_test

import (
	"container/heap"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/internal/testkit/testserver"
	"merels/game/record"
	"merels/game/rules"
)

var games = flag.Int("games", 1000, "how many games to simulate")

type parcel struct {
	due     time.Time
	order   int
	deliver func()
}

type post []parcel

func (p post) Len() int      { return len(p) }
func (p post) Swap(i, j int) { p[i], p[j] = p[j], p[i] }
func (p post) Less(i, j int) bool {
	return p[i].due.Before(p[j].due) || p[i].due.Equal(p[j].due) && p[i].order < p[j].order
}
func (p *post) Push(x any) { *p = append(*p, x.(parcel)) }
func (p *post) Pop() any {
	last := (*p)[len(*p)-1]
	*p = (*p)[:len(*p)-1]
	return last
}

// world is one game over a network that drops, delays, repeats and cuts.
type world struct {
	t      *testing.T
	rng    *rand.Rand
	server *testserver.Server
	post   post
	sent   int
	faulty bool

	hellos  [2]protocol.Request
	clients [2]*client.Client
	counts  map[string]int
}

var link = protocol.Link{Server: "http://server/", Code: "4KTM9XQ2"}

func (w *world) chance(fault string, oneIn int) bool {
	happens := w.faulty && w.rng.IntN(oneIn) == 0
	if happens {
		w.counts[fault]++
	}
	return happens
}

func (w *world) carry(deliver func()) {
	copies := 1
	if w.chance("dropped", 10) {
		copies = 0
	} else if w.chance("repeated", 10) {
		copies = 2
	}
	for range copies {
		delay := time.Duration(w.rng.IntN(100)) * time.Millisecond
		if w.chance("delayed", 10) {
			delay *= 80
		}
		w.sent++
		heap.Push(&w.post, parcel{w.server.Now.Add(delay), w.sent, deliver})
	}
}

func (w *world) step() {
	const tick = 400 * time.Millisecond
	w.server.Advance(w.server.Now.Add(tick))
	for len(w.post) > 0 && !w.post[0].due.After(w.server.Now) {
		heap.Pop(&w.post).(parcel).deliver()
	}
	w.server.Full = w.chance("full disks", 60)
	switch i := w.rng.IntN(2); {
	case w.chance("cuts", 60):
		w.server.Cut()
	case w.chance("crashes", 200):
		w.server.Crash()
	case w.chance("reloads", 100):
		w.clients[i].HangUp()
		w.clients[i] = client.New(link, w.hellos[i], w.clients[i].Pending(), w.server.Dial, func() {})
	}
	for i, c := range w.clients {
		if refusal, ended := c.Refusal(); ended && refusal.Reason == protocol.NoSuchGame { // the guest has come before the host
			w.clients[i] = client.New(link, w.hellos[i], nil, w.server.Dial, func() {})
		} else if ended {
			w.t.Fatalf("refused: %+v", refusal)
		}
		w.clients[i].Poll(w.server.Now)
	}
}

// act has a player do something, as the screen would let them.
func (w *world) act(c *client.Client, longest int) {
	state, _ := c.State()
	if state == nil || state.Waiting || len(c.Pending()) > 1 {
		return
	}
	view, err := c.View()
	if err != nil {
		w.t.Fatal(err)
	}
	game, command := view.Game.Game, protocol.Request{Turn: view.Turn, Type: protocol.Move}
	switch offer := state.Seats[1-state.You].Offer; {
	case view.Game.Over():
		return
	case game.Len() >= longest:
		command.Type = protocol.Resign
	case offer != "" && w.rng.IntN(2) == 0:
		command.Type, command.What = []protocol.Type{protocol.Accept, protocol.Decline}[w.rng.IntN(2)], offer
	case w.rng.IntN(60) == 0:
		command.Type, command.What = protocol.Offer, []protocol.Proposal{protocol.Draw, protocol.Takeback}[w.rng.IntN(2)]
	case int(view.Game.Mover()) != state.You:
		return
	case view.Game.Turn != nil && w.rng.IntN(4) == 0:
		command.Type = protocol.Retract
	default:
		command.Move = w.choose(view)
	}
	c.Command(command, w.server.Now)
}

// choose picks a move that takes a man if it can, and plays the step before the take.
func (w *world) choose(view client.View) string {
	p, turn := view.Game.Game.Position(), view.Game.Turn
	var chosen rules.Move
	best := -1
	for _, m := range p.AppendMoves(nil) {
		if score := w.rng.IntN(100) + 100*m.Takes.Count(); score > best && (turn == nil || turn.Move().From == m.From && turn.Move().To == m.To) {
			chosen, best = m, score
		}
	}
	if turn == nil && chosen.Takes != 0 {
		chosen.Takes = 0
		w.counts["takes"]++
	}
	return record.FormatMove(p.Rules().Board(), chosen)
}

// follow checks a move that has left a client's pending commands: unless it was refused, it has been made.
func (w *world) follow(c *client.Client, before []protocol.Request, shown client.View) {
	state, _ := c.State()
	refused := len(c.News()) > 0
	if len(before) != 1 || before[0].Type != protocol.Move || len(c.Pending()) > 0 || refused || state.Game.Takebacks != shown.Game.Undos {
		return
	}
	want := protocol.GameOf(shown.Game, 0, w.server.Now).Moves
	if !strings.HasPrefix(state.Game.Moves, want) {
		w.t.Fatalf("%q was shown and acknowledged, but the game is %q", want, state.Game.Moves)
	}
	w.counts["moves"]++
}

func (w *world) play(seed int) {
	presets := rules.Presets()
	setup := protocol.Setup{Rules: presets[seed%len(presets)].String(), Side: protocol.Sides[seed%5], Clock: []string{"", "300+3", "8"}[seed%3]}
	w.hellos = [2]protocol.Request{{Secret: strings.Repeat("a", 26), Create: &setup}, {Secret: strings.Repeat("b", 26), Join: true}}
	for i, hello := range w.hellos {
		w.clients[i] = client.New(link, hello, nil, w.server.Dial, func() {})
	}
	longest := 4 + w.rng.IntN(12)
	if seed%50 == 0 {
		longest = 200
	}
	for steps := 0; !w.over(); steps++ {
		var before [2][]protocol.Request
		var shown [2]client.View
		clients := w.clients
		for i, c := range clients {
			w.act(c, longest)
			if state, _ := c.State(); state != nil && len(c.Pending()) == 1 {
				before[i] = c.Pending()
				shown[i], _ = c.View()
			}
		}
		w.step()
		for i, c := range clients {
			w.follow(c, before[i], shown[i])
		}
		if steps > 50_000 {
			w.t.Fatalf("stuck at %s", w.server.Stored[link.Code])
		}
	}
}

func (w *world) over() bool {
	for _, c := range w.clients {
		if state, _ := c.State(); state == nil || state.Game.Result == "*" || len(c.Pending()) > 0 {
			return false
		}
	}
	return true
}

// truth returns the state that a new client would get from what is on the disk.
func (w *world) truth() protocol.State {
	w.faulty, w.server.Full = false, false
	w.server.Carry = func(deliver func()) { deliver() }
	w.server.Crash()
	watcher := client.New(link, protocol.Request{}, nil, w.server.Dial, func() {})
	watcher.Poll(w.server.Now)
	watcher.Poll(w.server.Now)
	state, _ := watcher.State()
	return *state
}

func TestBothClientsEndWithTheServersGameWhateverTheNetworkDoes(t *testing.T) {
	counts := map[string]int{}
	count := *games
	if testing.Short() {
		count = 100
	}
	for seed := range count {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		w := &world{t: t, rng: rng, server: testserver.New(time.Unix(1e9, 0), rng), faulty: true, counts: counts}
		w.server.Carry = w.carry
		w.play(seed)
		truth := w.truth()
		counts[fmt.Sprint("ended by ", truth.Game.Reason)]++
		counts["takebacks"] += truth.Game.Takebacks
		for _, c := range w.clients {
			view, err := c.View()
			if shown := protocol.GameOf(view.Game, truth.Game.Started, w.server.Now); err != nil || shown != truth.Game {
				t.Fatalf("game %d: a client has %+v, and the server %+v (%v)", seed, shown, truth.Game, err)
			}
		}
	}
	t.Log(counts)
	for _, what := range []string{"moves", "takes", "takebacks", "crashes", "reloads", "ended by out of time", "ended by agreement", "ended by first mill"} {
		if counts[what] == 0 {
			t.Errorf("there were no %s", what)
		}
	}
}
