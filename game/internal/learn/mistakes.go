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

// mainIdea returns the idea under which a mistake is counted: what the mistake allows, unless what it misses matters
// more.
func mainIdea(m review.Mistake) idea.Idea {
	if m.Why == review.TakesWrongMan {
		return idea.Idea{Kind: idea.RightMan}
	}
	if m.Misses.Kind.Named() && (!m.Allows.Kind.Named() || m.Misses.Kind == idea.Block || !m.Loses) {
		return m.Misses
	}
	return m.Allows
}

// RecordMistakes returns the part of a review that is stored in the progress: the mistakes of the given sides.
func RecordMistakes(g savegame.Game, line *rules.Game, mistakes []review.Mistake, sides ...rules.Side) ReviewRecord {
	kept, set := ReviewRecord{When: g.When(), Moves: line.Len()}, g.Rules()
	for _, m := range mistakes {
		if slices.Contains(sides, line.At(m.Move).Turn()) {
			lead := puzzle.LeadTo(line, m.Move)
			kept.Mistakes = append(kept.Mistakes, MistakeRecord{
				Move: m.Move, Rules: set.String(), FEN: record.FormatFEN(lead.At(0)), Lead: puzzle.FormatLine(set.Board(), puzzle.MovesOf(lead)),
				Played: puzzle.FormatLine(set.Board(), append([]rules.Move{line.Move(m.Move)}, m.Answer...)),
				Better: puzzle.FormatLine(set.Board(), m.Better), Idea: mainIdea(m).Kind.String(),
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

// Puzzle turns a mistake into a puzzle, given the engine's choices in its position. For the played move and the better
// move, the review's verdict overrides the choices, because the review searched deeper.
func (m Mistake) Puzzle(choices []review.Choice) puzzle.Puzzle {
	step := puzzle.NewStep(choices)
	played, better := step.Find(m.Played[0]), step.Find(m.Better[0])
	step[played].Verdict, step[played].Line = max(step[played].Verdict, puzzle.Draws), m.Played
	step[better] = puzzle.Try{Verdict: puzzle.Solves, Line: m.Better}
	wins := choices[better].Value() == solve.Win
	if !wins {
		step[better].Line = m.Better[:min(len(m.Better), 3)]
	}
	step[0], step[better] = step[better], step[0]
	p := puzzle.New(m.Lead, wins, step)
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
