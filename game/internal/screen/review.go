package screen

import (
	"fmt"
	"math"
	"slices"

	"merels/ai/review"
	"merels/game/internal/play"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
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
	r.done, r.failure = !answer.Early, answer.Err
	if !r.done || r.heard < len(r.verdicts) {
		return
	}
	r.mistakes = review.Mistakes(r.game, r.verdicts)
	s.Annotate(s.root, r.game, r.verdicts)
	r.turning = review.TurningPoint(r.mistakes, r.verdicts)
	if r.turning >= 0 && !r.wandered {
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
		st.title = moveLabel(s.at, true) + " " + s.Say(either(mistake.Loses, "review.blunder", "review.mistake"))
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
