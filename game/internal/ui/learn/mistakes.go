package learnui

import (
	"fmt"
	"time"

	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/locale"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
)

// This file is the page on which the player's own mistakes are gathered, to be tried again.

// MistakesPage reviews the latest games while it is open.
type MistakesPage struct {
	Coaching
	Overview *learn.Overview
	Reviewer *learn.Reviewer
	Start    func(task)

	dialog widget.ID
	left   int // to review
}

// Open opens the page.
func (p *MistakesPage) Open() {
	p.Overview.Refresh(p.Kit.Settings.Names[0])
	p.dialog = p.Dialogs.Open(func() kit.Dialog {
		open := learn.Unsolved(p.Overview.Games, p.Progress.Current())
		all := p.Kit.Action("mistakes.all", nil, func() { p.Practise(open) }).AsPrimary().When(len(open) > 0)
		return kit.Dialog{Title: p.Kit.Say("learn.mistakes"), Width: 720, Footer: []widget.Action{all}, Body: p.show}
	})
}

// Update goes on with the reviews.
func (p *MistakesPage) Update() {
	if !p.Dialogs.IsOpen(p.dialog) {
		p.Reviewer.Stop()
		return
	}
	for finished := true; finished; {
		p.left, finished = p.Reviewer.Update(p.Overview.Games)
		if finished {
			p.Overview.Recount()
		}
	}
}

// Summary says how many there are to try.
func (p *MistakesPage) Summary() string {
	k, games := p.Kit, p.Overview.Games
	switch open := len(learn.Unsolved(games, p.Progress.Current())); {
	case open > 0:
		return k.Count("mistakes.open", open)
	case len(games) == 0:
		return k.Say("mistakes.no-games")
	case p.Overview.Unreviewed() > 0:
		return k.Count("mistakes.unreviewed", p.Overview.Unreviewed())
	}
	return k.Say("mistakes.none")
}

func (p *MistakesPage) show(c *widget.Column) {
	k, games := p.Kit, p.Overview.Games
	if !p.Overview.Known {
		c.Write(k.Say("games.loading"), c.Text.Body())
		return
	}
	c.Write(p.Summary(), c.Text.Strong())
	c.Write(k.Say("mistakes.line"), c.Text.Small())
	if p.left > 0 {
		c.Write(k.Count("mistakes.reviewing", p.left), c.Text.Small())
		c.Bar(float64(len(games)-p.left) / float64(len(games)))
	}
	var tiles []kit.Tile
	for _, g := range games {
		if len(g.Mistakes) > 0 {
			tiles = append(tiles, p.tile(g))
		}
	}
	kit.ShowTiles(c, tiles...)
}

func (p *MistakesPage) tile(g learn.ReviewedGame) kit.Tile {
	k, first := p.Kit, g.Mistakes[0].Lead.Position()
	open := learn.Unsolved([]learn.ReviewedGame{g}, p.Progress.Current())
	t := kit.Tile{
		ID: widget.ID("mistakes/" + g.ID), Scene: diagram(k, first), Name: k.Players(first.Rules(), g.Seats()).Label(g.Side.Other()),
		Line: k.Count("review.count", len(g.Mistakes)) + " · " + k.RulesName(first.Rules()),
		Done: len(g.Mistakes) - len(open), Of: len(g.Mistakes), Selected: len(open) == 0,
	}
	if date, err := time.Parse(time.DateOnly, g.When[:min(len(g.When), len(time.DateOnly))]); err == nil {
		t.Line += " · " + date.Format(k.Say("language.date"))
	}
	if len(open) == 0 {
		open = g.Mistakes
	}
	t.Do = func() { p.Practise(open) }
	return t
}

// Practise starts on the first of some mistakes. One is done with once it has been put right without help.
func (p *MistakesPage) Practise(all []learn.Mistake) { p.start(all, 0) }

func (p *MistakesPage) start(all []learn.Mistake, number int) {
	k, m := p.Kit, all[number]
	p.Start(task{
		Puzzle: puzzle.New(m.Lead, false), Judge: m.Puzzle, Played: &m.Played[0], Last: number+1 == len(all), List: p.Open,
		Heading: func() string {
			return k.Say("course.progress", "Name", k.Say("learn.mistakes"), "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(len(all)))
		},
		Aim: func() string {
			return k.Say("mistakes.task", "Move", locale.Move(m.Lead.Position().Rules().Board(), m.Played[0]))
		},
		Finished: func(spoilt bool) {
			if !spoilt {
				p.Progress.Change(func(pr *learn.Progress) { pr.Done[m.ID] = true })
			}
		},
		Next: func() {
			if number+1 < len(all) {
				p.start(all, number+1)
			} else {
				p.Open()
			}
		},
	})
}
