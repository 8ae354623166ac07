package learn

import (
	"errors"
	"fmt"
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/library/savegame"
	"merels/game/record"
	"merels/game/rules"
)

// Mistake is a mistake from one of the player's games, which the player can try again as a puzzle.
type Mistake struct {
	ID   string
	Lead *rules.Game
	// Played and Better are lines that start from the last position of Lead.
	Played, Better []rules.Move
	Idea           idea.Kind
}

// ChapterOn returns the chapter that teaches an idea, if there is such a chapter.
func ChapterOn(kind idea.Kind) (Chapter, bool) {
	if kind == idea.Crossing {
		return Crossings, true
	}
	chapter, taught := chapterByIdea[kind]
	return chapter, taught
}

// RecordMistakes returns the part of a review that is stored in the progress: the mistakes of one side.
func RecordMistakes(g savegame.Game, line *rules.Game, mistakes []review.Mistake, side rules.Side) ReviewRecord {
	kept, set := ReviewRecord{When: g.When(), Moves: line.Len()}, g.Rules()
	for _, m := range mistakes {
		if line.At(m.Move).Turn() == side {
			lead := puzzle.LeadTo(line, m.Move)
			kept.Mistakes = append(kept.Mistakes, MistakeRecord{
				Move: m.Move, Rules: set.String(), FEN: record.FormatFEN(lead.At(0)), Lead: puzzle.FormatLine(set.Board(), lead.Moves(0, lead.Len())),
				Played: puzzle.FormatLine(set.Board(), append([]rules.Move{line.Move(m.Move)}, m.Answer...)),
				Better: puzzle.FormatLine(set.Board(), m.Better), Idea: m.Theme().String(),
			})
		}
	}
	return kept
}

// ReadMistakes returns the mistakes of a stored review. It leaves out any mistake whose moves are illegal, since the
// file may have been edited.
func ReadMistakes(gameID string, r ReviewRecord) (all []Mistake) {
	for _, kept := range r.Mistakes {
		if m, err := readMistake(kept); err == nil {
			m.ID = fmt.Sprint("mistake/", gameID, "/", kept.Move)
			all = append(all, m)
		}
	}
	return all
}

func readMistake(kept MistakeRecord) (m Mistake, err error) {
	set, err := rules.Parse(kept.Rules)
	if err != nil {
		return m, err
	}
	m.Lead, err = puzzle.ParseLead(set, kept.FEN, kept.Lead)
	if err != nil {
		return m, err
	}
	m.Idea, _ = puzzle.ParseTheme(kept.Idea) // An idea that is no theme counts as none.
	var failures [2]error
	m.Played, failures[0] = legalLine(m.Lead.Position(), kept.Played)
	m.Better, failures[1] = legalLine(m.Lead.Position(), kept.Better)
	return m, errors.Join(failures[:]...)
}

func legalLine(p rules.Position, text string) ([]rules.Move, error) {
	line, err := puzzle.ParseLine(p.Rules().Board(), text)
	for i := 0; i < len(line) && err == nil; i++ {
		p, err = p.Play(line[i])
	}
	if len(line) == 0 {
		return nil, errors.New("there is no move")
	}
	return line, err
}

// Puzzle turns a mistake into a puzzle, given the engine's choices in its position.
func (m Mistake) Puzzle(choices []review.Choice) puzzle.Puzzle {
	p := puzzle.New(m.Lead, choices[0].Value() == solve.Win, puzzle.RetryStep(m.Lead, m.Played, m.Better, choices))
	p.ID = m.ID
	return p
}

// Unsolved returns the mistakes of some games that the player has not yet solved as puzzles.
func Unsolved(games []ReviewedGame, p *Progress) (open []Mistake) {
	for _, g := range games {
		open = append(open, slices.DeleteFunc(slices.Clone(g.Mistakes), func(m Mistake) bool { return p.Done[m.ID] })...)
	}
	return open
}
