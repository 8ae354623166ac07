package studyui

import (
	"cmp"
	"fmt"

	"merels/game/internal/locale"
	"merels/game/internal/study"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// tree draws a study's moves with their variations, and the buttons that step through them.
type tree struct {
	kit    *kit.Kit
	study  *study.Study
	goTo   func(*record.Node)
	marked *record.Node // the move that is being spoken of
}

func (t tree) stepper() []widget.Action {
	at := t.study.At()
	step := func(id string, icon widget.Icon, to *record.Node) widget.Action {
		return table.StepAction(t.kit, id, icon, to != nil && to != at, func() { t.goTo(to) })
	}
	return []widget.Action{
		step("step.start", widget.ToStart, t.study.Root()), step("step.back", widget.Previous, at.Parent),
		step("step.forward", widget.Next, t.study.Next()), step("step.end", widget.ToEnd, at.Last()),
	}
}

// showForks offers each move that the study has from here, if there are several.
func (t tree) showForks(c *widget.Column) {
	next := t.study.At().Next
	if len(next) < 2 {
		return
	}
	var forks []widget.Action
	for i, n := range next {
		button := widget.Button{ID: widget.ID(fmt.Sprint("fork/", i)), Label: moveLabel(n, true)}
		forks = append(forks, widget.Action{Button: button, Do: func() { t.goTo(n) }})
	}
	c.Write(t.kit.Say("study.variations"), c.Text.Small())
	c.Actions(forks...)
}

func moveLabel(n *record.Node, numbered bool) string {
	before := n.Parent.Position
	text := locale.Move(before.Rules().Board(), n.Move)
	if len(n.Marks) > 0 {
		if mark := cmp.Or(study.Sign(n.Marks[0]), n.Marks[0]); len(mark) <= 2 && mark[0] != '$' {
			text += mark
		}
	}
	if before.Turn() == rules.First {
		return fmt.Sprintf("%d.\u00a0%s", before.MoveNumber(), text)
	} else if numbered {
		return fmt.Sprintf("%d…\u00a0%s", before.MoveNumber(), text)
	}
	return text
}

// word is a move in the running text of a study.
type word struct {
	node  *record.Node
	text  string
	aside bool // whether the move is in a variation
}

// appendWords writes the line that starts with a node, and each variation in brackets after the move that it replaces.
func appendWords(words []word, n *record.Node, aside bool) []word {
	for numbered := true; ; n = n.Next[0] {
		words, numbered = append(words, word{n, moveLabel(n, numbered), aside}), false
		for i := 1; n.Parent.Next[0] == n && i < len(n.Parent.Next); i++ {
			first := len(words)
			words, numbered = appendWords(words, n.Parent.Next[i], true), true
			words[first].text = "(" + words[first].text
			words[len(words)-1].text += ")"
		}
		if len(n.Next) == 0 {
			return words
		}
	}
}

// list draws only the rows in view, and keeps the shown move among them.
func (t tree) list(c *widget.Column, chosen func()) {
	const height, padding = widget.Target, 12
	if len(t.study.Root().Next) == 0 {
		c.Label(c.Row(height), t.kit.Say("moves.none"), c.Text.Small(), widget.Start)
		return
	}
	var x, y, shownAt float64
	for i, w := range appendWords(nil, t.study.Root().Next[0], false) {
		style := c.Text.Strong()
		if w.aside {
			style = c.Text.Body().In(c.Colours.Muted)
		}
		width := paint.Clamp(style.Width(w.text)+padding, widget.Target, c.W-padding)
		if x > 0 && x+width > c.W-padding {
			x, y = 0, y+height
		}
		box := paint.Rect{X: c.X + x, Y: c.Y + y, W: width, H: height}
		x += width
		if w.node == t.marked {
			shownAt = y
		}
		if box.Intersect(c.Clip).Empty() {
			continue
		}
		state := c.Register(widget.Control{ID: widget.ID(fmt.Sprint("move/", i)), Label: w.text, Box: box, PointerOnly: true})
		if w.node == t.marked {
			style = style.In(c.Colours.Ink)
			c.Add(paint.Box(box.Inset(0, 6), 7, c.Colours.Accent))
		} else if state.Hovered {
			c.Add(paint.Box(box.Inset(0, 6), 7, c.Colours.Control))
		}
		c.Label(box.Inset(padding/2-1, 2), w.text, style, widget.Centre)
		if state.Used {
			c.Later(func() {
				t.goTo(w.node)
				chosen()
			})
		}
	}
	c.Row(y + height)
	c.Follow(fmt.Sprint(shownAt, c.Clip.H), shownAt, shownAt+height)
}
