package widget

import (
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

// pointer is the mouse, or the finger.
type pointer struct {
	at, pressedAt    paint.Vec
	hovered, pressed ID
	lastClick        click
}

// follow updates the pointer with an event, and returns the control that the event activates, if any.
func (p *pointer) follow(e input.Event, under Control, now time.Time) (used ID) {
	p.at, p.hovered = e.At, under.ID
	if e.Touch {
		p.hovered = ""
	}
	switch e.Kind {
	case input.Press:
		p.pressed, p.pressedAt = under.ID, e.At
	case input.Release:
		if p.pressed == under.ID {
			used = under.ID
		}
		if p.pressed != "" && near(p.pressedAt, e) {
			p.lastClick = click{id: p.pressed, at: e.At, made: now}
		}
		p.pressed = ""
	case input.Cancel:
		p.pressed = ""
	}
	return used
}

// click records the latest click. A click often brings another control under the pointer, and the second half of a
// double click is not meant for that control.
type click struct {
	id   ID
	at   paint.Vec
	made time.Time
	// shown is the time of the next frame. Drawing what a click brings up can take longer than a double click does.
	shown time.Time
}

const doubleClickTime = 400 * time.Millisecond

func (c *click) tick(now time.Time) {
	if c.shown.IsZero() && now.After(c.made) {
		c.shown = now
	}
}

// wake returns a time that asks for a frame after the click, or the zero time once that frame has come.
func (c *click) wake() time.Time {
	if c.shown.IsZero() {
		return c.made
	}
	return time.Time{}
}

// doubledBy reports whether a press is the second half of a double click, and should be dropped.
func (c *click) doubledBy(press input.Event, under Control, now time.Time) bool {
	soon := c.shown.IsZero() || now.Sub(c.shown) < doubleClickTime
	return c.id != "" && soon && near(c.at, press) && (under.ID != c.id || !under.Repeats)
}

func near(at paint.Vec, e input.Event) bool {
	const mouse, finger = 8, 24
	distance := e.At.Sub(at).Len()
	return distance <= mouse || e.Touch && distance <= finger
}
