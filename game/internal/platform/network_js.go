package platform

import (
	"strings"
	"syscall/js"

	"merels/game/internal/online"
	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/internal/store"
)

// Network returns a page's network. It has a game server only if a Merels server has served the page.
func Network(store.Backend, string) online.Network {
	live := js.Global().Get("merelsLive")
	n := online.Network{Dial: client.WebSocket, Answered: func() { live.Call("answered") }, Mark: func(on bool) { live.Call("mark", on) }}
	if offers := strings.Fields(live.Get("offers").String()); len(offers) > 0 {
		n.Page, _ = protocol.ParseServer(exchange.Call("address").String())
		n.Tables = offers[1:]
	}
	return n
}
