//go:build !js

package sound

import (
	"math/rand/v2"
	"time"

	"github.com/ebitengine/oto/v3"
)

func (s *Speaker) run() {
	const latency = 40 * time.Millisecond
	silenceDriverErrors()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	var mix mixer
	player := device.NewPlayer(&mix)
	player.SetBufferSize(int(1.5*latency.Seconds()*sampleRate) * sampleBytes)
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	idle := time.NewTimer(0)
	for err == nil {
		select {
		case r := <-s.requests:
			if samples, gain := r.samples(rng); samples != nil {
				mix.add(samples, gain)
				err = device.Resume()
				player.Play()
				idle.Reset(suspendAfter)
			}
		case <-idle.C:
			player.Pause()
			err = device.Suspend()
		}
	}
}
