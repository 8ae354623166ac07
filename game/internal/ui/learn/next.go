package learn

import (
	"fmt"

	"merels/game/internal/coach"
	"merels/game/internal/commentary"
	"merels/game/internal/course"
	"merels/game/internal/rating"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/standing"
	"merels/game/internal/ui/widget"
)

// OpenStanding opens the player's rating and results.
func (p Page) OpenStanding() {
	p.Overview.Refresh(p.Kit.Settings.Names[0])
	p.Dialogs.Open(func() dialog.Dialog {
		if k := p.Kit; !p.Overview.Known {
			return dialog.Dialog{Title: k.Say("games.results"), Width: 560, Stage: "loading", Body: func(c *widget.Column) {
				c.Write(k.Say("games.loading"), c.Text.Body())
			}}
		}
		return standing.Dialog(p.Kit, p.Overview.Standing, p.nextStep())
	})
}

// nextStep words the coach's advice. Without the content, that can only be an opponent or a look back.
func (p Page) nextStep() standing.Step {
	k := p.Kit
	all, _ := p.Content.Get()
	step := coach.Next(p.Overview.Games, p.Overview.Standing, func(c course.Chapter) bool { return all != nil && p.Chapters.IsDone(all, c) })
	overlooked := func() string {
		return k.Count("next.overlooked", step.Times, "Theme", commentary.Theme(k.Words, step.Idea))
	}
	switch {
	case step.Advice == coach.LookBack:
		return standing.Step{Title: k.Say("next.look-back"), Reason: k.Say("next.look-back-why"), Do: p.Mistakes.Open}
	case step.Advice == coach.Study && all != nil:
		title := k.Say("next.chapter", "Name", k.Say("chapter."+string(step.Chapter)+".title"))
		return standing.Step{Title: title, Reason: overlooked(), Do: func() { p.Chapters.OpenChapter(step.Chapter) }}
	case step.Advice == coach.Drill && all != nil:
		title := k.Say("next.theme", "Theme", commentary.Theme(k.Words, step.Idea))
		return standing.Step{Title: title, Reason: overlooked(), Do: func() { p.Puzzles.Drill(all, step.Idea) }}
	}
	level, reason := min(step.Level, p.BestLevel()), k.Say("next.first-why")
	if _, rated := p.Overview.Standing.Rating(); rated {
		reason = k.Say("next.level-why", "Rating", fmt.Sprint(rating.OfLevel(level)))
	}
	return standing.Step{Title: k.Say("games.suggestion", "Name", k.Level(level), "Level", fmt.Sprint(level)), Reason: reason, Do: func() { p.PlayLevel(level) }}
}
