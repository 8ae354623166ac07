// Package socket opens WebSockets, on a desktop and in a browser.
package socket

import (
	"syscall/js"

	"merels/game/internal/online/client"
)

// socket is the page's, since the library's would bring net/http into the download.
type socket struct{ js.Value }

// Dial is a [client.Dial].
func Dial(address string, hear func([]byte), closed func()) client.Socket {
	var listener js.Func
	listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Type() == js.TypeString {
			hear([]byte(args[0].String()))
		} else {
			listener.Release()
			closed()
		}
		return nil
	})
	return socket{js.Global().Get("merelsLive").Call("dial", address, listener)}
}

func (s socket) Send(data []byte) { s.Call("send", string(data)) }
func (s socket) Close()           { s.Call("close") }
