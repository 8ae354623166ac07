package sound

import "math"

// touch is how a string is plucked.
type touch struct {
	hertz   float64 // the cutoff of the pluck: a nail is bright, and a thumb dark
	sustain float64 // seconds for its note to fall by 60 dB
}

// strum plucks notes, in semitones from the G above middle C, one after another.
func (c *clip) strum(start, apart float64, t touch, notes ...float64) {
	for i, note := range notes {
		at := start + apart*(float64(i)+0.08*c.rng.Float64())
		c.pluck(at, c.jitter(392*math.Exp2(note/12), 0.001), t, c.jitter(1, 0.12))
		c.strike(at, soundboard, 1, 0.1)
	}
}

// soundboard is the lute's body, which each pluck taps.
var soundboard = []mode{{310, 1, 0.014}, {540, 0.7, 0.01}, {1150, 0.4, 0.005}}

// pluck is a Karplus-Strong string: a wave goes round a delay of one period, and loses its highs first.
func (c *clip) pluck(start, hertz float64, t touch, gain float64) {
	period, angle := sampleRate/hertz, 2*math.Pi*hertz/sampleRate
	// The loss filter mixes in the previous sample. A high note goes through the filter more often, so it gets a weaker mix.
	blend := 0.5 * min(1, 400/hertz)
	filterGain := math.Sqrt(1 - 2*blend*(1-blend)*(1-math.Cos(angle)))
	loss := min(math.Pow(1e-3, 1/(t.sustain*hertz))/filterGain, 0.9999)
	// An all-pass filter supplies the fraction of a sample that keeps the string in tune.
	length := int(period - blend - 0.5)
	fraction := period - blend - float64(length)
	tuning := (1 - fraction) / (1 + fraction)

	wave := c.pluckShape(length, t, gain)
	span := c.span(start, 0.75*t.sustain)
	const attack, release = 48, 4800 // samples
	var before, in, out float64
	at := 0
	for i := range span {
		now := wave[at]
		damped := loss * (now + blend*(before-now))
		out = tuning*(damped-out) + in
		before, in, wave[at] = now, damped, out
		at++
		if at == length {
			at = 0
		}
		if left := len(span) - i; left < release {
			now *= float64(left) / release
		} else if i < attack {
			now *= float64(i) / attack
		}
		span[i] += float32(now)
	}
}

// pluckShape returns one period of the force on the bridge. That is a pulse whose width is the finger's distance from the
// bridge. It is rounded by the finger, and lacks the low frequencies that a small body cannot give off.
func (c *clip) pluckShape(length int, t touch, gain float64) []float64 {
	const bodyHertz = 350
	wave := make([]float64, length)
	width := int(c.jitter(0.17, 0.15) * float64(length))
	for i := range wave {
		wave[i] = 0.25 * c.noise()
		if i < width {
			wave[i]++
		}
	}
	finger, body := onePole(t.hertz), onePole(bodyHertz)
	shape := make([]float64, length)
	var soft, softer, low float64
	for range 4 { // until the filters have settled, so that the period joins up
		for i, x := range wave {
			soft += finger * (x - soft)
			softer += finger * (soft - softer)
			low += body * (softer - low)
			shape[i] = gain * (softer - low)
		}
	}
	return shape
}

// onePole returns the coefficient of a low-pass filter.
func onePole(hertz float64) float64 { return 1 - math.Exp(-2*math.Pi*hertz/sampleRate) }
