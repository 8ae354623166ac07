package screen

import (
	"fmt"
	"time"

	"merels/game/internal/locale"
	"merels/game/internal/play"
	"merels/game/internal/puzzle"
	"merels/game/internal/store"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

func (a *App) puzzlesSheet() sheet {
	today := puzzle.OfTheDay(a.ui.Now)
	return sheet{title: a.Say("menu.puzzles"), width: 520, body: func(c *widget.Column) {
		p, scene := puzzle.All()[today], a.plainScene(rules.Standard())
		scene.Men = [2]rules.Points{p.Start.Men(rules.First), p.Start.Men(rules.Second)}
		showTiles(c, tile{
			id: "puzzle.today", scene: scene, name: a.Say("puzzle.today"), line: a.gradeName(p.Grade) + ". " + a.puzzleTask(p),
			selected: a.settings.Puzzles[p.ID] != "", do: func() { a.startPuzzle(today) },
		})
		for _, grade := range puzzle.Grades {
			var all, tried, solved int
			for _, p := range puzzle.All() {
				if attempt := a.settings.Puzzles[p.ID]; p.Grade == grade {
					all, tried, solved = all+1, tried+either(attempt != "", 1, 0), solved+either(attempt == store.Solved, 1, 0)
				}
			}
			c.Section(a.gradeName(grade))
			c.Write(a.Say("puzzle.progress", "Tried", fmt.Sprint(tried), "Total", fmt.Sprint(all), "Solved", fmt.Sprint(solved)), c.Small())
			showBar(c, float64(tried)/float64(all))
			next := a.action("puzzle.next", nil, func() { a.startPuzzle(a.nextPuzzle(grade, -1)) })
			next.ID = widget.ID("puzzle/" + grade)
			buttons(c, next)
		}
	}}
}

func (a *App) gradeName(grade puzzle.Grade) string { return a.Say("grade." + string(grade)) }

func (a *App) puzzleTask(p puzzle.Puzzle) string {
	return a.Say(either(p.Wins, "puzzle.win", "puzzle.save"), "Colour", a.Colour(p.Start.Rules(), p.Start.Turn()))
}

// nextPuzzle returns the first of a grade after an index that is untried, or else that was missed, or else any.
func (a *App) nextPuzzle(grade puzzle.Grade, after int) int {
	all := puzzle.All()
	for _, wanted := range []store.Attempt{"", store.Missed, store.Solved} {
		for step := range all {
			if i := (after + 1 + step) % len(all); all[i].Grade == grade && a.settings.Puzzles[all[i].ID] == wanted && i != after {
				return i
			}
		}
	}
	return 0
}

// solver is a puzzle on the table.
type solver struct {
	plainErrand
	puzzle.Puzzle
	index  int
	missed bool
	due    time.Time // of the line's next move, once the first has been made
}

const linePause = 1100 * time.Millisecond

func (a *App) startPuzzle(index int) {
	s := &solver{Puzzle: puzzle.All()[index], index: index}
	s.table = a.goAway(s)
	s.match = play.Look(rules.NewGame(s.Start), s.Start.Turn())
}

func (s *solver) found() bool { return s.match.Game().Len() > 0 }

func (s *solver) note(attempt store.Attempt) {
	id := s.ID
	s.change(func(settings *store.Settings) {
		if settings.Puzzles == nil {
			settings.Puzzles = map[string]store.Attempt{}
		}
		if settings.Puzzles[id] != store.Solved {
			settings.Puzzles[id] = attempt
		}
	})
}

func (s *solver) changed() {
	switch game := s.match.Game(); {
	case game.Len() != 1:
	case game.Move(0) != s.Line[0]:
		tried := locale.Move(s.Start.Rules().Board(), game.Move(0))
		s.match, s.missed = play.Look(rules.NewGame(s.Start), s.Start.Turn()), true
		s.remark = s.Say(either(s.Wins, "puzzle.does-not-win", "puzzle.loses"), "Move", tried)
		s.note(store.Missed)
		s.sound(sound.Refuse)
	default:
		s.due = s.ui.Now.Add(linePause)
		if !s.missed {
			s.note(store.Solved)
			s.sound(sound.Flourish)
		}
		s.ui.Focus("puzzle.next")
	}
}

func (s *solver) reveal() {
	s.match, s.missed = play.Look(rules.NewGame(s.Start), s.Start.Turn()), true
	s.note(store.Missed)
	s.refuse(s.match.Enter(s.Line[0]))
}

// act plays the line out.
func (s *solver) act() {
	if played := s.match.Game().Len(); played > 0 && played < len(s.Line) && !s.due.IsZero() && !s.match.Browsing() {
		if !s.ui.Now.Before(s.due) {
			s.refuse(s.match.Enter(s.Line[played]))
			s.due = s.ui.Now.Add(linePause)
		}
		s.ui.WakeAt(s.due)
	}
}

func (s *solver) dress(scene *boardview.Scene) {
	if s.found() {
		scene.Steps = nil
	}
}

func (s *solver) intercept(boardview.Step) bool { return s.found() }

func (s *solver) handleKey(e input.Event) bool {
	step := map[rune]int{',': -1, '.': 1}[e.Letter]
	if step != 0 {
		s.match.Browse(s.match.Shown().Moves + step)
	}
	return step != 0
}

func (s *solver) status(plain status) status {
	next := s.action("puzzle.next", nil, func() { s.startPuzzle(s.nextPuzzle(s.Grade, s.index)) })
	switch {
	case s.found():
		plain.title = s.Say(either(s.missed, "puzzle.solution", "lesson.well-done"))
		id := either(s.Wins, "puzzle.only-win", "puzzle.only-draw")
		plain.lines = []string{s.Say(id, "Move", locale.Move(s.Start.Rules().Board(), s.Line[0]))}
		plain.actions = []action{next.primary(), s.action("menu.analyse", nil, s.analyse)}
	case s.match.Live().Takeable == 0:
		plain.title, plain.lines = s.gradeName(s.Grade), []string{s.puzzleTask(s.Puzzle)}
		fallthrough
	default:
		next.Label = s.Say("lesson.skip")
		plain.actions = []action{s.action("puzzle.reveal", nil, s.reveal), next}
	}
	return plain
}

func (s *solver) showPanel(p plan, room paint.Rect) {
	s.showBanner(p.players, s.Say("puzzle.number", "Number", fmt.Sprint(s.index+1), "Total", fmt.Sprint(len(puzzle.All()))))
	steps := s.stepper()
	defer s.reserveTools(&room, []action{steps[1], steps[2], s.leaveTool(), s.action("menu.puzzles", widget.Bullseye, s.opens(s.puzzlesSheet)), s.menuTool()})()
	s.showStatus(&room, room.H < s.statusRoom(s.table.status(), room.W)+2*widget.Target)
	if !room.Empty() {
		s.showMoves(room)
	}
}
