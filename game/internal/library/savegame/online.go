package savegame

import (
	"cmp"
	"time"

	"merels/game/internal/match/referee"
	"merels/game/record"
	"merels/game/rules"
)

// Online is where a game is refereed, if that is on a server.
type Online struct {
	Link    string
	Waiting bool // for a second player
}

// NewOnline returns a server's game, which is the same in every window that follows it.
func NewOnline(state referee.Snapshot, seats Seats, near rules.Side, online Online, started time.Time) Game {
	g := Game{State: state, Seats: seats, Host: near, Seed: 1, Online: online, source: record.New(rules.NewGame(state.Game.At(0)))}
	g.source.SetTag(tagSite, "Merels online")
	setDate(g.source, started)
	return g
}

// IsOnline reports whether a server is, or was, the referee.
func (g Game) IsOnline() bool { return g.Online.Link != "" }

// Live reports whether it is a server's game that has not ended, in which nobody may have help.
func (g Game) Live() bool { return g.IsOnline() && !g.State.Line.Outcome().Over() }

// BothMoved reports whether each player has made a move. Until then a server's game can be called off, and has no loser.
func (g Game) BothMoved() bool { return g.State.Game.Len() >= 2 }

// Watched reports whether it is a server's game between two other people.
func (g Game) Watched() bool { return g.IsOnline() && g.Seats.People() == 0 }

// Detached returns it as a game between two people at this screen.
func (g Game) Detached() Game {
	g.Online = Online{}
	for side, s := range g.Seats {
		if s.Kind == Remote {
			g.Seats[side].Kind = Person
		}
	}
	return g
}

// supersedes reports whether two forms of a server's game can be put in order, and whether g is as late or later.
// Their names and moves need not agree: sides are drawn when the guest comes, and moves may be taken back.
func (g Game) supersedes(other Game) (later, ordered bool) {
	if g.State.ID != other.State.ID || !g.IsOnline() || !other.Live() || g.Seats.People() != other.Seats.People() {
		return false, false
	}
	if g.Online.Waiting != other.Online.Waiting {
		return other.Online.Waiting, true
	}
	return !g.Live() || cmp.Or(g.State.Undos-other.State.Undos, g.State.Line.Len()-other.State.Line.Len()) >= 0, true
}

func (g Game) writeOnline(r *record.Record) {
	r.SetTag(tagOnline, g.Online.Link)
	setFlag(r, tagWaiting, g.Online.Waiting)
	setFlag(r, tagWatched, g.Watched())
}

func (g *Game) readOnline(r *record.Record) {
	if r.Tag(tagOnline) == "" || g.Seats.People() < 2 || g.Analysis {
		return
	}
	g.Online = Online{Link: r.Tag(tagOnline), Waiting: r.Tag(tagWaiting) != ""}
	g.Seats[g.Host.Other()].Kind = Remote
	if r.Tag(tagWatched) != "" {
		g.Seats[g.Host].Kind = Remote
	}
}
