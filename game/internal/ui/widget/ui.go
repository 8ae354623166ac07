// Package widget has the controls, in immediate mode: each pass over a screen draws it anew, and a control
// says at once whether it was used. There is one focus, for the pointer and the keyboard alike.
package widget

import (
	"math"
	"slices"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
)

// Target is the least width and height of a control.
const Target = 44

// Gap is the room between two controls.
const Gap = 8

// ID names a control from one pass to the next.
type ID string

// Control is something on the screen that can be used.
type Control struct {
	ID        ID
	Label     string // for a screen reader
	Box, Clip paint.Rect
	Arrows    Axes // the arrow keys that it uses itself
	// PointerOnly keeps it out of the focus order, because another control does the same by keyboard.
	PointerOnly bool
	TakesText   bool // that is pasted

	within ID // the scrolling area that holds it
}

// Axes is a set of directions.
type Axes uint8

// The axes.
const (
	Across Axes = 1 << iota
	UpDown
)

// UI is the state that outlives a pass.
type UI struct {
	paint.Picture
	Colours   theme.Palette
	TextScale float64
	Now       time.Time
	// Event is what the player did in this pass, unless it went to move the focus or to scroll.
	Event input.Event
	// Prompt, if set, asks for text where there may be no keyboard.
	Prompt func(label, text string) string
	// Cut lists the texts of this pass that did not fit.
	Cut []string

	controls []Control
	layer    int // where the top layer starts among the items
	within   ID
	inert    bool

	pointer, pressedAt paint.Vec
	hovered            ID
	pressed, used      ID
	focus              ID
	focusShown, reveal bool
	scrolls            map[ID]*scroll
	unsettled          bool
	later              func()
	wake               time.Time
}

// Begin starts a pass, and finds what an event does among the controls of the last one.
func (u *UI) Begin(screen paint.Rect, e input.Event) {
	u.Event, u.used, u.unsettled, u.wake = e, "", false, time.Time{}
	switch e.Kind {
	case input.Nothing, input.Import:
	case input.KeyDown, input.Letter:
		u.routeKey(e)
	default:
		u.routePointer(e)
	}
	u.Picture = paint.Picture{Items: u.Items[:0], Clip: screen}
	u.controls, u.layer, u.Cut = u.controls[:0], 0, nil
}

// End finishes a pass. It reports whether the layout has settled; if not, it needs another.
func (u *UI) End() bool {
	if _, ok := u.Focused(); !ok {
		if i := slices.IndexFunc(u.controls, func(c Control) bool { return !c.PointerOnly }); i >= 0 {
			u.focus, u.unsettled = u.controls[i].ID, true
		}
	}
	if focused, ok := u.Focused(); ok && u.reveal {
		u.scrollTo(focused)
	}
	u.reveal = false
	if do := u.later; do != nil {
		u.later, u.unsettled = nil, true
		do()
	}
	return !u.unsettled
}

// Later does what the used control asks for when the pass has ended, so that nothing changes under it.
func (u *UI) Later(do func()) { u.later = do }

// Behind draws what lies under the rest of the pass. Nothing in it sees an event or can be used.
func (u *UI) Behind(draw func()) {
	e := u.Event
	u.Event, u.inert = input.Event{}, true
	draw()
	u.Event, u.inert = e, false
	u.controls, u.layer, u.Cut = u.controls[:0], len(u.Items), nil
}

// TopLayer returns what has been drawn since [UI.Behind].
func (u *UI) TopLayer() []paint.Item { return u.Items[u.layer:] }

// Controls returns those that can be used.
func (u *UI) Controls() []Control { return u.controls }

// WakeAt asks for a pass no later than a time. The zero time asks for none.
func (u *UI) WakeAt(t time.Time) {
	if !t.IsZero() && (u.wake.IsZero() || t.Before(u.wake)) {
		u.wake = t
	}
}

// Wake returns when the next pass is wanted, or the zero time.
func (u *UI) Wake() time.Time { return u.wake }

// Focus moves the focus.
func (u *UI) Focus(id ID) { u.focus, u.unsettled = id, true }

// Focused returns the control that has the focus.
func (u *UI) Focused() (Control, bool) { return u.find(u.focus) }

// FocusShown reports whether the keyboard is in use.
func (u *UI) FocusShown() bool { return u.focusShown }

func (u *UI) find(id ID) (Control, bool) {
	if i := slices.IndexFunc(u.controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return u.controls[i], true
	}
	return Control{}, false
}

// State is what is being done to a control.
type State struct{ Hovered, Pressed, Focused, Used bool }

// Register makes a control usable in the next pass, and returns its state in this one.
func (u *UI) Register(c Control) State {
	c.Clip, c.within = u.Clip, u.within
	u.controls = append(u.controls, c)
	if u.inert {
		return State{}
	}
	return State{u.hovered == c.ID, u.pressed == c.ID, u.focus == c.ID, u.used == c.ID}
}

func (u *UI) at(place paint.Vec) Control {
	for _, c := range slices.Backward(u.controls) {
		if c.Box.Has(place) && c.Clip.Has(place) {
			return c
		}
	}
	return Control{}
}

func (u *UI) routePointer(e input.Event) {
	moved, under := e.At.Sub(u.pointer), u.at(e.At)
	u.pointer, u.hovered = e.At, under.ID
	if e.Touch {
		u.hovered = ""
	}
	u.routeScroll(e, under, moved)
	switch e.Kind {
	case input.Press:
		u.pressed, u.pressedAt, u.focusShown = under.ID, e.At, false
		if under.ID != "" && !under.PointerOnly {
			u.focus = under.ID
		}
	case input.Release:
		if u.pressed == under.ID {
			u.used = under.ID
		}
		u.pressed = ""
	case input.Cancel:
		u.pressed = ""
	}
}

func (u *UI) routeKey(e input.Event) {
	focused, _ := u.Focused()
	arrow := e.Arrow()
	if e.Kind == input.KeyDown && !e.Is(input.Escape) || e.Activates() {
		u.focusShown = true
	}
	switch {
	case e.Activates():
		u.used, u.reveal = focused.ID, true
		return
	case e.Is(input.Tab):
		u.tab(1)
	case e.Is(input.BackTab):
		u.tab(-1)
	case u.scrollByKey(e, focused):
	case arrow.X != 0 && focused.Arrows&Across == 0, arrow.Y != 0 && focused.Arrows&UpDown == 0:
		u.focusToward(focused, arrow)
	default:
		return
	}
	u.Event = input.Event{}
}

func (u *UI) tab(step int) {
	i := slices.IndexFunc(u.controls, func(c Control) bool { return c.ID == u.focus })
	for range u.controls {
		i = (i + step + len(u.controls)) % len(u.controls)
		if !u.controls[i].PointerOnly {
			u.focus, u.reveal = u.controls[i].ID, true
			return
		}
	}
}

func (u *UI) focusToward(from Control, direction paint.Vec) {
	best := math.Inf(1)
	for _, c := range u.controls {
		between := paint.XY(max(c.Box.X-from.Box.Right(), from.Box.X-c.Box.Right()), max(c.Box.Y-from.Box.Bottom(), from.Box.Y-c.Box.Bottom()))
		way := c.Box.Middle().Sub(from.Box.Middle())
		ahead, aside := between.X, between.Y
		if direction.Y != 0 {
			ahead, aside = aside, ahead
		}
		cost := ahead + 4*max(aside, 0) + way.Len()/100
		if c.within != from.within {
			cost += 1e4 // an area is scrolled to its end before the focus leaves it
		}
		if !c.PointerOnly && ahead > -1 && way.X*direction.X+way.Y*direction.Y > 0 && cost < best {
			u.focus, u.reveal, best = c.ID, true, cost
		}
	}
}

// FocusRing marks a control as the keyboard's.
func (u *UI) FocusRing(box paint.Rect, s State) {
	if s.Focused && u.focusShown {
		u.Add(paint.Box(box.Inset(-3, -3), round+3, theme.Black).Outline(5))
		u.Add(paint.Box(box.Inset(-3, -3), round+3, theme.White).Outline(2.5))
	}
}
