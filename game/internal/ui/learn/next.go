package learnui

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/learn"
	"merels/game/internal/learn/rating"
	"merels/game/internal/settings"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

// Results returns the dialog with the player's rating and results.
func (p *Coach) Results() func() kit.Dialog {
	p.RefreshOverview()
	return func() kit.Dialog {
		if k := p.Kit; !p.Overview.Known {
			return kit.Dialog{Title: k.Say("games.results"), Width: 560, Stage: "loading", Body: func(c *widget.Column) {
				c.Write(k.Say("games.loading"), c.Text.Body())
			}}
		}
		return resultsDialog(p.Kit, p.Overview.Standing, p.nextStep())
	}
}

// nextStep words the coach's advice. Until the content has come, the advice can only be an opponent or a look at own
// mistakes.
func (p *Coach) nextStep() advice {
	k := p.Kit
	all, _ := p.Content.Get()
	step := learn.NextStep(p.Overview.Games, p.Overview.Standing, func(c learn.Chapter) bool { return all != nil && chapterDone(p.Env, all, c) })
	overlooked := func() string {
		return k.Count("next.overlooked", step.Times, "Theme", commentary.Theme(k.Words, step.Idea))
	}
	switch {
	case step.Advice == learn.LookBack:
		return advice{Title: k.Say("next.look-back"), Reason: k.Say("next.look-back-why"), Do: p.To(screen.Mistakes{})}
	case step.Advice == learn.Study && all != nil:
		title := k.Say("next.chapter", "Name", k.Say("chapter."+string(step.Chapter)+".title"))
		return advice{Title: title, Reason: overlooked(), Do: p.To(screen.Chapter{Chapter: step.Chapter})}
	case step.Advice == learn.Drill && all != nil:
		title := k.Say("next.theme", "Theme", commentary.Theme(k.Words, step.Idea))
		return advice{Title: title, Reason: overlooked(), Do: p.To(screen.Drill{Theme: step.Idea})}
	}
	level, reason := min(step.Level, p.Tables.BestLevel(k.Settings.NewGame.Set())), k.Say("next.first-why")
	if _, rated := p.Overview.Standing.Rating(); rated {
		reason = k.Say("next.level-why", "Rating", fmt.Sprint(rating.OfLevel(level)))
	}
	return advice{Title: k.Say("games.suggestion", "Name", k.Level(level), "Level", fmt.Sprint(level)), Reason: reason, Do: func() { p.offerLevel(level) }}
}

// offerLevel goes to Home, with a level chosen as the opponent.
func (p *Coach) offerLevel(level ai.Level) {
	p.Settings.Change(func(s *settings.Settings) { s.NewGame.Opponent, s.NewGame.Levels[0] = settings.Computer, level })
	p.Nav.Go(screen.Home{})
}
