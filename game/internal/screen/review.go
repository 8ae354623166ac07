package screen

import (
	"fmt"
	"math"
	"slices"

	"merels/ai/review"
	"merels/game/internal/input"
	"merels/game/internal/paint"
	"merels/game/internal/play"
	"merels/game/internal/theme"
	"merels/game/internal/widget"
	"merels/game/record"
	"merels/game/rules"
)

// reviewer is the review of a study's main line.
type reviewer struct {
	question int
	path     []*record.Node // by number of moves
	game     *rules.Game
	verdicts []review.Verdict
	heard    int // verdicts, which come from the last to the first
	// done is true once no more will come, and failure says why if that is too soon.
	done    bool
	failure error
	// wandered is true if the player has gone to a move meanwhile, and should be left there.
	wandered bool

	mistakes []review.Mistake
	turning  int
}

func (s *study) askReview() {
	if r := &s.review; r.game == nil {
		r.path, r.game, r.wandered = mainLine(s.root), s.root.Last().Game(), false
		r.verdicts, r.question = make([]review.Verdict, len(r.path)), s.Thinker.Ask(play.Question{Game: r.game, Review: true, Seed: 1})
	}
}

func (s *study) hearReview(answer play.Answer) {
	r := &s.review
	if v := answer.Verdict; v != nil && v.Moves == len(r.verdicts)-1-r.heard {
		r.verdicts[v.Moves], r.heard = *v, r.heard+1
	}
	if r.done, r.failure = !answer.Early, answer.Err; !r.done || r.heard < len(r.verdicts) {
		return
	}
	r.mistakes = review.Mistakes(r.game, r.verdicts)
	s.Annotate(s.root, r.game, r.verdicts)
	if r.turning = review.TurningPoint(r.mistakes, r.verdicts); r.turning >= 0 && !r.wandered {
		s.goToMistake(r.turning)
	}
}

func (s *study) goToMistake(i int) { s.goTo(s.review.path[s.review.mistakes[i].Move+1]) }

// mistakeHere returns the mistake that led to the position on the board, if one did, and its index.
func (s *study) mistakeHere() (*review.Mistake, int) {
	for i, m := range s.review.mistakes {
		if s.review.path[m.Move+1] == s.at {
			return &s.review.mistakes[i], i
		}
	}
	return nil, -1
}

// reviewedMoves returns the number of moves to the last position of the review that the board's comes from.
func (s *study) reviewedMoves() int {
	for n := s.at; n != nil; n = n.Parent {
		if moves := slices.Index(s.review.path, n); moves >= 0 {
			return moves
		}
	}
	return 0
}

func (s *study) reviewStatus(st status) status {
	r := &s.review
	switch {
	case !r.done:
		return status{title: s.Say("review.working"), urgent: st.urgent}
	case r.heard < len(r.verdicts):
		return status{
			title: s.Say("review.failed"), lines: []string{fmt.Sprint(r.failure)},
			actions: []action{s.action("review.retry", nil, func() { s.review = reviewer{} })},
		}
	}
	moves := s.reviewedMoves()
	mistake, index := s.mistakeHere()
	switch {
	case mistake != nil:
		st.title = moveLabel(s.at, true) + " " + s.Say(map[bool]string{false: "review.mistake", true: "review.blunder"}[mistake.Loses])
		st.lines = []string{s.Why(r.game, *mistake)}
		if index == r.turning {
			st.urgent = append(st.urgent, s.Say("review.turning-point")+".")
		}
		st.actions = []action{
			s.action("review.again", nil, func() { s.playOn(s.at.Parent) }).primary(),
			s.action("review.better", nil, func() { s.goTo(s.at.Parent.Add(mistake.Better[0])) }),
		}
	case r.path[moves] != s.at:
		st.actions = []action{s.action("review.return", nil, func() { s.goTo(r.path[min(moves+1, len(r.path)-1)]) })}
	case !s.match.Game().Outcome().Over():
		st.title = s.prospects(s.at.Position, r.verdicts[moves].Fortune)
	}
	if len(r.mistakes) > 0 && (mistake == nil || len(r.mistakes) > 1) {
		next := max(slices.IndexFunc(r.mistakes, func(m review.Mistake) bool { return m.Move >= moves }), 0)
		st.actions = append(st.actions, s.action("review.next", nil, func() { s.goToMistake(next) }))
	}
	return st
}

// prospects says in words how a position stands.
func (a *App) prospects(p rules.Position, moversFortune float64) string {
	ahead := p.Turn()
	if moversFortune < 0 {
		ahead = ahead.Other()
	}
	id := "review.level"
	if lead := math.Abs(moversFortune); lead > 0.6 {
		id = "review.winning"
	} else if lead > 0.25 {
		id = "review.ahead"
	}
	return a.Say(id, "Colour", a.Colour(p.Rules(), ahead))
}

// playOn starts a game in which the player has the move, against the game's own opponent if that was the AI.
func (s *study) playOn(from *record.Node) {
	own, set := from.Position.Turn(), from.Position.Rules()
	seats, level := play.Seats{Host: own}, max(s.seats.Levels[own.Other()], s.seats.Levels[own])
	if level == play.Human {
		level = s.settings.NewGame.Levels[0]
	}
	seats.Levels[own.Other()] = min(level, s.hardest(set))
	match := s.newMatch(s.root.Position, seats, play.TimeControl{})
	match.TakeOver(from.Game())
	s.sitDown(match)
}

func (s *study) showReview(c *widget.Column, room float64) {
	const roomy = 220
	r := &s.review
	if room >= roomy {
		s.showGraph(c, paint.Clamp(room/5, widget.Target, 96))
	}
	s.writeCard(c, 0)
	if !r.done {
		showBar(c, float64(r.heard)/float64(max(len(r.verdicts), 1)))
	}
	if room < roomy {
		s.showGraph(c, 64)
	}
	if !r.done || r.heard < len(r.verdicts) {
		return
	}
	for _, side := range sides {
		count := 0
		for _, m := range r.mistakes {
			if r.game.At(m.Move).Turn() == side {
				count++
			}
		}
		c.Write(s.Count("review.count", count, "Name", s.name(side)), c.Small().In(c.Colours.Text))
	}
	c.Write(s.Certainty(r.verdicts), c.Small())
	s.showForks(c)
}

// showGraph has Light's fortunes above the line, and Dark's below. It is a slider through the game, too.
func (s *study) showGraph(c *widget.Column, height float64) {
	r, box, moves := &s.review, c.Row(height), s.reviewedMoves()
	state := c.Register(widget.Control{ID: "graph", Label: s.Say("review.graph"), Box: box, Arrows: widget.Across})
	plot, last := box.Inset(8, 7), len(r.verdicts)-1
	c.Add(paint.Box(box, 8, theme.RGB(0x6b5846)))
	if c.FocusRing(box, state); last < 1 {
		return
	}
	at := func(moves int) paint.Vec {
		fortune := r.verdicts[moves].Fortune
		if p := r.path[moves].Position; p.Turn() != p.Rules().Light() {
			fortune = -fortune
		}
		return paint.XY(plot.X+plot.W*float64(moves)/float64(last), plot.Middle().Y-fortune*plot.H/2)
	}
	stride := 1 + int(3*float64(last)/max(plot.W, 1))
	width := plot.W * float64(stride) / float64(last)
	for i := last; i > last-r.heard; i -= stride {
		tip, colour := at(i), theme.RGB(0x120b07)
		if tip.Y < plot.Middle().Y {
			colour = c.Colours.Paper
		}
		bar := paint.Rect{X: tip.X - width/2, Y: min(tip.Y, plot.Middle().Y), W: width + 0.7, H: math.Abs(tip.Y - plot.Middle().Y)}
		c.Add(paint.Box(bar.Intersect(plot), 0, colour))
	}
	c.Add(paint.Box(paint.Around(plot.Middle(), plot.W, 1), 0, c.Colours.Muted))
	c.Add(paint.Box(paint.Around(paint.XY(at(moves).X, box.Middle().Y), 2, box.H), 0, c.Colours.Accent))
	for i, m := range r.mistakes {
		radius := 4.0
		if i == r.turning {
			radius = 6
		}
		c.Add(paint.Disc(at(m.Move+1), radius+1.5, theme.White))
		c.Add(paint.Disc(at(m.Move+1), radius, theme.RGB(0xc22e17)))
	}

	target := moves + int(c.Event.Arrow().X)
	if state.Pressed && (c.Event.Kind == input.Press || c.Event.Kind == input.Move) {
		target = int(math.Round((c.Event.At.X - plot.X) / max(plot.W, 1) * float64(last)))
	}
	if target = min(max(target, 0), last); target != moves && (state.Pressed || state.Focused) {
		c.Later(func() { s.goTo(r.path[target]) })
	}
}
