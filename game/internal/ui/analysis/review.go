package analysis

import (
	"math"

	"merels/game/internal/commentary"
	"merels/game/internal/seat"
	"merels/game/internal/study"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/opponents"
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
	seats  seat.Pair
	touch  *graphTouch

	goTo, playOn func(*record.Node)
	restart      func()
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
	moves, index := r.MovesTo(at), r.MistakeAt(at)
	switch {
	case index >= 0:
		s = p.mistakeStatus(index)
	case r.Path[moves] != at:
		s.Actions = []widget.Action{k.Action("review.return", nil, func() { p.goTo(r.Path[min(moves+1, len(r.Path)-1)]) })}
	case !p.study.Outcome().Over():
		s.Title = prospects(k, at.Position, r.Verdicts[moves].Fortune)
	}
	if len(r.Mistakes) > 1 || len(r.Mistakes) == 1 && index < 0 {
		s.Actions = append(s.Actions, k.Action("review.next", nil, func() { p.goTo(r.After(r.NextMistake(moves))) }))
	}
	return s
}

func (p reviewPane) mistakeStatus(index int) table.Status {
	k, at, mistake := p.kit, p.study.At(), p.review.Mistakes[index]
	verdict := k.Say("review.mistake")
	if mistake.Loses {
		verdict = k.Say("review.blunder")
	}
	// The player tries their own mistake again, and plays on after the computer's.
	play := k.Action("review.again", nil, func() { p.playOn(at.Parent) })
	if own, againstBot := p.seats.AgainstBot(); againstBot && own != at.Parent.Position.Turn() {
		play = k.Action("study.play", nil, func() { p.playOn(at) }).When(!p.study.Line().Outcome().Over())
	}
	s := table.Status{
		Title: moveLabel(at, true) + " " + verdict, Lines: []string{commentary.Why(k.Words, p.review.Game, mistake)},
		Actions: []widget.Action{play.AsPrimary(), k.Action("review.better", nil, func() { p.goTo(at.Parent.Add(mistake.Better[0])) })},
	}
	if index == p.review.Turning {
		s.Urgent = []string{k.Say("review.turning-point") + "."}
	}
	return s
}

// prospects says in words how a position stands.
func prospects(k *kit.Kit, p rules.Position, moversFortune float64) string {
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
	return k.Say(id, "Colour", k.Colour(p.Rules(), ahead))
}

// show has the graph above the status only if the room holds both.
func (p reviewPane) show(c *widget.Column, room float64, status table.Status) {
	k, r, graph := p.kit, p.review, math.Ceil(paint.Clamp(room/5, widget.Target, 96))
	roomy, least := room >= graph+widget.Gap+64*c.Text.Scale, 0.0
	if roomy {
		p.showGraph(c, graph)
		room -= graph + widget.Gap
	}
	if room < table.CardHeight(k.UI, status, c.W)+widget.Target {
		least = room // so that what follows is not cut through
	}
	table.WriteCard(c, status, least, room)
	if r.Running() {
		c.Bar(float64(r.Received) / float64(len(r.Verdicts)))
	}
	if !roomy {
		p.showGraph(c, 64)
	}
	if !r.Complete() {
		return
	}
	players := k.Players(r.Game.Position().Rules(), p.seats)
	for _, side := range seat.Sides {
		box := c.Row(c.ControlHeight())
		c.Add(paint.Box(box, 10, c.Colours.Card))
		if at, radius := box.CutLeft(box.H+4, 2).Middle(), box.H/2-6; p.seats.IsBot(side) {
			opponents.Medal(k.UI, p.seats[side].Level, at, radius)
		} else {
			k.DrawMan(r.Game.Position().Rules(), side, at, radius-1)
		}
		c.Label(box.Inset(2, 2), k.Count("review.count", r.Count(side), "Name", players.Label(side)), c.Text.Body(), widget.Left)
	}
	c.Write(commentary.Certainty(k.Words, r.Verdicts), c.Text.Small())
}
