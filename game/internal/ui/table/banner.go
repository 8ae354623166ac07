package table

import (
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// banner is a word that is called out on a ribbon, beside the men that it is about. It never takes a click.
type banner struct {
	id     string
	near   rules.Points
	start  time.Time
	length time.Duration
	grand  bool

	// The ribbon's place is found once for each board and text.
	board paint.Rect
	text  string
	box   paint.Rect
	style paint.Style
}

// BannerBox returns the room that a banner takes, which is empty if none is shown.
func (t *Table) BannerBox() paint.Rect {
	if !t.banner.shown(t.kit.UI.Now, t.Speed) {
		return paint.Rect{}
	}
	return t.banner.box
}

func (b *banner) end(speed int) time.Time { return b.start.Add(b.length / time.Duration(speed)) }

func (b *banner) shown(now time.Time, speed int) bool {
	return b.id != "" && !now.Before(b.start) && now.Before(b.end(speed))
}

// place makes the ribbon smaller until there is room for it.
func (b *banner) place(view *boardview.View, board paint.Rect, text string) {
	b.board, b.text = board, text
	size := 0.036 * min(board.W, board.H)
	for size = math.Round(max(size, 14)); size >= 11; size-- {
		b.style = paint.Style{Font: paint.Serif, Size: size, Color: theme.RGB(0xfff1d2)}
		var free bool
		b.box, free = view.Room(paint.XY(b.style.Width(text)+2.7*size, 1.75*size), b.near)
		if free {
			return
		}
	}
}

func (b *banner) show(k *kit.Kit, view *boardview.View, board paint.Rect, speed int) {
	u := k.UI
	if !b.shown(u.Now, speed) {
		if u.Now.Before(b.start) {
			u.WakeAt(b.start)
		}
		return
	}
	if text := k.Say(b.id); b.board != board || b.text != text {
		b.place(view, board, text)
	}
	const unroll, fade = 220 * time.Millisecond, 300 * time.Millisecond
	since, left := u.Now.Sub(b.start), b.end(speed).Sub(u.Now)
	open, opacity := 1.0, 1.0
	u.WakeAt(b.end(speed))
	if k.Slowness() > 0 {
		open, opacity = paint.Ease(since.Seconds()/unroll.Seconds()), paint.Ease(left.Seconds()/fade.Seconds())
		u.WakeAt(b.end(speed).Add(-fade))
		if since < unroll || left <= fade || b.grand && since < sparkTime {
			u.WakeAt(u.Now)
		}
		if b.grand && since < sparkTime {
			showSparks(u, b.box, since.Seconds()/sparkTime.Seconds())
		}
	}
	b.draw(u, open, opacity*min(3*open, 1))
}

func (b *banner) draw(u *widget.UI, open, opacity float64) {
	size, box := b.style.Size, b.box
	colour := func(hex uint32) color.NRGBA { return theme.Fade(theme.RGB(hex), opacity) }
	front := paint.Around(paint.XY(box.Middle().X, box.Y+0.72*size), (box.W-1.5*size)*(0.3+0.7*open), 1.44*size)
	u.Add(paint.Box(front.Inset(-0.5*size, 0).Moved(paint.XY(0.1*size, 0.35*size)), 0, theme.Fade(theme.Black, 0.35*opacity)).Soft(0.6 * size))
	for _, side := range []float64{-1, 1} {
		// Each tail is two slanting strips, which leave a notch between their ends.
		root := paint.XY(front.Middle().X+side*front.W/2, front.Middle().Y+0.38*size)
		u.Add(paint.Box(paint.Around(root.Sub(paint.XY(side*0.1*size, 0)), 0.9*size, 1.1*size), 0, colour(0x76150e)))
		for _, up := range []float64{-1, 1} {
			strip := paint.Box(paint.Around(root.Add(paint.XY(side*0.3*size, up*0.3*size)), 0.8*size, 0.34*size), 0, colour(0x76150e))
			strip.Angle = side * up * 0.42
			u.Add(strip)
		}
	}
	u.Add(paint.Box(front, 0.08*size, colour(0xa82418)))
	sheen := front.Inset(0.3*size, 0.2*size)
	u.Add(paint.Box(sheen.CutTop(0.3*size, 0), 0, theme.Fade(colour(0xff7a55), 0.35)).Soft(0.4 * size))
	u.Add(paint.Box(front.Inset(0.09*size, 0.09*size), 0, colour(0xe8b558)).Outline(max(0.04*size, 1)))
	u.Add(b.style.In(theme.Fade(b.style.Color, opacity*(4*open-3))).Centred(b.text, front.Middle()))
}

const sparkTime = 1200 * time.Millisecond

// showSparks throws motes of gold from a ribbon. They are seeded, so that each frame has the same motes.
func showSparks(u *widget.UI, from paint.Rect, t float64) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 26 {
		start := from.Middle().Add(paint.XY((rng.Float64()-0.5)*from.W, 0))
		thrown := paint.Polar(from.H*(0.8+1.6*rng.Float64())*(1-math.Exp(-5*t)), 2*math.Pi*rng.Float64())
		at, radius := start.Add(thrown).Add(paint.XY(0, from.H*t*t)), from.H*(0.04+0.05*rng.Float64())
		u.Add(paint.Disc(at, radius, theme.Fade(theme.RGB(0xffe08a), 1-t*t)).Soft(radius))
	}
}
