package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

func listen(t *testing.T, m *mixer, count int) []frame {
	t.Helper()
	data := make([]byte, count*frameBytes)
	if n, err := m.Read(data); err != nil || n != len(data) {
		t.Fatal(n, err)
	}
	frames := make([]frame, count)
	for i := range frames {
		sample := func(offset int) float32 {
			return math.Float32frombits(binary.LittleEndian.Uint32(data[i*frameBytes+offset:]))
		}
		frames[i] = frame{sample(0), sample(sampleBytes)}
	}
	return frames
}

func TestOneSoundIsMixedUnchanged(t *testing.T) {
	var m mixer
	want := synthesise(Place, Oak, -1, seeded())
	m.add(slices.Clone(want), 1)
	if got := append(listen(t, &m, 100), listen(t, &m, len(want)-100)...); !slices.Equal(got, want) {
		t.Error("the mixer changed it")
	}
}

func TestAFloodOfSoundsNeitherPilesUpNorClipsNorCutsAChord(t *testing.T) {
	var m mixer
	m.add(synthesise(Win, Barrel, 0, seeded()), 1)
	for range 30 {
		m.add(synthesise(Place, Barrel, 1, seeded()), 1)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices", len(m.voices))
	}
	if loudest := peak(listen(t, &m, sampleRate)); loudest < 0.9 || loudest > 0.96 || len(m.voices) != 1 {
		t.Errorf("the peak is %.3f, and %d voices are left after a second", loudest, len(m.voices))
	}
}

func TestPlayDropsSilenceAndCapsTheVolume(t *testing.T) {
	s := Speaker{requests: make(chan request, maxVoices)}
	s.PlayAt(Lift, Oak, 0, 0)
	s.PlayAt(Lift, Oak, math.NaN(), 0)
	s.PlayAt(Mill, Stone, 3, 0)
	if len(s.requests) != 1 {
		t.Fatalf("%d cues wait", len(s.requests))
	}
	if r := <-s.requests; r.cue != Mill || r.timbre != Stone || r.volume != 1 || r.pan != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestPlayAtKeepsThePanInBounds(t *testing.T) {
	s := Speaker{requests: make(chan request, maxVoices)}
	for pan, want := range map[float64]float64{-7: -1, 0.25: 0.25, math.Inf(1): 1, math.NaN(): 0} {
		s.PlayAt(Place, Oak, 1, pan)
		if r := <-s.requests; r.pan != want {
			t.Errorf("%v became %v", pan, r.pan)
		}
	}
}

func TestPlayDoesNotWaitForADevice(t *testing.T) {
	s := Speaker{requests: make(chan request, maxVoices)}
	for range 100 {
		s.PlayAt(Win, Oak, 1, 0)
	}
	if len(s.requests) != maxVoices {
		t.Errorf("%d cues wait", len(s.requests))
	}
}
