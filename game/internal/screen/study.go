package screen

import (
	"slices"
	"strings"
	"unicode"

	"merels/game/internal/play"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/record"
	"merels/game/rules"
)

// study is a game to look into, as a review or on the analysis board. Both sides move freely, and what they
// try is kept as variations.
type study struct {
	*table
	record   *record.Record
	seats    play.Seats // of the game as it was played
	names    [2]string
	root, at *record.Node
	// file is where the study is kept, once it has been changed. The game itself is left as it was.
	file string

	reviewing bool
	review    reviewer
	analysis  analyst
	pen       pen
}

// openStudy shows a copy of a record after some moves.
func (a *App) openStudy(r *record.Record, moves int) *study {
	s := &study{record: r.Clone(), names: play.Summarise(r).Names, root: r.Tree()}
	if played, err := play.Resume(r.Clone(), play.Nobody{}); err == nil {
		s.seats = played.Seats()
	}
	s.table = a.goAway(s)
	at := s.root
	for range moves {
		at = at.Next[0]
	}
	s.goTo(at)
	return s
}

// studyHere takes the study that is open, or else makes one of what the table shows.
func (t *table) studyHere() *study {
	if s, open := t.errand.(*study); open {
		t.closeSheets()
		return s
	}
	return t.openStudy(t.shownRecord())
}

func (t *table) analyse() { t.studyHere().setReviewing(false) }

func (t *table) startReview() {
	if t.canReview() {
		t.studyHere().setReviewing(true)
	}
}

func (t *table) canReview() bool {
	if s, open := t.errand.(*study); open {
		return len(s.root.Next) > 0
	}
	return t.match.Game().Len() > 0
}

// shownRecord returns the game on the table, and after how many moves the board shows it.
func (t *table) shownRecord() (*record.Record, int) {
	switch e := t.errand.(type) {
	case *study:
		r := e.record.Clone()
		r.SetTree(e.root)
		return r, 0
	case *editor:
		return e.record(), 0
	}
	return t.match.Record(), t.match.Shown().Moves
}

func (s *study) setReviewing(on bool) {
	s.hush()
	s.reviewing, s.pen = on, pen{}
	s.ui.Forget(errandID)
}

// hush drops the question that is open, and lets the next pass ask the one that is wanted.
func (s *study) hush() {
	s.Thinker.Cancel()
	s.analysis = analyst{}
	if !s.review.done {
		s.review = reviewer{}
	}
}

func (s *study) end() { s.Thinker.Cancel() }

func (s *study) goTo(n *record.Node) {
	if n == nil {
		return
	}
	game := n.Game()
	if outcome := s.record.Game.Outcome(); outcome.Declared() && n == s.root.Last() && n.Position == s.record.Game.Position() {
		game.Declare(outcome)
	}
	s.at, s.match, s.remark, s.pen.down = n, play.Look(game, s.seats.Host), "", false
	s.review.wandered = true
	for _, side := range sides {
		s.match.SetName(side, s.names[side])
	}
	if !s.reviewing {
		s.hush()
	}
}

func (s *study) next() *record.Node {
	if len(s.at.Next) == 0 {
		return nil
	}
	return s.at.Next[0]
}

func (s *study) changed() {
	if game := s.match.Game(); game.Position() != s.at.Position {
		s.playMove(game.Move(game.Len() - 1))
	}
}

func (s *study) playMove(m rules.Move) {
	known := len(s.at.Next)
	from, to := s.at, s.at.Add(m)
	s.goTo(to)
	if len(from.Next) > known {
		s.keep()
	}
}

func (s *study) keep() {
	r, _ := s.shownRecord()
	play.MarkAsAnalysis(r, s.ui.Now)
	s.file = s.Store.Replace(s.file, r)
}

// branchPoint returns the first node of the variation that the study is in, or nil on the main line.
func (s *study) branchPoint() *record.Node {
	for n := s.at; n.Parent != nil; n = n.Parent {
		if n.Parent.Next[0] != n {
			return n
		}
	}
	return nil
}

func (s *study) promote() {
	n := s.branchPoint()
	n.Parent.Next = slices.Insert(without(n.Parent.Next, n), 0, n)
	s.reshaped(s.at)
}

// prune removes the move that led here, and all after it.
func (s *study) prune() {
	do := func() {
		s.at.Parent.Next = without(s.at.Parent.Next, s.at)
		s.reshaped(s.at.Parent)
	}
	if len(s.at.Next) == 0 {
		do()
	} else {
		s.ask("study.prune", s.Say("study.prune-text"), "study.keep", "games.delete", do)
	}
}

func without(nodes []*record.Node, n *record.Node) []*record.Node {
	return slices.DeleteFunc(nodes, func(other *record.Node) bool { return other == n })
}

func (s *study) reshaped(at *record.Node) {
	if !slices.Equal(s.review.path, mainLine(s.root)) {
		s.review = reviewer{}
	}
	s.goTo(at)
	s.keep()
}

func mainLine(root *record.Node) []*record.Node {
	path := []*record.Node{root}
	for n := root; len(n.Next) > 0; n = n.Next[0] {
		path = append(path, n.Next[0])
	}
	return path
}

func (s *study) act() {
	for answer, ok := s.Thinker.Poll(); ok; answer, ok = s.Thinker.Poll() {
		switch answer.ID {
		case s.review.question:
			s.hearReview(answer)
		case s.analysis.question:
			s.hearAnalysis(answer)
		}
	}
	if s.reviewing {
		s.askReview()
	} else {
		s.askAnalysis()
	}
	s.followPen()
}

func (s *study) dress(scene *boardview.Scene) {
	scene.Arrows = arrowsOf(s.at)
	if s.pen.on {
		scene.Steps = nil
	}
	if s.pen.down {
		scene.Arrows = append(scene.Arrows, boardview.Step{From: s.pen.from, To: s.pen.from})
	}
	var best []rules.Move
	if mistake, _ := s.mistakeHere(); s.reviewing && mistake != nil {
		best = mistake.Better
	} else if !s.reviewing && len(s.analysis.lines) > 0 && scene.Takeable == 0 {
		best = s.analysis.lines[0].Moves
	}
	if len(best) > 0 {
		scene.Hints = []boardview.Step{{From: best[0].From, To: best[0].To}}
		for man := range best[0].Takes.All() {
			scene.Hints = append(scene.Hints, boardview.Step{From: rules.Hand, To: man})
		}
	}
}

func (s *study) handleKey(e input.Event) bool {
	switch letter := unicode.ToLower(e.Letter); {
	case letter == ',' || letter == 'u' || e.Is(input.Undo):
		s.stepBack()
	case letter == '.' || letter == 'r' || e.Is(input.Redo):
		s.goTo(s.next())
	case e.Is(input.Home):
		s.goTo(s.root)
	case e.Is(input.End):
		s.goTo(s.at.Last())
	default:
		return false
	}
	return true
}

// stepBack first takes back a half-made move.
func (s *study) stepBack() {
	if s.match.Live().Takeable != 0 {
		s.goTo(s.at)
	} else {
		s.goTo(s.at.Parent)
	}
}

func (s *study) status(plain status) status {
	m := s.match.Live()
	if m.Outcome.Over() {
		plain.lines = append(plain.lines, s.Ending(m))
	}
	for _, comment := range slices.Concat(s.at.Preface, s.at.Comments) {
		if text := strings.Join(strings.Fields(commandPattern.ReplaceAllString(comment, "")), " "); text != "" {
			plain.lines = append(plain.lines, text)
		}
	}
	if s.pen.on {
		plain.title = s.Say("study.drawing")
	}
	if s.reviewing && m.Takeable == 0 && !s.pen.on {
		return s.reviewStatus(plain)
	}
	return plain
}
