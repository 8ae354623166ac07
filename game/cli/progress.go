//go:build !js

package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress is a progress bar on standard error, which appears with its first update. Errors in drawing it are ignored.
type progress struct {
	env   *Environment
	steps int
	bar   *progressbar.ProgressBar
}

func (p *progress) set(done int, text string) {
	if p.bar == nil {
		p.bar = progressbar.NewOptions(p.steps, progressbar.OptionSetWriter(p.env.Err), progressbar.OptionSetWidth(20),
			progressbar.OptionSetPredictTime(true), progressbar.OptionThrottle(200*time.Millisecond))
	}
	p.bar.Describe(text)
	_ = p.bar.Set(done)
}

func (p *progress) end() {
	if p.bar != nil {
		_, _ = fmt.Fprintln(p.env.Err)
	}
}

// UntilInterrupted returns a context that ends with Ctrl+C, with SIGTERM, or when the terminal is closed.
func UntilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // listening for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
