package screen

import (
	"fmt"
	"strings"
	"time"

	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/internal/play"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// analyst is the engine's view of the position on the analysis board.
type analyst struct {
	question int
	asked    bool
	lines    []play.Line
}

const (
	analysedLines = 3
	// analysisTime ends the thought, so that a board that is left open takes no power.
	analysisTime = 8 * time.Second
)

func (s *study) askAnalysis() {
	if a := &s.analysis; !a.asked && !s.match.Game().Outcome().Over() {
		a.asked, a.question = true, s.Thinker.Ask(play.Question{Game: s.match.Game(), Lines: analysedLines, Time: analysisTime, Seed: 1})
	}
}

func (s *study) hearAnalysis(answer play.Answer) {
	switch a := &s.analysis; {
	case answer.Err != nil:
		s.reportEngine(answer.Err)
	case answer.Line == nil:
	case answer.Line.Rank < len(a.lines):
		a.lines[answer.Line.Rank] = *answer.Line
	default:
		a.lines = append(a.lines, *answer.Line)
	}
}

func (s *study) showAnalysis(c *widget.Column) {
	s.showBalance(c)
	over := s.match.Game().Outcome().Over()
	if st := s.table.status(); over || s.pen.on || len(st.urgent)+len(st.lines) > 0 || s.match.Live().Takeable != 0 {
		s.writeCard(c, 0)
	}
	for rank := 0; rank < min(analysedLines, len(s.at.Position.AppendMoves(nil))) && !over; rank++ {
		s.showLine(c, rank)
	}
	s.showForks(c)
	pen := s.action("study.arrows", nil, func() { s.pen = pen{on: !s.pen.on} })
	pen.Selected = s.pen.on
	tools := []action{
		pen,
		s.action("study.play", nil, func() { s.playOn(s.at) }).when(!over),
		s.action("menu.edit", nil, s.openEditor),
		s.action("study.prune", nil, s.prune).when(s.at.Parent != nil),
	}
	if s.branchPoint() != nil {
		tools = append(tools, s.action("study.promote", nil, s.promote))
	}
	buttons(c, tools...)
	if s.file != "" {
		c.Write(s.Say("study.kept"), c.Small())
	}
}

// forLight is 1 if Light is to move, and else -1.
func forLight(p rules.Position) int { return either(p.Turn() == p.Rules().Light(), 1, -1) }

// showBalance is a bar that Light fills from the left.
func (s *study) showBalance(c *widget.Column) {
	p, text, fortune := s.at.Position, s.Say("study.thinking"), 0.0
	if outcome := s.match.Game().Outcome(); outcome.Over() {
		text = outcome.String()
		if outcome.Won() {
			fortune = either(outcome.Winner == p.Turn(), 1.0, -1.0)
		}
	} else if lines := s.analysis.lines; len(lines) > 0 {
		// A drawn position's score is shown too, though it changes the prospects little.
		fortune = 0.7*review.Fortune(p.Rules(), lines[0].Score) + 0.3*paint.Clamp(float64(lines[0].Score)/150, -1, 1)
		text = s.Say("study.depth", "Colour", s.Colour(p.Rules(), p.Turn()), "Depth", fmt.Sprint(lines[0].Depth))
	}
	bar := c.Row(18)
	c.Add(paint.Box(bar, 6, theme.RGB(0x55443a)))
	light := bar
	c.Add(paint.Box(light.CutLeft(bar.W*(1+fortune*float64(forLight(p)))/2, 0), 6, c.Colours.Paper))
	c.Add(paint.Box(paint.Around(bar.Middle(), 2, bar.H), 0, theme.RGB(0xc22e17)))
	c.Label(c.Row(c.Small().LineHeight()), text, c.Small(), widget.Left)
}

// showLine is a button that makes the line's first move.
func (s *study) showLine(c *widget.Column, rank int) {
	p, box := s.at.Position, c.Row(widget.Target)
	var line play.Line
	if rank < len(s.analysis.lines) {
		line = s.analysis.lines[rank]
	}
	var moves []string
	for _, m := range line.Moves {
		moves = append(moves, locale.Move(p.Rules().Board(), m))
	}
	score := s.scoreText(line, forLight(p))
	label := score + " " + strings.Join(moves[:min(len(moves), 1)], "")
	if c.Button(box, widget.Button{ID: widget.ID(fmt.Sprint("line/", rank)), Label: label, Form: widget.Blank}) && moves != nil {
		c.Later(func() { s.playMove(line.Moves[0]) })
	}
	room := box.Inset(10, 2)
	c.Label(room.CutLeft(48*c.TextScale, widget.Gap), score, c.Strong().In(c.Colours.Accent), widget.Left)
	for len(moves) > 1 && c.Body().Width(strings.Join(moves, "  ")) > room.W {
		moves = moves[:len(moves)-1]
	}
	c.Label(room, strings.Join(moves, "\u00a0 "), c.Body(), widget.Left)
}

// scoreText writes a line's worth to Light: in men, or as # and the number of moves to the end.
func (a *App) scoreText(line play.Line, sign int) string {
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
	return strings.NewReplacer("-", "−", ".", a.Say("language.decimal")).Replace(text)
}
