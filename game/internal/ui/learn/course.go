package learnui

import (
	"fmt"
	"slices"

	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
)

// This file is the pages of the course: its contents, and each chapter's text with its worked example.

// CoursePage is what the pages are handed.
type CoursePage struct {
	Coaching
	Start func(task)
	// FirstLesson is the tile that leads to the rules of the game in hand.
	FirstLesson func() kit.Tile
}

func chapterMessage(chapter learn.Chapter, part string) string {
	return "chapter." + string(chapter) + part
}

// IsDone reports whether all of a chapter's exercises are.
func (p CoursePage) IsDone(all *content.Content, chapter learn.Chapter) bool {
	_, exercises := all.Chapter(chapter)
	return p.Progress.Current().CountDone(exercises) == len(exercises)
}

// Open opens the contents.
func (p CoursePage) Open() {
	p.Coaching.Open("learn.lessons", 900, func(all *content.Content) kit.Dialog {
		return kit.Dialog{Body: func(c *widget.Column) {
			kit.ShowTiles(c, p.FirstLesson())
			c.Section(p.Kit.Say("course.title"))
			c.Write(p.Kit.Say("course.line"), c.Text.Small())
			var tiles []kit.Tile
			for i, chapter := range learn.Chapters {
				example, exercises := all.Chapter(chapter)
				tiles = append(tiles, kit.Tile{
					ID: widget.ID("chapter/" + chapter), Scene: diagram(p.Kit, example.Start()),
					Name: fmt.Sprint(i+1, ". ", p.Kit.Say(chapterMessage(chapter, ".title"))), Line: p.Kit.Say(chapterMessage(chapter, ".line")),
					Done: p.Progress.Current().CountDone(exercises), Of: len(exercises), Selected: p.IsDone(all, chapter),
					Do: func() { p.OpenChapter(chapter) },
				})
			}
			kit.ShowTiles(c, tiles...)
		}}
	})
}

// OpenChapter opens one.
func (p CoursePage) OpenChapter(chapter learn.Chapter) {
	var worked *example
	p.Coaching.Open(chapterMessage(chapter, ".title"), 760, func(all *content.Content) kit.Dialog {
		first, exercises := all.Chapter(chapter)
		if worked == nil {
			worked = newExample(first)
		}
		open := max(slices.IndexFunc(exercises, func(e puzzle.Puzzle) bool { return !p.Progress.Current().Done[e.ID] }), 0)
		begin := p.Kit.Action("course.begin", nil, func() { p.start(chapter, exercises, open) }).AsPrimary()
		return kit.Dialog{Footer: []widget.Action{begin}, Body: func(c *widget.Column) {
			c.Write(p.Kit.Say(chapterMessage(chapter, ".text")), c.Text.Body())
			c.Space(widget.Gap / 2)
			c.Write(p.Kit.Say(chapterMessage(chapter, ".advice")), c.Text.Strong())
			c.Section(p.Kit.Say("course.example"))
			worked.show(c, p.Kit)
		}}
	})
	p.Kit.UI.Focus.To("course.begin")
}

func (p CoursePage) start(chapter learn.Chapter, exercises []puzzle.Puzzle, number int) {
	k, exercise := p.Kit, exercises[number]
	p.Start(task{
		Puzzle: exercise, Last: number+1 == len(exercises),
		Heading: func() string {
			return k.Say("course.progress", "Name", k.Say(chapterMessage(chapter, ".title")), "Number", fmt.Sprint(number+1), "Total", fmt.Sprint(len(exercises)))
		},
		Aim:      func() string { return puzzleAim(k, exercise) + " " + k.Say(chapterMessage(chapter, ".task")) },
		Finished: func(bool) { p.Progress.Change(func(pr *learn.Progress) { pr.Done[exercise.ID] = true }) },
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
func (p CoursePage) pointPast(chapter learn.Chapter) {
	all, _ := p.Content.Get() // the chapter came from it
	after := slices.Index(learn.Chapters, chapter) + 1
	for _, next := range slices.Concat(learn.Chapters[after:], learn.Chapters[:after]) {
		if !p.IsDone(all, next) {
			p.Kit.UI.Focus.To(widget.ID("chapter/" + next))
			p.Kit.UI.Focus.Reveal()
			return
		}
	}
}
