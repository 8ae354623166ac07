//go:build !js

package server

import (
	"context"
	"errors"
	"net/http"
	"os"

	"github.com/coder/websocket"
)

// The servers that BenchmarkLoad compares with the real one.
const (
	bareEcho   = "echo"
	syncedEcho = "synced" // the least that any server can do which stores a message before it answers
)

type heard struct {
	conn *websocket.Conn
	data []byte
}

func (h heard) echo() { _ = h.conn.Write(context.Background(), websocket.MessageText, h.data) } // the next read will tell

func hearWith(answer func(heard)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		for err == nil {
			var data []byte
			_, data, err = conn.Read(context.Background())
			if err == nil {
				answer(heard{conn, data})
			}
		}
	}
}

// echoSynced shares one sync among all the messages that came during the previous sync. The file never grows, because that
// would cost more.
func echoSynced(path string, queue <-chan heard) error {
	file, err := os.Create(path)
	var batch []heard
	for err == nil {
		batch = append(batch[:0], <-queue)
		for len(queue) > 0 {
			batch = append(batch, <-queue)
		}
		var data []byte
		for _, h := range batch {
			data = append(data, h.data...)
		}
		_, err = file.WriteAt(data, 0)
		err = errors.Join(err, file.Sync())
		for _, h := range batch {
			h.echo()
		}
	}
	return err
}
