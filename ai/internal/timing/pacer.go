package timing

import (
	"runtime"
	"time"
)

// Pacer breaks up long work in a browser. The engine has one thread there, and while that thread is busy no message
// arrives and no timer fires.
type Pacer struct{ last time.Time }

// Pause lets everything else run, if the work has gone on for a while. Outside a browser it does nothing.
func (p *Pacer) Pause() {
	if runtime.GOOS != "js" {
		return
	}
	if p.last.IsZero() {
		p.last = time.Now()
	} else if time.Since(p.last) > 15*time.Millisecond {
		time.Sleep(time.Millisecond)
		p.last = time.Now()
	}
}
