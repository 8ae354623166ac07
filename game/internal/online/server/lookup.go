//go:build !js

package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/internal/online/server/oracle"
)

// serveOracle answers one request. If the client hangs up or sends anything more, the search stops.
func (s *Server) serveOracle(w http.ResponseWriter, r *http.Request) {
	s.serveSocket(w, r, func(p *peer) {
		data, ok := p.readFirst(oracle.MaxBytes)
		if !ok {
			return
		}
		request, budget := string(data), p.visitor.thinking
		if budget.Tokens() <= 0 {
			p.refuse(protocol.TooFast)
			return
		}
		ctx, stop := context.WithCancel(s.stopping)
		defer stop()
		go func() {
			defer stop()
			p.read()
		}()
		lines := newRelay(p)
		took, err := s.oracle.Ask(ctx, request, lines.add)
		budget.ReserveN(time.Now(), min(int(took.Milliseconds()), budget.Burst()))
		s.metrics.lookUps.Observe(took.Seconds())
		lines.finish()
		if err != nil {
			refusal := protocol.Message{Type: protocol.Refused, Reason: protocol.Malformed, Detail: err.Error()}
			errors.As(err, &refusal.Reason)
			p.Send(refusal)
		}
	})
}

// relay passes the engine's lines to a peer, without making the engine wait for a slow peer.
type relay struct {
	mu      sync.Mutex
	unsent  strings.Builder
	more    chan struct{}
	drained chan struct{}
}

func newRelay(p *peer) *relay {
	r := &relay{more: make(chan struct{}, 1), drained: make(chan struct{})}
	go func() {
		defer close(r.drained)
		for range r.more {
			r.mu.Lock()
			text := r.unsent.String()
			r.unsent.Reset()
			r.mu.Unlock()
			if text != "" {
				p.write([]byte(text))
			}
		}
	}()
	return r
}

func (r *relay) add(line string) {
	r.mu.Lock()
	r.unsent.WriteString(line)
	r.mu.Unlock()
	select {
	case r.more <- struct{}{}:
	default:
	}
}

func (r *relay) finish() {
	close(r.more)
	<-r.drained
}
