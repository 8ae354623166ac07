package puzzles

import (
	"fmt"

	"merels/game/internal/puzzle"
	"merels/game/internal/settings"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// List returns the dialog in which a puzzle is chosen, by its index.
func List(k *kit.Kit, start func(index int)) dialog.Dialog {
	return dialog.Dialog{Title: k.Say("menu.puzzles"), Width: 520, Body: func(c *widget.Column) {
		today := puzzle.OfTheDay(k.UI.Now)
		p, scene := puzzle.All()[today], k.PlainScene(rules.Standard())
		scene.Men = [2]rules.Points{p.Start.Men(rules.First), p.Start.Men(rules.Second)}
		gallery.ShowTiles(c, gallery.Tile{
			ID: "puzzle.today", Scene: scene, Name: k.Say("puzzle.today"), Line: gradeName(k, p.Grade) + ". " + task(k, p),
			Selected: k.Settings.Puzzles[p.ID] != "", Do: func() { start(today) },
		})
		for _, grade := range puzzle.Grades {
			counts := map[settings.Attempt]int{}
			all := 0
			for _, p := range puzzle.All() {
				if p.Grade == grade {
					counts[k.Settings.Puzzles[p.ID]]++
					all++
				}
			}
			tried := all - counts[""]
			c.Section(gradeName(k, grade))
			c.Write(k.Say("puzzle.progress", "Tried", fmt.Sprint(tried), "Total", fmt.Sprint(all), "Solved", fmt.Sprint(counts[settings.Solved])), c.Text.Small())
			c.Bar(float64(tried) / float64(all))
			next := k.Action("puzzle.next", nil, func() { start(nextPuzzle(k.Settings.Puzzles, grade, -1)) })
			next.ID = widget.ID("puzzle/" + grade)
			c.Actions(next)
		}
	}}
}

func gradeName(k *kit.Kit, grade puzzle.Grade) string { return k.Say("grade." + string(grade)) }

func task(k *kit.Kit, p puzzle.Puzzle) string {
	return k.Say(aimOf(p).task, "Colour", k.Colour(p.Start.Rules(), p.Start.Turn()))
}

// aim has the ids of the messages that differ between a puzzle to win and one to save.
type aim struct{ task, wrong, solved string }

func aimOf(p puzzle.Puzzle) aim {
	if p.Wins {
		return aim{"puzzle.win", "puzzle.does-not-win", "puzzle.only-win"}
	}
	return aim{"puzzle.save", "puzzle.loses", "puzzle.only-draw"}
}

// nextPuzzle returns the first of a grade after an index that is untried, or else that was missed, or else any.
func nextPuzzle(tried map[string]settings.Attempt, grade puzzle.Grade, after int) int {
	all := puzzle.All()
	for _, wanted := range []settings.Attempt{"", settings.Missed, settings.Solved} {
		for step := range all {
			if i := (after + 1 + step) % len(all); all[i].Grade == grade && tried[all[i].ID] == wanted && i != after {
				return i
			}
		}
	}
	return 0
}
