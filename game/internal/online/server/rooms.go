//go:build !js

package server

import (
	"context"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"merels/game/internal/online/database"
	"merels/game/internal/online/protocol"
	"merels/game/internal/online/room"
)

// rooms holds those that are in use, each behind its own lock, and loads the others when they are asked for.
type rooms struct {
	database *database.Database
	log      *slog.Logger
	metrics  *metrics
	census   *census
	failed   atomic.Bool // the last write

	mu      sync.Mutex
	loaded  map[string]*entry
	stopped bool
}

type entry struct {
	rooms *rooms
	code  string
	users int // under the lock of rooms

	mu    sync.Mutex // taken before that of rooms
	room  *room.Room // nil until it is loaded
	timer *time.Timer
	gone  bool
}

func newRooms(ctx context.Context, db *database.Database, config Config, m *metrics) (*rooms, error) {
	stored, err := db.List(ctx, time.Now())
	r := &rooms{database: db, log: config.Log, metrics: m, census: newCensus(config.Limits, m.games), loaded: map[string]*entry{}}
	for code, open := range stored {
		r.census.note(code, open)
	}
	return r, err
}

func (r *rooms) enter(code string) *entry {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.loaded[code] == nil {
		r.loaded[code] = &entry{rooms: r, code: code, gone: r.stopped}
		r.metrics.rooms.Inc()
	}
	r.loaded[code].users++
	return r.loaded[code]
}

func (r *rooms) leave(e *entry, p *peer) {
	e.mu.Lock()
	defer e.mu.Unlock()
	r.mu.Lock()
	e.users--
	r.mu.Unlock()
	if e.room != nil {
		e.room.Leave(p, time.Now())
	}
	e.tick()
}

func (e *entry) hear(p *peer, request protocol.Request, now time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.gone {
		p.Close()
		return
	}
	if e.room == nil {
		if err := e.load(now); err != nil {
			e.rooms.log.Error("cannot read a room", "cause", err)
			p.refuse(protocol.Storage)
			return
		}
	}
	e.room.Hear(p, request, now)
	e.tick()
}

func (e *entry) load(now time.Time) (err error) {
	var data []byte
	if e.rooms.census.has(e.code) { // so that guessing costs the disk nothing
		data, err = e.rooms.database.Load(context.Background(), e.code)
	}
	if err != nil {
		return err
	}
	e.room, err = room.Open(room.Needs{
		Code: e.code, Store: e.rooms, Toss: func() bool { return rand.IntN(2) == 0 },
		Admit: func(p room.Peer) error { return e.rooms.census.admit(e.code, p.(*peer).visitor.address) },
	}, data, now)
	return err
}

// tick needs the entry's lock. It sets the timer, or lets a room go that nobody needs.
func (e *entry) tick() {
	if e.timer != nil {
		e.timer.Stop()
	}
	var next time.Time
	if e.room != nil && !e.gone {
		next = e.room.Tick(time.Now())
	}
	if (e.room == nil || e.room.Idle()) && e.rooms.unload(e) {
		e.gone = true
	}
	switch {
	case e.gone || next.IsZero():
	case e.timer != nil:
		e.timer.Reset(time.Until(next))
	default:
		e.timer = time.AfterFunc(time.Until(next), func() {
			e.mu.Lock()
			defer e.mu.Unlock()
			e.tick()
		})
	}
}

func (r *rooms) unload(e *entry) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if e.users == 0 && r.loaded[e.code] == e {
		delete(r.loaded, e.code)
		r.metrics.rooms.Dec()
	}
	return e.users == 0
}

// shut stores the rooms side by side, so that they share their syncs.
func (r *rooms) shut() {
	r.mu.Lock()
	r.stopped = true
	entries := slices.Collect(maps.Values(r.loaded))
	r.mu.Unlock()
	var all sync.WaitGroup
	for _, e := range entries {
		all.Go(func() {
			e.mu.Lock()
			defer e.mu.Unlock()
			if e.room != nil && !e.gone {
				_ = e.room.Shut(time.Now()) // it has been logged, and the clocks go back to the last move
			}
			e.gone = true
		})
	}
	all.Wait()
}

// Save implements [room.Store].
func (r *rooms) Save(record room.Record) error {
	start := time.Now()
	err := r.report(r.database.Save(record))
	r.metrics.saves.Observe(time.Since(start).Seconds())
	if err == nil {
		r.census.note(record.Code, record.Open)
	} else {
		r.census.withdraw(record.Code)
	}
	return err
}

// report logs only a change, because a full disk fails every move of every game.
func (r *rooms) report(err error) error {
	switch failed := r.failed.Swap(err != nil); {
	case err != nil && !failed:
		r.log.Error("cannot write to the database", "cause", err)
	case err == nil && failed:
		r.log.Info("writing to the database again")
	}
	return err
}

func (r *rooms) failing() bool { return r.failed.Load() }

func (r *rooms) sweep(ctx context.Context) {
	expired, err := r.database.Sweep(ctx, time.Now())
	if err != nil {
		r.log.Error("cannot delete the expired rooms", "cause", err)
		return
	}
	for code := range expired {
		r.census.remove(code)
	}
	if len(expired) > 0 {
		r.log.Info("rooms have expired", "count", len(expired))
	}
}
