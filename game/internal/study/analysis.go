package study

import (
	"time"

	"merels/ai"
	"merels/game/internal/engine"
	"merels/game/record"
)

const (
	// MostLines is the number of best moves that are shown.
	MostLines = 3
	// analysisTime limits the search, so that a board that is left open uses no power.
	analysisTime = 8 * time.Second
)

// Analysis has the engine's best lines for the position that a study shows.
type Analysis struct {
	query *engine.Query
	node  *record.Node
	lines []engine.Line
}

// NewAnalysis returns an analysis that starts at its first update.
func NewAnalysis(e engine.Engine) *Analysis { return &Analysis{query: engine.NewQuery(e)} }

// Update starts a new search if the study shows another node, and collects the engine's lines. It returns when it
// should be called again, or the zero time.
func (a *Analysis) Update(s *Study, now time.Time) time.Time {
	if a.node != s.at {
		a.Stop()
		a.node = s.at
		if !s.line.Outcome().Over() {
			a.query.Ask(engine.Request{Game: s.line, Level: ai.Unlimited, Lines: MostLines, Time: analysisTime, Seed: 1})
		}
	}
	for _, answer := range a.query.Poll(now) {
		switch line := answer.Line; {
		case line == nil:
		case line.Rank < len(a.lines):
			a.lines[line.Rank] = *line
		default:
			a.lines = append(a.lines, *line)
		}
	}
	return a.query.Retry()
}

// Lines returns the lines found so far, the best first. It returns nil unless the node is the one being analysed.
func (a *Analysis) Lines(from *record.Node) []engine.Line {
	if a.node != from {
		return nil
	}
	return a.lines
}

// Failure returns why the engine is not answering, or nil.
func (a *Analysis) Failure() error { return a.query.Failure() }

// Stop ends the search and forgets its lines.
func (a *Analysis) Stop() {
	a.query.Cancel()
	a.node, a.lines = nil, nil
}
