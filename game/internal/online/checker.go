package online

import (
	"errors"
	"slices"
	"time"

	"merels/game/internal/library"
	"merels/game/internal/online/protocol"
	"merels/game/internal/play"
	"merels/game/internal/savegame"
)

// Checker asks the servers how the unfinished games in My games stand, and keeps what it hears.
type Checker struct {
	Service *Service
	Library *library.Library

	waiting []library.Kept
	asking  []check
	current func() string
	changed func()
}

// check is a session that is open only to hear how a game stands.
type check struct {
	*Session
	about  savegame.Game
	writer *library.Writer
}

// Start looks at every game but the one whose id current gives, and calls changed for each that has gone on.
func (c *Checker) Start(current func() string, changed func()) {
	const most = 100
	c.current, c.changed = current, changed
	c.Library.Gather(func(e library.Entry) bool { return e.Online && !e.Over() }, most, func(games []library.Kept) { c.waiting = games })
}

// Others calls found if there is an unfinished game other than the one with this id. It asks no server.
func (c *Checker) Others(id string, found func()) {
	s := c.Service.Store
	s.Fetch(func() func() {
		if len(s.List(ticketFolder)) == 0 { // which spares most players the listing of their games
			return func() {}
		}
		return func() {
			c.Library.List(func(l library.Listing) {
				if slices.ContainsFunc(l.Entries, func(e library.Entry) bool { return e.Online && !e.Over() && e.ID != id }) {
					found()
				}
			})
		}
	})
}

// Update returns when it should next be called, or the zero time.
func (c *Checker) Update(now time.Time) (next time.Time) {
	const atOnce = 4
	c.asking = slices.DeleteFunc(c.asking, func(s check) bool {
		_, due := s.Poll(now)
		if s.Gone() {
			c.roomLost(s)
		}
		if s.Failure() != nil || s.Struggling() || s.State() != nil && !s.Sending() {
			s.Close()
			return true
		}
		next = play.Sooner(next, due)
		return false
	})
	for len(c.waiting) > 0 && len(c.asking) < atOnce {
		c.ask(c.waiting[0])
		c.waiting = c.waiting[1:]
	}
	return next
}

func (c *Checker) ask(k library.Kept) {
	link, ok := protocol.ParseLink(k.Game.Online.Link)
	if !ok || k.Game.State.ID == c.current() {
		return
	}
	asked := check{c.Service.Open(link, true), k.Game, c.Library.Writer(k)}
	asked.Follow = func(g savegame.Game, now time.Time) {
		if asked.about.State.ID != c.current() && g.Summary() != asked.about.Summary() {
			g.State = g.State.Stopped(now)
			asked.writer.Save(g)
			c.changed()
		}
	}
	c.asking = append(c.asking, asked)
}

// roomLost keeps a game that was begun, to be finished here.
func (c *Checker) roomLost(asked check) {
	switch {
	case asked.about.State.ID == c.current():
		return
	case asked.about.Online.Waiting && !errors.Is(asked.Failure(), ErrNoTicket):
		asked.writer.Withdraw()
	default:
		asked.writer.Save(asked.about.Detached())
	}
	c.changed()
}
