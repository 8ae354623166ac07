package studyui

import (
	"time"

	"merels/ai"
	"merels/game/internal/engine"
	"merels/game/internal/learn"
	"merels/game/internal/library"
	"merels/game/internal/match/moment"
	"merels/game/internal/study"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/record"
	"merels/game/rules"
	"merels/sound"
)

// reviewMode leads a player through a game: how it was decided, the few moments that matter, and what to practise.
type reviewMode struct {
	*screen.Env
	// board is the analysis board for the same game. The review writes its marks and comments there.
	board *analysisMode
	// overBoard says that the review was opened from the analysis board, so Analyse only has to go back.
	overBoard bool

	reviews  engine.Engine
	review   *study.Review // nil until the engine has been asked
	walk     study.Walk
	isUsers  bool            // whether the walk's side is known to be the user's
	mistakes []learn.Mistake // the mistakes of the walk's side, as puzzles

	// page is 0 for the story, then one number for each stop of the walk, and then the number for what to practise.
	page  int
	visit *study.Visit // nil unless a stop is on the board
	// browsed is the ply that the player has gone to by the graph or the keys, or -1.
	browsed int
	graph   graphTouch
}

func (s *Studies) newReview(board *analysisMode, overBoard bool) *reviewMode {
	if s.reviews == nil {
		hasTables := func(r engine.Request) bool { return s.Tables.BestLevel(r.Game.Position().Rules()) == ai.Perfect }
		s.reviews = &engine.ReviewCache{Engine: s.Engine, HasTables: hasTables}
	}
	return &reviewMode{Env: s.Env, reviews: s.reviews, board: board, overBoard: overBoard, browsed: -1}
}

func (m *reviewMode) now() time.Time { return m.Kit.UI.Now }

func (m *reviewMode) ready() bool { return m.review != nil && m.review.Complete() }

func (m *reviewMode) lastPage() int { return len(m.walk.Stops) + 1 }

// Update takes in the engine's answers, and plays a line on.
func (m *reviewMode) Update() (next time.Time, failure error) {
	m.board.followLanguage()
	if root := m.board.study.Root(); m.review == nil || !m.review.Covers(root) {
		if len(root.Next) == 0 { // Every move has been deleted on the analysis board.
			m.Kit.UI.Later(m.Nav.Back)
			m.review, m.visit, m.browsed = nil, nil, -1
			return m.now(), nil
		}
		m.board.written.Erase()
		m.review, m.page, m.visit, m.browsed = study.NewReview(m.board.study, m.reviews), 0, nil, -1
	}
	if completed := m.review.Update(); completed {
		m.finish()
	}
	if m.visit == nil || m.Nav.Covered() {
		return time.Time{}, nil
	}
	before := m.visit.Stage
	next, moved := m.visit.Update(m.now())
	if last := m.visit.Moment().Last; moved && last.Side == m.walk.Side {
		m.Table.MarkStep(last)
	} else if moved {
		m.Table.MarkRivalStep(last)
	}
	m.respond(before)
	return next, m.visit.Failure()
}

// finish writes the review into the game, keeps the user's mistakes, and starts the walk.
func (m *reviewMode) finish() {
	r, original := m.review, m.board.study.Original()
	m.board.written = commentary.Annotate(m.Kit.Words, m.board.study.Root(), r.Game, r.Verdicts, r.Mistakes)
	summary := original.Summary()
	side, found := summary.Side(m.Kit.Settings.Names[0])
	m.isUsers = found
	if outcome := r.Game.Outcome(); !found && outcome.Won() { // The loser has most to learn.
		side = outcome.Winner.Other()
	} else if !found {
		side = original.Host
	}
	m.walkFor(side)
	if line := original.State.Line; found && !summary.Analysis && summary.Over() && line.Len() == r.Game.Len() && line.Position() == r.Game.Position() {
		m.Progress.Change(func(p *learn.Progress) { p.Keep(summary.ID, learn.RecordMistakes(original, r.Game, r.Mistakes, side)) })
	}
}

func (m *reviewMode) walkFor(side rules.Side) {
	original := m.board.study.Original()
	m.walk = m.review.Walk(side)
	m.mistakes = learn.ReadMistakes(original.Summary().ID, learn.RecordMistakes(original, m.review.Game, m.review.Mistakes, side))
	m.open(0)
}

// open shows a page of the walk.
func (m *reviewMode) open(page int) {
	m.leaveStop()
	m.page = min(max(page, 0), m.lastPage())
	if m.page > 0 && m.page < m.lastPage() {
		m.visit = m.review.Visit(m.walk.Stops[m.page-1], m.Engine, m.now())
	}
	if !m.Nav.Covered() {
		m.Kit.UI.Focus.To(leadButton)
	}
}

// visitStop shows a mistake that the player has picked from the graph. The walk goes on from the page before it.
func (m *reviewMode) visitStop(stop study.Stop) {
	m.leaveStop()
	m.page, m.visit = 0, m.review.Visit(stop, m.Engine, m.now())
	for i, s := range m.walk.Stops {
		if s.Move <= stop.Move {
			m.page = i + 1
		}
	}
}

func (m *reviewMode) leaveStop() {
	if m.visit != nil {
		m.visit.Pause()
	}
	m.visit, m.browsed = nil, -1
	m.Table.Clear()
}

// browse shows the game as it stood after a number of plies.
func (m *reviewMode) browse(ply int) {
	if m.ready() {
		m.leaveStop()
		m.browsed = min(max(ply, 0), m.review.Game.Len())
	}
}

// ply returns the ply of the game that the review is speaking of.
func (m *reviewMode) ply() int {
	switch {
	case m.visit != nil:
		return m.visit.Stop.Move
	case m.browsed >= 0:
		return m.browsed
	}
	return m.game().Len()
}

// game returns the game that is reviewed.
func (m *reviewMode) game() *rules.Game {
	if m.review == nil {
		return m.board.study.MainGame()
	}
	return m.review.Game
}

func (m *reviewMode) moment() moment.Moment {
	switch {
	case m.visit != nil:
		return m.visit.Moment()
	case m.ply() < m.game().Len():
		return moment.Past(m.game(), m.ply())
	}
	return moment.Live(m.game(), nil)
}

// step goes through the line that is being played out, or else through the game.
func (m *reviewMode) step(moves int) {
	if m.visit != nil {
		m.visit.Demo.Step(moves)
	} else {
		m.browse(m.ply() + moves)
	}
}

func (m *reviewMode) try(step rules.Move) error {
	if m.visit == nil {
		return nil
	}
	before := m.visit.Stage
	err := m.visit.Try(step, m.now())
	m.respond(before)
	return err
}

// respond sounds the verdict on the player's move, if the visit has just reached a verdict.
func (m *reviewMode) respond(before study.Stage) {
	switch m.visit.Stage {
	case before:
	case study.Found:
		m.Kit.Sound(sound.Flourish)
		m.Kit.UI.Focus.To(leadButton)
	case study.Failed:
		m.Kit.Sound(sound.Refuse)
		m.Kit.UI.Focus.To(leadButton)
	default:
	}
}

// touch lets a press on the board start the search for a better move.
func (m *reviewMode) touch() (used bool) {
	if v := m.visit; v != nil && v.Stop.Kind == study.Fault && (v.Stage == study.Watching || v.Stage == study.Failed) {
		used = v.Demo.Played() > 0
		v.Find()
	}
	return used
}

func (m *reviewMode) find() {
	m.visit.Find()
	m.Table.Clear()
	m.Kit.UI.Focus.To("")
}

// playOn starts a game from the position that the review is speaking of, after any better move that has been found.
func (m *reviewMode) playOn() {
	line := table.Until(m.review.Game, m.ply())
	if v := m.visit; v != nil && (v.Stage == study.Found || v.Stage == study.Revealed) {
		_ = line.PlayOn(v.Tried.Line[0]) // The move has been made on the board.
	}
	g := m.Current.GameMaker.PlayOn(m.board.game, line, m.walk.Side)
	sides := m.Kit.Say("study.sides", "Colour", m.Kit.Colour(g.Rules(), m.walk.Side), "Name", g.Seats[m.walk.Side.Other()].Name)
	m.Nav.Go(screen.Game{Kept: library.Kept{Game: g}, Remark: sides})
}

// node returns the node of the analysis board's tree that the review is speaking of.
func (m *reviewMode) node() *record.Node {
	if !m.ready() {
		return m.board.study.Root().Last()
	}
	return m.review.Path[m.ply()]
}

// Subject returns the game, with the review's marks and comments.
func (m *reviewMode) Subject() (table.Subject, error) {
	m.board.study.GoTo(m.node())
	return m.board.Subject()
}

// Pause stops the engine. A review that is left half done starts again.
func (m *reviewMode) Pause(screen.Reason) {
	if m.visit != nil {
		m.visit.Pause()
	}
	if m.review != nil && !m.review.Complete() {
		m.review.Cancel()
		m.review = nil
	}
}

// HandleKey implements [screen.Mode].
func (m *reviewMode) HandleKey(e input.Event) bool {
	finding := m.visit != nil && m.visit.Stage == study.Finding
	switch step := m.Table.ArrowStep(e); {
	case finding && (e.Is(input.Undo) || e.Letter == 'u'):
		m.find()
	case finding:
		return false
	case step != 0:
		m.step(step)
	case e.Letter == ',':
		m.step(-1)
	case e.Letter == '.':
		m.step(1)
	case e.Is(input.Home):
		m.browse(0)
	case e.Is(input.End):
		m.browse(m.game().Len())
	default:
		return false
	}
	return true
}
