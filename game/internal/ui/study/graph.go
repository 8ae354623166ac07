package studyui

import (
	"fmt"
	"image/color"
	"math"

	"merels/game/internal/match/moment"
	"merels/game/internal/study"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

var (
	graphGround               = theme.RGB(0x2f241b)
	aheadColour, behindColour = theme.RGB(0x6fae5a), theme.RGB(0xc9703f)
	mistakeColour             = theme.RGB(0xc22e17)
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

// graphHeight returns the height of the graph with its two captions.
func graphHeight(u *widget.UI, roomy bool) float64 {
	plot := 44.0
	if roomy {
		plot = 96
	}
	return plot + 2*math.Ceil(u.Text.Small().LineHeight()) + 6
}

// showGraph draws the player's lead above the line and the opponent's lead below it, with a man for each take. The graph is
// also a slider through the game.
func (m *reviewMode) showGraph(box paint.Rect) {
	u, r, you := m.Kit.UI, m.review, m.walk.Side
	state := u.Register(widget.Control{ID: "graph", Label: m.Kit.Say("review.graph"), Box: box, Arrows: widget.Across, Repeats: true})
	u.Add(paint.Box(box, 10, graphGround))
	u.FocusRing(box, state)
	plot, last, line := box.Inset(12, 3), r.Game.Len(), math.Ceil(u.Text.Small().LineHeight())
	m.showCaption(plot.CutTop(line, 0), m.Kit.Say("review.you-ahead"), you, aheadColour)
	m.showCaption(plot.CutBottom(line, 0), m.voice().Say("review.they-ahead"), you.Other(), behindColour)
	at := func(ply int) paint.Vec {
		lead := commentary.Lead(r.Game.At(ply), r.Verdicts[ply], you)
		return paint.XY(plot.X+plot.W*float64(ply)/float64(last), plot.Middle().Y-lead*(plot.H/2-2))
	}
	stride := 1 + int(3*float64(last)/max(plot.W, 1))
	width := plot.W * float64(stride) / float64(last)
	for ply := last; ply >= 0; ply -= stride {
		tip, colour := at(ply), behindColour
		if tip.Y < plot.Middle().Y {
			colour = aheadColour
		}
		bar := paint.Rect{X: tip.X - width/2, Y: min(tip.Y, plot.Middle().Y), W: width + 0.7, H: math.Abs(tip.Y - plot.Middle().Y)}
		u.Add(paint.Box(bar.Intersect(plot), 0, colour))
	}
	u.Add(paint.Box(paint.Around(plot.Middle(), plot.W, 1), 0, u.Colours.Muted))
	u.Add(paint.Box(paint.Around(paint.XY(at(m.ply()).X, plot.Middle().Y), 2, plot.H), 0, u.Colours.Accent))
	m.showTakes(plot, at)
	for _, mistake := range r.Mistakes {
		if r.Game.At(mistake.Move).Turn() == you {
			dot := paint.XY(at(mistake.Move).X, plot.Middle().Y)
			u.Add(paint.Disc(dot, 4.5, theme.White))
			u.Add(paint.Disc(dot, 3.5, mistakeColour))
		}
	}
	for i, stop := range m.walk.Stops {
		m.showStopMark(i+1, paint.XY(at(stop.Move).X, plot.Middle().Y))
	}
	m.followPointer(plot, state)
}

// showCaption says whose half of the graph this is, and how many men that side had taken at the ply that is shown.
func (m *reviewMode) showCaption(row paint.Rect, text string, side rules.Side, colour color.NRGBA) {
	u := m.Kit.UI
	u.Add(paint.Box(paint.Around(row.CutLeft(10, 6).Middle(), 10, 10), 2, colour))
	took := m.Kit.Count("review.took", moment.Past(m.review.Game, m.ply()).Took[side])
	u.Label(row.CutRight(u.Text.Small().Width(took)+2, widget.Gap), took, u.Text.Small(), widget.End)
	u.Label(row, text, u.Text.Small(), widget.Start)
}

// showTakes draws each man that was taken, in the half of the side that took the man.
func (m *reviewMode) showTakes(plot paint.Rect, at func(ply int) paint.Vec) {
	const radius = 5
	game := m.review.Game
	for ply := range game.Len() {
		taker, y, inward := game.At(ply).Turn(), plot.Y+radius+2, 1.0
		if taker != m.walk.Side {
			y, inward = plot.Bottom()-radius-2, -1
		}
		for i := range game.Move(ply).Takes.Count() {
			m.Kit.DrawMan(game.Position().Rules(), taker.Other(), paint.XY(min(at(ply+1).X, plot.Right()-radius), y+inward*radius*float64(i)), radius)
		}
	}
}

// showStopMark draws the numbered disc of a stop, which the graph and the list of pages share.
func (m *reviewMode) showStopMark(number int, at paint.Vec) {
	u, colour := m.Kit.UI, mistakeColour
	if kind := m.walk.Stops[number-1].Kind; kind == study.Praise {
		colour = theme.RGB(0x2f6f22)
	} else if kind == study.Blow {
		colour = theme.RGB(0x5a4636)
	}
	u.Add(paint.Disc(at, 10.5, theme.White))
	u.Add(paint.Disc(at, 9, colour))
	u.Add(paint.Style{Font: paint.Bold, Size: 12, Color: theme.White}.Centred(fmt.Sprint(number), at))
}

// followPointer goes to the ply that the pointer or the arrow keys choose. A tap on a stop's disc opens that stop.
func (m *reviewMode) followPointer(plot paint.Rect, state widget.State) {
	u, last := m.Kit.UI, float64(m.review.Game.Len())
	if step := int(u.Event.Arrow().X); step != 0 && state.Focused {
		u.Later(func() { m.browse(m.ply() + step) })
	}
	if !m.graph.points(u.Event, state) {
		return
	}
	target := int(math.Round((u.Event.At.X - plot.X) / max(plot.W, 1) * last))
	do := func() { m.browse(target) }
	for i, stop := range m.walk.Stops {
		const reach = 12
		if disc := paint.XY(plot.X+plot.W*float64(stop.Move)/last, plot.Middle().Y); u.Event.At.Sub(disc).Len() <= reach {
			do = func() { m.open(i + 1) }
		}
	}
	u.Later(do)
	if u.Event.Touch {
		u.Later(m.Nav.CloseDialogs)
	}
}
