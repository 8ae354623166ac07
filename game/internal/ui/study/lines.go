package studyui

import (
	"fmt"
	"math"
	"strings"

	"merels/game/internal/engine"
	"merels/game/internal/locale"
	"merels/game/internal/match/moment"
	"merels/game/internal/study"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// linesPane draws the engine's view of a position.
type linesPane struct {
	kit    *kit.Kit
	moment moment.Moment
	lines  []engine.Line
	play   func(rules.Move)
}

// forLight is 1 if Light is to move, and else -1.
func forLight(p rules.Position) int {
	if p.Turn() == p.Rules().Light() {
		return 1
	}
	return -1
}

const barHeight = 18

// balanceHeight is the room that [linesPane.showBalance] takes.
func balanceHeight(c *widget.Column) float64 {
	return barHeight + math.Ceil(c.Text.Small().LineHeight()) + 2*widget.Gap
}

// balance turns a score into the bar's lean, from -1 to 1. The bar pictures the number beside it and claims no chance of
// winning, because the window cannot know which evaluator the engine has.
func balance(score int) float64 {
	const scale = 150 // A lead of one man fills about four fifths of the bar.
	return math.Tanh(float64(score) / scale)
}

// showBalance is a bar that Light fills from the left.
func (l linesPane) showBalance(c *widget.Column) {
	k, p := l.kit, l.moment.Position
	text, expectation := k.Say("study.thinking"), 0.0
	switch outcome := l.moment.Outcome; {
	case outcome.Won(): // The rules end a game only when the side to move has lost.
		text, expectation = outcome.String(), -1
	case outcome.Over():
		text = outcome.String()
	case len(l.lines) > 0:
		best := l.lines[0]
		expectation = balance(best.Score)
		text = k.Say("study.depth", "Colour", k.Colour(p.Rules(), p.Turn()), "Depth", fmt.Sprint(best.Depth))
	}
	bar := c.Row(barHeight)
	c.Add(paint.Box(bar, 6, theme.RGB(0x55443a)))
	light := bar
	c.Add(paint.Box(light.CutLeft(bar.W*(1+expectation*float64(forLight(p)))/2, 0), 6, c.Colours.Paper))
	c.Add(paint.Box(paint.Around(bar.Middle(), 2, bar.H), 0, theme.RGB(0xc22e17)))
	c.Label(c.Row(c.Text.Small().LineHeight()), text, c.Text.Small(), widget.Start)
}

// show draws a row for each line that is expected, so that nothing shifts as the lines come.
func (l linesPane) show(c *widget.Column) {
	if l.moment.Outcome.Over() {
		return
	}
	for rank := range min(study.MostLines, len(l.moment.Position.AppendMoves(nil))) {
		var line engine.Line
		if rank < len(l.lines) {
			line = l.lines[rank]
		}
		l.showLine(c, rank, line)
	}
}

// showLine draws a line as a button that makes its first move.
func (l linesPane) showLine(c *widget.Column, rank int, line engine.Line) {
	p, box := l.moment.Position, c.Row(widget.Target)
	var moves []string
	for _, m := range line.Moves {
		moves = append(moves, locale.Move(p.Rules().Board(), m))
	}
	score := l.scoreText(line, forLight(p))
	label := score + " " + strings.Join(moves[:min(len(moves), 1)], "")
	if c.Button(box, widget.Button{ID: widget.ID(fmt.Sprint("line/", rank)), Label: label, Form: widget.Blank}) && moves != nil {
		c.Later(func() { l.play(line.Moves[0]) })
	}
	room := box.Inset(10, 2)
	c.Label(room.CutLeft(48*c.Text.Scale, widget.Gap), score, c.Text.Strong().In(c.Colours.Accent), widget.Start)
	for len(moves) > 1 && c.Text.Body().Width(strings.Join(moves, "  ")) > room.W {
		moves = moves[:len(moves)-1]
	}
	c.Label(room, strings.Join(moves, "\u00a0 "), c.Text.Body(), widget.Start)
}

// scoreText writes a line's worth to Light: in men, or as # and the number of moves to the end.
func (l linesPane) scoreText(line engine.Line, sign int) string {
	const highest = 9.9
	text := fmt.Sprintf("%+.1f", paint.Clamp(float64(sign*line.Score)/100, -highest, highest))
	switch {
	case line.Moves == nil:
		return "…"
	case line.End != 0:
		text = fmt.Sprint("#", sign*line.End)
	case text[1:] == "0.0":
		text = text[1:]
	}
	return strings.NewReplacer("-", "−", ".", l.kit.Say("language.decimal")).Replace(text)
}
