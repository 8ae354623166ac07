// Package current runs the current game and keeps it saved. It draws nothing, and needs no frames.
package current

import (
	"time"

	"merels/ai"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/online"
	"merels/game/internal/online/protocol"
	"merels/game/internal/play"
	"merels/game/internal/referee"
	"merels/game/internal/savegame"
)

// saveClocksEvery bounds the time that a crash can give back.
const saveClocksEvery = 5 * time.Second

// Game is one game on this window's board.
type Game struct {
	Match *play.Match
	// One of these two is the match's session, and the other is nil.
	Local   *play.Local
	Online  *online.Session
	Adviser *play.Adviser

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
	Online   *online.Service
}

// Open makes a game the current one.
func Open(k library.Kept, needs Needs, now time.Time) *Game {
	g := &Game{writer: needs.Library.Writer(k), bookmark: needs.Bookmark}
	if link, ok := protocol.ParseLink(k.Game.Online.Link); ok {
		g.Online = needs.Online.Open(link, false)
		g.Match = play.NewMatch(k.Game, g.Online)
		g.Online.Follow = g.Match.Follow
	} else {
		g.Match, g.Local = play.Open(k.Game.Detached(), needs.Engine)
	}
	g.Adviser = play.NewAdviser(g.Match, needs.Engine)
	g.Match.Changed = g.save
	g.save(now)
	return g
}

func (g *Game) save(now time.Time) {
	game := g.Match.Game()
	game.State = game.State.Stopped(now)
	g.writer.Save(game)
	g.bookmark.Save(game)
	g.saved, g.savedAt = game, now
}

// Saved returns the game as it was last saved.
func (g *Game) Saved() library.Kept { return library.Kept{File: g.writer.File(), Game: g.saved} }

// Advance lets the game go on as far as the player's attention allows. adviser is the best level for its rules, and
// marks asks for the value of each move. It returns when it should next be called, or the zero time.
func (g *Game) Advance(attention play.Attention, adviser ai.Level, marks bool, now time.Time) time.Time {
	if g.Online != nil { // it waits for nobody, and has no adviser
		return g.Match.Update(now)
	}
	g.Local.Attention, g.Local.Adviser = attention, adviser
	g.Adviser.Level, g.Adviser.Marks = adviser, marks
	next := g.Match.Update(now)
	if attention == play.Away {
		g.Adviser.Cancel()
		return next
	}
	next = play.Sooner(next, g.Adviser.Update(now))
	if g.Match.State().Clock.Deadline().IsZero() {
		return next
	}
	if now.Sub(g.savedAt) >= saveClocksEvery {
		g.save(now)
	}
	return play.Sooner(next, g.savedAt.Add(saveClocksEvery))
}

// Stop stops the clocks and the engine, and saves the game.
func (g *Game) Stop(now time.Time) { g.Advance(play.Away, g.Adviser.Level, false, now) }

// Close is [Game.Stop] for good: it also hangs up.
func (g *Game) Close(now time.Time) {
	g.Stop(now)
	if g.Online != nil {
		g.Online.Close()
	}
}

// Withdraw takes a game that never came about out of My games.
func (g *Game) Withdraw(now time.Time) {
	g.Abandon(now)
	g.writer.Withdraw()
}

// Hurry has a bot finish the move that it has begun.
func (g *Game) Hurry(now time.Time) {
	if g.Local != nil {
		g.Local.Hurry(now)
	}
	g.Match.Update(now)
}

// SetPace is [play.Local.SetPace].
func (g *Game) SetPace(pace int) {
	if g.Local != nil {
		g.Local.SetPace(pace)
	}
}

// Caveats is [play.Local.Caveats].
func (g *Game) Caveats() (inexact, slow bool) {
	if g.Local == nil {
		return false, false
	}
	return g.Local.Caveats()
}

// Abandon stops the engine, and saves nothing more.
func (g *Game) Abandon(now time.Time) {
	g.Match.Changed = nil
	if g.Online != nil {
		g.Online.Close()
	}
	g.Stop(now)
}

// Failure returns why the engine is not answering, or nil.
func (g *Game) Failure() error {
	if g.Local == nil {
		return nil
	}
	if err := g.Local.Failure(); err != nil {
		return err
	}
	return g.Adviser.Failure()
}

// Rename gives the people of an unfinished game that was set up here new names: the host's, and a guest's.
func (g *Game) Rename(names [2]string, now time.Time) {
	if game := g.Match.Game(); !game.Own || game.State.Line.Outcome().Over() {
		return
	}
	g.Match.Amend(now, func(game *savegame.Game) { game.Seats = game.Seats.Named(game.Host, names) })
}

// Sent notes that the game has gone to somebody else, who now knows its moves and its players.
func (g *Game) Sent(byLink bool, now time.Time) {
	if !byLink || g.Match.Seats().People() < 2 {
		_ = g.Match.Send(g.Match.Actor(), referee.Commit{}, now) // it is refused only if the moves are on record already
		return
	}
	_ = g.Match.Send(g.Match.Actor(), referee.Post{}, now) // it is refused only if time has just run out
	g.Match.Amend(now, func(game *savegame.Game) { game.ByLink, game.Own = true, false })
}
