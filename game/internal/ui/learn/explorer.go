package learnui

import (
	"time"

	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/learn/opening"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// This file is the mode in which the openings of a game are looked through.

// ExplorerNeeds is what the mode is handed.
type ExplorerNeeds struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *kit.Stack
	Engine  engine.Engine
	Library *library.Library
	Gallery kit.GalleryPage

	OpenMenu, Analyse, Leave func()
}

// explorerMode is the explorer on the table.
type explorerMode struct {
	needs    ExplorerNeeds
	explorer *opening.Explorer
}

// NewExplorer starts at a game's empty board.
func NewExplorer(needs ExplorerNeeds, set *rules.Set) *explorerMode {
	m := &explorerMode{needs: needs}
	m.start(set)
	return m
}

func (m *explorerMode) start(set *rules.Set) {
	e := opening.New(set, m.needs.Engine)
	m.explorer = e
	opening.ReadBook(m.needs.Library, m.needs.Kit.Settings.Names[0], set, func(own opening.Book) { e.Own = own })
}

func (m *explorerMode) chooseGame() {
	m.needs.Gallery.Open(m.explorer.Moment().Rules(), func(set *rules.Set) {
		m.explorer.Stop()
		m.start(set)
		m.needs.Table.Clear()
	})
}

// Update takes in the engine's answer. It returns when to be called again, or the zero time.
func (m *explorerMode) Update() time.Time { return m.explorer.Update(m.needs.Kit.UI.Now) }

// Failure returns why the engine is not answering, or nil.
func (m *explorerMode) Failure() error { return m.explorer.Failure() }

// Board returns what the table shows, and what it does with a step.
func (m *explorerMode) Board() table.Board {
	e := m.explorer
	return table.Board{Moment: e.Moment, Scene: m.scene, Try: m.needs.Table.WithEffects(e.Moment, e.Try), Wheel: m.step}
}

func (m *explorerMode) scene() boardview.Scene {
	now := m.explorer.Moment()
	if m.explorer.Over() {
		return m.needs.Kit.StillScene(now, rules.First)
	}
	scene, values := table.OpenScene(m.needs.Kit, now, rules.First, now.Position.Turn()), map[rules.Move]solve.Value{}
	for _, c := range m.explorer.Choices() {
		values[c.Line[0]] = c.Value()
	}
	scene.Verdicts = m.needs.Table.Verdicts(now, values)
	return scene
}

func (m *explorerMode) step(by int) { m.browse(m.explorer.Game().Len() + by) }

func (m *explorerMode) browse(moves int) {
	m.explorer.Browse(moves)
	m.needs.Table.Message = ""
}

// Subject returns the line so far.
func (m *explorerMode) Subject() (table.Subject, error) {
	game := m.explorer.Game()
	return table.Subject{Game: savegame.Unsaved(game), Shown: game.Clone(), TakeOwed: m.explorer.Moment().Turn != nil}, nil
}

func (m *explorerMode) moveList() table.MoveList {
	e := m.explorer
	return table.MoveList{Kit: m.needs.Kit, Game: e.Game(), Shown: e.Game().Len(), Ahead: e.Ahead(), Browse: m.browse}
}

// MovesDialog returns the list of moves by itself.
func (m *explorerMode) MovesDialog() kit.Dialog { return m.moveList().Dialog(m.needs.Dialogs.CloseAll) }

// HandleKey reports whether a key is the mode's, and handles it.
func (m *explorerMode) HandleKey(e input.Event) bool {
	switch step := m.needs.Table.ArrowStep(e); {
	case step != 0:
		m.step(step)
	case e.Is(input.Undo):
		m.step(-1)
	case e.Is(input.Home):
		m.browse(0)
	default:
		return table.RunShortcut(append(m.moveList().Shortcuts(), table.Shortcut{Letter: 'u', Do: func() { m.step(-1) }}), e)
	}
	return true
}

// Leave stops the engine.
func (m *explorerMode) Leave() { m.explorer.Stop() }

// Status says whose turn it is, or that the opening is over.
func (m *explorerMode) Status() table.Status {
	k, now := m.needs.Kit, m.explorer.Moment()
	s := table.Status{Title: table.Prompt(k, now, k.Players(now.Rules(), savegame.Seats{}))}
	if m.explorer.Over() && !now.Outcome.Over() {
		s.Title, s.Lines = k.Say("opening.over"), []string{k.Say("opening.go-on")}
	}
	return m.needs.Table.Complete(s)
}

// ShowPanel fills the panel.
func (m *explorerMode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, status, steps := m.needs.Kit, m.needs.Table.Panel(), m.Status(), m.moveList().Stepper()
	now := m.explorer.Moment()
	parts.ShowHeadingAbove(l, &room, k.Say("learn.openings")+" · "+k.RulesName(now.Rules()))
	showTools := parts.ReserveTools(&room, steps[1], steps[2], parts.LeaveTool(m.needs.Leave),
		k.Action("menu.analyse", widget.Lens, m.needs.Analyse), parts.MenuTool(m.needs.OpenMenu))
	parts.ShowScrolling(room, status.String(), status.String()+openingLine(k, m.explorer.Game()), func(c *widget.Column) {
		if m.explorer.Over() || len(status.Urgent) > 0 {
			table.WriteCard(c, status, 0, room.H)
			c.Actions(status.Actions...)
		} else {
			c.Write(status.Title, c.Text.Strong())
		}
		if !m.explorer.Over() {
			explorerRows{k, m.explorer}.show(c)
		}
		c.Write(openingLine(k, m.explorer.Game()), c.Text.Small())
		c.Actions(k.Action("opening.other", nil, m.chooseGame))
	})
	showTools()
}
