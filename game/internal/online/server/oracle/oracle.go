//go:build !js

// Package oracle answers browsers from a server's solved tables. It runs one engine, and allows only a safe subset of UCI.
package oracle

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

const (
	// MaxBytes is the size of the longest request, which is enough for a game of a thousand plies.
	MaxBytes   = 8 << 10
	maxWaiting = 8
	timeLimit  = 15 * time.Second // this matters for a review; a search for a move has the level's own limit
	// distancesMB keeps the engine from using gigabytes to find the shortest way to a long win.
	distancesMB = 128
)

// Oracle shares one engine among all requests. It is safe for concurrent use.
type Oracle struct {
	dir     string
	solved  []string
	waiting chan struct{}
	turn    chan struct{} // holds a token while the engine is in use

	send  func(string) // nil while there is no engine
	quit  context.CancelFunc
	lines chan string // closed if the engine dies
}

// New looks for the rule sets that are wholly solved in a folder.
func New(dir string) *Oracle {
	o := &Oracle{dir: dir, waiting: make(chan struct{}, maxWaiting), turn: make(chan struct{}, 1)}
	folders, _ := os.ReadDir(dir) // most servers have no tables
	for _, folder := range folders {
		options, values := solve.FolderOptions(), strings.Split(folder.Name(), "_")
		if len(values) != len(options) {
			continue
		}
		for i, option := range options {
			values[i] = fmt.Sprint(option, "=", values[i])
		}
		if set, err := rules.Parse(strings.Join(values, ",")); err == nil {
			if cost, err := solve.Estimate(set, dir); err == nil && cost.Missing == 0 {
				o.solved = append(o.solved, folder.Name())
			}
		}
	}
	return o
}

// Solved returns the [solve.FolderName] of each rule set that is solved.
func (o *Oracle) Solved() []string { return o.solved }

// Ask runs a request, and gives hear the engine's lines up to its bestmove. It returns how long the engine worked.
func (o *Oracle) Ask(ctx context.Context, request string, hear func(line string)) (time.Duration, error) {
	q, err := o.restrict(request)
	if err != nil {
		return 0, err
	}
	select {
	case o.waiting <- struct{}{}:
		defer func() { <-o.waiting }()
	default:
		return 0, protocol.Busy
	}
	select {
	case o.turn <- struct{}{}:
		defer func() { <-o.turn }()
	case <-ctx.Done():
		return 0, protocol.Busy
	case <-time.After(timeLimit):
		return 0, protocol.Busy
	}
	start := time.Now()
	err = o.search(ctx, q, hear)
	return time.Since(start), err
}

func (o *Oracle) search(ctx context.Context, q query, hear func(string)) error {
	if o.send == nil {
		o.start()
	}
	if _, err := o.prepare(q.options); err != nil {
		return err
	}
	// An engine that refuses a position keeps its previous position, and would search that instead.
	if complaint, err := o.prepare(q.position); err != nil {
		return err
	} else if complaint != "" {
		return fmt.Errorf("%w: %s", protocol.Illegal, complaint)
	}
	ctx, stop := context.WithTimeout(ctx, timeLimit)
	defer stop()
	o.send(q.search)
	for ended := ctx.Done(); ; {
		select {
		case <-ended:
			ended = nil
			o.send("stop")
		case line, alive := <-o.lines:
			switch last := strings.HasPrefix(line, "bestmove"); {
			case !alive:
				return o.died()
			case last && ended == nil: // the search was cut short, so its move cannot be trusted
				return protocol.Busy
			case last:
				hear(line)
				return nil
			}
			hear(strings.ReplaceAll(line, o.dir, "tables"))
		}
	}
}

// prepare sends commands that start no search, and returns any error message of the engine.
func (o *Oracle) prepare(commands string) (complaint string, err error) {
	o.send(commands + "\nisready")
	for line := range o.lines {
		if strings.HasPrefix(line, "readyok") {
			return complaint, nil
		} else if text, found := strings.CutPrefix(line, "info string "); found {
			complaint = strings.TrimSpace(text)
		}
	}
	return "", o.died()
}

// died clears up after an engine that has ended, so that the next request starts another.
func (o *Oracle) died() error {
	o.quit()
	o.send = nil
	return protocol.Busy
}

func (o *Oracle) start() {
	ctx, quit := context.WithCancel(context.Background())
	lines := make(chan string)
	o.quit, o.lines = quit, lines
	o.send = engine.Local(ctx)(func(line string) { lines <- line }, func(error) { close(lines) })
	o.send(fmt.Sprintf("setoption name Level value %d\nsetoption name Distances value %d\nsetoption name Tables value %s", ai.Perfect, distancesMB, o.dir))
}

// Close stops the engine. It must be called after the last request has ended.
func (o *Oracle) Close() {
	if o.send != nil {
		o.quit()
		for range o.lines {
			continue
		}
	}
}

var (
	optionLine   = regexp.MustCompile(`^setoption name (\w+) value ?(.*)$`)
	seedValue    = regexp.MustCompile(`^\d{1,10}$`)
	positionLine = regexp.MustCompile(`^position [ -~]+$`)
	goLine       = regexp.MustCompile(`^go( review| choices( risks)?|( (movetime|[wb]time|[wb]inc) \d{1,9})*)$`)
)

// query is a request in the engine's commands.
type query struct{ options, position, search string }

// restrict rewrites a request so that it holds only the rules, a seed, a position and one bounded search.
func (o *Oracle) restrict(request string) (query, error) {
	var set *rules.Set
	seed, position, search := "0", "", ""
	for line := range strings.Lines(request) {
		line = strings.TrimSpace(line)
		var err error
		switch option := optionLine.FindStringSubmatch(line); {
		case option != nil && option[1] == "Rules":
			set, err = rules.Parse(option[2])
		case option != nil && option[1] == "Seed" && seedValue.MatchString(option[2]):
			seed = option[2]
		case option != nil: // the server sets all other options itself
		case positionLine.MatchString(line):
			position = line
		case goLine.MatchString(line):
			search = line
		default:
			err = fmt.Errorf("%.40q is not allowed here", line)
		}
		if err != nil {
			return query{}, err
		}
	}
	switch {
	case set == nil || position == "" || search == "":
		return query{}, errors.New("a request has the option Rules, a position and a go")
	case !slices.Contains(o.solved, solve.FolderName(set)):
		return query{}, fmt.Errorf("%w: there are no tables for %s here", protocol.NotAllowed, set)
	}
	return query{fmt.Sprintf("setoption name Rules value %s\nsetoption name Seed value %s", set, seed), position, search}, nil
}
