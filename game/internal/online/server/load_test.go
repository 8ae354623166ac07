//go:build linux

package server

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

var loadMoves = flag.Int("moves", 20, "how many moves each game of BenchmarkLoad has")

const moveEvery = 2 * time.Second

// BenchmarkLoad runs the server as a process of its own, and then each echo server under the same messages.
func BenchmarkLoad(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // or the clients' own pauses would be measured
	for _, games := range []int{500, 5000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			dir := b.TempDir()
			moves, usage := load(b, dir, "", games)
			echoes, _ := load(b, dir, bareEcho, games)
			synced, _ := load(b, dir, syncedEcho, games)
			syncs := syncTimes(b, dir, games)
			b.ReportMetric(0, "ns/op")
			for name, times := range map[string][]time.Duration{"move": moves, bareEcho: echoes, syncedEcho: synced, "sync": syncs} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
			}
			b.ReportMetric(float64(usage.Maxrss)/1000, "peak-MB")
			b.ReportMetric(float64(usage.Utime.Nano()+usage.Stime.Nano())/1000/float64(len(moves)), "cpu-µs/move")
		})
	}
}

// pair is the two connections of a game.
type pair struct {
	callers [2]*caller
	script  [][]byte
	sentAt  atomic.Int64
	awaited atomic.Int32 // the side that should hear next
}

func load(b *testing.B, dir, echo string, games int) ([]time.Duration, *syscall.Rusage) {
	address, child := spawn(b, filepath.Join(dir, echo))
	pairs := make([]pair, games)
	var opening errgroup.Group
	opening.SetLimit(64)
	for i := range pairs {
		opening.Go(func() error { return pairs[i].open(address, i, echo != "") })
	}
	must(b, opening.Wait())
	runtime.GC()

	start, times := time.Now(), make(chan time.Duration, games**loadMoves)
	var listening sync.WaitGroup
	for i := range pairs {
		for side := range 2 {
			listening.Go(func() { pairs[i].listen(side, echo != "", start, times) })
		}
	}
	for n := range games * *loadMoves {
		time.Sleep(time.Until(start.Add(time.Second + moveEvery*time.Duration(n)/time.Duration(games))))
		p, ply := &pairs[n%games], n/games
		p.awaited.Store(int32(ply))
		p.sentAt.Store(int64(time.Since(start)))
		must(b, p.callers[ply%2].Write(context.Background(), websocket.MessageText, p.script[ply]))
	}
	time.Sleep(time.Second)
	usage := finish(b, child)
	listening.Wait()
	close(times)
	var all []time.Duration
	for took := range times {
		all = append(all, took)
	}
	if len(all) != cap(times) {
		b.Fatalf("%d of %d moves have arrived", len(all), cap(times))
	}
	return all, usage
}

// finish reads the peak memory from the system, because a child's own figure starts from its parent's peak.
func finish(b *testing.B, child *exec.Cmd) *syscall.Rusage {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", child.Process.Pid))
	must(b, err)
	must(b, child.Process.Kill())
	_ = child.Wait() // it was killed
	usage := child.ProcessState.SysUsage().(*syscall.Rusage)
	_, peak, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, err = fmt.Sscan(string(peak), &usage.Maxrss)
	must(b, err)
	return usage
}

func (p *pair) open(address string, number int, echoes bool) (err error) {
	for side := range p.callers {
		if echoes {
			p.callers[side], err = dial(address, "", nil)
		} else {
			p.callers[side], err = enter(address, number, hello(number, side, "900+10"), nil)
		}
		if err != nil {
			return err
		}
	}
	rng := rand.New(rand.NewPCG(1, uint64(number)))
	for game := rules.NewGame(rules.Standard().Start()); game.Len() < *loadMoves && err == nil; {
		if game.Outcome().Over() {
			game, p.script = rules.NewGame(rules.Standard().Start()), nil
		}
		move, text := randomMove(game, rng)
		p.script = append(p.script, protocol.Request{Type: protocol.Move, ID: game.Len()/2 + 1, Turn: game.Len() + 1, Move: text, Think: 2000}.Encode())
		err = game.Play(move)
	}
	return err
}

// listen times each move at the opponent, and each echo at its sender.
func (p *pair) listen(side int, echoes bool, start time.Time, times chan<- time.Duration) {
	c := p.callers[side]
	defer func() { _ = c.CloseNow() }()
	for last := -1; ; {
		_, data, err := c.Read(context.Background())
		took, ply := time.Since(start)-time.Duration(p.sentAt.Load()), int(p.awaited.Load())
		switch {
		case err != nil:
			return
		case bytes.HasPrefix(data, []byte(`{"type":"ping"`)):
			_ = c.send(protocol.Request{Type: protocol.Pong}) // the next read will tell
		case echoes || ply%2 != side && ply > last && bytes.Contains(data, fmt.Appendf(nil, `"turn":%d,`, ply+2)):
			last = ply
			times <- took
		}
	}
}

// syncTimes appends a page to a file and syncs it, as a commit does, and at the pace of the moves.
func syncTimes(b *testing.B, dir string, games int) (times []time.Duration) {
	file, err := os.Create(filepath.Join(dir, "sync"))
	must(b, err)
	for range 2 * games {
		time.Sleep(moveEvery / time.Duration(games))
		start := time.Now()
		_, err := file.Write(make([]byte, 4096))
		must(b, err)
		must(b, file.Sync())
		times = append(times, time.Since(start))
	}
	must(b, file.Close())
	return times
}
