// Package learn is the page that leads to the lesson, the puzzles, the analysis board and what there is to read.
package learn

import (
	"fmt"

	"merels/game/internal/puzzle"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Page is what the page is handed.
type Page struct {
	Kit     *kit.Kit
	Dialogs *dialog.Stack

	// Set returns the rules of the game on the table.
	Set         func() *rules.Set
	StartPuzzle func(index int)

	Lesson, Puzzles, Rules, Analyse, Edit, History, Print func()
}

// Open opens the page.
func (p Page) Open() {
	p.Dialogs.OpenPage(func() dialog.Dialog {
		return dialog.Dialog{Title: p.Kit.Say("home.learn"), Tab: "home.learn", Width: 1180, Body: p.show}
	})
}

func (p Page) show(c *widget.Column) {
	k, set := p.Kit, p.Set()
	tile := func(id, preset string, material theme.Material, line string, do func()) gallery.Tile {
		scene := gallery.SampleScene(k, gallery.Preset(preset))
		scene.Material = material
		return gallery.Tile{ID: widget.ID(id), Scene: scene, Name: k.Say(id), Line: line, Do: do}
	}
	solved := 0
	for _, attempt := range k.Settings.Puzzles {
		if attempt == settings.Solved {
			solved++
		}
	}
	progress := k.Say("puzzle.progress", "Tried", fmt.Sprint(len(k.Settings.Puzzles)), "Total", fmt.Sprint(len(puzzle.All())), "Solved", fmt.Sprint(solved))
	sheet := tile("menu.print", set.Preset(), theme.MessDeck, k.Say("learn.print"), p.Print)
	sheet.Scene.Men = [2]rules.Points{}
	lesson := tile("menu.learn", "three", theme.Oak, k.Say("learn.lesson"), p.Lesson)
	mill := lesson.Scene.Board.MillsAt(lesson.Scene.Board.Points(), 0)[0]
	lesson.Scene.Men, lesson.Scene.Mills = [2]rules.Points{mill}, []rules.Points{mill}
	analyse := tile("menu.analyse", "five", theme.Oak, k.Say("learn.analyse"), p.Analyse)
	analyse.Scene.Arrows = []boardview.Step{{From: 8, To: 12}}
	first, second := p.today(), lesson
	if k.Settings.OfferLesson { // to a newcomer
		first, second = second, first
	}
	p.showLarge(c, first)
	gallery.ShowTiles(c,
		second,
		tile("menu.puzzles", "navy", theme.MessDeck, progress, p.Puzzles),
		tile("menu.rules", set.Preset(), k.Settings.MaterialFor(set), k.RulesName(set), p.Rules),
		analyse,
		tile("menu.edit", "six", theme.Barrel, k.Say("learn.edit"), p.Edit),
		tile("menu.history", "wetton", theme.Stone, k.Say("learn.history"), p.History),
		sheet,
	)
}

func (p Page) today() gallery.Tile {
	k, index := p.Kit, puzzle.OfTheDay(p.Kit.UI.Now)
	today := puzzle.All()[index]
	scene, task := k.PlainScene(rules.Standard()), "puzzle.save"
	scene.Men = [2]rules.Points{today.Start.Men(rules.First), today.Start.Men(rules.Second)}
	if today.Wins {
		task = "puzzle.win"
	}
	title, line := k.Say("puzzle.today"), k.Say(task, "Colour", k.Colour(rules.Standard(), today.Start.Turn()))
	if k.Settings.Puzzles[today.ID] == settings.Solved {
		line += " " + k.Say("learn.solved")
	}
	return gallery.Tile{ID: "puzzle.today", Scene: scene, Name: title, Line: line, Do: func() { p.StartPuzzle(index) }}
}

// showLarge sets a tile on paper.
func (p Page) showLarge(c *widget.Column, t gallery.Tile) {
	const margin = 12
	k, title, line := p.Kit, t.Name, t.Line
	heading, body := c.Text.Title().In(c.Colours.Ink), c.Text.Body().In(c.Colours.FadedInk)
	side := paint.Clamp(min(0.3*c.W, k.Screen.H/4.6), 80, 180)
	width := c.W - side - 3.5*margin
	height := widget.TextHeight(title, heading, width) + widget.TextHeight(line, body, width)
	box := c.Row(max(side, height) + 2*margin)
	c.ActionRow(box, widget.Action{Button: widget.Button{ID: t.ID, Label: title + ". " + line, Form: widget.Bare}, Do: t.Do})
	c.Paper(box.Inset(2, 2))
	box = box.Inset(margin, margin)
	boardview.Diagram(&c.Picture, paint.Around(box.CutLeft(side, 1.5*margin).Middle(), side, side), t.Scene)
	text := c.Within(paint.Around(box.Middle(), width, height))
	text.Write(title, heading)
	text.Write(line, body)
}
