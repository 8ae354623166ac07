// Package content has the puzzles, the course's exercises and the endings. A desktop program carries their files, and
// a browser fetches them when they are first wanted. The command generate makes them.
package content

import (
	"fmt"
	"time"

	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
)

// CourseFile has the exercises and the endings.
const CourseFile = "course.tsv.gz"

// Presets lists the games that have puzzles.
var Presets = []string{"standard", "wetton", "andronicus", "navy", "navy-1"}

// PuzzleFile returns the name of a game's file.
func PuzzleFile(preset string) string { return "puzzles-" + preset + ".tsv.gz" }

// Content is never changed.
type Content struct {
	// Puzzles has those of each preset, the easiest first, and Topics those of each chapter and ending.
	Puzzles, Topics map[string][]puzzle.Puzzle
	ByID            map[string]puzzle.Puzzle
}

func fileNames() []string {
	names := []string{CourseFile}
	for _, preset := range Presets {
		names = append(names, PuzzleFile(preset))
	}
	return names
}

func decode(read func(name string) ([]byte, error)) (*Content, error) {
	c := &Content{Puzzles: map[string][]puzzle.Puzzle{}, Topics: map[string][]puzzle.Puzzle{}, ByID: map[string]puzzle.Puzzle{}}
	for _, name := range fileNames() {
		file, err := read(name)
		if err != nil {
			return nil, err
		}
		puzzles, err := puzzle.Decode(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, p := range puzzles {
			if preset := p.Start().Rules().Preset(); p.Topic == "" {
				c.Puzzles[preset], c.ByID[p.ID] = append(c.Puzzles[preset], p), p
			} else {
				c.Topics[p.Topic] = append(c.Topics[p.Topic], p)
			}
		}
	}
	return c, nil
}

// Chapter returns a chapter's worked example, and its exercises.
func (c *Content) Chapter(chapter learn.Chapter) (example puzzle.Puzzle, exercises []puzzle.Puzzle) {
	all := c.Topics[string(chapter)]
	return all[0], all[1:]
}

// OfTheDay returns the same puzzle for everyone whose calendar shows that date. The easiest seventh of the standard game's
// serves Mondays, and the hardest Sundays. None comes again until its seventh is used up.
func (c *Content) OfTheDay(now time.Time) puzzle.Puzzle {
	const week, stride = 7, 7919 // a prime above the number of puzzles
	year, month, day := now.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Sub(time.Date(1900, 1, 1, 0, 0, 0, 0, time.UTC)).Hours() / 24) // from a Monday
	all := c.Puzzles[Presets[0]]
	band := all[len(all)*(max(days, 0)%week)/week : len(all)*(max(days, 0)%week+1)/week]
	return band[max(days, 0)/week*stride%len(band)]
}

// Source gets the content, and calls done with it, at once or on the thread of the frames.
type Source func(done func(*Content, error))

// Loader asks a source when the content is first wanted.
type Loader struct {
	Source Source

	asked   bool
	content *Content
	failure error
}

// Get returns the content, or why it has not come, or neither while it is on its way.
func (l *Loader) Get() (*Content, error) {
	if !l.asked {
		l.asked = true
		l.Source(func(c *Content, err error) { l.content, l.failure = c, err })
	}
	return l.content, l.failure
}

// Retry forgets a failure.
func (l *Loader) Retry() {
	if l.failure != nil {
		l.asked, l.failure = false, nil
	}
}
