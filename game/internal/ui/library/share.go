package libraryui

import (
	"cmp"
	"image"
	"strings"

	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/platform/queue"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/sound"
)

// This file is the page that gives a game or a position away, and the means to do so.

// Sink passes texts and files to other programs.
type Sink interface {
	// Copy puts a text on the clipboard, and calls done from any goroutine when it knows whether that worked.
	Copy(text string, done func(error))
	// Save gives the player a file, and says where it is.
	Save(name string, data []byte) (string, error)
	// Address is that of the game's page, or "".
	Address() string
}

// Rasterizer draws a picture off the screen.
type Rasterizer interface {
	Capture(picture []paint.Item, size image.Point) *image.RGBA
}

// ShareNeeds is what a [Sharer] is handed.
type ShareNeeds struct {
	Kit        *kit.Kit
	Dialogs    *kit.Stack
	Notices    *kit.Notices
	Inbox      *queue.Inbox
	Library    *library.Library
	Sink       Sink
	Rasterizer Rasterizer
	// Sent is told of each game whose moves are leaving the window, and returns it as it leaves.
	Sent func(g savegame.Game, byLink bool) savegame.Game
}

// Sharer outlives its page, and so does a GIF that it is making. Each of its functions tell gets the outcome in words.
type Sharer struct {
	needs ShareNeeds
	gif   *gifJob // nil unless one is being made
}

// NewSharer returns a sharer.
func NewSharer(needs ShareNeeds) *Sharer { return &Sharer{needs: needs} }

// CopyLink copies a game's link, unless that would leave out a step that is on the board.
func (s *Sharer) CopyLink(subject *table.Subject, tell func(message string)) {
	if subject.TakeOwed {
		s.needs.Kit.Sound(sound.Refuse)
		tell(s.spoken(s.needs.Kit.Say("share.take-first")))
		return
	}
	subject.Game = s.needs.Sent(subject.Game, true) // even if the clipboard refuses, it may be copied by hand
	game := subject.Game
	if game.Analysis { // its link is a game to play on, which must not come back into the analysis
		game.State.ID = ""
	}
	own, _, _ := strings.Cut(strings.TrimSpace(s.needs.Kit.Settings.WebAddress), "#")
	link := cmp.Or(s.needs.Sink.Address(), own) + "#" + game.Link()
	if link[0] == '#' { // it cannot be clicked
		link = s.needs.Kit.Say("share.paste-me", "Link", link)
	}
	s.Copy(link, tell)
}

// Copy puts any text on the clipboard.
func (s *Sharer) Copy(text string, tell func(message string)) {
	k := s.needs.Kit
	s.needs.Sink.Copy(text, func(err error) {
		s.needs.Inbox.Post(func() {
			if err != nil {
				tell(s.spoken(k.Say("share.no-clipboard", "Cause", err.Error())))
			} else {
				tell(s.spoken(k.Say("share.copied")))
			}
		})
	})
}

// Save gives the player a file, and returns the outcome in words.
func (s *Sharer) Save(extension string, data []byte) (message string) {
	k := s.needs.Kit
	where, err := s.needs.Sink.Save("merels-"+k.UI.Now.Format("2006-01-02-150405")+extension, data)
	if err != nil {
		return s.notSaved(err)
	}
	return s.spoken(k.Say("share.saved", "File", where))
}

func (s *Sharer) notSaved(cause error) string {
	return s.spoken(s.needs.Kit.Say("share.not-saved", "Cause", cause.Error()))
}

// ExportAll saves every kept game in one file.
func (s *Sharer) ExportAll(tell func(message string)) {
	s.needs.Library.Export(func(pgn []byte, games int) {
		if games == 0 {
			tell(s.spoken(s.needs.Kit.Say("games.none")))
		} else {
			tell(s.Save(".pgn", pgn))
		}
	})
}

func (s *Sharer) spoken(message string) string {
	s.needs.Kit.Speak(message)
	return message
}
