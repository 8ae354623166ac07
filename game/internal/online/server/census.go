//go:build !js

package server

import (
	"net/netip"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"merels/game/internal/online/protocol"
)

// keptPerOpen bounds the rooms whose game has ended, and so the disk.
const keptPerOpen = 20

// census counts the stored rooms, and who made them. Addresses are never written to the disk, so a restart forgets those.
type census struct {
	limits Limits
	gauge  prometheus.Gauge

	mu        sync.Mutex
	rooms     map[string]counted
	open      int
	byAddress map[netip.Addr]tally
}

type counted struct {
	creator      netip.Addr
	open, stored bool
}

type tally struct{ open, kept int }

func newCensus(limits Limits, gauge prometheus.Gauge) *census {
	return &census{limits: limits, gauge: gauge, rooms: map[string]counted{}, byAddress: map[netip.Addr]tally{}}
}

// admit counts a room that is about to be stored, unless that would pass a limit.
func (c *census) admit(code string, creator netip.Addr) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	own := c.byAddress[creator]
	if c.open >= c.limits.Games || len(c.rooms) >= keptPerOpen*c.limits.Games ||
		own.open >= c.limits.PerAddress || own.kept >= keptPerOpen*c.limits.PerAddress {
		return protocol.TooManyGames
	}
	c.add(code, -1)
	c.rooms[code] = counted{creator: creator, open: true}
	c.add(code, 1)
	return nil
}

// note follows a room that has been stored.
func (c *census) note(code string, open bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if was := c.rooms[code]; !was.stored || was.open != open {
		c.add(code, -1)
		c.rooms[code] = counted{creator: was.creator, open: open, stored: true}
		c.add(code, 1)
	}
}

// withdraw forgets a room that was admitted, and then could not be stored.
func (c *census) withdraw(code string) {
	if !c.has(code) {
		c.remove(code)
	}
}

func (c *census) has(code string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.rooms[code].stored
}

func (c *census) remove(code string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(code, -1)
	delete(c.rooms, code)
}

func (c *census) add(code string, sign int) {
	r, found := c.rooms[code]
	if !found {
		return
	}
	own := c.byAddress[r.creator]
	own.kept += sign
	if r.open {
		own.open += sign
		c.open += sign
	}
	c.byAddress[r.creator] = own
	if own.kept == 0 {
		delete(c.byAddress, r.creator)
	}
	c.gauge.Set(float64(c.open))
}
