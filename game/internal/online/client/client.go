// Package client keeps in step with a room over a connection that may fail. It has no goroutine and reads no clock.
package client

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"merels/game/internal/online/protocol"
)

// Socket is a connection, which may not be open yet. Neither method waits.
type Socket interface {
	Send(data []byte)
	Close()
}

// Dial starts a connection. It calls hear with each message, and closed at the end, from any goroutine.
type Dial func(address string, hear func(data []byte), closed func()) Socket

const (
	sendAgainAfter = 2 * time.Second
	// A connection is given up when nothing at all has come for so long.
	connectWithin = 10 * time.Second
	answerWithin  = 5 * time.Second
	pingWithin    = protocol.DropAfter - 3*time.Second

	firstRetry = 250 * time.Millisecond
	lastRetry  = 4 * time.Second
)

// Client is not safe for concurrent use.
type Client struct {
	link  protocol.Link
	hello protocol.Request
	dial  Dial
	wake  func()

	line     *line // nil between connections
	retryAt  time.Time
	failures int
	refusal  protocol.Message
	ended    bool

	state    *protocol.State
	received time.Time
	pending  []protocol.Request // only the first has been sent
	lastID   int
	news     []protocol.Message
}

// line is one connection.
type line struct {
	socket   Socket
	number   int // of its last state
	resendAt time.Time
	giveUpAt time.Time

	mu      sync.Mutex
	arrived [][]byte
	closed  bool
}

// New returns a client that connects at its first poll. pending are the commands that an earlier one had no answer to.
// It calls wake, from any goroutine, when it should be polled.
func New(link protocol.Link, hello protocol.Request, pending []protocol.Request, dial Dial, wake func()) *Client {
	hello.Type, hello.Version = protocol.Hello, protocol.Version
	c := &Client{link: link, hello: hello, pending: slices.Clone(pending), dial: dial, wake: wake}
	for _, command := range pending {
		c.lastID = max(c.lastID, command.ID)
	}
	return c
}

// State returns the room as it was last heard of, and when that was. It is nil at first, and is never changed.
func (c *Client) State() (*protocol.State, time.Time) { return c.state, c.received }

// Pending returns the commands that have no answer yet.
func (c *Client) Pending() []protocol.Request { return c.pending }

// Connected reports whether the state is being kept up to date.
func (c *Client) Connected() bool { return c.line != nil && c.line.number > 0 }

// Failures returns how many connections in a row have been lost.
func (c *Client) Failures() int { return c.failures }

// Refusal returns why the last connection was refused, if it was, and whether the client has given up.
func (c *Client) Refusal() (refusal protocol.Message, ended bool) { return c.refusal, c.ended }

// News returns the cries, and the refusals of commands, since the last call.
func (c *Client) News() []protocol.Message {
	news := c.news
	c.news = nil
	return news
}

// Command gives one its id, and sends it until it is answered.
func (c *Client) Command(command protocol.Request, now time.Time) {
	c.lastID++
	command.ID = c.lastID
	c.pending = append(slices.Clip(c.pending), command)
	if len(c.pending) == 1 && c.Connected() {
		c.ask(now)
	}
}

// Cry is not worth sending again.
func (c *Client) Cry(cry string) {
	if c.Connected() {
		c.line.socket.Send(protocol.Request{Type: protocol.Cry, Cry: cry}.Encode())
	}
}

// Check finds out soon whether the connection still works, as it may not after a sleep.
func (c *Client) Check(now time.Time) {
	c.retryAt = now
	if c.Connected() {
		c.line.socket.Send(c.hello.Encode())
		c.line.expect(now.Add(answerWithin))
	}
}

// Close hangs up for good.
func (c *Client) Close() {
	c.ended = true
	c.hangUp()
}

func (c *Client) hangUp() {
	if c.line != nil {
		c.line.socket.Close()
		c.line = nil
	}
}

// Poll takes in what has come. It returns when it should next be called, or the zero time.
func (c *Client) Poll(now time.Time) time.Time {
	if l := c.line; l != nil {
		arrived, closed := l.take()
		for _, data := range arrived {
			c.hear(data, now)
		}
		if closed || !now.Before(l.giveUpAt) || c.ended {
			c.hangUp()
			c.retryAt = now.Add(min(firstRetry<<min(c.failures, 8), lastRetry))
			c.failures++
		}
	}
	switch {
	case c.ended:
		return time.Time{}
	case c.line == nil && now.Before(c.retryAt):
		return c.retryAt
	case c.line == nil:
		c.connect(now)
	case !c.line.resendAt.IsZero() && !now.Before(c.line.resendAt):
		c.ask(now)
	}
	if !c.line.resendAt.IsZero() && c.line.resendAt.Before(c.line.giveUpAt) {
		return c.line.resendAt
	}
	return c.line.giveUpAt
}

func (c *Client) connect(now time.Time) {
	l := &line{giveUpAt: now.Add(connectWithin)}
	l.socket = c.dial(c.link.Socket(), func(data []byte) {
		l.mu.Lock()
		l.arrived = append(l.arrived, data)
		l.mu.Unlock()
		c.wake()
	}, func() {
		l.mu.Lock()
		l.closed = true
		l.mu.Unlock()
		c.wake()
	})
	c.line = l
	c.ask(now)
}

// ask sends whatever is waiting for an answer.
func (c *Client) ask(now time.Time) {
	l := c.line
	l.resendAt = now.Add(sendAgainAfter)
	switch {
	case l.number == 0:
		l.socket.Send(c.hello.Encode())
	case len(c.pending) > 0:
		l.socket.Send(c.pending[0].Encode())
		l.expect(now.Add(answerWithin))
	default:
		l.resendAt = time.Time{}
	}
}

func (c *Client) hear(data []byte, now time.Time) {
	var m protocol.Message
	if json.Unmarshal(data, &m) != nil || c.ended {
		return
	}
	c.line.giveUpAt = now.Add(pingWithin)
	switch {
	case m.Type == protocol.Update && m.State != nil:
		c.update(m.State, now)
	case m.Type == protocol.Ping:
		c.line.socket.Send(protocol.Request{Type: protocol.Pong, Number: c.line.number}.Encode())
	case m.Type == protocol.Cry && m.Side != nil && *m.Side >= 0 && *m.Side <= 1:
		c.tell(m)
	case m.Type == protocol.Refused && m.ID == 0:
		c.refusal, c.ended, c.line.giveUpAt = m, !m.Reason.Passing(), now
	case m.Type == protocol.Refused && len(c.pending) > 0 && c.pending[0].ID == m.ID:
		c.tell(m)
		c.pending = c.pending[1:]
		c.ask(now)
	}
}

func (c *Client) tell(m protocol.Message) {
	const most = 8 // for a window that nobody is looking at
	c.news = append(c.news[max(len(c.news)-most, 0):], m)
}

func (c *Client) update(s *protocol.State, now time.Time) {
	if s.Number <= c.line.number || s.You < protocol.Watcher || s.You > 1 || s.Host < 0 || s.Host > 1 {
		return
	}
	first, waiting := c.line.number == 0, len(c.pending)
	c.line.number, c.state, c.received, c.failures, c.refusal = s.Number, s, now, 0, protocol.Message{}
	c.hello.Create, c.lastID = nil, max(c.lastID, s.Acked)
	for len(c.pending) > 0 && c.pending[0].ID <= s.Acked {
		c.pending = c.pending[1:]
	}
	if first || len(c.pending) < waiting {
		c.ask(now)
	}
}

func (l *line) take() (arrived [][]byte, closed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	arrived, l.arrived = l.arrived, nil
	return arrived, l.closed
}

func (l *line) expect(by time.Time) {
	if by.Before(l.giveUpAt) {
		l.giveUpAt = by
	}
}
