package play

import (
	"math"
	"math/rand/v2"

	"merels/ai"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// The times of a minting, in seconds. A blank rises and is heated, the die falls on it, a star may be set in its rim, and
// the medal moves aside.
const (
	blowTime  = 1.15
	starTime  = 1.95
	asideTime = 2.3
	awardEnd  = 3.0
)

// medalRoom is the room that a medal and its light need, in radii.
const medalRoom = 2.75

// during returns how far an eased change has come that lasts from one time to another.
func during(seconds, from, to float64) float64 { return paint.Ease((seconds - from) / (to - from)) }

// minting is one frame of a medal being struck.
type minting struct {
	*widget.UI
	level   ai.Level
	star    bool
	at      paint.Vec
	radius  float64
	seconds float64
}

var (
	gold  = theme.RGB(0xffd98a)
	ember = theme.RGB(0xff7a1e)
)

func (m minting) show() {
	if m.seconds < blowTime {
		m.showBlank()
		return
	}
	since := m.seconds - blowTime
	recoil := math.Exp(-9*since) * (1 - during(since, 0.4, 0.6))
	heat := 1 - during(since, 0, 0.75)
	m.showRays(during(since, 0.05, 0.9))
	m.at.Y += 0.07 * m.radius * recoil * math.Cos(42*since)
	scale := 1 + 0.13*recoil*math.Cos(24*since)
	m.Add(paint.Disc(m.at.Add(paint.XY(0.04, 0.1).Times(m.radius)), m.radius, theme.Fade(theme.Black, 0.6)).Soft(0.25 * m.radius))
	m.Add(paint.Medal{Level: int(m.level), At: m.at, Radius: m.radius, Scale: scale, Opacity: 1})
	if heat > 0 {
		m.Add(paint.Disc(m.at, 1.05*scale*m.radius, theme.Fade(ember, 0.5*heat)).Soft(0.35 * m.radius))
		m.Add(paint.Disc(m.at, 1.2*m.radius, theme.Fade(theme.RGB(0xfff6dc), 0.9*math.Exp(-11*since))).Soft(m.radius))
	}
	m.showWave(m.at, m.radius, since)
	m.showSparks(since)
	if m.star {
		m.showStar()
	}
}

// showBlank draws the bare metal as it heats, and the die that comes down on it from the viewer's side.
func (m minting) showBlank() {
	risen, heat := during(m.seconds, 0.1, 0.55), during(m.seconds, 0.4, blowTime)
	scale := 0.6 + 0.34*risen
	m.Add(paint.Medal{Level: int(m.level), At: m.at, Radius: m.radius, Scale: 1}) // Unseen, so that its image is ready for the blow.
	m.Add(paint.Disc(m.at, (1+0.25*heat)*m.radius, theme.Fade(ember, 0.6*heat)).Soft(0.9 * m.radius))
	m.Add(paint.Medal{Level: int(m.level), At: m.at, Radius: m.radius, Scale: scale, Opacity: risen, Blank: true})
	m.Add(paint.Disc(m.at, 0.8*m.radius, theme.Fade(theme.RGB(0xffb347), 0.6*heat)).Soft(0.6 * m.radius))
	const fall = 0.3
	if fallen := (m.seconds - blowTime + fall) / fall; fallen > 0 {
		height := 1 - fallen*fallen
		radius, blur := m.radius*(1.04+1.8*height), m.radius*(0.03+0.5*height)
		m.Add(paint.Disc(m.at, radius, theme.Fade(theme.RGB(0x23252b), fallen*fallen)).Soft(blur))
		m.Add(paint.Disc(m.at, radius, theme.Fade(theme.RGB(0xaab0bc), fallen)).Outline(0.1 * radius).Soft(blur))
	}
}

// showRays fans light out from behind the medal. It turns as it grows, and then stands still.
func (m minting) showRays(grown float64) {
	const rays = 24
	m.Add(paint.Disc(m.at, 1.25*m.radius, theme.Fade(m.Colours.Accent, 0.4*grown)).Soft(1.2 * m.radius))
	for i := range rays {
		angle := 2*math.Pi*float64(i)/rays - 0.4*(1-grown)
		reach := 1 + grown*(0.28-0.12*float64(i%2))
		from, to := m.at.Add(paint.Polar(1.07*m.radius, angle)), m.at.Add(paint.Polar(reach*m.radius, angle))
		m.Add(paint.Line(from, to, 0.022*m.radius, theme.Fade(gold, 0.75*grown)).Soft(0.02 * m.radius))
	}
}

// showWave sends a ring out from a blow.
func (m minting) showWave(from paint.Vec, radius, since float64) {
	const life = 0.6
	if left := 1 - since/life; left > 0 {
		m.Add(paint.Disc(from, radius*(2.8-1.8*left*left*left), theme.Fade(gold, 0.7*left*left)).Outline(0.02*radius + 0.1*radius*left).Soft(0.08 * radius))
	}
}

// showSparks throws sparks from the rim, which slow, fall and go out. They are seeded, so that each frame has the same sparks.
func (m minting) showSparks(since float64) {
	const sparks, trail = 56, 0.045
	rng := rand.New(rand.NewPCG(2, 2))
	for range sparks {
		angle, reach, life := 2*math.Pi*rng.Float64(), 0.5+1.9*rng.Float64(), 0.45+0.7*rng.Float64()
		at := func(t float64) paint.Vec {
			return m.at.Add(paint.Polar(m.radius*(1+reach*(1-math.Exp(-4.5*t))), angle)).Add(paint.XY(0, 0.9*m.radius*t*t))
		}
		if age := since / life; age < 1 {
			colour := gold
			if age > 0.55 {
				colour = ember
			}
			m.Add(paint.Line(at(max(since-trail, 0)), at(since), max(0.022*m.radius, 2), theme.Fade(colour, 1-age*age*age)).Soft(1.5))
		}
	}
}

// showStar drops the star on the rim, where the medal wears it from now on.
func (m minting) showStar() {
	const fall = 0.25
	fallen := min((m.seconds-starTime+fall)/fall, 1)
	if fallen <= 0 {
		return
	}
	at, size := kit.StarOn(m.at, m.radius)
	if fallen == 1 {
		m.showWave(at, size, m.seconds-starTime)
	}
	height := 1 - fallen*fallen
	kit.StarAt(m.UI, at.Add(paint.XY(1, -2).Times(size*height)), size*(1+1.2*height), fallen)
}
