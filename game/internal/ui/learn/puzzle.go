package learnui

import (
	"slices"
	"time"

	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/referee"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// This file is the mode in which a puzzle, an exercise or a mistake of one's own is solved, and the page of puzzles.

// PuzzleNeeds is what the mode is handed.
type PuzzleNeeds struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *kit.Stack
	Engine  engine.Engine

	OpenMenu, Analyse, Leave func()
}

// task is a puzzle, and its place in a series. The functions from Aim on may be nil.
type task struct {
	Puzzle  puzzle.Puzzle
	Heading func() string
	// Next goes on, and List back to where the task was chosen.
	Next, List func()
	// Last makes the button for Next say that the series is finished.
	Last bool

	// Aim says what to do, in place of the usual words, and Footnote what is to be added at the end.
	Aim, Footnote func() string
	// Spoilt is called at the first wrong move, hint or look at the answer, and Finished when the player has got to the end.
	Spoilt   func()
	Finished func(spoilt bool)
	// Judge, if it is set, makes the puzzle from the engine's choices, and Played is the mistake that it comes from.
	Judge  func([]review.Choice) puzzle.Puzzle
	Played *rules.Move
}

// puzzleMode is one task on the table.
type puzzleMode struct {
	needs   PuzzleNeeds
	task    task
	attempt *puzzle.Attempt
	query   *engine.Query
	ideas   ideas

	spoilt, finished bool // as the task has been told
}

// NewPuzzle sets up a task.
func NewPuzzle(needs PuzzleNeeds, task task) *puzzleMode {
	return &puzzleMode{needs: needs, task: task, attempt: puzzle.Start(task.Puzzle), query: engine.NewQuery(needs.Engine)}
}

func (m *puzzleMode) now() time.Time { return m.needs.Kit.UI.Now }

func (m *puzzleMode) ready() bool { return m.attempt.Puzzle.Moves() > 0 }

// Update makes the moves that play themselves, and tells the task how it goes. It returns when to be called again, or the
// zero time.
func (m *puzzleMode) Update() time.Time {
	if !m.ready() {
		return m.prepare()
	}
	a := m.attempt
	before := a.Game().Len()
	next := a.Update(m.now())
	if last := a.Shown().Last; a.Game().Len() > before && last.Side == a.Puzzle.Start().Turn() {
		m.needs.Table.MarkStep(last)
	} else if a.Game().Len() > before {
		m.needs.Table.MarkRivalStep(last)
	}
	m.report()
	return next
}

func (m *puzzleMode) prepare() time.Time {
	if !m.query.Open() {
		m.query.Ask(engine.Request{Game: m.task.Puzzle.Lead, Choices: true, Seed: 1})
	}
	for _, answer := range m.query.Poll(m.now()) {
		if !answer.Early {
			m.attempt = puzzle.Start(m.task.Judge(answer.Choices))
		}
	}
	return m.query.Retry()
}

// Failure returns why the engine is not answering, or nil.
func (m *puzzleMode) Failure() error { return m.query.Failure() }

func (m *puzzleMode) report() {
	a := m.attempt
	if a.Spoilt && !m.spoilt && !m.finished {
		m.spoilt = true
		if m.task.Spoilt != nil {
			m.task.Spoilt()
		}
	}
	if a.Stage != puzzle.Finished || m.finished {
		return
	}
	m.finished = true
	m.needs.Kit.UI.Focus.To("puzzle.next")
	if !a.Revealed {
		m.needs.Kit.Sound(sound.Flourish)
		m.task.Finished(m.spoilt)
	}
}

// LookedUp notes that the position has gone to the analysis board or the editor.
func (m *puzzleMode) LookedUp() {
	m.attempt.Spoilt = true
	m.report()
}

// Board returns what the table shows, and what it does with a step.
func (m *puzzleMode) Board() table.Board {
	return table.Board{
		Moment: m.attempt.Shown, Scene: m.scene, Try: m.needs.Table.WithEffects(m.attempt.Shown, m.try), MayMove: m.mayMove,
		Touch: func() bool { return m.attempt.Resume(m.now()) },
	}
}

func (m *puzzleMode) mayMove() error {
	if !m.ready() {
		return referee.NotYourTurn
	}
	return m.attempt.MayMove()
}

func (m *puzzleMode) try(step rules.Move) error {
	if !m.ready() {
		return nil
	}
	a := m.attempt
	err := a.Try(step, m.now())
	if a.Stage == puzzle.Failing || a.Tried && a.Last.Verdict == puzzle.Slower && err == nil {
		m.needs.Kit.Sound(sound.Refuse)
	}
	return err
}

func (m *puzzleMode) scene() boardview.Scene {
	k, a := m.needs.Kit, m.attempt
	now, solver := a.Shown(), a.Puzzle.Start().Turn()
	scene := k.StillScene(now, solver)
	switch {
	case !m.ready():
	case a.Stage == puzzle.Failing:
		scene.Sketch = table.SketchIdea(m.ideas.refutation(a), now.Position, a.Played()-1)
	case a.Stage == puzzle.Finished && m.ideas.solution(a).Side == solver:
		scene.Sketch = table.SketchIdea(m.ideas.solution(a), now.Position, now.Moves-a.Puzzle.Lead.Len())
	case a.Stage == puzzle.Finished:
		scene.Sketch.Mills = table.SketchThreat(m.ideas.solution(a), now.Position)
	case a.Stage == puzzle.Thinking && a.Played() == 0:
		scene = table.OpenScene(k, now, solver, solver)
		m.markHint(&scene)
	}
	return scene
}

func (m *puzzleMode) markHint(scene *boardview.Scene) {
	a := m.attempt
	now, solution := a.Shown(), a.Puzzle.Steps()[a.Step][0].Line[0]
	switch found := m.ideas.step(a); {
	case a.Hints == 0:
	case found.Side != now.Position.Turn():
		scene.Sketch.Mills = table.SketchThreat(found, now.Position)
	case a.Hints == 2:
		scene.Sketch = table.SketchBeside(found, now.Position)
	}
	if a.Hints == 2 {
		scene.Hints = table.SketchMove(solution, now)
	}
	if played := m.task.Played; played != nil && (now.Turn == nil) != (played.From == solution.From && played.To == solution.To) {
		scene.Sketch.Wrong = table.SketchWrong(*played, solution)
	}
}

// Subject returns the puzzle as far as it has been played.
func (m *puzzleMode) Subject() (table.Subject, error) {
	a, g := m.attempt, savegame.Unsaved(m.attempt.Game())
	g.Host = a.Puzzle.Start().Turn()
	return table.Subject{Game: g, Shown: table.Until(a.Game(), a.Shown().Moves), TakeOwed: a.Shown().Turn != nil}, nil
}

func (m *puzzleMode) moveList() table.MoveList {
	a := m.attempt
	return table.MoveList{
		Kit: m.needs.Kit, Game: a.Game(), Shown: a.Shown().Moves, Ahead: a.Pending(), Browse: func(moves int) { a.Browse(moves, m.now()) },
	}
}

// MovesDialog returns the list of moves by itself.
func (m *puzzleMode) MovesDialog() kit.Dialog { return m.moveList().Dialog(m.needs.Dialogs.CloseAll) }

// HandleKey reports whether a key is the mode's, and handles it.
func (m *puzzleMode) HandleKey(e input.Event) bool {
	if e.Is(input.Undo) {
		m.undo()
		return true
	}
	return table.RunShortcut(append(m.moveList().Shortcuts(), table.Shortcut{Letter: 'u', Do: m.undo}, table.Shortcut{Letter: 'h', Do: m.hint}), e)
}

// act runs what a button does to the attempt, once there is one.
func (m *puzzleMode) act(do func()) {
	if m.ready() {
		m.needs.Table.Message = ""
		m.needs.Table.DropInput()
		do()
	}
}

func (m *puzzleMode) undo() {
	if m.ready() && m.attempt.CanUndo() {
		m.attempt.Undo()
		m.needs.Table.Clear()
		m.needs.Kit.UI.Focus.To("")
	}
}

func (m *puzzleMode) hint()   { m.act(func() { m.attempt.Hint(m.now()) }) }
func (m *puzzleMode) reveal() { m.act(func() { m.attempt.Reveal(m.now()) }) }

// Leave stops the engine.
func (m *puzzleMode) Leave() { m.query.Cancel() }

// ShowPanel fills the panel.
func (m *puzzleMode) ShowPanel(l table.Layout, room paint.Rect) {
	k, parts, status, steps := m.needs.Kit, m.needs.Table.Panel(), m.Status(), m.moveList().Stepper()
	if shown := parts.ShowHeadingAbove(l, &room, m.task.Heading()); !shown {
		status.Asides = slices.Insert(status.Asides, 0, m.task.Heading())
	}
	showTools := parts.ReserveTools(&room, steps[1], steps[2], parts.LeaveTool(m.needs.Leave),
		k.Action("puzzle.list", widget.List, m.task.List), parts.MenuTool(m.needs.OpenMenu))
	table.PinStatus(parts, k.UI, status, &room, 2*widget.Target)
	if !room.Empty() {
		m.moveList().Show(room)
	}
	showTools()
}

// Task is a puzzle with its place in a series.
type Task = task
