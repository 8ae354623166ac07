package engine

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"merels/ai"
	"merels/game/record"
	"merels/game/rules"
)

// This file puts a game's requests to an engine that speaks UCI, and never waits for it.

// Dial starts an engine, which gives each of its lines to hear, and calls died if it stops. Calls of send
// must not wait.
type Dial func(hear func(line string), died func(error)) (send func(lines string))

// Client is an [Engine]. It starts its engine at the first request, and again if that one dies.
type Client struct {
	dial   Dial
	wake   func()
	tables func(*rules.Set) string

	mu   sync.Mutex
	send func(string) // nil while there is no engine
	jobs []*job       // only the first has been sent, so that "stop" can mean no other
}

// job is a search, which ends with "bestmove", or one other command, which ends with "readyok".
type job struct {
	client  *Client
	request Request
	command string
	closed  chan struct{} // nil for a search

	reading   reading
	sent      time.Time
	answers   []Answer
	cancelled bool
}

// mostThreads keeps the analysis board from taking over a large machine.
const mostThreads = 8

// NewClient returns a client that calls wake, from any goroutine, when there is an answer to poll. tables
// gives the folder of a rule set's tables, or "".
func NewClient(dial Dial, tables func(*rules.Set) string, wake func()) *Client {
	return &Client{dial: dial, tables: tables, wake: wake}
}

// Start implements [Engine].
func (c *Client) Start(r Request) Search {
	r.Game = r.Game.Clone()
	j := &job{client: c, request: r, reading: reading{board: r.Game.Position().Rules().Board(), lines: r.Lines > 0}}
	if r.Turn != nil {
		j.reading.made = record.FormatMove(j.reading.board, r.Turn.Move())
	}
	c.add(j)
	return j
}

// Prepare implements [Engine].
func (c *Client) Prepare(set *rules.Set) {
	c.add(&job{client: c, command: "setoption name Rules value " + set.String(), closed: make(chan struct{})})
}

// CloseTablebase implements [Engine].
func (c *Client) CloseTablebase() <-chan struct{} {
	j := &job{client: c, command: "ucinewgame", closed: make(chan struct{})}
	c.add(j)
	return j.closed
}

// Idle reports whether every request has been answered.
func (c *Client) Idle() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.jobs) == 0
}

func (c *Client) add(j *job) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.jobs = append(c.jobs, j)
	if len(c.jobs) == 1 {
		c.sendFirst()
	}
}

func (c *Client) sendFirst() {
	if c.send == nil {
		c.send = c.dial(c.hear, c.died)
	}
	j := c.jobs[0]
	j.sent = time.Now()
	if j.closed != nil {
		c.send(j.command + "\nisready")
	} else {
		c.send(c.commands(j.request, j.reading.made))
	}
}

func (c *Client) commands(r Request, made string) string {
	var lines strings.Builder
	set := r.Game.Position().Rules()
	option := func(name, value string) { fmt.Fprintf(&lines, "setoption name %s value %s\n", name, value) }
	option("Rules", set.String())
	option("Level", fmt.Sprint(r.Level))
	option("Seed", fmt.Sprint(r.Seed))
	option("MultiPV", fmt.Sprint(max(r.Lines, 1)))
	option("Threads", fmt.Sprint(min(max(runtime.NumCPU()/2, 1), mostThreads)))
	if r.Level == ai.Perfect || r.Review || r.Choices {
		option("Tables", c.tables(set))
	} else if r.Lines > 0 {
		option("Tables", "") // they would give one move, and no scores to compare
	}
	fmt.Fprintf(&lines, "position fen %s moves", record.FormatFEN(r.Game.At(0)))
	for i := range r.Game.Len() {
		fmt.Fprintf(&lines, " %s", record.FormatMove(set.Board(), r.Game.Move(i)))
	}
	fmt.Fprintf(&lines, " %s\ngo", made)
	switch {
	case r.Review:
		lines.WriteString(" review")
	case r.Risks:
		lines.WriteString(" choices risks")
	case r.Choices:
		lines.WriteString(" choices")
	case r.Time > 0:
		fmt.Fprintf(&lines, " movetime %d", r.Time.Milliseconds())
	case r.Left > 0: // the engine reads only the mover's clock
		fmt.Fprintf(&lines, " wtime %[1]d btime %[1]d winc %[2]d binc %[2]d", r.Left.Milliseconds(), r.Increment.Milliseconds())
	}
	return lines.String()
}

func (c *Client) hear(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	words := strings.Fields(line)
	if len(c.jobs) == 0 || len(words) == 0 {
		return
	}
	switch j := c.jobs[0]; {
	case words[0] == "bestmove" || words[0] == "readyok":
		j.finish()
		c.jobs = c.jobs[1:]
		if len(c.jobs) > 0 {
			c.sendFirst()
		}
	case words[0] == "info" && len(words) > 1 && j.closed == nil && j.reading.answer.Err == nil:
		var early Answer
		early, j.reading.answer.Err = j.reading.read(words)
		if early.Early {
			j.answers = append(j.answers, early)
			c.wake()
		}
	}
}

func (c *Client) died(cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, j := range c.jobs {
		j.reading.answer = Answer{Err: cause}
		j.finish()
	}
	c.send, c.jobs = nil, nil
}

func (j *job) finish() {
	if j.closed != nil {
		close(j.closed)
	}
	j.reading.answer.Took = time.Since(j.sent)
	j.answers = append(j.answers, j.reading.answer)
	j.client.wake()
}

// Poll implements [Search].
func (j *job) Poll() []Answer {
	j.client.mu.Lock()
	defer j.client.mu.Unlock()
	answers := j.answers
	j.answers = nil
	if j.cancelled {
		return nil
	}
	return answers
}

// Cancel implements [Search].
func (j *job) Cancel() {
	c := j.client
	c.mu.Lock()
	defer c.mu.Unlock()
	j.cancelled = true
	switch place := slices.Index(c.jobs, j); {
	case place == 0:
		c.send("stop")
	case place > 0:
		c.jobs = slices.Delete(c.jobs, place, place+1)
	}
}
