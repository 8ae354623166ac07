// Package uciclient puts a game's questions to an engine that speaks UCI, and never waits for it.
package uciclient

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/play"
	"merels/game/record"
	"merels/game/rules"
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

type search struct {
	answer play.Answer
	board  *rules.Board
	made   string // the part of the turn that has been played
}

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
	s := search{answer: play.Answer{ID: c.lastID}, board: set.Board()}
	if q.Turn != nil {
		s.made = record.FormatMove(s.board, q.Turn.Move())
	}
	c.open = append(c.open, s)

	var lines strings.Builder
	fmt.Fprintf(&lines, "stop\nsetoption name Rules value %s\nsetoption name Level value %d\nsetoption name Seed value %d\n",
		set, q.Level, q.Seed)
	if q.Level == ai.Perfect {
		fmt.Fprintf(&lines, "setoption name Tables value %s\n", c.tables())
	}
	fmt.Fprintf(&lines, "position fen %s moves", record.FormatFEN(q.Game.At(0)))
	for i := range q.Game.Len() {
		fmt.Fprintf(&lines, " %s", record.FormatMove(s.board, q.Game.Move(i)))
	}
	fmt.Fprintf(&lines, " %s\ngo", s.made)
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
	case words[1] == "slow":
		c.open[0].answer.Slow = true
	case words[1] == "values":
		c.answers = append(c.answers, play.Answer{ID: c.open[0].answer.ID, Values: c.open[0].readValues(words[2:])})
		c.wake()
	case words[1] == "string":
		c.open[0].answer.Err = errors.New(line)
	case c.open[0].answer.Err == nil:
		c.open[0].answer.Err = c.open[0].readInfo(words)
	}
}

// readInfo takes the move from the report, where it is whole: "bestmove" gives only its next step.
func (s *search) readInfo(words []string) (err error) {
	score, line := slices.Index(words, "score"), slices.Index(words, "pv")
	if score < 0 || line < score+3 {
		return nil
	}
	if s.answer.Score, err = strconv.Atoi(words[score+2]); err != nil {
		return err
	}
	if words[score+1] == "mate" {
		const forced = 10000
		s.answer.Score = forced * min(max(s.answer.Score, -1), 1)
	}
	move := s.made
	for _, step := range words[line+1:] {
		if move != "" && step[0] != 'x' {
			break
		}
		move += step
	}
	s.answer.Move, err = record.ParseMove(s.board, move)
	return err
}

func (s *search) readValues(words []string) map[rules.Move]solve.Value {
	values := map[rules.Move]solve.Value{}
	for i := 1; i < len(words); i += 2 {
		m, err := record.ParseMove(s.board, words[i-1])
		for value := solve.Loss; value <= solve.Win && err == nil; value++ {
			if value.String() == words[i] {
				values[m] = value
			}
		}
	}
	return values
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
