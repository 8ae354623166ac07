// Package chapters is the pages of the course: its contents, and each chapter's text with its worked example.
package chapters

import (
	"fmt"
	"slices"

	"merels/game/internal/content"
	"merels/game/internal/course"
	"merels/game/internal/progress"
	"merels/game/internal/puzzle"
	"merels/game/internal/ui/coaching"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/puzzles"
	"merels/game/internal/ui/widget"
)

// Page is what the pages are handed.
type Page struct {
	coaching.Needs
	Start func(puzzles.Task)
	// FirstLesson is the tile that leads to the rules of the game in hand.
	FirstLesson func() gallery.Tile
}

func id(chapter course.Chapter, part string) string { return "chapter." + string(chapter) + part }

// IsDone reports whether all of a chapter's exercises are.
func (p Page) IsDone(all *content.Content, chapter course.Chapter) bool {
	_, exercises := all.Chapter(chapter)
	return p.Progress.Current().CountDone(exercises) == len(exercises)
}

// Open opens the contents.
func (p Page) Open() {
	p.Needs.Open("learn.lessons", 900, func(all *content.Content) dialog.Dialog {
		return dialog.Dialog{Body: func(c *widget.Column) {
			gallery.ShowTiles(c, p.FirstLesson())
			c.Section(p.Kit.Say("course.title"))
			c.Write(p.Kit.Say("course.line"), c.Text.Small())
			var tiles []gallery.Tile
			for i, chapter := range course.Chapters {
				example, exercises := all.Chapter(chapter)
				tiles = append(tiles, gallery.Tile{
					ID: widget.ID("chapter/" + chapter), Scene: coaching.Scene(p.Kit, example.Start()),
					Name: fmt.Sprint(i+1, ". ", p.Kit.Say(id(chapter, ".title"))), Line: p.Kit.Say(id(chapter, ".line")),
					Done: p.Progress.Current().CountDone(exercises), Of: len(exercises), Selected: p.IsDone(all, chapter),
					Do: func() { p.OpenChapter(chapter) },
				})
			}
			gallery.ShowTiles(c, tiles...)
		}}
	})
}

// OpenChapter opens one.
func (p Page) OpenChapter(chapter course.Chapter) {
	var worked *example
	p.Needs.Open(id(chapter, ".title"), 760, func(all *content.Content) dialog.Dialog {
		first, exercises := all.Chapter(chapter)
		if worked == nil {
			worked = newExample(first)
		}
		open := max(slices.IndexFunc(exercises, func(e puzzle.Puzzle) bool { return !p.Progress.Current().Done[e.ID] }), 0)
		begin := p.Kit.Action("course.begin", nil, func() { p.start(chapter, exercises, open) }).AsPrimary()
		return dialog.Dialog{Footer: []widget.Action{begin}, Body: func(c *widget.Column) {
			c.Write(p.Kit.Say(id(chapter, ".text")), c.Text.Body())
			c.Space(widget.Gap / 2)
			c.Write(p.Kit.Say(id(chapter, ".advice")), c.Text.Strong())
			c.Section(p.Kit.Say("course.example"))
			worked.show(c, p.Kit)
		}}
	})
	p.Kit.UI.Focus.To("course.begin")
}

func (p Page) start(chapter course.Chapter, exercises []puzzle.Puzzle, number int) {
	k, exercise := p.Kit, exercises[number]
	p.Start(puzzles.Task{
		Puzzle: exercise, Last: number+1 == len(exercises),
		Heading: func() string {
			return k.Say("course.progress", "Name", k.Say(id(chapter, ".title")), "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(len(exercises)))
		},
		Aim:      func() string { return puzzles.Aim(k, exercise) + " " + k.Say(id(chapter, ".task")) },
		Finished: func(bool) { p.Progress.Change(func(pr *progress.Progress) { pr.Done[exercise.ID] = true }) },
		List: func() {
			p.Open()
			p.OpenChapter(chapter)
		},
		Next: func() {
			if number+1 < len(exercises) {
				p.start(chapter, exercises, number+1)
				return
			}
			p.Open()
			p.pointPast(chapter)
		},
	})
}

// pointPast goes to the next chapter that is not done, round from the last to the first.
func (p Page) pointPast(chapter course.Chapter) {
	all, _ := p.Content.Get() // the chapter came from it
	after := slices.Index(course.Chapters, chapter) + 1
	for _, next := range slices.Concat(course.Chapters[after:], course.Chapters[:after]) {
		if !p.IsDone(all, next) {
			p.Kit.UI.Focus.To(widget.ID("chapter/" + next))
			p.Kit.UI.Focus.Reveal()
			return
		}
	}
}
