package widget

import (
	"math"
	"slices"

	"merels/game/internal/ui/paint"
)

// Focus holds the controls that can be used, and knows which control the keyboard is on.
type Focus struct {
	controls []Control
	id       ID
	shown    bool
	reveal   bool // the focused control should be scrolled into view
	moved    bool // the focus has moved in this pass
	// activated is the box of the control that the last key activated. If another control takes its place, that
	// control gets the focus.
	activated paint.Rect
}

// Controls returns the controls that can be used.
func (f *Focus) Controls() []Control { return f.controls }

// To moves the focus to a control.
func (f *Focus) To(id ID) { f.id, f.moved, f.activated = id, true, paint.Rect{} }

// Reveal scrolls the focused control into view, once the next pass has laid it out.
func (f *Focus) Reveal() { f.reveal = true }

// Control returns the control that has the focus.
func (f *Focus) Control() (Control, bool) {
	if i := f.index(); i >= 0 {
		return f.controls[i], true
	}
	return Control{}, false
}

// Shown reports whether the keyboard is in use.
func (f *Focus) Shown() bool { return f.shown }

func (f *Focus) index() int {
	return slices.IndexFunc(f.controls, func(c Control) bool { return c.ID == f.id })
}

// settle moves the focus if its control has gone: to the control that took its place, or else to the first control. It
// returns the focused control, and whether to scroll that control into view.
func (f *Focus) settle() (focused Control, reveal bool) {
	if f.index() < 0 {
		i := slices.IndexFunc(f.controls, func(c Control) bool { return !c.PointerOnly && !c.Box.Intersect(f.activated).Empty() })
		if i < 0 {
			i = slices.IndexFunc(f.controls, func(c Control) bool { return !c.PointerOnly })
		}
		if i >= 0 {
			f.To(f.controls[i].ID)
		}
	}
	focused, found := f.Control()
	reveal, f.reveal = found && f.reveal, false
	return focused, reveal
}

func (f *Focus) press(under Control) {
	f.shown = false
	if under.ID != "" && !under.PointerOnly {
		f.id = under.ID
	}
}

func (f *Focus) tab(step int) {
	i := f.index()
	for range f.controls {
		i = (i + step + len(f.controls)) % len(f.controls)
		if !f.controls[i].PointerOnly {
			f.id, f.reveal = f.controls[i].ID, true
			return
		}
	}
}

func (f *Focus) toward(from Control, direction paint.Vec) {
	best := math.Inf(1)
	for _, c := range f.controls {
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
			f.id, f.reveal, best = c.ID, true, cost
		}
	}
}
