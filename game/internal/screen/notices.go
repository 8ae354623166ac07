package screen

import (
	"slices"

	"merels/game/internal/store"
)

func (a *App) takeTroubles() {
	for _, t := range a.Store.Troubles() {
		switch t.Kind {
		case store.Unsaved:
			a.unsaved = true
			a.notify(a.Say("trouble.unsaved", "Cause", t.Cause.Error()))
		case store.Damaged:
			a.notify(a.Say("trouble.damaged", "File", t.File, "Aside", t.SetAside))
		case store.Newer:
			a.notify(a.Say("trouble.newer", "File", t.File))
		}
	}
}

// notify shows a text until the player dismisses it.
func (a *App) notify(text string) {
	if !slices.Contains(a.notices, text) {
		a.notices = append(a.notices, text)
	}
}

// announce tells a screen reader what has changed: the news, and where the keyboard is.
func (a *App) announce() {
	now := [2]string{a.table().status().String()}
	if len(a.sheets) > 0 {
		now[0] = a.sheets[len(a.sheets)-1].spoken
	}
	if focused, ok := a.ui.Focused(); ok && a.ui.FocusShown() {
		now[1] = focused.Label
	}
	for i, text := range now {
		if text != a.spoken[i] && text != "" {
			a.speak(text)
		}
	}
	a.spoken = now
}

func (a *App) speak(text string) { a.System.Announce(text, a.Say("language.tag")) }

func (t *table) notifyOnce(id string) {
	if !slices.Contains(t.faults, id) {
		t.faults = append(t.faults, id)
		t.notify(t.Say(id))
	}
}
