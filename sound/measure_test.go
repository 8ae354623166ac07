package sound

import (
	"math"
	"slices"
)

// biquad filters a channel. Its coefficients are b0, b1, b2, a1 and a2.
func biquad(in []float64, k [5]float64) []float64 {
	out := make([]float64, len(in))
	var z1, z2 float64
	for i, x := range in {
		out[i] = k[0]*x + z1
		z1, z2 = k[1]*x-k[3]*out[i]+z2, k[2]*x-k[4]*out[i]
	}
	return out
}

// highPass is a Butterworth filter of the eighth order.
func highPass(in []float64, hertz float64) []float64 {
	sin, cos := math.Sincos(2 * math.Pi * hertz / sampleRate)
	for stage := range 4 {
		alpha := sin * math.Cos(math.Pi*float64(2*stage+1)/16)
		b := (1 + cos) / 2 / (1 + alpha)
		in = biquad(in, [5]float64{b, -2 * b, b, -2 * cos / (1 + alpha), (1 - alpha) / (1 + alpha)})
	}
	return in
}

func channels(frames []frame) (left, right []float64) {
	left, right = make([]float64, len(frames)), make([]float64, len(frames))
	for i, f := range frames {
		left[i], right[i] = float64(f.left), float64(f.right)
	}
	return left, right
}

func energy(samples []float64) (sum float64) {
	for _, s := range samples {
		sum += s * s
	}
	return sum
}

func decibels(ratioOfPowers float64) float64 { return 10 * math.Log10(ratioOfPowers) }

func peak(frames []frame) float64 {
	left, right := channels(frames)
	return max(slices.Max(left), slices.Max(right), -slices.Min(left), -slices.Min(right))
}

// shareAbove returns the share of a sound's energy that lies above a pitch.
func shareAbove(frames []frame, hertz float64) float64 {
	left, right := channels(frames)
	return (energy(highPass(left, hertz)) + energy(highPass(right, hertz))) / (energy(left) + energy(right))
}

// brightness is the root mean square of a sound's frequencies, in hertz.
func brightness(frames []frame) float64 {
	left, _ := channels(frames)
	return math.Sqrt(energy(biquad(left, [5]float64{1, -1}))/energy(left)) * sampleRate / (2 * math.Pi)
}

// loudness is the greatest momentary loudness of ITU-R BS.1770, in LUFS: K-weighted power over 400 ms.
func loudness(frames []frame) float64 {
	const window = sampleRate * 4 / 10
	weigh := func(in []float64) []float64 {
		in = biquad(in, [5]float64{1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077})
		return biquad(in, [5]float64{1, -2, 1, -1.99004745, 0.99007225})
	}
	left, right := channels(frames)
	left, right = weigh(left), weigh(right)
	var sum, most float64
	for i := range left {
		sum += left[i]*left[i] + right[i]*right[i]
		if old := i - window; old >= 0 {
			sum -= left[old]*left[old] + right[old]*right[old]
		}
		most = max(most, sum)
	}
	return decibels(most/window) - 0.691
}

// amplitudeAt is the strength of one frequency, through a Hann window.
func amplitudeAt(samples []float32, hertz float64) float64 {
	var re, im float64
	for i, s := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / sampleRate)
		x := float64(s) * (1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples))))
		re, im = re+x*cos, im+x*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(samples))
}
