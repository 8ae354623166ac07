//go:build !js

package testengine

import (
	"context"

	"merels/game/internal/engine"
	"merels/game/rules"
)

// Blocking returns the real engine, with only its built-in tablebases. Its Start waits until the search has ended, so
// the first poll has every answer.
func Blocking(ctx context.Context) engine.Engine {
	b := blocking{woken: make(chan struct{}, 1)}
	b.Client = engine.NewClient(engine.Local(ctx), func(*rules.Set) string { return "" }, func() {
		select {
		case b.woken <- struct{}{}:
		default:
		}
	})
	return b
}

type blocking struct {
	*engine.Client
	woken chan struct{}
}

func (b blocking) Start(r engine.Request) engine.Search {
	search := b.Client.Start(r)
	for !b.Idle() {
		<-b.woken
	}
	return search
}
