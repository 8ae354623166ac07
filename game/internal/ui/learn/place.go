package learnui

import (
	"slices"

	"merels/game/internal/learn"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/learn/lesson"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/ui/screen"
	"merels/game/rules"
)

// Place is where a learner is, in the form that a browser's tab keeps for a reload. The zero value is no place.
type Place struct {
	Kind placeKind `json:"kind"`
	// Name is a rule set, a chapter, an endgame, or the id of a puzzle or a mistake. Number is an exercise or a position.
	Name   string `json:"name"`
	Number int    `json:"number,omitempty"`
	Step   int    `json:"step,omitempty"`
	// Done has a bit for each exercise of the first lesson, and Line has the moves of an endgame.
	Done uint64 `json:"done,omitempty"`
	Line string `json:"line,omitempty"`
	// Themed says that the next puzzle should have the same theme.
	Themed   bool `json:"themed,omitempty"`
	Missed   bool `json:"missed,omitempty"`
	Finished bool `json:"finished,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
}

type placeKind string

const (
	inLesson   placeKind = "lesson"
	inChapter  placeKind = "chapter"
	inExercise placeKind = "exercise"
	inPuzzle   placeKind = "puzzle"
	inEndgame  placeKind = "endgame"
	inMistake  placeKind = "mistake"
)

// listOfPlace has the screen from which each kind of place is chosen.
var listOfPlace = map[placeKind]screen.Route{
	inLesson: screen.Learn{}, inChapter: screen.Course{}, inExercise: screen.Course{},
	inPuzzle: screen.Puzzles{}, inEndgame: screen.Endgames{}, inMistake: screen.Mistakes{},
}

// resumable is a mode that a reload comes back to.
type resumable interface {
	place() Place
	resume(Place)
}

// Place returns where the learner is. A puzzle that has lent its position to the analysis board still counts.
func (p *Coach) Place() Place {
	for _, mode := range p.Nav.Modes() {
		if m, resumes := mode.(resumable); resumes {
			return m.place()
		}
	}
	return p.awaited
}

// Return opens the list that leads to a place, which says so while the content is on its way. [Coach.Update] does the rest.
func (p *Coach) Return(to Place) {
	if list, known := listOfPlace[to.Kind]; known && to.Number >= 0 {
		p.Nav.Go(screen.Learn{})
		p.Nav.Go(list)
		p.awaited = to
	}
}

// Update goes on with the reviews, and goes to an awaited place as soon as it can, unless the player has gone elsewhere.
func (p *Coach) Update() {
	p.Mistakes.Update()
	to := p.awaited
	if to.Kind == "" || p.Nav.At(listOfPlace[to.Kind]) && !p.canOpen(to.Kind) {
		return
	}
	p.awaited = Place{}
	if !p.Nav.At(listOfPlace[to.Kind]) {
		return
	}
	if route := p.routeTo(to); route != nil {
		p.Nav.Go(route)
		if m, resumes := p.Nav.Mode().(resumable); resumes {
			m.resume(to)
		}
	}
}

func (p *Coach) canOpen(kind placeKind) bool {
	if kind == inMistake {
		return p.Overview.Known
	}
	return kind == inLesson || loaded(p.Env) != nil
}

// routeTo returns nil for a place that is gone, as it may be after an update.
func (p *Coach) routeTo(to Place) screen.Route {
	switch chapter := learn.Chapter(to.Name); to.Kind {
	case inLesson:
		if set, err := rules.Parse(to.Name); err == nil {
			return screen.Lesson{Set: set}
		}
	case inChapter:
		if slices.Contains(learn.Chapters, chapter) {
			return screen.Chapter{Chapter: chapter}
		}
	case inExercise:
		if slices.Contains(learn.Chapters, chapter) {
			_, exercises := loaded(p.Env).Chapter(chapter)
			return screen.Exercise{Chapter: chapter, Number: min(to.Number, len(exercises)-1)}
		}
	case inPuzzle:
		if one, known := loaded(p.Env).ByID[to.Name]; known {
			if to.Themed {
				p.Puzzles.preset, p.Puzzles.theme = one.Start().Rules().Preset(), &one.Theme
			}
			return screen.Puzzle{Puzzle: one}
		}
	case inEndgame:
		if i := slices.IndexFunc(endgame.All, func(e endgame.Endgame) bool { return e.Name == to.Name }); i >= 0 {
			return screen.Endgame{Endgame: endgame.All[i], Number: to.Number}
		}
	case inMistake:
		open := learn.Unsolved(p.Overview.Games, p.Progress.Current())
		if i := slices.IndexFunc(open, func(m learn.Mistake) bool { return m.ID == to.Name }); i >= 0 {
			return screen.Practice{Mistakes: open, Number: i}
		}
	}
	return nil
}

func (m *lessonMode) place() Place {
	at := Place{Kind: inLesson, Name: m.set.String(), Number: m.number}
	for number := range m.done {
		at.Done |= 1 << number
	}
	return at
}

func (m *lessonMode) resume(at Place) {
	m.number = min(at.Number, len(m.exercises)-1)
	m.attempt = lesson.Start(m.exercises[m.number])
	for number := range m.exercises {
		if at.Done&(1<<number) != 0 {
			m.done[number] = true
		}
	}
}

func (m *chapterMode) place() Place {
	return Place{Kind: inChapter, Name: string(m.chapter), Step: m.walk.Number()}
}

func (m *chapterMode) resume(at Place) { m.walk.SkipTo(at.Step, m.Kit.UI.Now) }

func (m *puzzleMode) place() Place {
	at := m.task.Place
	at.Step, at.Missed, at.Finished, at.Revealed = m.attempt.Step, m.spoilt, m.finished, m.attempt.Revealed
	return at
}

// resume tells the task nothing, because the task heard of any miss or finish before the reload.
func (m *puzzleMode) resume(at Place) {
	m.spoilt = at.Missed
	if !m.ready() {
		return
	}
	m.attempt.SkipTo(at.Step, m.now())
	switch {
	case at.Revealed:
		m.attempt.Reveal(m.now())
	case at.Finished:
		m.attempt.SkipToEnd(m.now())
	}
	m.finished = m.attempt.Stage == puzzle.Finished
}

func (m *endgameMode) place() Place {
	p := m.practice
	line := puzzle.FormatLine(p.Moment().Rules().Board(), p.Settled())
	return Place{Kind: inEndgame, Name: p.Ending.Name, Number: m.number, Line: line, Missed: p.Slips > 0}
}

func (m *endgameMode) resume(at Place) {
	m.practice.Slips = count(at.Missed)
	if line, err := puzzle.ParseLine(m.practice.Moment().Rules().Board(), at.Line); err == nil {
		m.practice.Replay(line)
	}
}
