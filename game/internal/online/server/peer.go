//go:build !js

package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"merels/game/internal/online/protocol"
)

const (
	writeWithin = 10 * time.Second
	helloWithin = 10 * time.Second
	mostUnsent  = 64
)

// peer is a [room.Peer]. What it is sent waits in its own outbox, so that a slow one holds up nobody.
type peer struct {
	conn    *websocket.Conn
	network net.Conn
	visitor *visitor
	metrics *metrics
	rate    *rate.Limiter
	inbox   bytes.Buffer

	mu      sync.Mutex
	outbox  []protocol.Message
	writing bool
	closed  bool
}

// serveSocket upgrades a request, and runs serve in a goroutine of its own, which lets the request's memory go. The
// library refuses an Origin that is not the server's. Other refusals are sent as messages, since a page sees no status.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, serve func(*peer)) {
	visitor, release, refusal := s.gate.admit(r)
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		release()
		return
	}
	p := &peer{conn: conn, network: r.Context().Value(networkKey{}).(net.Conn), visitor: visitor, metrics: s.metrics, rate: rate.NewLimiter(20, 100)}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping.Err() != nil {
		release()
		p.abort()
		return
	}
	s.sockets.Go(func() {
		defer release()
		defer p.Close()
		defer context.AfterFunc(s.stopping, p.abort)()
		s.metrics.connections.Inc()
		defer s.metrics.connections.Dec()
		if refusal != "" {
			p.refuse(refusal)
			return
		}
		serve(p)
	})
}

func (s *Server) serveRoom(w http.ResponseWriter, r *http.Request) {
	code, wellFormed := protocol.ParseCode(r.PathValue("code"))
	s.serveSocket(w, r, func(p *peer) {
		data, ok := p.readFirst(protocol.MostRequestBytes)
		if !ok {
			return
		}
		if !wellFormed {
			p.refuse(refusalWithoutRoom(data))
			return
		}
		entry := s.rooms.enter(code)
		defer s.rooms.leave(entry, p)
		for ; ok; data, ok = p.read() {
			onOwnStack(func() { p.pass(data, entry) })
		}
	})
}

// refusalWithoutRoom answers the first message for a code that no room can have, as a room that does not exist would.
func refusalWithoutRoom(data []byte) protocol.Refusal {
	hello, err := protocol.ReadRequest(data)
	if err == nil {
		err = hello.CheckHello()
	}
	reason := protocol.NoSuchGame
	errors.As(err, &reason)
	return reason
}

// onOwnStack keeps a reader's stack small. The garbage collector would shrink thousands of grown ones in every
// cycle, which doubles its work and holds up moves.
func onOwnStack(job func()) {
	var done sync.WaitGroup
	done.Go(job)
	done.Wait()
}

// read returns the next message, which lasts until the next read, unless the connection has ended or is being ended.
func (p *peer) read() ([]byte, bool) {
	p.inbox.Reset()
	_, message, err := p.conn.Reader(context.Background())
	if err == nil {
		_, err = p.inbox.ReadFrom(message)
	}
	if err != nil || p.isClosed() {
		return nil, false
	}
	if !p.rate.Allow() || !p.visitor.messages.Allow() {
		p.refuse(protocol.TooFast)
		return nil, false
	}
	return p.inbox.Bytes(), true
}

// readFirst bounds the size of every message, and the wait for the first.
func (p *peer) readFirst(mostBytes int64) ([]byte, bool) {
	p.conn.SetReadLimit(mostBytes)
	silent := time.AfterFunc(helloWithin, p.abort)
	defer silent.Stop()
	return p.read()
}

// pass gives a message to a room, or refuses it if it is no request.
func (p *peer) pass(data []byte, to *entry) {
	request, err := protocol.ReadRequest(data)
	if err != nil {
		p.refuse(protocol.Malformed)
		return
	}
	to.hear(p, request)
}

func (p *peer) refuse(reason protocol.Refusal) {
	p.Send(protocol.Message{Type: protocol.Refused, Reason: reason})
	p.Close()
}

// Send keeps only the later of two states that wait together.
func (p *peer) Send(m protocol.Message) {
	if m.Type == protocol.Refused {
		p.metrics.refusals.WithLabelValues(string(m.Reason)).Inc()
	}
	if m.Reason == protocol.NoSuchGame && m.Closed == nil || m.Reason == protocol.CodeTaken {
		p.visitor.arrivals.ReserveN(time.Now(), guessCost-1)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch last := len(p.outbox) - 1; {
	case p.closed:
		return
	case last >= 0 && m.Type == protocol.Update && p.outbox[last].Type == protocol.Update:
		p.outbox[last] = m
	case last >= mostUnsent:
		p.outbox, p.closed = nil, true
	default:
		p.outbox = append(p.outbox, m)
	}
	p.startWriting()
}

// Close implements [room.Peer].
func (p *peer) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		p.closed = true
		p.startWriting()
	}
}

func (p *peer) isClosed() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.closed
}

// networkKey finds a request's own connection in its context.
type networkKey struct{}

// abort goes beneath the WebSocket, which would first finish waiting for an answer to its farewell.
func (p *peer) abort() { _ = p.network.Close() } // it fails only if it is closed already

func (p *peer) startWriting() {
	if !p.writing {
		p.writing = true
		go p.drain()
	}
}

func (p *peer) drain() {
	for {
		p.mu.Lock()
		messages, closed := p.outbox, p.closed
		p.outbox, p.writing = nil, messages != nil || closed
		p.mu.Unlock()
		if messages == nil {
			if closed {
				_ = p.conn.Close(websocket.StatusNormalClosure, "") // a peer that does not answer is cut off
			}
			return
		}
		for i := range messages {
			p.encode(&messages[i])
		}
	}
}

// buffers spare the garbage collector, whose work is what holds up moves on a full server.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (p *peer) encode(m *protocol.Message) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	_ = json.NewEncoder(buffer).Encode(m) // it has nothing that could fail
	p.write(bytes.TrimSpace(buffer.Bytes()))
}

// write ends the connection if it fails, and the reader then finds that out.
func (p *peer) write(data []byte) {
	err := errors.Join(
		p.network.SetWriteDeadline(time.Now().Add(writeWithin)),
		p.conn.Write(context.Background(), websocket.MessageText, data),
		p.network.SetWriteDeadline(time.Time{}), // the library also writes, to answer a ping
	)
	if err != nil {
		p.abort()
	}
}
