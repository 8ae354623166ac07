package ui

import (
	"merels/game/internal/current"
	"merels/game/internal/library"
	"merels/game/internal/referee"
	"merels/game/internal/savegame"
	"merels/game/internal/ui/analysis"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/newgame"
	"merels/game/internal/ui/playing"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// switcher holds the current game, and changes which one that is.
type switcher struct {
	kit      *kit.Kit
	library  *library.Library
	services current.Needs
	table    *table.Table
	modes    *modes
	maker    newgame.Maker
	needs    playing.Needs

	game    *current.Game
	playing *playing.Mode
	// deletedID is that of the last game that was deleted from the board.
	deletedID string
}

func (s *switcher) isPlaying() bool { return s.modes.active == mode(s.playing) }

// onTheClock reports whether the player has a seat in a live game with a clock.
func (s *switcher) onTheClock() bool {
	g := s.game.Match.Game()
	return g.Live() && g.State.Clock.Control.Timed() && !g.Watched() && !g.Online.Waiting
}

// confirm asks before another game takes the place of such a one.
func (s *switcher) confirm(start func()) {
	if s.onTheClock() {
		s.modes.dialogs.Ask("menu.new", s.kit.Say("live.leave-text"), "open.cancel", "live.leave", start)
	} else {
		start()
	}
}

// leaveMode goes back to the current game.
func (s *switcher) leaveMode() { s.modes.enter(s.playing) }

// set drops the current game without saving it again, and leaves the dialogs, and any other mode, as they are.
func (s *switcher) set(k library.Kept) {
	shown := s.modes.active == nil || s.isPlaying()
	if s.game != nil {
		s.game.Abandon(s.kit.UI.Now)
	}
	s.game = current.Open(k, s.services, s.kit.UI.Now)
	s.playing = playing.New(s.needs, s.game)
	if shown {
		s.modes.switchTo(s.playing)
	}
}

// startGame puts the current game away, and goes to the table with another.
func (s *switcher) startGame(k library.Kept) {
	s.game.Stop(s.kit.UI.Now)
	old, wasOnTheClock := s.game.Saved().Game, s.onTheClock()
	// The current game stays if it is the same one, because it also knows what has been undone.
	sameRoom := k.Game.IsOnline() && old.Online.Link == k.Game.Online.Link && old.State.ID == k.Game.State.ID && s.game.Online.Failure() == nil
	if sameRoom {
		s.leaveMode()
		return
	}
	if k.File == "" || !old.Covers(k.Game) || !k.Game.Covers(old) || k.Game.ByLink != old.ByLink || k.Game.State.Turn != nil {
		s.set(k)
	}
	s.leaveMode()
	if old.Begun() && !old.State.Line.Outcome().Over() && old.State.ID != k.Game.State.ID {
		message := "new.kept"
		if wasOnTheClock {
			message = "live.left-running"
		}
		s.tellKept(old.State.ID, message)
	}
}

// tellKept says that a game which has left the board is in My games, if it is, and if nothing else is being said.
func (s *switcher) tellKept(id, message string) {
	playing := s.playing
	s.library.Check(id, func(kept bool) {
		if kept && !s.game.Match.State().Over() && s.modes.active == mode(playing) && s.table.Message == "" && playing.Notices.Texts() == nil {
			s.table.Message = s.kit.Say(message)
		}
	})
}

// playImported shows a game that came with some moves, of which My games may have more.
func (s *switcher) playImported(k library.Kept, moves int, warnings []func() string) {
	s.startGame(k)
	match := s.game.Match
	for match.CanRedo() {
		match.Redo(s.kit.UI.Now)
	}
	match.News()
	for _, warning := range warnings {
		s.playing.Notices.Add(warning)
	}
	if moves < match.State().Game.Len() {
		s.table.Message = s.kit.Say("open.gone-on")
		if !k.Game.ByLink {
			match.Browse(moves)
		}
	}
}

func (s *switcher) playOn(of savegame.Game, line *rules.Game, own rules.Side) {
	g := s.maker.PlayOn(of, line, own)
	s.startGame(library.Kept{Game: g})
	s.table.Message = s.kit.Say("study.sides", "Colour", s.kit.Colour(g.Rules(), own), "Name", g.Seats[own.Other()].Name)
}

// gamesChanged follows a deletion from My games, or the undoing of one.
func (s *switcher) gamesChanged() {
	s.table.Message = ""
	if study, open := s.modes.active.(*analysis.Mode); open {
		study.CheckKept()
	}
}

func (s *switcher) gameDeleted(deleted savegame.Game) {
	s.gamesChanged()
	if deleted.Covers(s.game.Saved().Game) {
		s.set(library.Kept{Game: s.maker.Chosen()})
		s.deletedID = deleted.State.ID
	}
}

func (s *switcher) gameRestored(k library.Kept) {
	s.gamesChanged()
	if k.Game.State.ID == s.deletedID && !s.game.Match.Game().Begun() {
		s.set(k)
	}
}

// catchUp follows what another tab has done to the current game while this one was hidden.
func (s *switcher) catchUp() {
	game, saved := s.game, s.game.Saved()
	if game.Online != nil {
		game.Online.Check(s.kit.UI.Now)
		return
	}
	s.library.Latest(saved, func(latest library.Kept, deleted bool) {
		switch {
		case s.game != game || game.Match.State().Line != saved.Game.State.Line:
		case deleted:
			s.set(library.Kept{Game: s.maker.Chosen()})
			s.playing.Notices.Add(s.kit.Message("games.deleted-elsewhere"))
		case latest.Game.Ahead(saved.Game):
			s.set(latest)
			s.playing.Notices.Add(s.kit.Message("games.played-elsewhere"))
		}
	})
}

// gameSent returns a game as it leaves the window. Sending the current one may make it a new game.
func (s *switcher) gameSent(g savegame.Game, byLink bool) savegame.Game {
	now := s.game.Match.State()
	if g.State.ID != now.ID {
		return g
	}
	onBoard := referee.Plies(g.State.Game) == referee.Plies(now.Game) // My games also has what is undone
	s.game.Sent(byLink && onBoard, s.kit.UI.Now)
	g.State.ID = s.game.Match.State().ID
	return g
}

// startOnline puts a room's game on the table. A host who is still alone is shown the link.
func (s *switcher) startOnline(g savegame.Game, message string) {
	s.startGame(library.Kept{Game: g})
	if message != "" {
		s.table.Message = message
	}
	if g.Online.Waiting {
		s.playing.Live.OpenInvitation()
	}
}

// leaveLostRoom carries on without a room that is no more. A game that was begun there can be finished here.
func (s *switcher) leaveLostRoom() {
	session, saved := s.game.Online, s.game.Saved()
	if session == nil || !session.Gone() || !saved.Game.Live() {
		return
	}
	message := "live.gone"
	switch {
	case saved.Game.Watched():
		saved = library.Kept{Game: s.maker.Chosen()}
		message = "live.gone-watched"
	case saved.Game.Online.Waiting:
		s.game.Withdraw(s.kit.UI.Now)
		saved = library.Kept{Game: s.maker.Chosen()}
		message = "live.withdrawn"
	default:
		writer := s.library.Writer(saved)
		saved.Game = saved.Game.Detached()
		writer.Save(saved.Game)
		saved.File = writer.File()
	}
	s.playing.Live.CloseInvitation()
	s.set(saved)
	s.playing.Notices.Add(s.kit.Message(message))
}
