//go:build !js

package platform

import (
	"fmt"
	"log/slog"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/online"
	"merels/game/internal/online/client"
	"merels/game/internal/online/server"
	"merels/game/internal/store"
)

// Network returns a desktop's network, which can also host games.
func Network(files store.Backend, tables string) online.Network {
	return online.Network{
		Dial: client.WebSocket, Answered: func() {}, Mark: requestAttention,
		Host: &server.Home{
			Listen: fmt.Sprint(":", server.HomePort), Adapters: server.Adapters,
			Config: server.Config{
				Database: files.Locate(server.FileName), Web: os.Getenv("MERELS_WEB"), Tables: tables, Limits: server.DefaultLimits,
				Log: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
			},
		},
	}
}

func requestAttention(on bool) {
	if on {
		ebiten.RequestAttention()
	}
}
