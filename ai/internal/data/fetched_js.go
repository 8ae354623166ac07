package data

import (
	"bytes"
	"context"
	"io"
	"sync"
	"syscall/js"
	"time"
)

// retryAfter is how long to wait before a failed download is tried again.
const retryAfter = 20 * time.Second

type download struct {
	started time.Time
	ended   chan struct{}
	data    []byte // nil if the download failed
}

var (
	mu        sync.Mutex
	downloads = map[File]*download{}
)

// Open returns a file. If the file has not arrived, Open starts its download and returns nil.
func Open(name File) *io.SectionReader {
	if d := request(name); d.over() && d.data != nil {
		return io.NewSectionReader(bytes.NewReader(d.data), 0, int64(len(d.data)))
	}
	return nil
}

// Await waits until a file has arrived, or has been downloading for as long as timeout.
func Await(ctx context.Context, timeout time.Duration, name File) {
	d := request(name)
	if d.over() {
		return
	}
	ctx, stop := context.WithDeadline(ctx, d.started.Add(timeout))
	defer stop()
	select {
	case <-d.ended:
	case <-ctx.Done():
	}
}

func (d *download) over() bool {
	select {
	case <-d.ended:
		return true
	default:
		return false
	}
}

func request(name File) *download {
	mu.Lock()
	defer mu.Unlock()
	if d := downloads[name]; d != nil && (!d.over() || d.data != nil || time.Since(d.started) < retryAfter) {
		return d
	}
	d := &download{started: time.Now(), ended: make(chan struct{})}
	downloads[name] = d
	// The worker's script has this function. It answers with the bytes, or with null.
	fetch := js.Global().Get("merelsFetchData")
	if !fetch.Truthy() {
		close(d.ended)
		return d
	}
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Truthy() {
			d.data = make([]byte, args[0].Length())
			js.CopyBytesToGo(d.data, args[0])
		}
		close(d.ended)
		answer.Release()
		return nil
	})
	fetch.Invoke(string(name)).Call("then", answer)
	return d
}
