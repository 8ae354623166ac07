package client

import (
	"syscall/js"
)

// webSocket wraps the browser's own WebSocket, because the library would add net/http to the download.
type webSocket struct{ js.Value }

// WebSocket is the [Dial] of a browser.
func WebSocket(address string, hear func([]byte), closed func()) Socket {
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
	return webSocket{js.Global().Get("merelsLive").Call("dial", address, listener)}
}

func (s webSocket) Send(data []byte) { s.Call("send", string(data)) }
func (s webSocket) Close()           { s.Call("close") }
