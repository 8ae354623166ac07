//go:build !js

package client

import (
	"context"

	"github.com/coder/websocket"

	"merels/game/internal/online/protocol"
)

type webSocket struct {
	outbox chan []byte
	close  context.CancelFunc
}

// WebSocket is the [Dial] of a desktop.
func WebSocket(address string, hear func([]byte), closed func()) Socket {
	const maxUnsent = 64
	ctx, stop := context.WithCancel(context.Background())
	s := &webSocket{make(chan []byte, maxUnsent), stop}
	go func() {
		defer closed()
		defer stop()
		conn, _, err := websocket.Dial(ctx, address, nil)
		if err != nil {
			return
		}
		conn.SetReadLimit(protocol.MaxMessageBytes)
		go s.write(ctx, conn)
		for {
			_, data, err := conn.Read(ctx)
			if err != nil {
				return
			}
			hear(data)
		}
	}()
	return s
}

// write sends the outbox. It ignores a failed write, so that the reader still gets the server's last messages.
func (s *webSocket) write(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			_ = conn.CloseNow() // the reader may have closed the connection already
			return
		case data := <-s.outbox:
			_ = conn.Write(ctx, websocket.MessageText, data)
		}
	}
}

func (s *webSocket) Send(data []byte) {
	select {
	case s.outbox <- data:
	default:
		s.close()
	}
}

func (s *webSocket) Close() { s.close() }
