// Package analysis is the mode in which a game is studied: the analysis board, and the review.
package analysis

import (
	"slices"
	"time"
	"unicode"

	"merels/game/internal/commentary"
	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/locale"
	"merels/game/internal/savegame"
	"merels/game/internal/seat"
	"merels/game/internal/study"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/record"
	"merels/game/rules"
)

// Needs is what the mode is handed.
type Needs struct {
	Kit     *kit.Kit
	Table   *table.Table
	Dialogs *dialog.Stack
	Engine  engine.Engine
	Library *library.Library

	OpenMenu, Share, Edit, Leave func()
	// PlayOn starts a game from some moves of another, in which the player has a side.
	PlayOn func(of savegame.Game, line *rules.Game, own rules.Side)
}

// Mode is a study on the table. The game that it was made of stays as it was: the first change makes an analysis,
// which is kept beside it.
type Mode struct {
	needs Needs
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
	// stayed is the node that was shown when the review began, or nil if the player has left it since.
	stayed *record.Node
}

// New shows a game after some of its moves.
func New(needs Needs, k library.Kept, moves int) *Mode {
	m := &Mode{needs: needs, study: study.New(k.Game, moves), game: k.Game, analysis: study.NewAnalysis(needs.Engine)}
	if !k.Game.Analysis {
		k = library.Kept{}
	}
	m.writer, m.kept = needs.Library.Writer(k), k.File != ""
	return m
}

// Keep saves the study in My games.
func (m *Mode) Keep() {
	if !m.game.Analysis {
		m.game = m.game.AsAnalysis(m.needs.Kit.UI.Now)
	}
	m.saved = m.study.Edits()
	m.writer.Save(m.game.WithTree(m.study.Root()))
	m.CheckKept()
}

// CheckKept looks whether the study is in My games.
func (m *Mode) CheckKept() {
	if m.game.Analysis {
		m.needs.Library.Check(m.game.State.ID, func(kept bool) { m.kept = kept })
	}
}

// SetReviewing changes between the review and the analysis board.
func (m *Mode) SetReviewing(on bool) {
	m.StopEngine()
	m.reviewing, m.pen = on && len(m.study.Root().Next) > 0, pen{}
	m.needs.Table.Clear()
}

// Leave saves the study, and stops the engine.
func (m *Mode) Leave() {
	m.save()
	m.StopEngine()
}

// StopEngine drops the requests that are open.
func (m *Mode) StopEngine() {
	m.analysis.Stop()
	if m.review != nil && !m.review.Complete() {
		m.review.Cancel()
		m.review = nil
	}
}

func (m *Mode) save() {
	if m.study.Edits() != m.saved {
		m.Keep()
	}
}

// Failure returns why the engine is not answering, or nil.
func (m *Mode) Failure() error { return m.analysis.Failure() }

// Update saves any change, and takes in the engine's answers. It returns when to be called again, or the zero time.
func (m *Mode) Update() time.Time {
	if words := m.needs.Kit.Words; m.language.Changed(words) {
		m.written.Reword(words)
	}
	m.save()
	if !m.reviewing {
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
	r := m.review
	completed := r.Update()
	if completed {
		m.written = commentary.Annotate(m.needs.Kit.Words, m.study.Root(), r.Game, r.Verdicts)
		if r.Turning >= 0 && m.stayed != nil {
			m.goTo(r.After(r.Turning))
		}
	}
	return time.Time{}
}

func (m *Mode) goTo(n *record.Node) {
	m.study.GoTo(n)
	m.needs.Table.Message, m.pen.down = "", false
}

// Subject returns the study with all of its variations.
func (m *Mode) Subject() (table.Subject, error) {
	return table.Subject{Game: m.game.WithTree(m.study.Root()), Shown: m.study.Line().Clone(), TakeOwed: m.study.Moment().Turn != nil}, nil
}

// HandleKey reports whether a key is the mode's, and handles it.
func (m *Mode) HandleKey(e input.Event) bool {
	s, letter := m.study, unicode.ToLower(e.Letter)
	undo := letter == 'u' || e.Is(input.Undo)
	switch {
	case undo && s.JustDeleted():
		s.Restore()
	case undo || letter == ',':
		s.StepBack()
	case letter == '.' || letter == 'r' || e.Is(input.Redo):
		s.GoTo(s.Next())
	case e.Is(input.Home):
		s.GoTo(s.Root())
	case e.Is(input.End):
		s.GoTo(s.At().Last())
	default:
		return false
	}
	m.needs.Table.Message, m.pen.down = "", false
	return true
}

// playOn starts a game from a node. Whoever played a bot keeps their side, and anybody else takes the one to move.
func (m *Mode) playOn(from *record.Node) {
	own, againstBot := m.game.Seats.AgainstBot()
	if !againstBot {
		own = from.Position.Turn()
	}
	m.needs.PlayOn(m.game, from.Game(), own)
}

// Status returns how the position stands, and what has been said of it.
func (m *Mode) Status() table.Status {
	k, now := m.needs.Kit, m.study.Moment()
	if now.Turn == nil {
		now.Outcome = m.study.Outcome()
	}
	names := seat.Pair{{Name: m.game.Seats[rules.First].Name}, {Name: m.game.Seats[rules.Second].Name}} // both sides are moved here
	s := table.Status{Title: table.Prompt(k, now, k.Players(now.Rules(), names))}
	if now.Outcome.Over() {
		s.Lines = []string{table.Ending(k, now, k.Players(now.Rules(), seat.Pair{}), m.study.Original().Doubtful())}
	}
	s.Lines = slices.Concat(s.Lines, k.Words.Notes(now), study.Comments(m.study.At()))
	switch {
	case m.pen.on:
		s.Title = k.Say("study.drawing")
	case m.reviewing && m.review != nil && now.Turn == nil:
		s = m.reviewPane().status(s)
	}
	return m.needs.Table.Complete(s)
}

func (m *Mode) reviewPane() reviewPane {
	return reviewPane{
		kit: m.needs.Kit, study: m.study, review: m.review, seats: m.game.Seats, touch: &m.graph,
		goTo: m.goTo, playOn: m.playOn, restart: func() { m.review = nil },
	}
}
