// Package current runs the current game and keeps it saved. It draws nothing, and needs no frames.
package current

import (
	"time"

	"merels/ai"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/play"
	"merels/game/internal/referee"
	"merels/game/internal/savegame"
)

// saveClocksEvery bounds the time that a crash can give back.
const saveClocksEvery = 5 * time.Second

// Game is one game on this window's board.
type Game struct {
	Match   *play.Match
	Local   *play.Local
	Adviser *play.Adviser

	writer   *library.Writer
	bookmark *library.Bookmark
	saved    savegame.Game
	savedAt  time.Time
}

// Open makes a game the current one.
func Open(k library.Kept, games *library.Library, bookmark *library.Bookmark, e engine.Engine, now time.Time) *Game {
	g := &Game{writer: games.Writer(k), bookmark: bookmark}
	g.Match, g.Local = play.Open(k.Game, e)
	g.Adviser = play.NewAdviser(g.Match, e)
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

// Abandon stops the engine, and saves nothing more.
func (g *Game) Abandon(now time.Time) {
	g.Match.Changed = nil
	g.Stop(now)
}

// Failure returns why the engine is not answering, or nil.
func (g *Game) Failure() error {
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
