package content

import (
	"fmt"
	"syscall/js"

	"merels/game/internal/platform/queue"
)

// NewSource returns a source that fetches all the files concurrently.
func NewSource(inbox *queue.Inbox) Source {
	return func(done func(*Content, error)) {
		arrivals := map[string]<-chan []byte{}
		for _, name := range fileNames() {
			arrivals[name] = fetch(name)
		}
		go func() {
			c, err := decode(func(name string) ([]byte, error) {
				if file := <-arrivals[name]; file != nil {
					return file, nil
				}
				return nil, fmt.Errorf("%s could not be fetched", name)
			})
			inbox.Post(func() { done(c, err) })
		}()
	}
}

// fetch starts to download a file. The channel receives the file's bytes, or nil if the download fails.
func fetch(name string) <-chan []byte {
	arrival := make(chan []byte, 1)
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		var file []byte
		if args[0].Truthy() {
			file = make([]byte, args[0].Length())
			js.CopyBytesToGo(file, args[0])
		}
		arrival <- file
		answer.Release()
		return nil
	})
	js.Global().Call("merelsFetchData", name).Call("then", answer)
	return arrival
}
