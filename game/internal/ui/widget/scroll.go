package widget

import (
	"math"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
)

// scroll is the state of one scrolling area.
type scroll struct {
	window          paint.Rect
	offset, content float64
	held, dragged   bool
	speed           float64 // pixels a second, after a flick
	moved           time.Time
	subject         string
}

func (s *scroll) limit() float64 { return max(s.content-s.window.H, 0) }

func (s *scroll) by(pixels float64) bool {
	before := s.offset
	s.offset = paint.Clamp(s.offset+pixels, 0, s.limit())
	return s.offset != before
}

func (u *UI) scrollOf(id ID) *scroll {
	if u.scrolls == nil {
		u.scrolls = map[ID]*scroll{}
	}
	if u.scrolls[id] == nil {
		u.scrolls[id] = &scroll{}
	}
	return u.scrolls[id]
}

// Scroll lets fill lay out a column, with a margin, in a window that scrolls if it is too short. The label
// is what a screen reader is told of it.
func (u *UI) Scroll(id ID, label string, window paint.Rect, margin paint.Vec, fill func(*Column)) {
	s := u.scrollOf(id)
	s.window = window
	u.coast(s)
	s.by(0)

	outerClip, outer, self := u.Clip, u.within, len(u.controls)
	u.Clip, u.within = u.Clip.Intersect(window), id
	state := u.Register(Control{ID: id, Label: label, Box: window})
	top := window.Y - math.Round(s.offset)
	column := Column{UI: u, X: window.X + margin.X, Y: top + margin.Y, W: max(window.W-2*margin.X, 0)}
	fill(&column)
	if content := math.Ceil(column.Y - column.trailing + margin.Y - top - 0.01); content != s.content {
		s.content, u.unsettled = content, true
	}
	// Where there are controls, the focus scrolls it by going from one to the next.
	u.controls[self].PointerOnly = s.limit() == 0 || len(u.controls) > self+1

	if s.limit() > 0 {
		length := max(window.H*window.H/s.content, 24) - 12
		thumb := paint.Rect{X: window.Right() - 10, Y: window.Y + 6 + (window.H-12-length)*s.offset/s.limit(), W: 4, H: length}
		u.Add(paint.Box(thumb, 2, theme.RGB(0x9a8262)))
	}
	u.FocusRing(window.Inset(4, 4), state)
	u.Clip, u.within = outerClip, outer
}

// ContentHeight returns how tall the contents of a scrolling area were in the last pass.
func (u *UI) ContentHeight(id ID) float64 { return u.scrollOf(id).content }

// Forget drops the state of a scrolling area that will not be shown again.
func (u *UI) Forget(id ID) { delete(u.scrolls, id) }

// Follow scrolls an area to a part of its contents, measured from their top, each time that a subject changes.
// In between, the player may scroll away.
func (u *UI) Follow(id ID, subject string, top, bottom float64) {
	if s := u.scrollOf(id); s.subject != subject {
		s.subject = subject
		u.show(s, top, bottom)
	}
}

func (u *UI) show(s *scroll, top, bottom float64) {
	s.content, s.speed = max(s.content, bottom), 0
	if s.by(min(max(bottom-s.window.H-s.offset, 0), top-s.offset)) {
		u.unsettled = true
	}
}

func (u *UI) scrollTo(c Control) {
	if s := u.scrolls[c.within]; s != nil && c.within != c.ID {
		top := c.Box.Y - s.window.Y + s.offset
		context := paint.Clamp((s.window.H-c.Box.H)/2, 0, 72) // enough for the heading above it
		u.show(s, top-context, min(top+c.Box.H+context, s.content))
	}
}

func (u *UI) coast(s *scroll) {
	if s.held || s.speed == 0 {
		return
	}
	elapsed := u.Now.Sub(s.moved).Seconds()
	stopped := elapsed > 0 && !s.by(s.speed*elapsed)
	s.speed, s.moved = s.speed*math.Exp(-4*elapsed), u.Now
	if stopped || math.Abs(s.speed) < 20 {
		s.speed = 0
	}
	u.WakeAt(u.Now)
}

func (u *UI) routeScroll(e input.Event, under Control, moved paint.Vec) {
	if s := u.scrolls[under.within]; s != nil && e.Kind == input.Wheel {
		s.by(e.Scroll)
	} else if s != nil && e.Kind == input.Press {
		s.held, s.dragged, s.speed, s.moved = s.limit() > 0, false, 0, u.Now
	}
	for _, s := range u.scrolls {
		switch {
		case !s.held:
		case e.Kind == input.Move:
			u.drag(s, e, moved.Y)
		case e.Kind == input.Release || e.Kind == input.Cancel:
			s.held = false
			if !e.Touch || u.Now.Sub(s.moved) > 100*time.Millisecond {
				s.speed = 0
			}
		}
	}
}

func (u *UI) drag(s *scroll, e input.Event, down float64) {
	const slop = 8
	way := e.At.Sub(u.pressedAt)
	s.dragged = s.dragged || math.Abs(way.Y) > max(slop, math.Abs(way.X))
	if !s.dragged {
		return
	}
	u.pressed = ""
	if !e.Touch && u.pressedAt.X > s.window.Right()-14 {
		down *= -s.content / s.window.H // a mouse on the bar moves the bar
	}
	s.by(-down)
	if elapsed := u.Now.Sub(s.moved).Seconds(); elapsed > 0 {
		s.speed, s.moved = 0.3*s.speed-0.7*down/elapsed, u.Now
	}
}

func (u *UI) scrollByKey(e input.Event, focused Control) bool {
	s := u.scrolls[focused.within]
	if s == nil {
		for _, c := range u.controls {
			if c.ID == c.within && focused.Arrows != Across|UpDown {
				s = u.scrolls[c.ID]
			}
		}
	}
	switch {
	case s == nil:
		return false
	case e.Is(input.PageDown):
		return s.by(0.85 * s.window.H)
	case e.Is(input.PageUp):
		return s.by(-0.85 * s.window.H)
	case e.Is(input.Home):
		return s.by(-s.content)
	case e.Is(input.End):
		return s.by(s.content)
	}
	return focused.ID == focused.within && s.by(e.Arrow().Y*Target)
}
