package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	maxVoices   = 6
	sampleBytes = 4
)

// mixer is an endless stream of the sounds in play, as mono floats.
type mixer struct {
	mu     sync.Mutex
	voices [][]float32 // what is left of each
}

// add starts a sound. The oldest, which has faded most, makes way if there are too many.
func (m *mixer) add(samples []float32, volume float64) {
	for i := range samples {
		samples[i] *= float32(volume)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = append(m.voices[max(len(m.voices)+1-maxVoices, 0):], samples)
}

func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / sampleBytes
	for i := range count {
		var sum float64
		for _, voice := range m.voices {
			if i < len(voice) {
				sum += float64(voice[i])
			}
		}
		binary.LittleEndian.PutUint32(out[i*sampleBytes:], math.Float32bits(float32(limit(sum))))
	}
	for i, voice := range m.voices {
		m.voices[i] = voice[min(count, len(voice)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(voice []float32) bool { return len(voice) == 0 })
	return count * sampleBytes, nil
}

// limit lets quiet sounds pass, and bends loud ones.
func limit(sample float64) float64 { return 0.95 * sample / math.Sqrt(1+sample*sample) }
