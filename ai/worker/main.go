//go:build js

// Command worker is the engine alone, for a Web Worker. Each message, in or out, is a line of UCI.
package main

import (
	"io"
	"log"
	"strings"
	"syscall/js"

	"merels/ai/uci"
)

type messages struct{}

func (messages) Write(text []byte) (int, error) {
	for line := range strings.Lines(string(text)) {
		js.Global().Call("postMessage", strings.TrimSpace(line))
	}
	return len(text), nil
}

func main() {
	in, feed := io.Pipe()
	// The worker's script calls this function for each message, including those that arrived while the engine was loading.
	js.Global().Set("merelsCommand", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if _, err := io.WriteString(feed, args[0].String()+"\n"); err != nil {
			log.Print(err)
		}
		return nil
	}))
	if err := uci.Serve(in, messages{}); err != nil {
		log.Fatal(err)
	}
}
