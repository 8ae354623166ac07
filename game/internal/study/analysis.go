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
	// deeperFactor is how many times longer the search may take at each request to go deeper.
	deeperFactor = 4
)

// Analysis has the engine's best lines for the position that a study shows.
type Analysis struct {
	query *engine.Query
	node  *record.Node
	lines []engine.Line

	limit    time.Duration // the time of the latest search
	timedOut bool          // whether that search has ended for lack of time, and not because it has seen everything
	reached  int           // the depth that an earlier search of this node has completed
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
			a.search(s, analysisTime)
		}
	}
	for _, answer := range a.query.Poll(now) {
		switch line := answer.Line; {
		case !answer.Early:
			a.timedOut = answer.Took >= a.limit
		case line == nil, line.Depth <= a.reached:
		case line.Rank < len(a.lines):
			a.lines[line.Rank] = *line
		default:
			a.lines = append(a.lines, *line)
		}
	}
	return a.query.Retry()
}

func (a *Analysis) search(s *Study, limit time.Duration) {
	a.limit, a.timedOut = limit, false
	a.query.Ask(engine.Request{Game: s.line, Level: ai.Unlimited, Lines: MostLines, Time: limit, Seed: 1})
}

// CanGoDeeper reports whether the search of the study's position has stopped, and more time could show more.
func (a *Analysis) CanGoDeeper(s *Study) bool { return a.node == s.at && a.timedOut }

// GoDeeper searches the position again, for longer. The lines stay until the new search has passed their depth.
func (a *Analysis) GoDeeper(s *Study) {
	if !a.CanGoDeeper(s) {
		return
	}
	if len(a.lines) > 0 {
		a.reached = a.lines[len(a.lines)-1].Depth
	}
	a.search(s, deeperFactor*a.limit)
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
	*a = Analysis{query: a.query}
}
