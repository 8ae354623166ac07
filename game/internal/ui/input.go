package ui

import (
	"strings"

	"merels/game/internal/online/protocol"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/table"
)

// takeImports gives the importer all that has come in one frame, and returns the other events. A paste is left to a
// text field that has the focus, unless it is a link to a game, which is never a name.
func (a *App) takeImports(events []input.Event) (others []input.Event) {
	focused, _ := a.kit.UI.Focus.Control()
	var imports []input.Event
	for _, e := range events {
		switch {
		case e.Kind == input.Import && e.Name == "" && protocol.HasLink(e.Text):
			a.screens.pages.lobby.Follow(e.Text)
		case e.Kind == input.Import && (!focused.TakesText || e.Name != "" || e.Err != nil || strings.Contains(e.Text, "#merels=")):
			imports = append(imports, e)
		default:
			others = append(others, e)
		}
	}
	if imports != nil {
		a.screens.pages.importer.Receive(imports)
	}
	return others
}

// shortcut handles the keys that work wherever the focus is, and returns any other event.
func (a *App) shortcut(e input.Event) input.Event {
	s := a.screens
	switch {
	case e.Is(input.FullScreen):
		a.toggleFullScreen()
	case e.Is(input.Paste):
		a.services.Exchange.Paste()
	case s.dialogs.Len() > 0 && (e.Is(input.Escape) || e.Is(input.Back)):
		s.dialogs.Dismiss()
	case e.Is(input.Back):
		s.goBack()
	case s.dialogs.Len() > 0:
		return e
	default:
		if used := s.tableKey(e.AsLatin()); !used {
			return e
		}
	}
	return input.Event{}
}

// tableKey offers a key to a move that is being typed, to the mode, and to the shortcuts, until one uses it.
func (s *screens) tableKey(e input.Event) (used bool) {
	if used := s.table.Type(s.modes.active.Board(), e); used {
		return true
	}
	if e.Is(input.Escape) {
		if held := s.table.View.LetGo() || s.current.game.Match.DropPremove(); !held {
			s.openMenu()
		}
		return true
	}
	if used := s.modes.active.HandleKey(e); used {
		return true
	}
	return table.RunShortcut(s.shortcuts(), e)
}
