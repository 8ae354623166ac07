// Package endings is the list of classic endings, and the mode in which one is practised.
package endings

import (
	"time"

	"merels/ai/idea"
	"merels/game/internal/commentary"
	"merels/game/internal/ending"
	"merels/game/internal/engine"
	"merels/game/internal/locale"
	"merels/game/internal/progress"
	"merels/game/internal/puzzle"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/pinned"
	"merels/game/internal/ui/sketch"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit      *kit.Kit
	Table    *table.Table
	Dialogs  *dialog.Stack
	Engine   engine.Engine
	Progress *progress.File
	Seed     func() int

	OpenMenu, OpenList, Leave func()
}

// Mode shows one position of an ending after another. The player has the first side.
type Mode struct {
	needs     Needs
	positions []puzzle.Puzzle
	number    int
	practice  *ending.Practice
	told      ending.Stage // that the player has last been shown
	answer    idea.Idea    // to a slip
}

// New starts with one of an ending's positions.
func New(needs Needs, e ending.Ending, positions []puzzle.Puzzle, number int) *Mode {
	m := &Mode{needs: needs, positions: positions}
	m.start(e, number)
	return m
}

func (m *Mode) start(e ending.Ending, number int) {
	m.number, m.told = number%len(m.positions), ending.Thinking
	m.practice = ending.Start(e, m.positions[m.number].Start(), m.needs.Engine, m.needs.Seed())
}

func (m *Mode) restart(number int) {
	m.practice.Stop()
	m.start(m.practice.Ending, number)
	m.needs.Table.Clear()
	m.needs.Kit.UI.Focus.To("")
}

// Update lets the opponent answer. It returns when to be called again, or the zero time.
func (m *Mode) Update() time.Time {
	k, p := m.needs.Kit, m.practice
	before := p.Game().Len()
	next := p.Update(k.UI.Now)
	if p.Game().Len() > before {
		m.needs.Table.MarkRivalStep(p.Moment().Last)
	}
	switch p.Stage {
	case m.told:
	case ending.Slipped:
		m.answer = puzzle.Try{Verdict: verdicts[p.Loses], Line: append([]rules.Move{m.last()}, p.Answer.Moves...)}.Refutation(p.Game().At(p.Game().Len() - 1))
		k.Sound(sound.Refuse)
		k.UI.Focus.To("guard.undo")
	case ending.Succeeded:
		k.Sound(sound.Flourish)
		k.UI.Focus.To("puzzle.next")
		if id := m.positions[m.number].ID; p.Slips == 0 {
			m.needs.Progress.Change(func(pr *progress.Progress) { pr.Done[id] = true })
		}
	}
	m.told = p.Stage
	return next
}

var verdicts = map[bool]puzzle.Verdict{true: puzzle.Loses, false: puzzle.Draws}

func (m *Mode) last() rules.Move { return m.practice.Game().Move(m.practice.Game().Len() - 1) }

// LookedUp notes that the position has gone to the analysis board or the editor.
func (m *Mode) LookedUp() {
	if m.practice.Stage != ending.Succeeded {
		m.practice.Slips++
	}
}

// Failure returns why the engine is not answering, or nil.
func (m *Mode) Failure() error { return m.practice.Failure() }

// Board returns what the table shows, and what it does with a step.
func (m *Mode) Board() table.Board {
	p := m.practice
	try := func(step rules.Move) error { return p.Try(step, m.needs.Kit.UI.Now) }
	return table.Board{Moment: p.Moment, Scene: m.scene, MayMove: p.MayMove, Try: m.needs.Table.WithEffects(p.Moment, try)}
}

func (m *Mode) scene() boardview.Scene {
	k, p := m.needs.Kit, m.practice
	if p.Stage == ending.Thinking || p.Stage == ending.Waiting {
		scene := table.OpenScene(k, p.Moment(), rules.First, rules.First)
		if hint := p.Hint; hint.Line != nil && hint.Shown {
			scene.Hints, scene.Sketch = sketch.Move(hint.Line[0], p.Moment()), sketch.Beside(hint.Idea, p.Game().Position())
		}
		return scene
	}
	scene := k.StillScene(p.Moment(), rules.First)
	scene.Ending = table.Cause(p.Game())
	if p.Stage == ending.Slipped {
		reply := p.Answer.Moves[0]
		scene.Sketch = sketch.Beside(m.answer, p.Game().Position())
		scene.Sketch.Steps = append(scene.Sketch.Steps, boardview.Step{From: reply.From, To: reply.To})
		scene.Sketch.Rings |= reply.Takes
	}
	return scene
}

// Subject returns the ending as far as it has been played.
func (m *Mode) Subject() (table.Subject, error) {
	return table.Exercise(m.practice.Game(), m.practice.Moment()), nil
}

// MovesDialog returns the list of moves.
func (m *Mode) MovesDialog() dialog.Dialog {
	return table.StillList(m.needs.Kit, m.practice.Game()).Dialog(m.needs.Dialogs.CloseAll)
}

// HandleKey reports whether a key is the mode's, and handles it.
func (m *Mode) HandleKey(e input.Event) bool {
	if e.Is(input.Undo) {
		m.undo()
		return true
	}
	return table.RunShortcut([]table.Shortcut{{Letter: 'u', Do: m.undo}, {Letter: 'h', Do: m.practice.AskHint}}, e)
}

func (m *Mode) undo() {
	if m.practice.CanUndo() {
		m.practice.Undo()
		m.needs.Table.Clear()
		m.needs.Kit.UI.Focus.To("")
	}
}

// Leave stops the engine.
func (m *Mode) Leave() { m.practice.Stop() }

// Status returns the aim, or how it has gone.
func (m *Mode) Status() table.Status {
	k, p, now := m.needs.Kit, m.practice, m.practice.Moment()
	again, next := k.Action("endings.again", nil, func() { m.restart(m.number) }), k.Action("puzzle.next", nil, func() { m.restart(m.number + 1) })
	s := table.Status{
		Title: k.Say("endings.win"), Lines: []string{k.Say("ending." + p.Ending.Name + ".advice")}, Asides: k.Words.Notes(now),
		Actions: []widget.Action{k.Action("tool.hint", nil, p.AskHint).When(p.CanHint()), next.Labelled(k.Say("lesson.skip"))},
	}
	if p.Game().Len() > 0 {
		s.Actions[1] = again
	}
	if hint := p.Hint; hint.Line != nil {
		s.Urgent, s.Lines = commentary.Hint(k.Words, now, hint.Line, hint.Idea, hint.Shown), nil
		s.Actions[0].Label = k.Say("hint.show")
	}
	switch {
	case p.Stage == ending.Succeeded:
		s = table.Status{Title: k.Say("endings.held"), Actions: []widget.Action{next.AsPrimary(), again}}
		if now.Outcome.Won() {
			s.Title = k.Say("status.you-win")
		}
		if p.Slips > 0 {
			s.Lines = []string{k.Say("endings.not-clean")}
		}
	case p.Stage == ending.Repeated:
		s = table.Status{Title: k.Say("status.drawn"), Lines: []string{k.Words.Ending(now, [2]string{})}, Actions: []widget.Action{again.AsPrimary(), next}}
	case p.Stage == ending.Slipped:
		s = m.slip()
		s.Actions = []widget.Action{k.Action("guard.undo", nil, m.undo).AsPrimary(), again}
	case p.Fetching:
		s.Urgent, s.Lines = []string{k.Say("endings.fetching")}, nil
	case now.Takeable != 0:
		s.Title = k.Say("status.take")
	case !p.Ending.Wins:
		s.Title = k.Count("endings.hold", max(p.MovesLeft(), 1))
	}
	return m.needs.Table.Complete(s)
}

func (m *Mode) slip() table.Status {
	k, p := m.needs.Kit, m.practice
	after := p.Game().Position()
	move := locale.Move(after.Rules().Board(), m.last())
	s := table.Status{Title: k.Say("puzzle.does-not-win", "Move", move), Lines: []string{commentary.Refutation(k.Words, after, p.Answer.Moves, m.answer, p.Loses)}}
	if p.Loses && p.Answer.End > 0 {
		s.Title = k.Count("endings.loses-in", p.Answer.End, "Move", move)
	} else if p.Loses {
		s.Title = k.Say("puzzle.loses", "Move", move)
	}
	return s
}

// ShowPanel fills the panel.
func (m *Mode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts := m.needs.Kit, m.needs.Table.Panel()
	parts.ShowHeadingAbove(l, &room, k.Say("ending."+m.practice.Ending.Name+".title"))
	showTools := parts.ReserveTools(&room, k.Action("tool.undo", widget.Undo, m.undo).When(m.practice.CanUndo()), parts.LeaveTool(m.needs.Leave),
		k.Action("puzzle.list", widget.List, m.needs.OpenList), parts.MenuTool(m.needs.OpenMenu))
	pinned.Status(parts, k.UI, m.Status(), &room, 2*widget.Target)
	if !room.Empty() {
		table.StillList(k, m.practice.Game()).Show(room)
	}
	showTools()
}
