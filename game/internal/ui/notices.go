package ui

import (
	"merels/game/internal/online/protocol"
	"merels/game/internal/store"
	"merels/game/internal/ui/live"
	"merels/sound"
)

// updateNotices makes the window's notices say what is so now.
func (a *App) updateNotices() {
	k, saves := a.kit, a.services.Store
	for _, t := range saves.Warnings() {
		switch t.Kind {
		case store.Damaged:
			a.notices.Add(k.Message("warning.damaged", "File", t.File, "Aside", t.SetAside))
		case store.Repaired:
			a.notices.Add(k.Message("warning.repaired", "File", t.File, "Values", t.Values, "Aside", t.SetAside))
		case store.Newer:
			a.notices.Add(k.Message("warning.newer", "File", t.File))
		}
	}
	if err := saves.Failure(); err != nil {
		export := k.Action("games.export", nil, func() { a.screens.pages.sharer.ExportAll(a.notices.Tell) }).AsPrimary()
		a.notices.Set("unsaved", k.Say("warning.unsaved", "Cause", err.Error()), export)
	} else {
		a.notices.Clear("unsaved")
	}
	a.noteSummons()
	if a.screens.current.game.Online != nil {
		a.notices.Clear("online")
	}
	if err := a.screens.engineFailure(); err != nil {
		a.notices.Set("engine", k.Say("warning.engine")+" "+k.Say("crash.where", "File", a.reportEngine(err)))
	} else {
		a.notices.Clear("engine")
	}
}

// remindOfLiveGames is for a window that opens on another game, as a second tab does.
func (a *App) remindOfLiveGames() {
	a.screens.pages.checker.Others(a.screens.current.game.Match.State().ID, func() {
		a.notices.Set("online", a.kit.Say("live.reminder"), a.kit.Action("menu.games", nil, func() { a.screens.openGames() }).AsPrimary())
	})
}

// summons is what a live game wants of its player. The zero value is nothing.
type summons struct {
	turn    int // that is theirs
	offer   protocol.Proposal
	joined  bool
	rematch bool // has just begun
	marked  bool // the window
}

// noteSummons tells a player who is in a review, or elsewhere, what their live game wants.
func (a *App) noteSummons() {
	k, current := a.kit, a.screens.current
	offer := live.Offer(k, current.game.Match, a.summons.offer)
	note := func(id string, wanted bool, text string) {
		if wanted && !current.isPlaying() {
			a.notices.Set(id, text, k.Action("status.return", nil, current.leaveMode).AsPrimary())
		} else {
			a.notices.Clear(id)
		}
	}
	note("rematch", a.summons.rematch, k.Say("live.again-begun"))
	note("turn", a.summons.turn != 0 && offer == "", k.Say("live.your-turn"))
	note("offer", offer != "", offer)
}

// summon calls a player who is looking elsewhere back to a live game.
func (a *App) summon(hidden bool) {
	now, game := summons{}, a.screens.current.game
	if g := game.Match.Game(); game.Online != nil && game.Online.State() != nil && !g.Watched() && !g.Online.Waiting {
		now.joined, now.offer = true, game.Online.State().Seats[g.Host.Other()].Offer
		now.rematch = game.Online.State().Round > 1 && g.Live() && g.State.Game.Len() < 2
		if game.Match.MayMove() == nil {
			now.turn = game.Online.State().Turn
		}
	}
	before := a.summons
	news := now.joined && !before.joined || now.rematch && !before.rematch || now.turn > before.turn || now.offer != "" && now.offer != before.offer
	now.marked = hidden && (before.marked || news)
	if hidden && news {
		a.kit.Sound(sound.Place)
	}
	if now.marked != before.marked {
		a.online.Mark(now.marked)
	}
	a.summons = now
}

// announce tells a screen reader what has changed: the news, and where the keyboard is.
func (a *App) announce() {
	s, focus := a.screens, &a.kit.UI.Focus
	now := [2]string{s.modes.active.Status().String()}
	if s.dialogs.Len() > 0 {
		now[0] = s.dialogs.Spoken()
	}
	if focused, ok := focus.Control(); ok && focus.Shown() {
		now[1] = focused.Label
	}
	for i, text := range now {
		if text != a.spoken[i] && text != "" {
			a.kit.Speak(text)
		}
	}
	a.spoken = now
}
