// Package current runs the current game and keeps it saved. It draws nothing, and needs no frames.
package current

import (
	"cmp"
	"strings"
	"time"

	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match"
	"merels/game/internal/match/referee"
	"merels/game/internal/online"
	"merels/game/rules"
)

// saveClocksEvery bounds the time that a crash can give back.
const saveClocksEvery = 5 * time.Second

// Game is one game on this window's board.
type Game struct {
	Match   *match.Match
	Adviser *match.Adviser
	// Room is the match's session if the game is on a server, and otherwise nil.
	Room *online.Room

	writer   *library.Writer
	bookmark *library.Bookmark
	saved    savegame.Game
	savedAt  time.Time
}

// Needs is what a game is handed.
type Needs struct {
	Library  *library.Library
	Bookmark *library.Bookmark
	Engine   engine.Engine
	Tracker  *online.Tracker
}

// Open makes a game the current one.
func Open(k library.Kept, needs Needs, now time.Time) *Game {
	g := &Game{writer: needs.Library.Writer(k), bookmark: needs.Bookmark, Room: needs.Tracker.PutOnTable(k.Game)}
	if g.Room != nil {
		g.Match = match.NewMatch(g.Room)
	} else {
		g.Match = match.NewMatch(match.NewLocal(k.Game.Detached(), needs.Engine))
	}
	g.Adviser = match.NewAdviser(g.Match, needs.Engine)
	g.Match.Changed = g.save
	g.save(now)
	return g
}

func (g *Game) save(now time.Time) {
	game := g.Match.Game().AsSent()
	game.State = game.State.Stopped(now)
	if !game.IsOnline() { // The tracker keeps those, whether they are on the table or not.
		g.writer.Save(game)
	}
	g.bookmark.Save(game)
	g.saved, g.savedAt = game, now
}

// Saved returns the game as it was last saved.
func (g *Game) Saved() library.Kept { return library.Kept{File: g.writer.File(), Game: g.saved} }

// Advance lets the game go on as far as the conditions allow. marks asks for the value of each move. It returns when
// it should next be called, or the zero time.
func (g *Game) Advance(c match.Conditions, marks bool, now time.Time) time.Time {
	g.Adviser.Level, g.Adviser.Marks = c.Adviser, marks
	next := g.Match.Advance(c, now)
	if c.Attention == match.Away || g.Match.Game().IsOnline() {
		g.Adviser.Cancel()
		return next
	}
	if !g.Match.State().Clock.Deadline().IsZero() && now.Sub(g.savedAt) >= saveClocksEvery {
		g.save(now)
	}
	return match.Sooner(next, g.Adviser.Update(now))
}

// Stop stops the clocks and the engine, and saves the game.
func (g *Game) Stop(now time.Time) {
	g.Advance(match.Conditions{Attention: match.Away, Adviser: g.Adviser.Level}, false, now)
}

// Abandon stops the engine, and saves nothing more.
func (g *Game) Abandon(now time.Time) {
	g.Match.Changed = nil
	g.Stop(now)
}

// Failure returns why the engine is not answering, or nil.
func (g *Game) Failure() error { return cmp.Or(g.Match.Trouble().Failure, g.Adviser.Failure()) }

// Rename gives the people new names, the host's and a guest's, but only until the game has begun. After that, a name
// that is typed is meant for the next game.
func (g *Game) Rename(names [2]string, now time.Time) {
	if game := g.Match.Game(); (game.Own || game.ByLink) && referee.Plies(game.State.Line) == 0 && !game.Posted {
		g.Match.Amend(now, func(game *savegame.Game) { game.Seats = game.Seats.Named(game.Host, names) })
	}
}

// Sign puts the player's own name, if they have one, on their side of an unfinished game by link.
func (g *Game) Sign(name string, now time.Time) {
	if game, name := g.Match.Game(), strings.TrimSpace(name); game.ByLink && name != "" && !game.AsSent().State.Over() {
		g.Match.Amend(now, func(game *savegame.Game) { game.Seats[game.Host].Name = name })
	}
}

// Share notes that somebody else now knows the game's moves.
func (g *Game) Share(now time.Time) {
	_ = g.Match.Send(rules.First, referee.Commit{}, now) // It is refused only if the moves are on record already.
}

// Post notes that the game's link has been copied, by a player with a name. An unfinished game between two people at
// this screen becomes a game by link, in which the friend has the side to move.
func (g *Game) Post(name string, now time.Time) {
	switch game := g.Match.Game(); {
	case game.ByLink:
		g.Sign(name, now)
		g.Share(now)
		g.Match.Amend(now, func(game *savegame.Game) { game.Posted = true })
	case game.Seats.People() == 2 && !game.State.Over():
		_ = g.Match.Send(rules.First, referee.Post{}, now) // It is refused only if time has just run out.
		g.Match.Amend(now, func(game *savegame.Game) {
			game.ByLink, game.Posted, game.Own, game.Host = true, true, false, game.State.Mover().Other()
		})
	default:
		g.Share(now)
	}
}
