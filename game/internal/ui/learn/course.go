package learnui

import (
	"fmt"
	"slices"

	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

func chapterMessage(chapter learn.Chapter, part string) string {
	return "chapter." + string(chapter) + part
}

// chapterDone reports whether all of a chapter's exercises have been done.
func chapterDone(env *screen.Env, all *content.Content, chapter learn.Chapter) bool {
	_, exercises := all.Chapter(chapter)
	return env.Progress.Current().CountDone(exercises) == len(exercises)
}

// Course returns the list of chapters. After a chapter has been finished, the keyboard starts on the next that is not done.
func Course(env *screen.Env, finished learn.Chapter) func() kit.Dialog {
	k := env.Kit
	return contentDialog(env, "learn.lessons", 900, func(all *content.Content) kit.Dialog {
		return kit.Dialog{Focus: nextChapter(env, all, finished), Body: func(c *widget.Column) {
			kit.ShowTiles(c, firstLesson(env))
			c.Section(k.Say("course.title"))
			c.Write(k.Say("course.line"), c.Text.Small())
			var tiles []kit.Tile
			for i, chapter := range learn.Chapters {
				example, exercises := all.Chapter(chapter)
				tiles = append(tiles, kit.Tile{
					ID: widget.ID("chapter/" + chapter), Scene: diagram(k, example.Start()),
					Name: fmt.Sprint(i+1, ". ", k.Say(chapterMessage(chapter, ".title"))), Line: k.Say(chapterMessage(chapter, ".line")),
					Done: env.Progress.Current().CountDone(exercises), Of: len(exercises), Selected: chapterDone(env, all, chapter),
					Do: env.To(screen.Chapter{Chapter: chapter}),
				})
			}
			kit.ShowTiles(c, tiles...)
		}}
	})
}

// nextChapter returns the tile of the first chapter after a finished one that is not done, going round from the last
// chapter to the first. It is "" if there is no such chapter.
func nextChapter(env *screen.Env, all *content.Content, finished learn.Chapter) widget.ID {
	after := slices.Index(learn.Chapters, finished) + 1
	for _, next := range slices.Concat(learn.Chapters[after:], learn.Chapters[:after]) {
		if finished != "" && !chapterDone(env, all, next) {
			return widget.ID("chapter/" + next)
		}
	}
	return ""
}

// Chapter returns a chapter's text, with its worked example.
func Chapter(env *screen.Env, chapter learn.Chapter) func() kit.Dialog {
	k := env.Kit
	var worked *example
	return contentDialog(env, chapterMessage(chapter, ".title"), 760, func(all *content.Content) kit.Dialog {
		first, exercises := all.Chapter(chapter)
		if worked == nil {
			worked = newExample(first)
		}
		begin := k.Action("course.begin", nil, env.To(screen.Exercise{Chapter: chapter, Number: firstOpen(env, exercises)})).AsPrimary()
		return kit.Dialog{Footer: []widget.Action{begin}, Focus: "course.begin", Body: func(c *widget.Column) {
			c.Write(k.Say(chapterMessage(chapter, ".text")), c.Text.Body())
			c.Space(widget.Gap / 2)
			c.Write(k.Say(chapterMessage(chapter, ".advice")), c.Text.Strong())
			c.Section(k.Say("course.example"))
			worked.show(c, k)
		}}
	})
}

// firstOpen returns the number of the first position that has not been done, or 0 if all have.
func firstOpen(env *screen.Env, positions []puzzle.Puzzle) int {
	return max(slices.IndexFunc(positions, func(p puzzle.Puzzle) bool { return !env.Progress.Current().Done[p.ID] }), 0)
}

// Exercise returns the mode for one of a chapter's exercises.
func Exercise(env *screen.Env, route screen.Exercise) screen.Mode {
	k, chapter, number := env.Kit, route.Chapter, route.Number
	_, exercises := loaded(env).Chapter(chapter)
	exercise, last := exercises[number], number+1 == len(exercises)
	return newPuzzleMode(env, task{
		Puzzle: exercise, Last: last, List: screen.Chapter{Chapter: chapter},
		Heading:  func() string { return seriesHeading(k, chapterMessage(chapter, ".title"), number, len(exercises)) },
		Aim:      func() string { return puzzleAim(k, exercise) + " " + k.Say(chapterMessage(chapter, ".task")) },
		Finished: func(bool) { env.Progress.Change(func(p *learn.Progress) { p.Done[exercise.ID] = true }) },
		Next: func() {
			if !last {
				env.Nav.Replace(screen.Exercise{Chapter: chapter, Number: number + 1})
				return
			}
			env.Nav.Back()
			env.Nav.Dismiss(screen.Chapter{})
			env.Nav.Go(screen.Course{Finished: chapter})
			k.UI.Focus.Reveal()
		},
	})
}

// seriesHeading names a series of tasks by the id of a message, and says how far the player has come in it.
func seriesHeading(k *kit.Kit, name string, number, total int) string {
	return k.Say("course.progress", "Name", k.Say(name), "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(total))
}
