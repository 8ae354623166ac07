// Package uciclient puts a game's questions to an engine that speaks UCI, and never waits for it.
package uciclient

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/record"
)

// Dial starts an engine, which gives each of its lines to hear, and calls died if it stops. Calls of send
// must not wait.
type Dial func(hear func(line string), died func(error)) (send func(lines string))

// Client is a [play.Thinker]. It starts its engine at the first question, and again if that one dies.
type Client struct {
	dial   Dial
	wake   func()
	tables func() string

	mu      sync.Mutex
	send    func(string) // nil while there is no engine
	open    []search     // oldest first: each ends with one "bestmove"
	answers []play.Answer
	lastID  int
}

// mostThreads keeps the analysis board from taking over a large machine.
const mostThreads = 8

// New returns a client that calls wake, from any goroutine, when there is an answer to poll. tables
// gives the folder of the tables, or "".
func New(dial Dial, tables func() string, wake func()) *Client {
	return &Client{dial: dial, tables: tables, wake: wake}
}

// Ask implements [play.Thinker].
func (c *Client) Ask(q play.Question) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.send == nil {
		c.send = c.dial(c.hear, c.died)
	}
	c.lastID++
	set := q.Game.Position().Rules()
	s := search{answer: play.Answer{ID: c.lastID}, board: set.Board(), lines: q.Lines > 0}
	if q.Turn != nil {
		s.made = record.FormatMove(s.board, q.Turn.Move())
	}
	c.open = append(c.open, s)

	var lines strings.Builder
	option := func(name, value string) { fmt.Fprintf(&lines, "setoption name %s value %s\n", name, value) }
	lines.WriteString("stop\n")
	option("Rules", set.String())
	option("Level", fmt.Sprint(q.Level))
	option("Seed", fmt.Sprint(q.Seed))
	option("MultiPV", fmt.Sprint(max(q.Lines, 1)))
	option("Threads", fmt.Sprint(min(max(runtime.NumCPU()/2, 1), mostThreads)))
	if q.Level == ai.Perfect || q.Review {
		option("Tables", c.tables())
	} else if q.Lines > 0 {
		option("Tables", "") // they would give one move, and no scores to compare
	}
	fmt.Fprintf(&lines, "position fen %s moves", record.FormatFEN(q.Game.At(0)))
	for i := range q.Game.Len() {
		fmt.Fprintf(&lines, " %s", record.FormatMove(s.board, q.Game.Move(i)))
	}
	fmt.Fprintf(&lines, " %s\ngo", s.made)
	if q.Review {
		lines.WriteString(" review")
	} else if q.Time > 0 {
		fmt.Fprintf(&lines, " movetime %d", q.Time.Milliseconds())
	}
	c.send(lines.String())
	return c.lastID
}

// Cancel implements [play.Thinker].
func (c *Client) Cancel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.open) > 0 {
		c.send("stop")
	}
}

// Rest implements [play.Thinker].
func (c *Client) Rest() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.send != nil {
		c.send("stop\nucinewgame")
	}
}

// Poll implements [play.Thinker].
func (c *Client) Poll() (play.Answer, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.answers) == 0 {
		return play.Answer{}, false
	}
	answer := c.answers[0]
	c.answers = c.answers[1:]
	return answer, true
}

func (c *Client) hear(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	words := strings.Fields(line)
	switch {
	case len(c.open) == 0 || len(words) < 2:
	case words[0] == "bestmove":
		c.answers, c.open = append(c.answers, c.open[0].answer), c.open[1:]
		c.wake()
	case strings.HasPrefix(line, "info string not by the tables"):
		c.open[0].answer.Inexact = true
	case words[1] == "string":
		c.open[0].answer.Err = errors.New(line)
	case c.open[0].answer.Err == nil:
		var early play.Answer
		early, c.open[0].answer.Err = c.open[0].read(words)
		if early.Early {
			c.answers = append(c.answers, early)
			c.wake()
		}
	}
}

func (c *Client) died(cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.open {
		c.answers = append(c.answers, play.Answer{ID: s.answer.ID, Err: cause})
	}
	c.send, c.open = nil, nil
	c.wake()
}
