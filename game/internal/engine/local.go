//go:build !js

package engine

import (
	"context"
	"errors"
	"io"
	"strings"

	"merels/ai/uci"
	"merels/game/internal/platform/queue"
)

// Local returns a [Dial] that runs the engine in goroutines of this program, until ctx ends.
func Local(ctx context.Context) Dial {
	return func(hear func(string), died func(error)) func(string) {
		commands, feed := io.Pipe()
		go func() {
			err := uci.Serve(commands, lineWriter(hear))
			died(errors.Join(err, commands.Close(), errors.New("the engine has stopped")))
		}()
		var writes queue.Queue
		send := func(lines string) {
			// A write fails only once the engine has stopped, and died has then reported the cause.
			writes.Add(func() { _, _ = io.WriteString(feed, lines+"\n") })
		}
		context.AfterFunc(ctx, func() { send("quit") })
		return send
	}
}

type lineWriter func(string)

func (hear lineWriter) Write(text []byte) (int, error) {
	for line := range strings.Lines(string(text)) {
		hear(line)
	}
	return len(text), nil
}
