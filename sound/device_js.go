package sound

import (
	"math/rand/v2"
	"slices"
	"syscall/js"
	"time"
)

// run gives the browser each cue as a whole buffer. oto would stream the cues through callbacks. An exception in such a
// callback ends the program, and over plain HTTP the callbacks run on the page's own thread.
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
			if frames, gain := r.render(rng); frames != nil && device.context.Truthy() {
				attempt(func() { device.play(frames, gain) })
				idle.Reset(suspendAfter)
			}
		case <-idle.C:
			attempt(device.suspend)
		}
	}
}

// attempt ignores a JavaScript exception, which syscall/js turns into a panic. The game is then just silent.
func attempt(use func()) {
	defer func() { _ = recover() }()
	use()
}

// watchGestures signals each event during which a browser lets sound start. The receiver runs before the event ends.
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

// headroom is the largest sum of voices that the limiter's curve covers. Samples are divided by it, because a WaveShaper's
// input spans only -1 to 1.
const headroom = 8

// webAudio is the browser's speaker. Its methods panic if the browser throws.
type webAudio struct {
	context, limiter js.Value
	voices           []voice
	suspended        bool // we suspended the context, so resuming it needs no gesture
}

type voice struct {
	source js.Value
	ends   time.Time
}

func (w *webAudio) unlock() {
	if !w.context.Truthy() {
		w.context = get(js.Global(), "AudioContext").New()
		const half = 1024
		curve := make([]byte, (2*half+1)*sampleBytes)
		for i := range 2*half + 1 {
			putSample(curve[i*sampleBytes:], float32(limit(headroom*float64(i-half)/half)))
		}
		w.limiter = w.context.Call("createWaveShaper")
		set(w.limiter, "curve", floatArray(curve))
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

// change calls resume or suspend. It catches a rejection, which the browser would otherwise report as an error of the page.
func (w *webAudio) change(method string) {
	w.context.Call(method).Call("catch", js.Global().Get("String"))
}

func (w *webAudio) play(frames []frame, gain float64) {
	w.suspended = false
	w.change("resume")
	left, right := make([]byte, len(frames)*sampleBytes), make([]byte, len(frames)*sampleBytes)
	scale := float32(gain / headroom)
	for i, f := range frames {
		putSample(left[i*sampleBytes:], f.left*scale)
		putSample(right[i*sampleBytes:], f.right*scale)
	}
	buffer := w.context.Call("createBuffer", 2, len(frames), sampleRate)
	buffer.Call("copyToChannel", floatArray(left), 0)
	buffer.Call("copyToChannel", floatArray(right), 1)
	source := w.context.Call("createBufferSource")
	set(source, "buffer", buffer)
	source.Call("connect", w.limiter)
	source.Call("start")
	w.dropVoice()
	w.voices = append(w.voices, voice{source, time.Now().Add(time.Duration(len(frames)) * time.Second / sampleRate)})
}

// dropVoice stops the voice that is nearest its end, or furthest past it, if there is no room for another voice.
func (w *webAudio) dropVoice() {
	if len(w.voices) < maxVoices {
		return
	}
	slices.SortFunc(w.voices, func(a, b voice) int { return a.ends.Compare(b.ends) })
	first := w.voices[0]
	w.voices = w.voices[1:]
	first.source.Call("stop")
}

func floatArray(data []byte) js.Value {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return js.Global().Get("Float32Array").New(bytes.Get("buffer"))
}
