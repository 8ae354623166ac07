package sound

import (
	"math"
	"math/rand/v2"
)

const sampleRate = 48000

// clip is a mono sound that is being built, before panning and reverberation.
type clip struct {
	samples []float32
	rng     *rand.Rand
}

func (c *clip) span(start, seconds float64) []float32 {
	from, to := int(start*sampleRate), int((start+seconds)*sampleRate)
	c.samples = append(c.samples, make([]float32, max(to-len(c.samples), 0))...)
	return c.samples[from:to]
}

func (c *clip) noise() float64 { return 2*c.rng.Float64() - 1 }

func (c *clip) jitter(x, spread float64) float64 { return x * (1 + spread*c.noise()) }

// mode is one way in which a struck thing rings.
type mode struct {
	hertz, gain float64
	decay       float64 // seconds to fall to a third
}

func (c *clip) ring(start float64, m mode) {
	const inaudible, attack = 7, 14 // in decays, and in samples
	radius, angle := math.Exp(-1/(m.decay*sampleRate)), 2*math.Pi*m.hertz/sampleRate
	a, b := 2*radius*math.Cos(angle), radius*radius
	now, next := 0.0, m.gain*radius*math.Sin(angle)
	span := c.span(start, inaudible*m.decay)
	for i := range span {
		if i < attack {
			span[i] += float32(now * float64(i) / attack)
		} else {
			span[i] += float32(now)
		}
		now, next = next, a*next-b*now
	}
}

// strike rings the modes of an object, in slightly different proportions each time.
func (c *clip) strike(start float64, modes []mode, pitch, gain float64) {
	pitch = c.jitter(pitch, 0.04)
	for _, m := range modes {
		// Each mode starts with a random sign. Otherwise the modes would add up to one tall spike.
		signed := math.Copysign(c.jitter(m.gain*gain, 0.2), c.noise())
		c.ring(start, mode{c.jitter(m.hertz*pitch, 0.02), signed, m.decay})
	}
}

// friction is noise in a band that may glide.
type friction struct {
	from, to float64 // hertz
	width    float64 // the width of the band, as a share of its centre frequency
	grit     float64 // from 0 for a smooth hiss to 1 for separate grains
}

// rub adds a swell of friction.
func (c *clip) rub(start, seconds float64, f friction, gain float64) {
	const grainsPerSecond, grainDecay = 450, 0.97
	pitch := c.jitter(1, 0.08)
	tuning, last := 2*math.Sin(math.Pi*f.from*pitch/sampleRate), 2*math.Sin(math.Pi*f.to*pitch/sampleRate)
	span := c.span(start, seconds)
	step := 1 / float64(len(span))
	glide := (last - tuning) * step
	gain *= math.Sqrt(f.width / tuning) // so that no band is louder than another
	var low, band, grain, soft float64
	for i := range span {
		grain *= grainDecay
		if f.grit > 0 && c.rng.Float64() < grainsPerSecond/float64(sampleRate) {
			grain = 1 + 2*c.rng.Float64()
		}
		tuning += glide
		low += tuning * band
		band += tuning * (c.noise()*(1-f.grit+f.grit*grain) - low - f.width*band)
		soft += min(tuning, 1) * (band - soft)
		done := float64(i) * step
		span[i] += float32(soft * gain * 6.75 * done * (1 - done) * (1 - done))
	}
}
