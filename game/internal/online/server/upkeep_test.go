//go:build !js

package server

import (
	"database/sql"
	"errors"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/internal/online/room"
)

// machine is a server on a computer whose clocks a test can move on.
type machine struct {
	*Server
	address         string
	stop            func()
	monotonic, wall atomic.Int64 // how far each is ahead
}

func boot(t *testing.T, config Config) *machine {
	m := new(machine)
	config.clocks = func() (monotonic, wall time.Time) {
		return time.Now().Add(time.Duration(m.monotonic.Load())), time.Now().Round(0).Add(time.Duration(m.wall.Load()))
	}
	m.Server, m.address, m.stop = startServer(t, config)
	return m
}

func (m *machine) jump(monotonic, wall time.Duration) {
	m.monotonic.Add(int64(monotonic))
	m.wall.Add(int64(wall))
}

// run lets time pass in steps that are too short to be gaps.
func (m *machine) run(d time.Duration) {
	for range d / pulseEvery {
		m.jump(pulseEvery, pulseEvery)
		m.rooms.uptime.read()
	}
	m.rooms.eachLoaded(func(*room.Room, time.Time) {}) // their timers run on the real clock
}

func (m *machine) awaitMetric(t *testing.T, line string) {
	t.Helper()
	eventually(t, line, func() bool {
		_, metrics := get(t, m.address+"metrics")
		return strings.Contains(metrics, line+"\n")
	})
}

func (m *machine) look(number int) (protocol.State, error) {
	c, err := enter(m.address, number, protocol.Request{Type: protocol.Hello, Version: protocol.Version}, nil)
	_ = c.CloseNow()
	return c.state, err
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

func TestNobodyIsChargedForAComputersSleep(t *testing.T) {
	for name, monotonic := range map[string]time.Duration{"counted": time.Hour, "not counted": 0} {
		t.Run(name, func(t *testing.T) {
			m := boot(t, configIn(t.TempDir()))
			players := sit(t, m.address, 1, "600")
			play(t, players, "d6 d2")
			m.jump(monotonic, time.Hour)
			if err := players[0].command(protocol.Request{Type: protocol.Move, Move: "b4"}); err == nil {
				t.Fatal("the server did not hang up")
			}
			m.run(2 * time.Minute)
			got := sit(t, m.address, 1, "600")[1].state
			if got.Game.Result != "*" || got.Game.Left[0] < 540_000 || !got.Running {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAfterARestartTimeEndsGamesThatNobodyVisits(t *testing.T) {
	config := configIn(t.TempDir())
	m := boot(t, config)
	play(t, sit(t, m.address, 1, "60"), "d6 d2")
	play(t, sit(t, m.address, 2, "60"), "d6")
	m.stop()
	m = boot(t, config)
	eventually(t, "both rooms to be loaded", func() bool {
		var loaded atomic.Int32
		m.rooms.eachLoaded(func(*room.Room, time.Time) { loaded.Add(1) })
		return loaded.Load() == 2
	})
	m.run(3 * time.Minute)
	m.run(4 * time.Minute)
	m.awaitMetric(t, "merels_games_open 0")
	if got, err := m.look(1); err != nil || got.Game.Reason != "out of time" {
		t.Errorf("got %+v (%v)", got, err)
	}
}

func TestAbandonedGamesSoonStopCountingAgainstTheLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the server's upkeep")
	}
	t.Parallel()
	config := configIn(t.TempDir())
	config.Limits.Games = 2
	m := boot(t, config)
	for number := range 2 {
		play(t, sit(t, m.address, number, ""), "d6")
	}
	if _, err := enter(m.address, 2, hello(2, 0, ""), nil); !errors.Is(err, protocol.TooManyGames) {
		t.Fatalf("got %v", err)
	}
	m.run(activeMinutes * time.Minute)
	eventually(t, "a new game", func() bool {
		c, err := enter(m.address, 2, hello(2, 0, ""), nil)
		_ = c.CloseNow()
		return err == nil
	})
	play(t, sit(t, m.address, 0, ""), "d2")
}

// The fixture was written by version 1 of the database. Room 1 has a clock, 2 has ended, 3 is an invitation, and 4 has
// an offer of a draw.
func TestAnOldDatabaseOpensWholeAndAgesOnlyWhileTheServerRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the server's upkeep")
	}
	t.Parallel()
	config := configIn(t.TempDir())
	data, err := os.ReadFile("testdata/version-1.db")
	must(t, err)
	must(t, os.WriteFile(config.Database, data, 0o600))
	m := boot(t, config)
	const years = 10 * 365 * 24 * time.Hour
	m.jump(years, years)
	m.rooms.sweep(t.Context())
	for number, want := range map[int]string{1: "d6 d2 b4 *", 2: "d6 d2 1-0", 3: " *", 4: "a7 a1 *draw"} {
		if got, err := m.look(number); err != nil || got.Game.Moves+" "+got.Game.Result+string(got.Seats[1].Offer) != want {
			t.Errorf("room %d: %+v (%v)", number, got, err)
		}
	}
	m.run(3 * 24 * time.Hour)
	eventually(t, "the invitation to expire", func() bool { return !m.rooms.census.has(codeOf(3)) })
	if _, err := m.look(3); !errors.Is(err, protocol.NoSuchGame) {
		t.Errorf("the invitation gives %v", err)
	}
	play(t, sit(t, m.address, 4, ""), "d7")
}

func TestOneFailedWriteHoldsEveryClockUntilTheDiskWorks(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the server to try the disk again")
	}
	t.Parallel()
	config := configIn(t.TempDir())
	m := boot(t, config)
	thinking, moving := sit(t, m.address, 1, "600"), sit(t, m.address, 2, "")
	play(t, thinking, "d6 d2")
	db, err := sql.Open("sqlite", config.Database+"?_pragma=busy_timeout(60000)")
	must(t, err)
	defer func() { must(t, db.Close()) }()
	_, err = db.Exec("CREATE TRIGGER fail BEFORE INSERT ON rooms BEGIN SELECT raise(FAIL, 'the disk is full'); END")
	must(t, err)
	if err := moving[0].command(protocol.Request{Type: protocol.Move, Move: "d6"}); !errors.Is(err, protocol.Storage) {
		t.Fatalf("got %v", err)
	}
	must(t, thinking[0].until(func(s protocol.State) bool { return !s.Running }))
	_, err = db.Exec("DROP TRIGGER fail")
	must(t, err)
	must(t, thinking[0].until(func(s protocol.State) bool { return s.Running }))
	m.awaitMetric(t, "merels_games_open 2")
}
