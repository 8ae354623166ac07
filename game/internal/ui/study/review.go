package studyui

import (
	"fmt"
	"math"
	"slices"

	"merels/ai/review"
	"merels/game/internal/library/savegame"
	"merels/game/internal/study"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// reviewPane draws a review.
type reviewPane struct {
	kit    *kit.Kit
	study  *study.Study
	review *study.Review
	seats  savegame.Seats
	touch  *graphTouch

	goTo, playOn func(*record.Node)
	restart      func()
	practise     func() // nil if the player has no mistakes
}

// status puts the review's words into the plain status of a position.
func (p reviewPane) status(s table.Status) table.Status {
	k, r, at := p.kit, p.review, p.study.At()
	switch {
	case r.Running():
		return table.Status{Title: k.Say("review.working")}
	case !r.Complete():
		return table.Status{Title: k.Say("review.failed"), Lines: []string{r.Failure.Error()}, Actions: []widget.Action{k.Action("review.retry", nil, p.restart)}}
	}
	s.Lines = slices.DeleteFunc(s.Lines, func(line string) bool { return line == commentary.Certainty(k.Words, r.Verdicts) }) // The summary says the rest.
	moves, coming, made := r.MovesTo(at), r.MistakeFrom(at), r.MistakeAt(at)
	switch {
	case coming >= 0:
		s = p.mistakeStatus(coming, true)
	case made >= 0:
		s = p.mistakeStatus(made, false)
	case r.Path[moves] != at:
		s = p.variationStatus(s, moves)
	case moves > 0 && r.Verdicts[moves-1].Only && !p.study.Outcome().Over():
		s.Title = k.Say("review.found", "Move", moveLabel(at, true))
		s.Lines = slices.Insert(s.Lines, 0, commentary.Praise(k.Words, at.Parent.Position, r.Verdicts[moves-1]))
	case !p.study.Outcome().Over():
		s.Title = prospects(k, at.Position, r.Verdicts[moves].Expectation)
	}
	if len(r.Mistakes) > 1 || len(r.Mistakes) == 1 && coming < 0 && made < 0 {
		s.Actions = append(s.Actions, k.Action("review.next", nil, func() { p.goTo(r.Before(r.NextMistake(moves))) }))
	}
	return s
}

// mistakeStatus speaks of a mistake, on the position before the mistake or on the position after it.
func (p reviewPane) mistakeStatus(index int, before bool) table.Status {
	k, r, mistake := p.kit, p.review, p.review.Mistakes[index]
	verdict := k.Say("review.mistake")
	if after := r.Verdicts[mistake.Move+1]; mistake.Loses && after.Expectation == 1 {
		verdict = k.Say("review.blunder")
	} else if mistake.Loses {
		verdict = k.Say("review.likely-blunder")
	}
	// The player tries their own mistake again, and plays on after a mistake of the computer's.
	play := k.Action("review.again", nil, func() { p.playOn(r.Before(index)) })
	if own, againstBot := p.seats.AgainstBot(); againstBot && own != r.Before(index).Position.Turn() {
		play = k.Action("study.play", nil, func() { p.playOn(r.After(index)) }).When(!r.After(index).Game().Outcome().Over())
	}
	s := table.Status{
		Title: moveLabel(r.After(index), true) + " " + verdict, Lines: []string{commentary.Why(k.Words, r.Game, mistake)},
		Actions: []widget.Action{play.AsPrimary(), k.Action("review.better", nil, func() { p.goTo(r.Before(index).Add(mistake.Better[0])) })},
	}
	if !before && len(mistake.Answer) > 0 && len(r.After(index).Next) > 0 {
		s.Actions[1] = k.Action("review.answer", nil, func() { p.goTo(p.addAnswer(index)) })
	}
	if !r.Verdicts[mistake.Move].Exact {
		s.Asides = []string{k.Say("review.guess")}
	}
	if index == r.Turning {
		s.Urgent = []string{k.Say("review.turning-point") + "."}
	}
	return s
}

// addAnswer puts the best play after a mistake into the tree, and returns its first move.
func (p reviewPane) addAnswer(index int) *record.Node {
	const least = 3 // plies
	mistake, after := p.review.Mistakes[index], p.review.After(index)
	at := after
	for _, m := range mistake.Answer[:min(len(mistake.Answer), max(len(mistake.Allows.Line), least))] {
		if len(at.Next) == 0 && at == p.review.Path[len(p.review.Path)-1] { // A move after the last would become part of the game.
			break
		}
		at = at.Add(m)
	}
	if i := slices.IndexFunc(after.Next, func(n *record.Node) bool { return n.Move == mistake.Answer[0] }); i >= 0 {
		return after.Next[i]
	}
	return after
}

// variationStatus keeps the words about a better move beside its line.
func (p reviewPane) variationStatus(s table.Status, moves int) table.Status {
	k, r := p.kit, p.review
	back := r.Path[moves]
	if i := r.MistakeFrom(back); i >= 0 && p.pliesInto(back, r.Mistakes[i].Better) > 0 {
		s.Title, s.Lines = k.Say("review.better"), []string{commentary.Better(k.Words, r.Game, r.Mistakes[i])}
	} else if i := r.MistakeAt(back); i >= 0 && p.pliesInto(back, r.Mistakes[i].Answer) > 0 {
		s.Title, s.Lines = k.Say("review.answer"), []string{commentary.Allowed(k.Words, r.Game, r.Mistakes[i])}
	}
	s.Actions = []widget.Action{k.Action("review.return", nil, func() { p.goTo(back) })}
	return s
}

// pliesInto returns how many moves of a line lead from a node to the node that is shown, or -1 if the line does not lead
// there.
func (p reviewPane) pliesInto(from *record.Node, line []rules.Move) int {
	var moves []rules.Move
	n := p.study.At()
	for ; n != from && n != nil && len(moves) < len(line); n = n.Parent {
		moves = append(moves, n.Move)
	}
	slices.Reverse(moves)
	if n != from || !slices.Equal(moves, line[:len(moves)]) {
		return -1
	}
	return len(moves)
}

// mark draws a mistake beside the better move, or the idea of a line that is being followed.
func (p reviewPane) mark(scene *boardview.Scene) {
	r, now := p.review, p.study.Moment()
	if i := r.MistakeFrom(p.study.At()); i >= 0 {
		m := r.Mistakes[i]
		scene.Hints, scene.Sketch = table.SketchMove(m.Better[0], now), table.SketchBeside(m.Misses, now.Position)
		if scene.Sketch.Mills == nil && len(m.Allows.Line) <= 5 {
			scene.Sketch.Mills = m.Allows.Mills
		}
		scene.Sketch.Wrong = table.SketchWrong(r.Game.Move(m.Move), m.Better[0])
		return
	}
	for i, m := range r.Mistakes {
		if plies := p.pliesInto(r.After(i), m.Answer); plies >= 0 {
			scene.Sketch = table.SketchIdea(m.Allows, now.Position, plies)
		} else if plies := p.pliesInto(r.Before(i), m.Better); plies > 0 {
			scene.Sketch = table.SketchIdea(m.Misses, now.Position, plies)
		}
	}
}

// prospects says in words how a position stands.
func prospects(k *kit.Kit, p rules.Position, moversExpectation float64) string {
	ahead := p.Turn()
	if moversExpectation < 0 {
		ahead = ahead.Other()
	}
	id := "review.level"
	if lead := math.Abs(moversExpectation); lead > 0.6 {
		id = "review.winning"
	} else if lead > 0.25 {
		id = "review.ahead"
	}
	return k.Say(id, "Colour", k.Colour(p.Rules(), ahead))
}

// show draws the graph above the status only if the room holds both.
func (p reviewPane) show(c *widget.Column, room float64, status table.Status) {
	k, r, graph := p.kit, p.review, math.Ceil(paint.Clamp(room/5, widget.Target, 96))
	roomy, least := room >= graph+widget.Gap+max(64*c.Text.Scale, 0.75*table.CardHeight(k.UI, status, c.W)), 0.0
	if roomy {
		p.showGraph(c, graph)
		room -= graph + widget.Gap
	}
	if room < table.CardHeight(k.UI, status, c.W)+widget.Target {
		least = room // What follows is then not cut through.
	}
	table.WriteCard(c, status, least, room)
	if r.Running() {
		c.Bar(float64(r.Received) / float64(len(r.Verdicts)))
	}
	if !roomy {
		p.showGraph(c, 64)
	}
	p.showSummary(c)
}

// subject returns the move that the status speaks of: a mistake is shown on the position before it.
func (p reviewPane) subject() *record.Node {
	if i := p.review.MistakeFrom(p.study.At()); i >= 0 {
		return p.review.After(i)
	}
	return p.study.At()
}

func (p reviewPane) showSummary(c *widget.Column) {
	k, r := p.kit, p.review
	if !r.Complete() {
		return
	}
	own := rules.First
	if side, againstBot := p.seats.AgainstBot(); againstBot {
		own = side
	}
	p.showSide(c, own)
	if p.practise != nil {
		c.Actions(k.Action("mistakes.practise", widget.Bullseye, p.practise))
	}
	p.showSide(c, own.Other())
	c.Write(commentary.Certainty(k.Words, r.Verdicts), c.Text.Small())
}

// showSide gives a player's accuracy, mistakes and only moves.
func (p reviewPane) showSide(c *widget.Column, side rules.Side) {
	const face = 48
	k, r, set := p.kit, p.review, p.review.Game.Position().Rules()
	name, counts := k.Players(set, p.seats).Label(side), k.Count("review.count", r.Count(side))
	if accuracy, known := review.Accuracy(r.Game, r.Verdicts, side); known {
		name = k.Say("review.accuracy", "Name", name, "Percent", fmt.Sprint(math.Round(100*accuracy)))
	}
	if found := r.OnlyMoves(side); found > 0 {
		counts += " · " + k.Count("review.only-count", found)
	}
	width := c.W - face - widget.Gap
	height := widget.TextHeight(name, c.Text.Strong(), width) + widget.TextHeight(counts, c.Text.Small(), width)
	box := c.Row(max(height+widget.Gap, face))
	c.Add(paint.Box(box, 10, c.Colours.Card))
	if at := box.CutLeft(face, 0).Middle(); p.seats.IsBot(side) {
		kit.Medal(k.UI, p.seats[side].Level, at, 16)
	} else {
		k.DrawMan(set, side, at, 15)
	}
	text := c.Within(paint.Rect{X: box.X, Y: box.Middle().Y - height/2 + 2, W: width})
	text.Write(name, c.Text.Strong())
	text.Write(counts, c.Text.Small())
}
