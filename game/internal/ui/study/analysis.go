// Package studyui has the analysis board, the review and the editor of positions.
package studyui

import (
	"slices"
	"time"

	"merels/game/internal/engine"
	"merels/game/internal/learn"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/locale"
	"merels/game/internal/settings"
	"merels/game/internal/study"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/record"
	"merels/game/rules"
)

// AnalysisNeeds is what the mode is handed.
type AnalysisNeeds struct {
	Kit      *kit.Kit
	Table    *table.Table
	Dialogs  *kit.Stack
	Engine   engine.Engine
	Library  *library.Library
	Settings *settings.File
	Progress *learn.ProgressFile

	OpenMenu, Share, Edit, Leave func()
	// PlayOn starts a game from some moves of another, in which the player has a side.
	PlayOn   func(of savegame.Game, line *rules.Game, own rules.Side)
	Practise func([]learn.Mistake)
}

// AnalysisMode is a study on the table. The game that it was made of stays as it was: the first change makes an analysis,
// which is kept beside it.
type AnalysisMode struct {
	needs AnalysisNeeds
	study *study.Study
	pen   pen
	graph graphTouch

	language locale.Watch

	game   savegame.Game // what the study is saved as
	writer *library.Writer
	saved  int  // the study's edits at the last save
	kept   bool // that has reached My games

	analysis  *study.Analysis
	review    *study.Review // nil until one is wanted
	reviewing bool
	written   commentary.Annotation // by the last review
	mistakes  []learn.Mistake       // the player's, in that
	// stayed is the node that was shown when the review began, or nil if the player has left it since.
	stayed *record.Node
}

// NewAnalysis shows a game after some of its moves.
func NewAnalysis(needs AnalysisNeeds, k library.Kept, moves int) *AnalysisMode {
	m := &AnalysisMode{needs: needs, study: study.New(k.Game, moves), game: k.Game, analysis: study.NewAnalysis(needs.Engine)}
	if !k.Game.Analysis {
		k = library.Kept{}
	}
	m.writer, m.kept = needs.Library.Writer(k), k.File != ""
	return m
}

// Keep saves the study in My games.
func (m *AnalysisMode) Keep() {
	if !m.game.Analysis {
		m.game = m.game.AsAnalysis(m.needs.Kit.UI.Now)
	}
	m.saved = m.study.Edits()
	m.writer.Save(m.game.WithTree(m.study.Root()))
	m.CheckKept()
}

// CheckKept looks whether the study is in My games.
func (m *AnalysisMode) CheckKept() {
	if m.game.Analysis {
		m.needs.Library.Check(m.game.State.ID, func(kept bool) { m.kept = kept })
	}
}

// SetReviewing changes between the review and the analysis board.
func (m *AnalysisMode) SetReviewing(on bool) {
	m.StopEngine()
	m.reviewing, m.pen = on && len(m.study.Root().Next) > 0, pen{}
	m.needs.Table.Clear()
}

// Leave saves the study, and stops the engine.
func (m *AnalysisMode) Leave() {
	m.save()
	m.StopEngine()
}

// StopEngine drops the requests that are open.
func (m *AnalysisMode) StopEngine() {
	m.analysis.Stop()
	if m.review != nil && !m.review.Complete() {
		m.review.Cancel()
		m.review = nil
	}
}

func (m *AnalysisMode) save() {
	if m.study.Edits() != m.saved {
		m.Keep()
	}
}

// Failure returns why the engine is not answering, or nil.
func (m *AnalysisMode) Failure() error { return m.analysis.Failure() }

// Update saves any change, and takes in the engine's answers. It returns when to be called again, or the zero time.
func (m *AnalysisMode) Update() time.Time {
	if words := m.needs.Kit.Words; m.language.Changed(words) {
		m.written.Reword(words)
	}
	m.save()
	if !m.reviewing && m.needs.Kit.Settings.EngineOff {
		m.analysis.Stop()
		return time.Time{}
	} else if !m.reviewing {
		return m.analysis.Update(m.study, m.needs.Kit.UI.Now)
	}
	if m.review == nil || !m.review.Covers(m.study.Root()) {
		m.StopEngine()
		m.written.Erase()
		m.review, m.stayed = study.NewReview(m.study.Root(), m.needs.Engine), m.study.At()
	}
	if m.stayed != m.study.At() {
		m.stayed = nil
	}
	if completed := m.review.Update(); completed {
		m.finishReview()
	}
	return time.Time{}
}

// finishReview writes it into the game, keeps the player's mistakes, and opens at their turning point.
func (m *AnalysisMode) finishReview() {
	r, original := m.review, m.study.Original()
	m.written = commentary.Annotate(m.needs.Kit.Words, m.study.Root(), r.Game, r.Verdicts)
	summary, turning := original.Summary(), r.Turning
	own, found := summary.Side(m.needs.Kit.Settings.Names[0])
	sides := rules.Sides[:]
	if found {
		turning, sides = r.OwnTurning(own), []rules.Side{own}
	}
	note := learn.RecordMistakes(original, r.Game, r.Mistakes, sides...)
	m.mistakes = learn.ReadMistakes(summary.ID, note)
	if line := original.State.Line; found && !summary.Analysis && summary.Over() && line.Len() == r.Game.Len() && line.Position() == r.Game.Position() {
		m.needs.Progress.Change(func(p *learn.Progress) { p.Keep(summary.ID, note) })
	}
	if turning >= 0 && m.stayed != nil {
		m.goTo(r.Before(turning))
	}
}

func (m *AnalysisMode) toggleEngine() {
	off := !m.needs.Kit.Settings.EngineOff
	m.needs.Settings.Change(func(s *settings.Settings) { s.EngineOff = off })
}

func (m *AnalysisMode) goTo(n *record.Node) {
	m.study.GoTo(n)
	m.needs.Table.Message, m.pen.down = "", false
}

// Subject returns the study with all of its variations.
func (m *AnalysisMode) Subject() (table.Subject, error) {
	return table.Subject{Game: m.game.WithTree(m.study.Root()), Shown: m.study.Line().Clone(), TakeOwed: m.study.Moment().Turn != nil}, nil
}

// playOn starts a game from a node. Whoever played a bot keeps their side, and anybody else takes the one to move.
func (m *AnalysisMode) playOn(from *record.Node) {
	own, againstBot := m.game.Seats.AgainstBot()
	if !againstBot {
		own = from.Position.Turn()
	}
	m.needs.PlayOn(m.game, from.Game(), own)
}

// Status returns how the position stands, and what has been said of it.
func (m *AnalysisMode) Status() table.Status {
	k, now := m.needs.Kit, m.study.Moment()
	if now.Turn == nil {
		now.Outcome = m.study.Outcome()
	}
	var names savegame.Seats // both sides are moved here
	for side, s := range m.game.Seats {
		names[side].Name = s.Name
		if s.Kind == savegame.Bot {
			names[side].Name = k.Level(s.Level)
		}
	}
	s := table.Status{Title: table.Prompt(k, now, k.Players(now.Rules(), names))}
	if now.Outcome.Over() {
		s.Lines = []string{table.Ending(k, now, k.Players(now.Rules(), savegame.Seats{}), m.study.Original().Doubtful())}
	}
	s.Lines = slices.Concat(s.Lines, k.Words.Notes(now), m.study.Comments())
	switch {
	case m.pen.on:
		s.Title = k.Say("study.drawing")
	case m.reviewing && m.review != nil && now.Turn == nil:
		s = m.reviewPane().status(s)
	}
	return m.needs.Table.Complete(s)
}

func (m *AnalysisMode) reviewPane() reviewPane {
	pane := reviewPane{
		kit: m.needs.Kit, study: m.study, review: m.review, seats: m.game.Seats, touch: &m.graph,
		goTo: m.goTo, playOn: m.playOn, restart: func() { m.review = nil },
	}
	if len(m.mistakes) > 0 {
		pane.practise = func() { m.needs.Practise(m.mistakes) }
	}
	return pane
}
