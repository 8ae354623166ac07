// Package ceremony is the page that decides who starts by a choice of hands.
package ceremony

import (
	"math"
	"math/rand/v2"
	"time"

	"merels/game/internal/settings"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// ceremony draws its lot before the choice is made.
type ceremony struct {
	kit    *kit.Kit
	custom settings.Start
	set    *rules.Set
	mover  rules.Side
	lucky  int // the hand that holds the mover's man
	began  time.Time
	chosen int // -1 until then
	opened time.Time
	begin  func(host rules.Side)
}

// Open opens the page. begin is given the side that the player has drawn.
func Open(k *kit.Kit, dialogs *dialog.Stack, rng *rand.Rand, custom settings.Start, from rules.Position, begin func(host rules.Side)) {
	c := &ceremony{kit: k, custom: custom, set: from.Rules(), mover: from.Turn(), lucky: rng.IntN(2), began: k.UI.Now, chosen: -1, begin: begin}
	dialogs.Open(c.dialog)
}

func (c *ceremony) host() rules.Side {
	if max(c.chosen, 0) == c.lucky {
		return c.mover
	}
	return c.mover.Other()
}

func (c *ceremony) text() string {
	if c.chosen < 0 {
		return c.kit.Say("ceremony." + string(c.custom) + ".ask")
	}
	luck := ".first"
	if c.host() != c.mover {
		luck = ".second"
	}
	return c.kit.Say("ceremony."+string(c.custom)+luck, "Colour", c.kit.Colour(c.set, c.host()))
}

func (c *ceremony) dialog() dialog.Dialog {
	next := c.kit.Action("ceremony.begin", nil, func() { c.begin(c.host()) }).AsPrimary()
	if c.chosen < 0 {
		next.Label, next.Primary = c.kit.Say("ceremony.skip"), false
	}
	return dialog.Dialog{Title: c.kit.Say("ceremony.title"), Width: 520, Body: c.show, Footer: []widget.Action{next}}
}

// seconds returns the time since a moment at the speed of animations, and asks for frames until it reaches end.
func (c *ceremony) seconds(since time.Time, end float64) float64 {
	if elapsed := c.kit.UI.Now.Sub(since).Seconds(); elapsed < end*c.kit.Slowness() {
		c.kit.UI.WakeAt(c.kit.UI.Now)
		return elapsed / c.kit.Slowness()
	}
	return end
}

func (c *ceremony) show(column *widget.Column) {
	column.Write(c.text(), column.Text.Body())
	column.Space(widget.Gap)
	stage := column.Row(paint.Clamp(min(0.55*column.W, c.kit.Screen.H-230), 110, 240))
	for i, id := range []string{"ceremony.left", "ceremony.right"} {
		hand := widget.Button{ID: widget.ID(id), Label: c.kit.Say(id), Form: widget.Blank, Selected: c.chosen == i}
		if column.Button(stage.Column(i, 2, widget.Gap), hand) && c.chosen < 0 {
			c.chosen, c.opened = i, c.kit.UI.Now
			c.kit.Sound(sound.Clack)
			c.kit.Speak(c.text())
			c.kit.UI.Focus.To("ceremony.begin")
		}
	}

	// The hands show the men, close, go out of sight to shuffle them, and come back.
	t := c.seconds(c.began, 2.2)
	away := paint.Ease((t-1.05)/0.3) - paint.Ease((t-1.85)/0.35)
	outer := column.Clip
	column.Clip = outer.Intersect(stage.Inset(0, 1))
	for i := range 2 {
		open, first := 1-paint.Ease((t-0.7)/0.3), i == 0
		if c.chosen >= 0 {
			delay := 0.6 * math.Abs(float64(i-c.chosen))
			away, open, first = 0, paint.Ease((c.seconds(c.opened, 1)-delay)/0.35), i == c.lucky
		}
		h := hand{picture: &column.Picture, unit: stage.H / 10, thumb: float64(2*i - 1), open: open}
		h.palm = stage.Column(i, 2, widget.Gap).Middle().Add(paint.XY(-h.thumb*away*stage.W/5, (-0.06-away)*stage.H))
		h.drawPalm()
		if open > 0.05 && (first || c.custom == settings.TwoHands) {
			light := first == (c.set.Light() == c.mover)
			at := h.palm.Add(paint.XY(0, 0.2*h.unit))
			column.Add(paint.Disc(at.Add(paint.XY(0.1, 0.2).Times(h.unit)), 1.15*h.unit, theme.Fade(theme.Black, 0.5*open)).Soft(0.6 * h.unit))
			column.Add(paint.Man{Material: c.kit.Settings.MaterialFor(c.set), Light: light, At: at, Radius: 1.15 * h.unit, Scale: 1, Opacity: min(3*open, 1)})
		}
		h.drawFingers()
	}
	column.Clip = outer
}
