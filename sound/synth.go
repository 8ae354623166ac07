package sound

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
)

const sampleRate = 48000

// mode is one way in which a struck thing rings.
type mode struct {
	hertz, gain float64
	decay       float64 // seconds to fall to a third
}

// material is how a man and its board sound.
type material struct {
	modes       []mode
	scrapeHertz float64 // the pitch of its scraping
	// bounceDelay is the time after which it touches a second time: a peg seats itself, and a pebble rocks.
	bounceDelay float64
}

var materials = [...]material{
	Oak:    {[]mode{{196, 0.55, 0.03}, {470, 0.7, 0.02}, {1010, 0.6, 0.013}, {1730, 0.35, 0.008}, {2900, 0.14, 0.004}}, 1100, 0},
	Pegs:   {[]mode{{330, 0.4, 0.012}, {820, 0.8, 0.016}, {2350, 0.4, 0.005}, {3700, 0.2, 0.003}}, 1900, 0.05},
	Barrel: {[]mode{{112, 0.8, 0.085}, {238, 0.6, 0.055}, {415, 0.4, 0.03}, {890, 0.4, 0.012}, {1500, 0.2, 0.006}}, 700, 0},
	Stone:  {[]mode{{1480, 0.35, 0.005}, {2650, 0.7, 0.007}, {4100, 0.55, 0.005}, {6300, 0.3, 0.003}}, 3400, 0.028},
}

// clip is a sound in the making.
type clip struct {
	samples []float32
	rng     *rand.Rand
}

// synthesise makes a cue, a little different each time.
func synthesise(cue Cue, timbre Timbre, rng *rand.Rand) []float32 {
	c := clip{rng: rng}
	s := materials[min(timbre, Stone)]
	switch cue {
	case Lift:
		c.scrape(0, 0.05, s.scrapeHertz*1.3, 0.05)
		c.knock(0, s, 1.5, 0.05)
	case Place:
		c.knock(0, s, 1, 0.3)
	case Slide:
		c.scrape(0, 0.19, s.scrapeHertz, 0.08)
	case Settle:
		c.knock(0, s, 1.1, 0.16)
	case Clack:
		for i, at := range []float64{0, 0.065, 0.105} {
			c.knock(at, s, 1.35+0.12*float64(i), 0.26/float64(1+2*i))
		}
	case Refuse:
		dull := material{modes: []mode{{125, 1, 0.04}, {210, 0.5, 0.025}, {340, 0.2, 0.012}}}
		c.knock(0, dull, 1, 0.3)
		c.knock(0.11, dull, 0.88, 0.22)
	case Mill:
		c.strum(0.035, 0.3, 0, 7, 12, 16)
	case Flourish:
		c.strum(0.06, 0.2, 7, 12, 16, 19, 16, 19, 24)
	case Win:
		c.strum(0.12, 0.45, 0, 4, 7, 12, 16, 19, 24)
	case Loss:
		c.strum(0.22, 0.45, 7, 3, 2, -5)
	case Draw:
		c.strum(0.2, 0.4, 7, 2, 7)
	}
	return c.samples
}

func (c *clip) span(start, seconds float64) []float32 {
	from, to := int(start*sampleRate), int((start+seconds)*sampleRate)
	c.samples = append(c.samples, make([]float32, max(to-len(c.samples), 0))...)
	return c.samples[from:to]
}

func (c *clip) jitter(x, spread float64) float64 { return x * (1 + spread*(2*c.rng.Float64()-1)) }

func (c *clip) ring(start float64, m mode, attack float64) {
	const inaudible = 7 // decays
	step := cmplx.Exp(complex(-1/m.decay, 2*math.Pi*m.hertz) / sampleRate)
	wave := complex(m.gain, 0)
	span := c.span(start, inaudible*m.decay)
	for i := range span {
		span[i] += float32(imag(wave) * min(float64(i)/sampleRate/attack, 1))
		wave *= step
	}
}

func (c *clip) knock(start float64, s material, pitch, gain float64) {
	pitch = c.jitter(pitch, 0.05)
	for _, m := range s.modes {
		struck := mode{c.jitter(m.hertz*pitch, 0.02), c.jitter(m.gain*gain, 0.2), m.decay}
		c.ring(start, struck, 0.0004)
		if s.bounceDelay > 0 {
			c.ring(start+s.bounceDelay, mode{struck.hertz * 0.9, struck.gain * 0.45, m.decay}, 0.0004)
		}
	}
	if s.scrapeHertz > 0 {
		c.scrape(start, 0.006, s.scrapeHertz*2, gain*0.3)
	}
}

// scrape adds a swell of noise in a band about a pitch.
func (c *clip) scrape(start, seconds, hertz, gain float64) {
	tuning := 2 * math.Sin(math.Pi*c.jitter(hertz, 0.1)/sampleRate)
	var low, band float64
	span := c.span(start, seconds)
	for i := range span {
		low += tuning * band
		band += tuning * (2*c.rng.Float64() - 1 - low - 0.8*band)
		span[i] += float32(band * gain * 2 * math.Sin(math.Pi*float64(i)/float64(len(span))))
	}
}

// strum plucks notes, in semitones above G, one after another, like a lute.
func (c *clip) strum(apart, decay float64, notes ...float64) {
	for i, note := range notes {
		hertz := c.jitter(196*math.Exp2(note/12), 0.001)
		for harmonic := 1.0; harmonic <= 5; harmonic++ {
			c.ring(apart*float64(i), mode{hertz * harmonic, 0.1 / math.Pow(harmonic, 1.6), decay / math.Sqrt(harmonic)}, 0.006)
		}
	}
}
