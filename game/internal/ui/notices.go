package ui

import (
	"strconv"
	"strings"

	libraryui "merels/game/internal/ui/library"

	"merels/game/internal/store"
)

// updateNotices makes the window's notices say what is so now. engineFailure is that of the mode on the table.
func (a *App) updateNotices(engineFailure error) {
	k, saves := a.env.Kit, a.services.Store
	for _, t := range saves.Warnings() {
		switch t.Kind {
		case store.Damaged:
			a.env.Notices.Add(k.Message("warning.damaged", "File", t.File, "Aside", t.SetAside))
		case store.Repaired:
			a.env.Notices.Add(k.Message("warning.repaired", "File", t.File, "Values", t.Values, "Aside", t.SetAside))
		case store.Malformed:
			a.env.Notices.Add(k.Message("warning.malformed", "File", t.File, "Line", strconv.Itoa(t.Line)))
		case store.Newer:
			a.env.Notices.Add(k.Message("warning.newer", "File", t.File))
		}
	}
	if err := saves.Failure(); err != nil {
		export := k.Action("games.export", nil, func() { libraryui.ExportAll(a.env, a.env.Notices.Tell) }).AsPrimary()
		text := k.Say("warning.unsaved", "Cause", err.Error())
		if store.IsFull(err) {
			text = k.Say("warning.no-room")
		}
		a.env.Notices.Set("unsaved", text, export)
	} else {
		a.env.Notices.Clear("unsaved")
	}
	if engineFailure != nil {
		a.env.Notices.Set("engine", k.Say("warning.engine")+" "+k.Say("crash.where", "File", a.reportEngine(engineFailure)))
	} else {
		a.env.Notices.Clear("engine")
	}
}

// spoken is what a screen reader was last told.
type spoken struct{ news, call, focus string }

// announce tells a screen reader what has changed: the news, any call to a live game, and where the keyboard is.
func (a *App) announce() {
	k, now := a.env.Kit, spoken{news: a.env.Nav.Spoken(), call: a.pager.Text()}
	if focused, ok := k.UI.Focus.Control(); ok && k.UI.Focus.Shown() {
		now.focus = focused.Label
	}
	var texts []string
	switch {
	case now.call != a.spoken.call && now.call != "":
		texts = []string{now.call, now.news}
	case now.news != a.spoken.news && now.news != "":
		texts = []string{now.news}
	}
	if now.focus != a.spoken.focus && now.focus != "" {
		texts = append(texts, now.focus)
	}
	if texts != nil {
		k.Speak(strings.Join(texts, " ")) // A second text would cut the first short.
	}
	a.spoken = now
}
