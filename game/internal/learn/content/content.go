// Package content has the puzzles, the course's exercises and the endgame positions. The desktop program embeds their
// files, and a browser fetches the files when they are first needed. The command in the folder generate makes the
// files.
package content

import (
	"fmt"
	"slices"
	"time"

	"merels/ai/idea"
	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
)

// CourseFile is the name of the file that has the exercises and the endgame positions.
const CourseFile = "course.tsv.gz"

// Presets lists the presets that have puzzles.
var Presets = []string{"standard", "wetton", "andronicus", "navy", "navy-1"}

// PuzzleFile returns the name of the file that has a preset's puzzles.
func PuzzleFile(preset string) string { return "puzzles-" + preset + ".tsv.gz" }

// Content is all the puzzles, exercises and endgame positions. It is never changed.
type Content struct {
	// Puzzles has the puzzles of each preset, the easiest first. Topics has the puzzles of each chapter and endgame.
	Puzzles, Topics map[string][]puzzle.Puzzle
	ByID            map[string]puzzle.Puzzle

	daily []puzzle.Puzzle // the puzzles that can be the puzzle of the day, the easiest first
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
	c.daily = slices.DeleteFunc(slices.Clone(c.Puzzles[Presets[0]]), func(p puzzle.Puzzle) bool { return p.Theme == idea.Block })
	return c, nil
}

// Chapter returns a chapter's example, and its exercises.
func (c *Content) Chapter(chapter learn.Chapter) (example puzzle.Puzzle, exercises []puzzle.Puzzle) {
	all := c.Topics[string(chapter)]
	return all[0], all[1:]
}

// OfTheDay returns the daily puzzle, which is the same for everyone whose calendar shows that date. The standard game's
// puzzles, but for the puzzles about blocking, are split by rating into seven bands, from the easiest for Mondays to the
// hardest for Sundays. No puzzle is repeated until its band is used up.
func (c *Content) OfTheDay(now time.Time) puzzle.Puzzle {
	const week, stride = 7, 7919 // The stride is a prime above the number of puzzles.
	year, month, day := now.Date()
	// 1 January 1900 was a Monday.
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Sub(time.Date(1900, 1, 1, 0, 0, 0, 0, time.UTC)).Hours() / 24)
	all := c.daily
	band := all[len(all)*(max(days, 0)%week)/week : len(all)*(max(days, 0)%week+1)/week]
	return band[max(days, 0)/week*stride%len(band)]
}

// Source loads the content and passes it to done, either at once or at the start of a later frame.
type Source func(done func(*Content, error))

// Loader loads the content from a source when the content is first needed.
type Loader struct {
	Source Source

	asked   bool
	content *Content
	failure error
}

// Get returns the content, or the reason why loading failed. Both are nil while the content is loading.
func (l *Loader) Get() (*Content, error) {
	if !l.asked {
		l.asked = true
		l.Source(func(c *Content, err error) { l.content, l.failure = c, err })
	}
	return l.content, l.failure
}

// Retry makes the next call of [Loader.Get] load the content again, if loading has failed.
func (l *Loader) Retry() {
	if l.failure != nil {
		l.asked, l.failure = false, nil
	}
}
