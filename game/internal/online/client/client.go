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

// Client is one seat's or watcher's view of a room. It is not safe for concurrent use.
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
	earlier  *protocol.State
	pending  []protocol.Request // only the first has been sent
	lastID   int
	news     []News
}

// News is a cry, or the refusal of a command.
type News struct {
	protocol.Message
	Command protocol.Request // the one that was refused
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

// New returns a client that connects at its first poll. pending has the commands that an earlier client had no answer
// to. The client calls wake, from any goroutine, when it should be polled.
func New(link protocol.Link, hello protocol.Request, pending []protocol.Request, dial Dial, wake func()) *Client {
	c := &Client{link: link, dial: dial, wake: wake}
	c.Greet(hello)
	c.Adopt(pending)
	return c
}

// Greet hangs up, and has the next poll connect with another hello, even if the server has refused the last one.
func (c *Client) Greet(hello protocol.Request) {
	c.HangUp()
	hello.Type, hello.Version = protocol.Hello, protocol.Version
	c.hello, c.ended, c.retryAt = hello, false, time.Time{}
}

// Resume gives the client a state that was received before it was made, so that a game goes on with no connection.
func (c *Client) Resume(state *protocol.State, received time.Time) {
	if hasSides(state) {
		c.state, c.received, c.lastID = state, received, max(c.lastID, state.Acked)
	}
}

// Adopt takes over the commands that another client of the same seat has given since this one's last.
func (c *Client) Adopt(commands []protocol.Request) {
	for _, command := range commands {
		if command.ID > c.lastID {
			c.pending, c.lastID = append(slices.Clip(c.pending), command), command.ID
		}
	}
}

// LastID returns the id of the latest command that the client knows of.
func (c *Client) LastID() int { return c.lastID }

// Earlier returns, once, the last state of a round that ended and had a rematch while the client was away.
func (c *Client) Earlier() *protocol.State {
	earlier := c.earlier
	c.earlier = nil
	return earlier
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
func (c *Client) News() []News {
	news := c.news
	c.news = nil
	return news
}

// Command gives a command its id, and sends it until it is answered.
func (c *Client) Command(command protocol.Request, now time.Time) {
	c.lastID++
	command.ID = c.lastID
	c.pending = append(slices.Clip(c.pending), command)
	if len(c.pending) == 1 && c.Connected() {
		c.ask(now)
	}
}

// Cry sends a cry once. It is not worth sending again.
func (c *Client) Cry(cry string) {
	if c.Connected() {
		c.line.socket.Send(protocol.Request{Type: protocol.Cry, Cry: cry}.Encode())
	}
}

// Check finds out soon whether the connection still works, as it may not after a sleep.
func (c *Client) Check(now time.Time) {
	c.retryAt = now
	if c.Connected() {
		c.sayHello()
		c.line.expect(now.Add(answerWithin))
	}
}

// HangUp closes the connection. The next poll opens another.
func (c *Client) HangUp() {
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
			c.HangUp()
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
	case c.line.resendAt.IsZero() && len(c.pending) > 0, !c.line.resendAt.IsZero() && !now.Before(c.line.resendAt):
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
		c.sayHello()
	case len(c.pending) > 0:
		l.socket.Send(c.pending[0].Encode())
		l.expect(now.Add(answerWithin))
	default:
		l.resendAt = time.Time{}
	}
}

func (c *Client) sayHello() {
	hello := c.hello
	if c.state != nil && c.state.Game.Result == "*" {
		hello.Round = c.state.Round
	}
	c.line.socket.Send(hello.Encode())
}

func (c *Client) hear(data []byte, now time.Time) {
	var m protocol.Message
	if json.Unmarshal(data, &m) != nil || c.ended {
		return
	}
	c.line.giveUpAt = now.Add(pingWithin)
	switch {
	case m.Type == protocol.Update && hasSides(m.State):
		c.update(m.State, now)
	case m.Type == protocol.Earlier && hasSides(m.State):
		c.earlier = m.State
	case m.Type == protocol.Ping:
		c.line.socket.Send(protocol.Request{Type: protocol.Pong, Number: c.line.number}.Encode())
	case m.Type == protocol.Cry && m.Side != nil && *m.Side >= 0 && *m.Side <= 1:
		c.tell(News{Message: m})
	case m.Type == protocol.Refused && m.ID == 0:
		c.refusal, c.ended, c.line.giveUpAt = m, !m.Reason.Passing(), now
	case m.Type == protocol.Refused && len(c.pending) > 0 && c.pending[0].ID == m.ID:
		c.tell(News{m, c.pending[0]})
		c.pending = c.pending[1:]
		c.ask(now)
	}
}

func (c *Client) tell(news News) {
	const most = 8 // A window that nobody is looking at needs no more.
	c.news = append(c.news[max(len(c.news)-most, 0):], news)
}

// hasSides reports whether a state's sides can be used as indexes.
func hasSides(s *protocol.State) bool {
	return s != nil && s.You >= protocol.Watcher && s.You <= 1 && s.Host >= 0 && s.Host <= 1
}

func (c *Client) update(s *protocol.State, now time.Time) {
	if s.Number <= c.line.number {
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
