package table

import (
	"math"
	"math/rand/v2"
	"time"

	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

// banner is a word called out over the board. It never takes a click.
type banner struct {
	id     string
	start  time.Time
	length time.Duration
	grand  bool
}

func (b banner) show(k *kit.Kit, boardRect paint.Rect, speed int) {
	u := k.UI
	end := b.start.Add(b.length / time.Duration(speed))
	if b.id == "" || !u.Now.Before(end) {
		return
	}
	side := min(boardRect.W, boardRect.H)
	style := paint.Style{Font: paint.Serif, Size: math.Round(0.055 * side), Color: u.Colours.Ink}
	if b.grand {
		style.Size = math.Round(0.09 * side)
	}
	middle, opacity := boardRect.Middle(), 1.0
	u.WakeAt(end)
	if k.Slowness() > 0 {
		since, left := u.Now.Sub(b.start).Seconds(), end.Sub(u.Now).Seconds()
		opacity = min(paint.Ease(since/0.15), paint.Ease(left/0.3))
		middle.Y += 0.04 * side * math.Exp(-7*since) * math.Cos(11*since)
		if b.grand {
			showConfetti(u, boardRect.Middle(), side, since, opacity)
		}
		u.WakeAt(u.Now)
	}
	text := k.Say(b.id)
	ribbon := paint.Around(middle, style.Width(text)+1.1*style.Size, 1.7*style.Size)
	round := 0.3 * style.Size
	u.Add(paint.Box(ribbon.Moved(paint.XY(2, 0.2*style.Size)), round, theme.Fade(theme.Black, 0.5*opacity)).Soft(0.6 * style.Size))
	u.Add(paint.Box(ribbon, round, theme.Fade(u.Colours.Paper, opacity)))
	u.Add(paint.Box(ribbon.Inset(0.13*style.Size, 0.13*style.Size), 0.6*round, theme.Fade(theme.RGB(0xa8321c), opacity)).Outline(max(0.04*style.Size, 1)))
	u.Add(style.In(theme.Fade(style.Color, opacity)).Centred(text, middle))
}

// showConfetti throws up scraps of colour, the same ones in every frame.
func showConfetti(u *widget.UI, from paint.Vec, side, seconds, opacity float64) {
	colours := []uint32{0xe8b558, 0xb5341f, 0xfff3d6, 0x2f6f4a, 0x31558c}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 56 {
		thrown := paint.Polar(side*(0.14+0.34*rng.Float64())*(1-math.Exp(-4*seconds)), 2*math.Pi*rng.Float64())
		at := from.Add(thrown).Add(paint.XY(0, 0.03*side*seconds*seconds))
		spin := (3 + 6*rng.Float64()) * seconds
		scrap := paint.Box(paint.Around(at, 0.026*side, side*(0.004+0.011*math.Abs(math.Cos(spin)))), side, theme.Fade(theme.RGB(colours[i%len(colours)]), opacity))
		scrap.Angle = float64(i) + spin/3
		u.Add(scrap)
	}
}
