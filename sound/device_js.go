package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"syscall/js"
	"time"
)

// A browser is given each cue whole. oto would stream them through callbacks, in which an exception ends the program,
// and which over plain HTTP run on the page's own thread.
func (s *Speaker) run() {
	var device webAudio
	gestures := watchGestures()
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	idle := time.NewTimer(suspendAfter)
	for {
		select {
		case <-gestures:
			if !device.suspended {
				attempt(device.unlock)
				idle.Reset(suspendAfter)
			}
		case r := <-s.requests:
			if samples, gain := r.samples(rng); samples != nil && device.context.Truthy() {
				attempt(func() { device.play(samples, gain) })
				idle.Reset(suspendAfter)
			}
		case <-idle.C:
			attempt(device.suspend)
		}
	}
}

// attempt makes silence of an exception, which syscall/js turns into a panic.
func attempt(use func()) {
	defer func() { _ = recover() }()
	use()
}

// watchGestures tells of each event in which a browser lets sound start. The receiver runs before the event ends.
func watchGestures() <-chan struct{} {
	gestures := make(chan struct{}, 1)
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case gestures <- struct{}{}:
		default:
		}
		return nil
	})
	for _, event := range []string{"mousedown", "pointerup", "touchend", "keydown"} {
		attempt(func() { js.Global().Call("addEventListener", event, listener, map[string]any{"capture": true}) })
	}
	return gestures
}

// get and set go through a call, because Go cannot recover from an exception in [js.Value.Get] or [js.Value.Set].
func get(object js.Value, name string) js.Value {
	return js.Global().Get("Reflect").Call("get", object, name)
}

func set(object js.Value, name string, value js.Value) {
	js.Global().Get("Reflect").Call("set", object, name, value)
}

// headroom is the loudest sum of voices that the limiter tells apart. Its curve spans only -1 to 1.
const headroom = 8

// webAudio is the browser's speaker. Its methods panic if the browser throws.
type webAudio struct {
	context, limiter js.Value
	voices           []js.Value
	suspended        bool // by us, and so it needs no gesture to resume
}

func (w *webAudio) unlock() {
	if !w.context.Truthy() {
		w.context = get(js.Global(), "AudioContext").New()
		curve := make([]float32, 2049)
		for i := range curve {
			curve[i] = float32(limit(headroom * (2*float64(i)/float64(len(curve)-1) - 1)))
		}
		w.limiter = w.context.Call("createWaveShaper")
		set(w.limiter, "curve", floatArray(curve, 1))
		w.limiter.Call("connect", get(w.context, "destination"))
	}
	w.change("resume")
}

func (w *webAudio) suspend() {
	if get(w.context, "state").String() == "running" {
		w.suspended = true
		w.change("suspend")
	}
}

// change takes a refusal, which the browser would otherwise report as the page's error.
func (w *webAudio) change(method string) {
	w.context.Call(method).Call("catch", js.Global().Get("String"))
}

func (w *webAudio) play(samples []float32, gain float64) {
	w.suspended = false
	w.change("resume")
	buffer := w.context.Call("createBuffer", 1, len(samples), sampleRate)
	buffer.Call("copyToChannel", floatArray(samples, gain/headroom), 0)
	voice := w.context.Call("createBufferSource")
	set(voice, "buffer", buffer)
	voice.Call("connect", w.limiter)
	voice.Call("start")
	w.voices = append(w.voices, voice)
	if oldest := w.voices[0]; len(w.voices) > maxVoices {
		w.voices = w.voices[1:]
		oldest.Call("stop")
	}
}

func floatArray(samples []float32, gain float64) js.Value {
	data := make([]byte, 0, len(samples)*sampleBytes)
	for _, sample := range samples {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample*float32(gain)))
	}
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return js.Global().Get("Float32Array").New(bytes.Get("buffer"))
}
