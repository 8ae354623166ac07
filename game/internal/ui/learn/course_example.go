package learnui

import (
	"slices"

	"merels/ai/idea"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/locale"
	"merels/game/internal/match/moment"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// example is a puzzle with its solution drawn, beside the wrong move that is most tempting.
type example struct {
	puzzle.Puzzle
	right      rules.Move
	idea       idea.Idea
	wrong      *puzzle.Try // or nil
	refutation idea.Idea
}

func newExample(p puzzle.Puzzle) *example {
	p = p.Unpacked()
	tries := p.Steps()[0]
	e := &example{Puzzle: p, right: tries[0].Line[0], idea: p.Idea(0)}
	wrong := slices.DeleteFunc(slices.Clone(tries), func(t puzzle.Try) bool { return t.Verdict < puzzle.Draws })
	tempting := slices.MinFunc(wrong, func(a, b puzzle.Try) int {
		return len(a.Line) - len(b.Line) + 100*(b.Line[0].Takes.Count()-a.Line[0].Takes.Count())
	})
	if tempting.Line[0].Takes != 0 || !p.Wins {
		e.wrong, e.refutation = &tempting, tempting.Refutation(p.Start())
	}
	if e.refutation.Ply > commentary.Near && len(e.refutation.Mills) > 0 { // A diagram cannot play up to mills that are so far off.
		e.refutation = idea.Idea{}
	}
	return e
}

func (e *example) show(c *widget.Column, k *kit.Kit) {
	start := e.Start()
	scene := diagram(k, start)
	scene.Coordinates, scene.Hints = true, table.SketchMove(e.right, moment.Moment{})
	if e.idea.Side == start.Turn() {
		scene.Sketch = table.SketchBeside(e.idea, start)
	} else {
		scene.Sketch.Mills = table.SketchThreat(e.idea, start)
	}
	texts := []string{k.Say("puzzle.turn", "Colour", k.Colour(start.Rules(), start.Turn())) + ". " + explain(k, e.Puzzle, e.right, e.idea, false)}
	if e.wrong != nil {
		id, line := "puzzle.does-not-win", e.wrong.Line
		if e.wrong.Verdict == puzzle.Loses {
			id = "puzzle.loses"
		}
		scene.Sketch.Wrong = table.SketchWrong(line[0], e.right)
		texts = append(texts, k.Say(id, "Move", locale.Move(start.Rules().Board(), line[0]))+". "+
			refute(k, start, *e.wrong, e.right, e.refutation, e.wrong.Verdict == puzzle.Loses))
	}
	side, words := min(c.W, 320), c
	box := c.Row(side)
	picture := paint.Around(box.Middle(), side, side)
	if c.W > side+240*c.Text.Scale {
		picture = box.CutLeft(side, 2*widget.Gap)
		words = c.Within(box)
	}
	boardview.Diagram(&c.Picture, picture, scene)
	for _, text := range texts {
		words.Write(text, c.Text.Body())
		words.Space(widget.Gap)
	}
	c.Y = max(c.Y, words.Y)
}
