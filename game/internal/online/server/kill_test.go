//go:build !js

package server

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/record"
	"merels/game/rules"
)

const childVariable = "MERELS_TEST_SERVER" // a data folder. One that is named for an echo server runs that.

// TestMain is also the server that a test or a benchmark starts as a process of its own.
func TestMain(m *testing.M) {
	dir := os.Getenv(childVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	switch filepath.Base(dir) {
	case bareEcho:
		panic(http.Serve(listener, hearWith(heard.echo)))
	case syncedEcho:
		queue := make(chan heard, 1000)
		go func() { panic(echoSynced(dir, queue)) }()
		panic(http.Serve(listener, hearWith(func(h heard) { queue <- h })))
	}
	config := configIn(dir)
	config.Limits = Limits{Games: 1e5, Connections: 1e5, PerAddress: 1e5}
	s, err := Open(context.Background(), config)
	if err == nil {
		err = s.Run(context.Background(), listener)
	}
	panic(err)
}

func spawn(t testing.TB, dir string) (address string, child *exec.Cmd) {
	child = exec.Command(os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), childVariable+"="+dir), os.Stderr
	out, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	t.Cleanup(func() { _ = child.Process.Kill() })
	address, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(address), child
}

func randomMove(game *rules.Game, rng *rand.Rand) (rules.Move, string) {
	moves := game.Position().AppendMoves(nil)
	move := moves[rng.IntN(len(moves))]
	return move, record.FormatMove(game.Position().Rules().Board(), move)
}

// victim is a game that is played on while the server is killed and restarted.
type victim struct {
	number       int
	rng          *rand.Rand
	acknowledged string // the moves
	total        int
}

// play returns when the server has gone. It calls ready once it has found its game whole.
func (v *victim) play(t *testing.T, address string, ready func()) {
	defer ready()
	var players [2]*caller
	for side := range players {
		c, err := enter(address, v.number, hello(v.number, side, "3600"), nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer func() { _ = c.CloseNow() }()
		players[side] = c
	}
	state := players[1].state
	if !strings.HasPrefix(state.Game.Moves, v.acknowledged) || len(strings.Fields(state.Game.Moves)) > len(strings.Fields(v.acknowledged))+1 {
		t.Errorf("%q was acknowledged, and the server has %q", v.acknowledged, state.Game.Moves)
	}
	v.acknowledged = state.Game.Moves
	snapshot, err := state.Game.Snapshot(state.Setup, "")
	if err != nil {
		t.Error(err)
		return
	}
	ready()
	for game := snapshot.Game; !game.Outcome().Over(); v.total++ {
		mover := players[game.Position().Turn()]
		move, text := randomMove(game, v.rng)
		mover.state.Turn = game.Len() + 1
		if mover.command(protocol.Request{Type: protocol.Move, Move: text}) != nil || game.Play(move) != nil {
			return
		}
		v.acknowledged = mover.state.Game.Moves
	}
	v.number, v.acknowledged = v.number+1, ""
}

func TestKillingTheServerLosesNoAcknowledgedMove(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts and kills the server many times")
	}
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	var victims [3]victim
	for i := range victims {
		victims[i] = victim{number: 1e6 * i, rng: rand.New(rand.NewPCG(2, uint64(i)))}
	}
	for life := 0; life < 200 && !t.Failed(); life++ {
		address, child := spawn(t, dir)
		var ready, playing sync.WaitGroup
		for i := range victims {
			ready.Add(1)
			playing.Go(func() { victims[i].play(t, address, sync.OnceFunc(ready.Done)) })
		}
		ready.Wait()
		time.Sleep(time.Duration(rng.IntN(12_000)) * time.Microsecond)
		must(t, child.Process.Kill())
		if child.Wait() == nil {
			t.Fatal("it was not killed")
		}
		playing.Wait()
	}
	moves := victims[0].total + victims[1].total + victims[2].total
	t.Log(moves, "moves were acknowledged")
	if moves == 0 {
		t.Error("nothing was played")
	}
}
