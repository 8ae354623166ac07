package ui

import (
	"merels/game/internal/current"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/referee"
	"merels/game/internal/ui/home"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/play"
	studyui "merels/game/internal/ui/study"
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
	maker    home.Maker
	needs    play.Needs

	game    *current.Game
	playing *play.Mode
	// deletedID is that of the last game that was deleted from the board.
	deletedID string
}

func (s *switcher) isPlaying() bool { return s.modes.active == mode(s.playing) }

// onTheClock reports whether the player has a seat in a live game with a clock.
func (s *switcher) onTheClock() bool {
	g := s.game.Match.Game()
	return g.Live() && g.State.Clock.Control.Timed() && !g.Watched() && !g.Online.Waiting && s.game.Room.Failure() == nil
}

// confirm asks the player before leaving an online game whose clock is running.
func (s *switcher) confirm(start func()) {
	game, question := s.game.Match.Game(), "live.leave-text"
	if !s.onTheClock() {
		start()
		return
	}
	if !game.BothMoved() {
		question = "live.leave-early"
	}
	name := s.kit.Players(game.Rules(), game.Seats).Name(game.Host.Other())
	s.modes.dialogs.Ask("live.leave-title", s.kit.Say(question, "Name", name), "open.cancel", "live.leave", start)
}

// resume goes to a kept game, after asking if that leaves a running clock behind.
func (s *switcher) resume(k library.Kept) {
	if k.Game.State.ID == s.game.Match.State().ID {
		s.startGame(k)
	} else {
		s.confirm(func() { s.startGame(k) })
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
	s.playing = play.New(s.needs, s.game)
	if shown {
		s.modes.switchTo(s.playing)
	}
}

// startGame puts the current game away, and goes to the table with another.
func (s *switcher) startGame(k library.Kept) {
	s.game.Stop(s.kit.UI.Now)
	old := s.game.Saved().Game
	// The current game stays if it is the same one, because it also knows what has been undone.
	sameRoom := k.Game.IsOnline() && old.Online.Link == k.Game.Online.Link && s.game.Room != nil
	if sameRoom {
		s.leaveMode()
		return
	}
	if k.File == "" || !old.Covers(k.Game) || !k.Game.Covers(old) || k.Game.ByLink != old.ByLink || k.Game.State.Turn != nil {
		s.set(k)
	}
	s.leaveMode()
	if old.Begun() && !old.State.Line.Outcome().Over() && old.State.ID != k.Game.State.ID {
		s.tellKept(old.State.ID, "new.kept")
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
	if k.Game.State.ID == s.game.Match.State().ID {
		s.showImported(k, moves, warnings)
	} else {
		s.confirm(func() { s.showImported(k, moves, warnings) })
	}
}

func (s *switcher) showImported(k library.Kept, moves int, warnings []func() string) {
	s.startGame(k)
	match := s.game.Match
	if match.Seats()[match.Game().Host].Name == "" {
		s.game.Sign(s.kit.Settings.Names[0], s.kit.UI.Now)
	}
	for match.CanRedo() {
		match.Redo(s.kit.UI.Now)
	}
	match.News()
	for _, warning := range warnings {
		s.playing.Notices.Add(warning)
	}
	if moves < match.Game().AsSent().State.Game.Len() {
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
	if study, open := s.modes.active.(*studyui.AnalysisMode); open {
		study.CheckKept()
	}
}

func (s *switcher) gameDeleted(deleted savegame.Game) {
	s.gamesChanged()
	if current := s.game.Saved().Game; deleted.Covers(current) || current.IsOnline() && deleted.State.ID == current.State.ID {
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
	if game.Room != nil { // The tracker follows that.
		return
	}
	s.library.Latest(saved, func(latest library.Kept, deleted bool) {
		switch {
		case s.game != game || game.Saved().Game.State.Line != saved.Game.State.Line:
		case deleted:
			s.set(library.Kept{Game: s.maker.Chosen()})
			s.playing.Notices.Add(s.kit.Message("games.deleted-elsewhere"))
		case latest.Game.Ahead(saved.Game):
			s.set(latest)
			s.playing.Notices.Add(s.kit.Message("games.played-elsewhere"))
		}
	})
}

// gameSent returns a game as it leaves the window. If it is the current game as it stands, its moves are now on record.
func (s *switcher) gameSent(g savegame.Game, byLink bool) savegame.Game {
	now := s.game.Match.Game()
	onBoard := referee.Plies(g.State.Game) == referee.Plies(now.State.Game) // My games has what is undone, and lacks a draft.
	switch {
	case g.State.ID != now.State.ID:
	case byLink && onBoard:
		s.game.Post(s.kit.Settings.Names[0], s.kit.UI.Now)
		return s.game.Match.Game()
	case onBoard || !now.ByLink:
		s.game.Share(s.kit.UI.Now)
	}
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
