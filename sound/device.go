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
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency,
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
	player.SetBufferSize(int(1.5*latency.Seconds()*sampleRate) * frameBytes)
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	idle := time.NewTimer(0)
	for err == nil {
		select {
		case r := <-s.requests:
			if frames, gain := r.render(rng); frames != nil {
				mix.add(frames, gain)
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
