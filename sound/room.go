package sound

import "math"

// frame is one sample for each ear.
type frame struct{ left, right float32 }

func (f frame) power() float32 { return f.left*f.left + f.right*f.right }

const (
	reverbTime = 0.32 // seconds to fall by 60 dB
	roomTail   = sampleRate / 4
	// stage narrows the pan, since a sound in one ear alone is unpleasant in headphones.
	stage = 0.65
)

// delay is a delay line: it returns each sample a fixed number of samples later.
type delay struct {
	samples []float32
	at      int
}

func newDelay(samples int) delay { return delay{samples: make([]float32, samples)} }

func (d *delay) out() float32 { return d.samples[d.at] }

func (d *delay) push(x float32) {
	d.samples[d.at] = x
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}

// diffuse is an all-pass filter, which smears a click so that its echoes do not flutter.
func (d *delay) diffuse(x float32) float32 {
	const gain = 0.6
	old := d.out()
	x += gain * old
	d.push(x)
	return old - gain*x
}

// inRoom pans a sound, and adds the reverberation of a small room with a feedback delay network of four paths.
func inRoom(dry []float32, pan float64) []frame {
	const wet, fade = 0.14, roomTail / 4
	right, left := math.Sincos((1 + stage*pan) * math.Pi / 4)
	direct := frame{float32(left), float32(right)}
	first, second := newDelay(113), newDelay(277)
	var paths [4]delay
	var kept [4]float32
	for i, length := range [...]int{557, 773, 1031, 1361} { // primes, so that echoes seldom coincide
		paths[i] = newDelay(length)
		kept[i] = float32(0.5 * math.Pow(1e-3, float64(length)/sampleRate/reverbTime))
	}
	walls := float32(onePole(7000))
	frames := make([]frame, len(dry)+roomTail)
	var a, b, c, d float32
	for i := range frames {
		var x float32
		if i < len(dry) {
			x = dry[i]
		}
		a += walls * (paths[0].out() - a)
		b += walls * (paths[1].out() - b)
		c += walls * (paths[2].out() - c)
		d += walls * (paths[3].out() - d)
		// The offset is far below hearing, and keeps the tails from the denormal numbers, which are slow.
		in := second.diffuse(first.diffuse(x + 1e-12))
		paths[0].push(in + kept[0]*(a+b+c+d))
		paths[1].push(in + kept[1]*(a-b+c-d))
		paths[2].push(in + kept[2]*(a+b-c-d))
		paths[3].push(in + kept[3]*(a-b-c+d))
		room := float32(wet)
		if left := len(frames) - 1 - i; left < fade {
			room *= float32(left) / fade
		}
		frames[i] = frame{x*direct.left + room*(a-d), x*direct.right + room*(b-c)}
	}
	return frames
}
