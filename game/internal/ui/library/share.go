package libraryui

import (
	"cmp"
	"strings"

	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/sound"
)

// Sharer opens the dialog that shares a game. It outlives that dialog, because a GIF that is being made does.
type Sharer struct {
	*screen.Env
	gif  *gifJob    // nil unless one is being made
	page *sharePage // the dialog that was opened last
}

// CopyLink copies a game's link, unless that would leave out a step that is on the board. tell gets the outcome in words.
func CopyLink(env *screen.Env, subject *table.Subject, tell func(message string)) {
	if subject.TakeOwed {
		env.Kit.Sound(sound.Refuse)
		tell(env.Kit.Spoken("share.take-first"))
		return
	}
	subject.Game = env.Current.Shared(subject.Game, true) // This holds even if the clipboard refuses, because the link may be copied by hand.
	game := subject.Game
	if game.Analysis { // The link opens as a game to play on, which must not be merged back into the analysis.
		game.State.ID = ""
	}
	own, _, _ := strings.Cut(strings.TrimSpace(env.Kit.Settings.WebAddress), "#")
	link := cmp.Or(env.Exchange.Address(), own) + "#" + game.Link()
	if link[0] == '#' { // A link with no address cannot be clicked.
		link = env.Kit.Say("share.paste-me", "Link", link)
	}
	env.Copy(link, tell)
}

// ExportAll saves every kept game in one file, and gives tell the outcome in words.
func ExportAll(env *screen.Env, tell func(message string)) {
	env.Library.Export(func(pgn []byte, games int) {
		if games == 0 {
			tell(env.Kit.Spoken("games.none"))
		} else {
			tell(env.SaveFile(".pgn", pgn))
		}
	})
}
