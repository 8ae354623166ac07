package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func peak(samples []float32) (loudest float64) {
	for _, s := range samples {
		loudest = max(loudest, math.Abs(float64(s)))
	}
	return loudest
}

func TestEveryCueIsSoftAndNeverTwiceTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for timbre := Oak; timbre <= Stone; timbre++ {
		for cue := Lift; cue <= Draw; cue++ {
			samples := synthesise(cue, timbre, rng)
			if loudest := peak(samples); !(loudest > 0.02 && loudest < 0.7) {
				t.Errorf("cue %d, timbre %d: the peak is %.3f", cue, timbre, loudest)
			}
			if ends := peak([]float32{samples[0], samples[len(samples)-1]}); ends > 0.002 {
				t.Errorf("cue %d, timbre %d: it starts or ends with a click of %.3f", cue, timbre, ends)
			}
			if slices.Equal(samples, synthesise(cue, timbre, rng)) {
				t.Errorf("cue %d, timbre %d: no variation", cue, timbre)
			}
		}
	}
}

func TestStoneIsBrighterThanPegsOakAndBarrel(t *testing.T) {
	previous := 0.0
	for _, timbre := range []Timbre{Barrel, Oak, Pegs, Stone} {
		samples := synthesise(Place, timbre, rand.New(rand.NewPCG(1, 1)))
		var level, change float64
		for i := 1; i < len(samples); i++ {
			level += math.Abs(float64(samples[i]))
			change += math.Abs(float64(samples[i] - samples[i-1]))
		}
		if change/level < 1.3*previous {
			t.Errorf("timbre %d has a brightness of %.3f, after %.3f", timbre, change/level, previous)
		}
		previous = change / level
	}
}

func TestAFloodOfSoundsNeitherPilesUpNorClips(t *testing.T) {
	var m mixer
	for range 100 {
		m.add(synthesise(Place, Barrel, rand.New(rand.NewPCG(1, 1))), 2)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices", len(m.voices))
	}
	second := make([]byte, sampleRate*sampleBytes)
	if _, err := m.Read(second); err != nil {
		t.Fatal(err)
	}
	mixed := make([]float32, sampleRate)
	if _, err := binary.Decode(second, binary.LittleEndian, mixed); err != nil {
		t.Fatal(err)
	}
	if loudest := peak(mixed); loudest < 0.8 || loudest >= 1 || len(m.voices) > 0 {
		t.Errorf("the peak is %.3f, and %d voices are left after a second", loudest, len(m.voices))
	}
}

func TestPlayDropsSilenceAndCapsTheVolume(t *testing.T) {
	s := Speaker{requests: make(chan request, maxVoices)}
	s.Play(Lift, Oak, 0)
	s.Play(Mill, Stone, 3)
	if len(s.requests) != 1 {
		t.Fatalf("%d cues wait", len(s.requests))
	}
	if r := <-s.requests; r.cue != Mill || r.timbre != Stone || r.volume != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestPlayDoesNotWaitForADevice(t *testing.T) {
	s := Speaker{requests: make(chan request, maxVoices)}
	for range 100 {
		s.Play(Win, Oak, 1)
	}
	if len(s.requests) != maxVoices {
		t.Errorf("%d cues wait", len(s.requests))
	}
}
