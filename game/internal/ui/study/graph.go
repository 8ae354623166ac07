package studyui

import (
	"math"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// graphTouch is where a finger last came down on the graph.
type graphTouch struct{ at paint.Vec }

// points reports whether an event chooses a move on the graph. A mouse chooses for as long as it is held. A finger chooses
// only with a tap, because a swipe is meant to scroll.
func (t *graphTouch) points(e input.Event, state widget.State) bool {
	const slop = 10
	if !e.Touch {
		return state.Pressed && (e.Kind == input.Press || e.Kind == input.Move)
	}
	if e.Kind == input.Press {
		t.at = e.At
	}
	return state.Used && e.At.Sub(t.at).Len() <= slop
}

// showGraph draws Light's advantage above the line, and Dark's below. The graph is also a slider through the game.
func (p reviewPane) showGraph(c *widget.Column, height float64) {
	r, box, moves := p.review, c.Row(height), p.review.MovesTo(p.study.At())
	state := c.Register(widget.Control{ID: "graph", Label: p.kit.Say("review.graph"), Box: box, Arrows: widget.Across, Repeats: true})
	plot, last := box.Inset(8, 7), len(r.Verdicts)-1
	c.Add(paint.Box(box, 8, theme.RGB(0x6b5846)))
	c.FocusRing(box, state)
	if last < 1 {
		return
	}
	at := func(moves int) paint.Vec {
		expectation := r.Verdicts[moves].Expectation * float64(forLight(r.Path[moves].Position))
		return paint.XY(plot.X+plot.W*float64(moves)/float64(last), plot.Middle().Y-expectation*plot.H/2)
	}
	stride := 1 + int(3*float64(last)/max(plot.W, 1))
	width := plot.W * float64(stride) / float64(last)
	for i := last; i > last-r.Received; i -= stride {
		tip, colour := at(i), theme.RGB(0x120b07)
		if tip.Y < plot.Middle().Y {
			colour = c.Colours.Paper
		}
		bar := paint.Rect{X: tip.X - width/2, Y: min(tip.Y, plot.Middle().Y), W: width + 0.7, H: math.Abs(tip.Y - plot.Middle().Y)}
		c.Add(paint.Box(bar.Intersect(plot), 0, colour))
	}
	c.Add(paint.Box(paint.Around(plot.Middle(), plot.W, 1), 0, c.Colours.Muted))
	c.Add(paint.Box(paint.Around(paint.XY(at(r.MovesTo(p.subject())).X, box.Middle().Y), 2, box.H), 0, c.Colours.Accent))
	for i, m := range r.Mistakes {
		radius := 4.0
		if i == r.Turning {
			radius = 6
		}
		c.Add(paint.Disc(at(m.Move+1), radius+1.5, theme.White))
		c.Add(paint.Disc(at(m.Move+1), radius, theme.RGB(0xc22e17)))
	}

	target := moves + int(c.Event.Arrow().X)
	pointed := p.touch.points(c.Event, state)
	if pointed {
		target = int(math.Round((c.Event.At.X - plot.X) / max(plot.W, 1) * float64(last)))
	}
	target = min(max(target, 0), last)
	if pointed && r.MistakeAt(r.Path[target]) >= 0 { // A mistake's dot leads to the position before the mistake.
		target--
	}
	if target != moves && (pointed || state.Focused) {
		c.Later(func() { p.goTo(r.Path[target]) })
	}
}
