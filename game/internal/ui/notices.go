package ui

import (
	"strconv"

	"merels/game/internal/store"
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
		case store.Malformed:
			a.notices.Add(k.Message("warning.malformed", "File", t.File, "Line", strconv.Itoa(t.Line)))
		case store.Newer:
			a.notices.Add(k.Message("warning.newer", "File", t.File))
		}
	}
	if err := saves.Failure(); err != nil {
		export := k.Action("games.export", nil, func() { a.screens.pages.sharer.ExportAll(a.notices.Tell) }).AsPrimary()
		text := k.Say("warning.unsaved", "Cause", err.Error())
		if store.LacksRoom(err) {
			text = k.Say("warning.no-room")
		}
		a.notices.Set("unsaved", text, export)
	} else {
		a.notices.Clear("unsaved")
	}
	if err := a.screens.engineFailure(); err != nil {
		a.notices.Set("engine", k.Say("warning.engine")+" "+k.Say("crash.where", "File", a.reportEngine(err)))
	} else {
		a.notices.Clear("engine")
	}
}

// announce tells a screen reader what has changed: the news, and where the keyboard is.
func (a *App) announce() {
	s, focus := a.screens, &a.kit.UI.Focus
	now := [3]string{s.modes.active.Status().String(), "", s.pages.pager.Text()}
	if s.dialogs.Len() > 0 {
		now[0] = s.dialogs.Spoken()
	}
	if focused, ok := focus.Control(); ok && focus.Shown() {
		now[1] = focused.Label
	}
	news := now[0]
	if now[2] != a.spoken[2] && now[2] != "" { // One text, since a second would cut the first short.
		news = now[2] + " " + news
	}
	if news != a.spoken[0] && news != "" {
		a.kit.Speak(news)
	}
	if now[1] != a.spoken[1] && now[1] != "" {
		a.kit.Speak(now[1])
	}
	a.spoken = now
}
