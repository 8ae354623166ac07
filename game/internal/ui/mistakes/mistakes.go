// Package mistakes is the page on which the player's own mistakes are gathered, to be tried again.
package mistakes

import (
	"fmt"
	"time"

	"merels/game/internal/coach"
	"merels/game/internal/locale"
	"merels/game/internal/progress"
	"merels/game/internal/puzzle"
	"merels/game/internal/ui/coaching"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/puzzles"
	"merels/game/internal/ui/widget"
)

// Page reviews the latest games while it is open.
type Page struct {
	coaching.Needs
	Overview *coach.Overview
	Reviewer *coach.Reviewer
	Start    func(puzzles.Task)

	dialog widget.ID
	left   int // to review
}

// Open opens the page.
func (p *Page) Open() {
	p.Overview.Refresh(p.Kit.Settings.Names[0])
	p.dialog = p.Dialogs.Open(func() dialog.Dialog {
		open := coach.Open(p.Overview.Games, p.Progress.Current())
		all := p.Kit.Action("mistakes.all", nil, func() { p.Practise(open) }).AsPrimary().When(len(open) > 0)
		return dialog.Dialog{Title: p.Kit.Say("learn.mistakes"), Width: 720, Footer: []widget.Action{all}, Body: p.show}
	})
}

// Update goes on with the reviews.
func (p *Page) Update() {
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
func (p *Page) Summary() string {
	k, games := p.Kit, p.Overview.Games
	switch open := len(coach.Open(games, p.Progress.Current())); {
	case open > 0:
		return k.Count("mistakes.open", open)
	case len(games) == 0:
		return k.Say("mistakes.no-games")
	case p.Overview.Unreviewed() > 0:
		return k.Count("mistakes.unreviewed", p.Overview.Unreviewed())
	}
	return k.Say("mistakes.none")
}

func (p *Page) show(c *widget.Column) {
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
	var tiles []gallery.Tile
	for _, g := range games {
		if len(g.Mistakes) > 0 {
			tiles = append(tiles, p.tile(g))
		}
	}
	gallery.ShowTiles(c, tiles...)
}

func (p *Page) tile(g coach.Game) gallery.Tile {
	k, first := p.Kit, g.Mistakes[0].Lead.Position()
	open := coach.Open([]coach.Game{g}, p.Progress.Current())
	t := gallery.Tile{
		ID: widget.ID("mistakes/" + g.ID), Scene: coaching.Scene(k, first), Name: k.Players(first.Rules(), g.Seats()).Label(g.Side.Other()),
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
func (p *Page) Practise(all []coach.Mistake) { p.start(all, 0) }

func (p *Page) start(all []coach.Mistake, number int) {
	k, m := p.Kit, all[number]
	p.Start(puzzles.Task{
		Puzzle: puzzle.New(m.Lead, false), Judge: m.Puzzle, Played: &m.Played[0], Last: number+1 == len(all), List: p.Open,
		Heading: func() string {
			return k.Say("course.progress", "Name", k.Say("learn.mistakes"), "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(len(all)))
		},
		Aim: func() string {
			return k.Say("mistakes.task", "Move", locale.Move(m.Lead.Position().Rules().Board(), m.Played[0]))
		},
		Finished: func(spoilt bool) {
			if !spoilt {
				p.Progress.Change(func(pr *progress.Progress) { pr.Done[m.ID] = true })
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
