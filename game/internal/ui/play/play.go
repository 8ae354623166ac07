// Package play is the mode in which the current game is played, and its menu.
package play

import (
	"slices"
	"time"

	"merels/ai"
	"merels/game/internal/current"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	onlineui "merels/game/internal/ui/online"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *kit.Stack
	Volume  kit.Volume
	Records *kit.Records
	Live    onlineui.Needs

	OpenMenu, OpenRules, Review, NewGame, Rematch func()
	Start                                         func(savegame.Game)
	StartLesson, DeclineLesson                    func()
	BestLevel                                     func(*rules.Set) ai.Level
	PlayLevel                                     func(ai.Level)
	Paste                                         func()
	SetName                                       func(name string)
	CopyLink                                      func(s *table.Subject, tell func(message string))
	// Replaced is told the id of a game that the current one has branched from.
	Replaced func(id string)
}

// Mode lasts as long as its game is the current one, and so do its notices.
type Mode struct {
	needs Needs
	game  *current.Game
	match *match.Match
	id    string

	Notices kit.Notices
	taunted bool
	finale  finale
	guard   guard
	Endings Endings
	// Live is nil unless the game is online.
	Live *onlineui.Panel
}

// New returns the mode for a game.
func New(needs Needs, game *current.Game) *Mode {
	m := &Mode{needs: needs, game: game, match: game.Match, id: game.Match.State().ID}
	m.finale = finale{needs: needs, match: m.match}
	m.guard = guard{kit: needs.Kit, game: game}
	if game.Room != nil {
		m.Live = onlineui.New(needs.Live, game)
	}
	m.Endings = Endings{needs, m.match, m.Live}
	if m.match.State().Over() {
		needs.Records.Refresh()
	}
	return m
}

func (m *Mode) now() time.Time { return m.needs.Kit.UI.Now }

func (m *Mode) players() kit.Players {
	return m.needs.Kit.Players(m.match.Game().Rules(), m.match.Seats())
}

// Paused reports whether the player has stopped a game between two bots, or is being warned of a move.
func (m *Mode) Paused() bool {
	return m.match.Game().Held && m.match.Seats().People() == 0 || m.guard.warning() != nil
}

// ShowsInvitation reports whether the only dialog is the invitation, which closes by itself when a guest comes.
func (m *Mode) ShowsInvitation() bool {
	return m.Live != nil && m.Live.InvitationOpen() && m.needs.Dialogs.Len() == 1
}

// Update shows what has happened in the game.
func (m *Mode) Update() time.Time {
	m.needs.Table.Speed = m.pace()
	for _, news := range m.match.News() {
		m.mark(news)
	}
	if m.match.Trouble().Inexact || m.game.Adviser.Advice().Inexact {
		id := "warning.tables"
		if set := m.match.Game().Rules(); ai.Solved(set) { // only a browser can lack those
			id = "warning.fetching-tables"
		} else if m.needs.Live.Tracker.Solved(set) {
			id = "warning.server-tables"
		}
		m.Notices.Set("tables", m.needs.Kit.Say(id))
	} else {
		m.Notices.Clear("tables")
	}
	if m.Live != nil {
		return match.Sooner(m.finale.tell(), m.Live.Update())
	}
	return m.finale.tell()
}

func (m *Mode) mark(news match.News) {
	k, t := m.needs.Kit, m.needs.Table
	if news.Kind == match.DrawDeclined {
		if m.match.Seats().IsBot(news.Side) {
			t.Refuse(k.Say("draw.declined", "Name", m.players().Name(news.Side)))
		}
		return
	}
	if id := m.match.State().ID; id != m.id && m.Live == nil { // The player has gone on after an undo.
		m.needs.Replaced(m.id)
		m.id, m.Notices = id, kit.Notices{}
	}
	t.Message, m.taunted = "", false
	switch step := news.Step; {
	case step == nil:
	case m.players().IsYou(step.Side.Other()):
		t.MarkRivalStep(step)
	default:
		t.MarkStep(step)
	}
	if news.Ended { // what was said of its record has had its time
		m.Notices.Dismiss()
	}
	m.finale.stage(news.Ended)
}

// Board returns what the table shows, and what it does with a step.
func (m *Mode) Board() table.Board {
	if m.Live != nil {
		return table.Board{Moment: m.match.Shown, Scene: m.scene, Touch: m.touch, Try: m.Live.Try}
	}
	if m.awaitsReply() {
		return table.Board{Moment: m.match.Shown, Scene: m.scene, Touch: m.touch, Try: m.refuseFriendsMove}
	}
	if m.match.Seats().People() == 0 {
		return table.Board{Moment: m.match.Shown, Scene: m.scene, Touch: m.touch, Try: m.watchOnly}
	}
	return table.Board{
		Moment: m.match.Shown, Scene: m.scene, Touch: m.touch, MayMove: m.guard.mayMove,
		Try: m.guard.try,
	}
}

// watchOnly answers a step in a game between two bots.
func (m *Mode) watchOnly(rules.Move) error {
	m.needs.Table.Message = m.needs.Kit.Say("status.watching")
	return nil
}

// touch has a bot finish its move, and comes back from an earlier position.
func (m *Mode) touch() (used bool) {
	if m.Live != nil {
		m.Live.Touch()
	}
	m.match.Hurry(m.now())
	hurried := m.finale.hurry()
	used = hurried || m.match.Browsing()
	m.match.Browse(m.match.State().Game.Len())
	return used
}

// Subject returns the game as it stands.
func (m *Mode) Subject() (table.Subject, error) {
	s := m.match.State()
	return table.Subject{Game: m.match.Game(), Shown: table.Until(s.Game, m.match.Shown().Moves), TakeOwed: s.Turn != nil}, nil
}

// Leave goes back to the latest move, for when the player returns.
func (m *Mode) Leave() { m.match.Browse(m.match.State().Game.Len()) }

// Shortcuts returns the mode's own letters.
func (m *Mode) Shortcuts() []table.Shortcut {
	return slices.Concat([]table.Shortcut{
		{Letter: 'u', ID: "tool.undo", Do: m.undo}, {Letter: 'r', ID: "tool.redo", Do: m.redo}, {Letter: 'h', ID: "tool.hint", Do: m.askHint},
	}, m.moveList().Shortcuts(), []table.Shortcut{{Letter: 'p', ID: "tool.pause", Do: m.togglePause}})
}

// HandleKey reports whether a key is the mode's, and handles it.
func (m *Mode) HandleKey(e input.Event) bool {
	switch {
	case e.Is(input.Undo):
		m.undo()
	case e.Is(input.Redo):
		m.redo()
	case e.Is(input.Home):
		m.match.Browse(0)
	case e.Is(input.End):
		m.match.Browse(m.match.State().Game.Len())
	default:
		return table.RunShortcut(m.Shortcuts(), e)
	}
	return true
}

func (m *Mode) undo() {
	if m.Live != nil {
		m.Live.Undo()
	} else {
		m.match.Undo(m.now())
	}
}

func (m *Mode) redo() { m.match.Redo(m.now()) }

func (m *Mode) askHint() {
	if m.match.Game().Live() {
		m.needs.Table.Refuse(m.needs.Kit.Say("live.no-help"))
		return
	}
	m.touch()
	m.game.Adviser.AskHint()
}

func (m *Mode) pace() int { return max(m.match.Game().Pace, 1) }

func (m *Mode) togglePause() {
	if m.match.Seats().People() == 0 && m.Live == nil {
		m.match.Amend(m.now(), func(g *savegame.Game) { g.Held = !g.Held })
	}
}

func (m *Mode) speedUp() {
	pace := 2 * m.pace()
	if pace > savegame.FastestPace {
		pace = 1
	}
	m.match.Amend(m.now(), func(g *savegame.Game) { g.Pace = pace })
}
