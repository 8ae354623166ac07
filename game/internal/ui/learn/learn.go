// Package learnui has the page Learn, and the screens of lessons, puzzles, endgames, openings and own mistakes.
package learnui

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/learn"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// LearnPage is what the page is handed.
type LearnPage struct {
	Coaching
	Overview *learn.Overview
	Chapters CoursePage
	Puzzles  *PuzzlesPage
	Endings  EndgamesPage
	Mistakes *MistakesPage

	// Set returns the rules of the game on the table, and Chosen those of the game that the player plays.
	Set, Chosen func() *rules.Set
	BestLevel   func() ai.Level
	PlayLevel   func(ai.Level)
	SetGuard    func(on bool)

	Lesson, Openings, Rules, Analyse, Edit, History, Print func()
}

// Open opens the page.
func (p LearnPage) Open() {
	p.Content.Retry()
	p.Overview.Refresh(p.Kit.Settings.Names[0])
	p.Dialogs.OpenPage(func() kit.Dialog {
		return kit.Dialog{Title: p.Kit.Say("home.learn"), Tab: "home.learn", Stage: fmt.Sprint(p.Overview.Known), Width: 1180, Body: p.show}
	})
}

func (p LearnPage) tile(id, preset string, material theme.Material, line string, do func()) kit.Tile {
	scene := kit.SampleScene(p.Kit, kit.Preset(preset))
	scene.Material = material
	return kit.Tile{ID: widget.ID(id), Scene: scene, Name: p.Kit.Say(id), Line: line, Do: do}
}

// FirstLesson returns the tile of the lesson that teaches the rules. It is ticked once every step has been done.
func (p LearnPage) FirstLesson() kit.Tile {
	t := p.tile("menu.learn", "three", theme.Oak, p.Kit.Say("learn.lesson", "Name", p.Kit.RulesName(p.Chosen())), p.Lesson)
	mill := t.Scene.Board.MillsAt(t.Scene.Board.Points(), 0)[0]
	t.Scene.Men, t.Scene.Mills = [2]rules.Points{mill}, []rules.Points{mill}
	t.Selected = p.Progress.Current().Done[learn.FirstLesson]
	return t
}

func (p LearnPage) show(c *widget.Column) {
	k := p.Kit
	var tiles []kit.Tile
	switch all, _ := p.Content.Get(); {
	case k.Settings.OfferLesson: // to a newcomer
		p.showLarge(c, p.FirstLesson())
		if all != nil {
			tiles = append(tiles, p.Puzzles.Today(all))
		}
	case all != nil:
		p.showLarge(c, p.Puzzles.Today(all))
	default:
		p.ShowAbsence(c)
	}
	kit.ShowTiles(c, append(tiles, p.training()...)...)
	p.showNext(c)
	if c.Toggle("settings.guard", k.Say("settings.guard"), k.Settings.Guard) {
		c.Later(func() { p.SetGuard(!k.Settings.Guard) })
	}
	c.Section(k.Say("learn.more"))
	kit.ShowTiles(c, p.reference()...)
}

func (p LearnPage) training() []kit.Tile {
	k := p.Kit
	lessons := p.tile("learn.lessons", "wetton", theme.Stone, k.Say("course.title"), p.Chapters.Open)
	ends := p.tile("learn.endings", "three-diagonals", theme.Barrel, k.Say("endings.short"), p.Endings.Open)
	if all, _ := p.Content.Get(); all != nil {
		for _, chapter := range learn.Chapters {
			if p.Chapters.IsDone(all, chapter) {
				lessons.Done++
			}
		}
		lessons.Of, ends.Done, ends.Of = len(learn.Chapters), p.Endings.Mastered(all), len(endgame.All)
		lessons.Line = k.Say("learn.chapters", "Done", fmt.Sprint(lessons.Done), "Total", fmt.Sprint(lessons.Of))
		ends.Line = k.Say("learn.mastered", "Done", fmt.Sprint(ends.Done), "Total", fmt.Sprint(ends.Of))
		ends.Scene = diagram(k, all.Topics[endgame.All[0].Name][0].Start())
		ends.Scene.Material = theme.Barrel
	}
	openings := p.tile("learn.openings", "standard", theme.Oak, k.Say("opening.short"), p.Openings)
	openings.Scene.Men = [2]rules.Points{1<<8 | 1<<10, 1 << 12}
	tiles := []kit.Tile{
		lessons, p.tile("menu.puzzles", "navy", theme.MessDeck, p.Puzzles.Standing(), p.Puzzles.Open), ends, openings,
		p.tile("learn.mistakes", "lasker", theme.Oak, p.Mistakes.Summary(), p.Mistakes.Open),
	}
	if !k.Settings.OfferLesson {
		tiles = append(tiles, p.tile("games.results", "andronicus", theme.Stone, ratingText(k, p.Overview.Standing), p.OpenStanding))
	}
	return tiles
}

// showNext has the one next step.
func (p LearnPage) showNext(c *widget.Column) {
	const pad, arrow = 14, 36
	step, width := p.nextStep(), c.W-2*pad-arrow
	title, reason := c.Text.Strong().In(c.Colours.Accent), c.Text.Small()
	box := c.Row(widget.TextHeight(step.Title, title, width) + widget.TextHeight(step.Reason, reason, width) + 2*pad - widget.Gap)
	c.ActionRow(box, widget.Action{Button: widget.Button{ID: "next.go", Label: step.Title + " " + step.Reason, Form: widget.Blank}, Do: step.Do})
	c.DrawIcon(widget.Next, box.CutRight(arrow+pad, 0).Middle(), 20, c.Colours.Text)
	text := c.Within(paint.Rect{X: box.X + pad, Y: box.Y + pad - 2, W: width})
	text.Write(step.Title, title)
	text.Write(step.Reason, reason)
}

func (p LearnPage) reference() (tiles []kit.Tile) {
	k, set := p.Kit, p.Set()
	sheet := p.tile("menu.print", set.Preset(), theme.MessDeck, k.Say("learn.print"), p.Print)
	sheet.Scene.Men = [2]rules.Points{}
	analyse := p.tile("menu.analyse", "five", theme.Oak, k.Say("learn.analyse"), p.Analyse)
	analyse.Scene.Arrows = []boardview.Step{{From: 8, To: 12}}
	if !k.Settings.OfferLesson {
		tiles = append(tiles, p.FirstLesson())
	}
	return append(tiles,
		p.tile("menu.rules", set.Preset(), k.Settings.MaterialFor(set), k.RulesName(set), p.Rules),
		analyse,
		p.tile("menu.edit", "six", theme.Barrel, k.Say("learn.edit"), p.Edit),
		p.tile("menu.history", "wetton", theme.Stone, k.Say("learn.history"), p.History),
		sheet,
	)
}

// showLarge sets a tile on paper.
func (p LearnPage) showLarge(c *widget.Column, t kit.Tile) {
	const margin = 12
	k, title, line := p.Kit, t.Name, t.Line
	heading, body := c.Text.Title().In(c.Colours.Ink), c.Text.Body().In(c.Colours.FadedInk)
	side := paint.Clamp(min(0.3*c.W, k.Screen.H/4.6), 80, 180)
	width := c.W - side - 4.5*margin
	height := widget.TextHeight(title, heading, width) + widget.TextHeight(line, body, width)
	box := c.Row(max(side, height) + 2*margin)
	c.ActionRow(box, widget.Action{Button: widget.Button{ID: t.ID, Label: title + ". " + line, Form: widget.Bare}, Do: t.Do})
	c.Paper(box.Inset(2, 2))
	if t.Selected {
		c.MarkSelected(box)
	}
	box = box.Inset(margin, margin)
	boardview.Diagram(&c.Picture, paint.Around(box.CutLeft(side, 1.5*margin).Middle(), side, side), t.Scene)
	text := c.Within(paint.Around(box.Middle(), width, height))
	text.Write(title, heading)
	text.Write(line, body)
}
