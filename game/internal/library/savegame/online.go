package savegame

import (
	"cmp"
	"time"

	"merels/game/internal/match/referee"
	"merels/game/record"
	"merels/game/rules"
)

// Online says where a game on a server is played. It is zero for any other game.
type Online struct {
	Link    string
	Waiting bool // The room is waiting for a second player.
}

// NewOnline returns a game that a server referees. The result is the same in every window that follows the game.
func NewOnline(state referee.Snapshot, seats Seats, near rules.Side, online Online, started time.Time) Game {
	g := Game{State: state, Seats: seats, Host: near, Seed: 1, Online: online, source: record.New(rules.NewGame(state.Game.At(0)))}
	g.source.SetTag(tagSite, "Merels online")
	setDate(g.source, started)
	return g
}

// IsOnline reports whether a server is, or was, the referee.
func (g Game) IsOnline() bool { return g.Online.Link != "" }

// Live reports whether the game is on a server and has not ended. Nobody may have help in such a game.
func (g Game) Live() bool { return g.IsOnline() && !g.State.Line.Outcome().Over() }

// BothMoved reports whether each player has made a move. Until then a server's game can be called off, and has no loser.
func (g Game) BothMoved() bool { return g.State.Game.Len() >= 2 }

// Watched reports whether the game is on a server, between two other people.
func (g Game) Watched() bool { return g.IsOnline() && g.Seats.People() == 0 }

// Detached returns the game without its server, as a game between two people at this screen.
func (g Game) Detached() Game {
	g.Online = Online{}
	for side, s := range g.Seats {
		if s.Kind == Remote {
			g.Seats[side].Kind = Person
		}
	}
	return g
}

// supersedes compares two versions of a game on a server. It reports whether g is at least as recent as other, and
// whether the two can be put in order at all. Their names and moves need not agree: the sides are drawn when the guest
// arrives, and moves may be taken back.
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
