package learnui

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/locale"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

var anyOf = map[bool]string{true: "puzzle.win-any", false: "puzzle.save-any"}

// puzzleAim says what a puzzle asks for.
func puzzleAim(k *kit.Kit, p puzzle.Puzzle) string {
	id := "puzzle.save"
	if p.Wins {
		id = "puzzle.win"
	}
	colour := k.Colour(p.Start().Rules(), p.Start().Turn())
	if p.Moves() == 1 && p.Steps()[0].HasChoice() {
		return k.Say(anyOf[p.Wins], "Colour", colour)
	}
	return k.Count(id, p.Moves(), "Colour", colour)
}

// Status returns the task, or how it has gone.
func (m *puzzleMode) Status() table.Status {
	k, a := m.Kit, m.attempt
	next := k.Action("puzzle.next", nil, m.task.Next)
	if m.task.Last {
		next.Label = k.Say("puzzle.finish")
	}
	reveal, skip := k.Action("puzzle.reveal", nil, m.reveal), next.Labelled(k.Say("lesson.skip"))
	var s table.Status
	switch {
	case !m.ready():
		s = table.Status{Title: k.Say("study.thinking"), Actions: []widget.Action{skip}}
	case a.Stage == puzzle.Finished:
		s = m.ending()
		s.Actions = []widget.Action{next.AsPrimary(), k.Action("menu.analyse", nil, m.To(screen.Analyse{}))}
	case a.Stage == puzzle.Failing:
		s = m.failure()
		s.Actions = []widget.Action{k.Action("puzzle.again", nil, m.undo).AsPrimary(), reveal}
	default:
		s = m.question()
		help := k.Action("tool.hint", nil, m.hint)
		switch a.Hints {
		case 1:
			help.Label = k.Say("hint.show")
		case 2:
			help = reveal
		}
		s.Actions = []widget.Action{help, skip}
		if a.CanUndo() {
			s.Actions[1] = k.Action("tool.undo", nil, m.undo)
		}
	}
	return s
}

func (m *puzzleMode) move(made rules.Move) string {
	return locale.Move(m.attempt.Puzzle.Start().Rules().Board(), made)
}

func (m *puzzleMode) question() table.Status {
	k, a, p := m.Kit, m.attempt, m.attempt.Puzzle
	now := a.Shown()
	s := table.Status{Title: k.Say("puzzle.turn", "Colour", k.Colour(now.Rules(), p.Start().Turn())), Lines: []string{puzzleAim(k, p)}, Asides: k.Words.Notes(now)}
	if m.task.Aim != nil {
		s.Lines = []string{m.task.Aim()}
	}
	if _, barred := now.Barred(); barred {
		s.Lines, s.Asides = append(s.Lines, s.Asides...), nil
	}
	switch {
	case a.Stage == puzzle.Answered:
		return table.Status{Title: k.Say("puzzle.right", "Move", m.move(a.Last.Line[0]))}
	case now.Takeable != 0:
		s.Title, s.Lines = k.Say("status.take"), nil
	case a.Step > 0:
		s.Title, s.Lines = k.Say("puzzle.go-on"), []string{k.Say("puzzle.step", "Number", fmt.Sprint(a.Step+1), "Total", fmt.Sprint(p.Moves()))}
	}
	switch {
	case a.Tried:
		s.Urgent, s.Lines = []string{k.Say("puzzle.slower", "Move", m.move(a.Last.Line[0]))}, nil
	case a.Hints > 0:
		s.Urgent, s.Lines = commentary.Hint(k.Words, now, p.Steps()[a.Step][0].Line, m.ideas.step(a), a.Hints == 2), nil
	}
	return s
}

func (m *puzzleMode) failure() table.Status {
	k, a := m.Kit, m.attempt
	id, wrong := "puzzle.mistake", a.Last
	switch {
	case wrong.Verdict == puzzle.Loses && wrong.Estimated:
		id = "puzzle.seems-to-lose"
	case wrong.Verdict == puzzle.Loses:
		id = "puzzle.loses"
	case a.Puzzle.Wins:
		id = "puzzle.does-not-win"
	}
	why := refute(k, a.Position(), wrong, a.Puzzle.Steps()[a.Step][0].Line[0], m.ideas.refutation(a), id != "puzzle.does-not-win")
	return table.Status{Title: k.Say(id, "Move", m.move(wrong.Line[0])), Lines: []string{why}}
}

// refute says why a wrong move fails.
func refute(k *kit.Kit, at rules.Position, wrong puzzle.Try, right rules.Move, found idea.Idea, loses bool) string {
	hasty := commentary.Hasty(k.Words, at, wrong.Line[0], right)
	return strings.TrimSpace(hasty + " " + commentary.Refutation(k.Words, at.After(wrong.Line[0]), wrong.Line[1:], found, loses))
}

func (m *puzzleMode) ending() table.Status {
	k, a := m.Kit, m.attempt
	s := table.Status{Title: k.Say("lesson.well-done")}
	if a.Revealed {
		s.Title = k.Say("puzzle.solution")
	} else if m.spoilt {
		s.Title = k.Say("puzzle.solved")
	}
	s.Lines = []string{explain(k, a.Puzzle, a.Game().Move(a.Puzzle.Lead.Len()), m.ideas.solution(a), m.task.Played != nil)}
	if m.task.Footnote != nil {
		s.Asides = []string{m.task.Footnote()}
		if m.spoilt && !a.Revealed {
			s.Lines = append(s.Lines, k.Say("puzzle.spoilt"))
		}
	}
	return s
}

// explain says what a first move achieves, and how. In a puzzle that comes from a game, the move is only said to be better.
func explain(k *kit.Kit, p puzzle.Puzzle, first rules.Move, found idea.Idea, fromGame bool) string {
	start, id := p.Start(), "puzzle.holds"
	if fromGame {
		id = "puzzle.better"
	} else if p.Wins {
		id = "puzzle.wins"
	}
	text := k.Say(id, "Move", locale.Move(start.Rules().Board(), first))
	step := p.Steps()[0]
	switch {
	case found.Kind != idea.None && found.Side != start.Turn():
		text += " " + commentary.Otherwise(k.Words, start.Rules(), found)
	case found.Kind != idea.None:
		text += " " + commentary.Thereby(k.Words, start, found)
	}
	switch {
	case fromGame || found.Kind.Named() && found.Side == start.Turn():
	case step.TakesAreWrong():
		text += " " + k.Say("puzzle.no-take")
	case !p.Wins && first.Takes == 0 && puzzle.Concedes(start, step[step.Find(first)].Line):
		text += " " + k.Say("puzzle.concedes", "Other", k.Colour(start.Rules(), start.Turn().Other()))
	}
	return text
}

// ideas remembers the idea that is being shown, because finding an idea takes a small search.
type ideas struct {
	key   ideaKey
	found idea.Idea
}

type ideaKey struct {
	attempt *puzzle.Attempt
	stage   puzzle.Stage
	step    int
	move    rules.Move
}

func (i *ideas) get(a *puzzle.Attempt, move rules.Move, find func() idea.Idea) idea.Idea {
	if key := (ideaKey{a, a.Stage, a.Step, move}); key != i.key {
		i.key, i.found = key, find()
	}
	return i.found
}

func (i *ideas) step(a *puzzle.Attempt) idea.Idea {
	return i.get(a, rules.Move{}, func() idea.Idea { return a.Puzzle.Clue(a.Step) })
}

func (i *ideas) refutation(a *puzzle.Attempt) idea.Idea {
	return i.get(a, a.Last.Line[0], func() idea.Idea { return a.Last.Refutation(a.Position()) })
}

// solution returns the idea of the line that was played, because a last step may have several right moves.
func (i *ideas) solution(a *puzzle.Attempt) idea.Idea {
	return i.get(a, a.Last.Line[0], func() idea.Idea {
		steps := slices.Clone(a.Puzzle.Steps())
		if last := slices.Clone(steps[len(steps)-1]); !a.Revealed {
			made := last.Find(a.Last.Line[0])
			last[0], last[made] = last[made], last[0]
			steps[len(steps)-1] = last
		}
		return puzzle.New(a.Puzzle.Lead, a.Puzzle.Wins, steps...).Idea(0)
	})
}
