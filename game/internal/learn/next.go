package learn

import (
	"slices"

	"merels/ai"
	"merels/ai/idea"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library/savegame"
)

// Advice is the sort of a [Step].
type Advice uint8

// The sorts.
const (
	Play     Advice = iota // against Level
	LookBack               // a lost game has not been reviewed
	Study                  // Chapter
	Drill                  // puzzles on Idea
)

// Step is the one thing to do next. Idea is what the player has overlooked most, and Times how often.
type Step struct {
	Advice  Advice
	Level   ai.Level
	Chapter Chapter
	Idea    idea.Kind
	Times   int
}

// NextStep follows from the latest games, which come the latest first. After a win or a draw it is an opponent. After a loss
// it is whatever has gone wrong most often: its chapter, or if that is done, its puzzles.
func NextStep(games []ReviewedGame, standing savegame.Standing, done func(Chapter) bool) Step {
	const looksBack, often = 8, 2
	step := Step{Level: standing.Next()}
	if len(games) == 0 {
		return step
	}
	if halves, _ := games[0].Points(games[0].Side); halves > 0 {
		return step
	}
	if !games[0].Reviewed {
		return Step{Advice: LookBack}
	}
	counts := map[idea.Kind]int{}
	for _, g := range games[:min(len(games), looksBack)] {
		for _, m := range g.Mistakes {
			counts[m.Idea]++
		}
	}
	delete(counts, idea.None)
	commonest := slices.MaxFunc(puzzle.Themes, func(a, b idea.Kind) int { return counts[a] - counts[b] })
	if counts[commonest] < often {
		return step
	}
	step.Advice, step.Idea, step.Times = Drill, commonest, counts[commonest]
	if chapter, taught := ChapterOn(commonest); taught && !done(chapter) {
		step.Advice, step.Chapter = Study, chapter
	}
	return step
}
