package boardview

import (
	"math"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/rules"
	"merels/sound"
)

const dragAfter = 3 // dragAfter is the distance in pixels that turns a press into a drag.

// selection is the state of the player's gesture. A man is first selected, then pressed, and then perhaps dragged.
type selection struct {
	selected, pressed, dragging bool
	wasSelected                 bool // the man was selected before this press
	from                        rules.Point
	since                       time.Time
	pressedAt, pointer          paint.Vec
	hovering                    bool // pointer is the position of a mouse, and not of a finger
}

// Selected returns the point of the selected man, or [rules.Hand] for a man in hand. It returns false if no man is
// selected.
func (v *View) Selected() (rules.Point, bool) { return v.selection.from, v.selection.selected }

// Cursor returns the point that the arrow keys have reached.
func (v *View) Cursor() rules.Point { return v.cursor }

// Handle follows the pointer, and returns the step that an event completes, whether or not the step is legal. A click
// with no man selected is a step from [rules.Hand].
func (v *View) Handle(e input.Event) (Step, bool) {
	g := &v.selection
	if e.Kind == input.Press || e.Kind == input.Move || e.Kind == input.Release {
		g.pointer, g.hovering = e.At, !e.Touch
		g.dragging = g.dragging || g.pressed && e.Kind != input.Press && e.At.Sub(g.pressedAt).Len() >= dragAfter
	}
	switch e.Kind {
	case input.Press:
		return v.press(e.At)
	case input.Release:
		return v.release()
	case input.Cancel:
		v.LetGo()
	}
	return Step{}, false
}

func (v *View) pointed(at paint.Vec) (rules.Point, bool) {
	if p, ok := v.PointAt(at); ok {
		return p, true
	}
	const finger = 44
	tray := v.layout.trays[v.trayOf(v.scene.Holder)]
	_, open := v.scene.Steps[rules.Hand]
	return rules.Hand, open && paint.Around(tray.Middle(), max(tray.W, finger), max(tray.H, finger)).Has(at)
}

func (v *View) press(at paint.Vec) (Step, bool) {
	p, ok := v.pointed(at)
	if !ok {
		v.LetGo()
		return Step{}, false
	}
	step, tried := v.choose(p)
	v.selection.pressed, v.selection.pressedAt = !tried, at
	return step, tried
}

// Click acts like a press and a release on a point.
func (v *View) Click(p rules.Point) (Step, bool) {
	step, tried := v.choose(p)
	if !tried && v.selection.wasSelected {
		v.LetGo()
	}
	return step, tried
}

func (v *View) choose(p rules.Point) (Step, bool) {
	g := &v.selection
	if p != rules.Hand {
		v.cursor = p
	}
	if _, own := v.scene.Steps[p]; own {
		g.wasSelected = g.selected && g.from == p
		if !g.wasSelected {
			v.LetGo()
			g.selected, g.from, g.since = true, p, v.time.now
			at, _ := v.layout.onScreen(v.pose(v.held()))
			v.cues = append(v.cues, Cue{sound.Lift, v.layout.pan(at)})
		}
		return Step{}, false
	}
	step := Step{rules.Hand, p}
	if v.scene.Men[v.scene.Holder].Has(p) && (!g.selected || g.from != rules.Hand) {
		step.From = p
	} else if g.selected {
		step.From = g.from
	}
	v.LetGo()
	return step, true
}

func (v *View) release() (Step, bool) {
	g := &v.selection
	if !g.pressed {
		return Step{}, false
	}
	to, onPoint := v.dropPoint()
	start, stillThere := v.pointed(g.pointer)
	inPlace := !g.dragging || onPoint && to == g.from || !onPoint && stillThere && start == g.from
	step, keep := Step{g.from, to}, inPlace && !g.wasSelected
	v.LetGo()
	g.selected = keep
	if inPlace || !onPoint {
		return Step{}, false
	}
	v.cursor = to
	return step, true
}

// dropPoint returns the point under a dragged man, or failing that a legal point a little further off.
func (v *View) dropPoint() (rules.Point, bool) {
	at, all := v.selection.pointer, v.scene.Board.Points()
	if p, ok := v.nearest(at, all, 1.2*v.layout.man); ok {
		return p, true
	}
	if p, ok := v.nearest(at, v.scene.Steps[v.selection.from]|v.selection.from.Set(), 1.4*v.layout.reach()); ok {
		return p, true
	}
	return v.nearest(at, all, v.layout.reach())
}

// LetGo clears the selection, and sends a dragged man back. It reports whether a man was selected.
func (v *View) LetGo() bool {
	g := &v.selection
	if m := v.held(); m != nil && g.dragging {
		m.from = v.pose(m)
		m.moving, m.start, m.length = true, v.time.now, slideTime
		m.arc, m.landing = 0, nil
	}
	was := g.selected
	g.selected, g.pressed, g.dragging = false, false, false
	return was
}

// Leave clears the selection, and stops hovering, because the view will no longer see the pointer move.
func (v *View) Leave() {
	v.LetGo()
	v.selection.hovering = false
}

func (v *View) held() *man {
	if !v.selection.selected {
		return nil
	}
	want := place{onBoard, int(v.selection.from)}
	if v.selection.from == rules.Hand {
		want = place{inHand, v.scene.Hand[v.scene.Holder] - 1}
	}
	for _, m := range v.men {
		if m.place == want && (m.side == v.scene.Holder || want.area == onBoard) {
			return m
		}
	}
	return nil
}

// MoveCursor moves the keyboard's cursor to the next point in a direction. It prefers a point that lies straight ahead.
func (v *View) MoveCursor(direction paint.Vec) {
	from, best := v.At(v.cursor), math.Inf(1)
	for p := range v.scene.Board.Points().All() {
		way := v.At(p).Sub(from)
		ahead, aside := way.X*direction.X+way.Y*direction.Y, math.Abs(way.X*direction.Y-way.Y*direction.X)
		if cost := ahead + 8*aside; ahead > v.layout.pitch/2 && cost < best {
			v.cursor, best = p, cost
		}
	}
}
