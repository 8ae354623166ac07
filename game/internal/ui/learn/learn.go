// Package learnui has the page Learn, and the screens of lessons, puzzles, endgames, openings and own mistakes.
package learnui

import (
	"fmt"

	"merels/game/internal/learn"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Learn returns the page Learn.
func (p *Coach) Learn() func() kit.Dialog {
	p.Content.Retry()
	p.RefreshOverview()
	return func() kit.Dialog {
		return kit.Dialog{
			Title: p.Kit.Say("home.learn"), Tab: "home.learn", Stage: fmt.Sprint(p.Overview.Known), Width: 1180,
			Body: p.show, OnReturn: p.RefreshOverview,
		}
	}
}

// chosenRules returns the rules that the player plays: those of the current game, or until that has begun, those
// chosen at Home.
func chosenRules(env *screen.Env) *rules.Set {
	if game := env.Current.Match.Game(); game.Begun() {
		return game.Rules()
	}
	return env.Kit.Settings.NewGame.Set()
}

func tile(env *screen.Env, id, preset string, material theme.Material, line string, to screen.Route) kit.Tile {
	scene := kit.SampleScene(env.Kit, kit.Preset(preset))
	scene.Material = material
	return kit.Tile{ID: widget.ID(id), Scene: scene, Name: env.Kit.Say(id), Line: line, Do: env.To(to)}
}

// firstLesson returns the tile of the lesson that teaches the rules. It is ticked once every step has been done.
func firstLesson(env *screen.Env) kit.Tile {
	set := chosenRules(env)
	t := tile(env, "menu.learn", "three", theme.Oak, env.Kit.Say("learn.lesson", "Name", env.Kit.RulesName(set)), screen.Lesson{Set: set})
	mill := t.Scene.Board.MillsAt(t.Scene.Board.Points(), 0)[0]
	t.Scene.Men, t.Scene.Mills = [2]rules.Points{mill}, []rules.Points{mill}
	t.Selected = env.Progress.Current().Done[learn.FirstLesson]
	return t
}

func (p *Coach) show(c *widget.Column) {
	k := p.Kit
	var tiles []kit.Tile
	switch all, _ := p.Content.Get(); {
	case k.Settings.OfferLesson: // A newcomer is offered the first lesson first.
		p.showLarge(c, firstLesson(p.Env))
		if all != nil {
			tiles = append(tiles, p.Puzzles.today(all))
		}
	case all != nil:
		p.showLarge(c, p.Puzzles.today(all))
	default:
		showAbsence(p.Env, c)
	}
	kit.ShowTiles(c, append(tiles, p.training()...)...)
	p.showNext(c)
	if c.Toggle("settings.guard", k.Say("settings.guard"), k.Settings.Guard) {
		guard := !k.Settings.Guard
		c.Later(func() { p.Settings.Change(func(s *settings.Settings) { s.Guard = guard }) })
	}
	c.Section(k.Say("learn.more"))
	kit.ShowTiles(c, p.reference()...)
}

func (p *Coach) training() []kit.Tile {
	k := p.Kit
	lessons := tile(p.Env, "learn.lessons", "wetton", theme.Stone, k.Say("course.title"), screen.Course{})
	ends := tile(p.Env, "learn.endings", "three-diagonals", theme.Barrel, k.Say("endings.short"), screen.Endgames{})
	if all, _ := p.Content.Get(); all != nil {
		for _, chapter := range learn.Chapters {
			if chapterDone(p.Env, all, chapter) {
				lessons.Done++
			}
		}
		lessons.Of, ends.Done, ends.Of = len(learn.Chapters), masteredEndgames(p.Env, all), len(endgame.All)
		lessons.Line = k.Say("learn.chapters", "Done", fmt.Sprint(lessons.Done), "Total", fmt.Sprint(lessons.Of))
		ends.Line = k.Say("learn.mastered", "Done", fmt.Sprint(ends.Done), "Total", fmt.Sprint(ends.Of))
		ends.Scene = diagram(k, all.Topics[endgame.All[0].Name][0].Start())
		ends.Scene.Material = theme.Barrel
	}
	openings := tile(p.Env, "learn.openings", "standard", theme.Oak, k.Say("opening.short"), screen.Explorer{Set: chosenRules(p.Env)})
	openings.Scene.Men = [2]rules.Points{1<<8 | 1<<10, 1 << 12}
	tiles := []kit.Tile{
		lessons, tile(p.Env, "menu.puzzles", "navy", theme.MessDeck, p.Puzzles.standing(), screen.Puzzles{}), ends, openings,
		tile(p.Env, "learn.mistakes", "lasker", theme.Oak, p.Mistakes.summary(), screen.Mistakes{}),
	}
	if !k.Settings.OfferLesson {
		tiles = append(tiles, tile(p.Env, "games.results", "andronicus", theme.Stone, ratingText(k, p.Overview.Standing), screen.Results{}))
	}
	return tiles
}

// showNext draws the one next step that the coach advises.
func (p *Coach) showNext(c *widget.Column) {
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

func (p *Coach) reference() (tiles []kit.Tile) {
	k, set := p.Kit, p.ShownRules()
	sheet := tile(p.Env, "menu.print", set.Preset(), theme.MessDeck, k.Say("learn.print"), screen.Print{Set: set})
	sheet.Scene.Men = [2]rules.Points{}
	analyse := tile(p.Env, "menu.analyse", "five", theme.Oak, k.Say("learn.analyse"), screen.Analyse{})
	analyse.Scene.Arrows = []boardview.Step{{From: 8, To: 12}}
	if !k.Settings.OfferLesson {
		tiles = append(tiles, firstLesson(p.Env))
	}
	return append(tiles,
		tile(p.Env, "menu.rules", set.Preset(), k.Settings.MaterialFor(set), k.RulesName(set), screen.Rules{Set: set}),
		analyse,
		tile(p.Env, "menu.edit", "six", theme.Barrel, k.Say("learn.edit"), screen.Editor{}),
		tile(p.Env, "menu.history", "wetton", theme.Stone, k.Say("learn.history"), screen.History{}),
		sheet,
	)
}

// showLarge sets a tile on paper.
func (p *Coach) showLarge(c *widget.Column, t kit.Tile) {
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
