package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	maxVoices   = 8
	sampleBytes = 4
	frameBytes  = 2 * sampleBytes
)

// mixer is an endless stream of the sounds in play, as stereo floats.
type mixer struct {
	mu     sync.Mutex
	voices [][]frame // the frames that each voice has still to play
}

// add starts a sound. If there are too many voices, it replaces the voice that is nearest its end.
func (m *mixer) add(frames []frame, gain float64) {
	for i, f := range frames {
		frames[i] = frame{f.left * float32(gain), f.right * float32(gain)}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == maxVoices {
		slices.SortFunc(m.voices, func(a, b []frame) int { return len(a) - len(b) })
		m.voices = m.voices[1:]
	}
	m.voices = append(m.voices, frames)
}

func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / frameBytes
	for i := range count {
		var left, right float64
		for _, voice := range m.voices {
			if i < len(voice) {
				left += float64(voice[i].left)
				right += float64(voice[i].right)
			}
		}
		putSample(out[i*frameBytes:], float32(limit(left)))
		putSample(out[i*frameBytes+sampleBytes:], float32(limit(right)))
	}
	for i, voice := range m.voices {
		m.voices[i] = voice[min(count, len(voice)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(voice []frame) bool { return len(voice) == 0 })
	return count * frameBytes, nil
}

func putSample(out []byte, sample float32) {
	binary.LittleEndian.PutUint32(out, math.Float32bits(sample))
}

// The limiter leaves samples below its knee untouched, and compresses louder samples to stay under its ceiling.
const knee, ceiling = 0.7, 0.95

func limit(sample float64) float64 {
	over := math.Abs(sample) - knee
	if over <= 0 {
		return sample
	}
	return math.Copysign(knee+(ceiling-knee)*math.Tanh(over/(ceiling-knee)), sample)
}
