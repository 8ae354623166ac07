// Package uci speaks the Universal Chess Interface, in Sanmill's dialect. docs/commands.md describes it.
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"merels/ai"
	"merels/game/rules"
)

const maxLineBytes = 1 << 20

// server is the state of one UCI session. Only the goroutine of Serve changes it, and never during a search.
type server struct {
	out      output
	settings settings
	engine   *ai.Engine
	position position

	search *runningSearch // nil between searches
	queued []string       // lines that came during the search
}

// Serve answers commands until "quit" or the end of the input. At the end of the input, a search that has
// limits is finished first, so that commands can be piped in.
func Serve(in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	lines, readErr := make(chan string), make(chan error, 1)
	go func() { readErr <- readLines(ctx, in, lines) }()

	s := &server{out: output{w: out}, settings: defaultSettings(), engine: ai.New(defaultHashMB)}
	s.newGame()
	defer func() { s.engine.Close() }()
	var failure error
	for open := true; open || s.search != nil; {
		var done <-chan struct{}
		if s.search != nil {
			done = s.search.done
			if !open && s.search.endless() {
				s.search.stop()
			}
		}
		select {
		case line := <-lines:
			if firstWord(line) == "quit" {
				s.abandonSearch()
				return s.out.failure()
			}
			s.receive(line)
		case failure = <-readErr:
			open = false
		case <-done:
			if s.search.failure != nil { // After a panic the engine's state is in doubt, so the client should start a new engine.
				return s.search.failure
			}
			s.search = nil
			s.runQueued()
		}
	}
	return errors.Join(failure, s.out.failure())
}

// readLines sends each line to the channel. It cuts a long line just past the limit, so that the line can still be seen
// to be too long, and refused.
func readLines(ctx context.Context, in io.Reader, lines chan<- string) error {
	reader := bufio.NewReader(in)
	var line []byte
	for {
		part, more, err := reader.ReadLine()
		if errors.Is(err, io.EOF) && len(line) == 0 { // A last line with no line feed may fill the buffer exactly.
			return nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(line) <= maxLineBytes {
			line = append(line, part...)
		}
		if more {
			continue
		}
		select {
		case lines <- strings.TrimPrefix(string(line), "\ufeff"):
			line = line[:0]
		case <-ctx.Done():
			return nil
		}
	}
}

func firstWord(line string) string {
	for word := range strings.FieldsSeq(line) {
		return strings.ToLower(word)
	}
	return ""
}

// receive runs a command now if it can, and otherwise queues the command until the search ends.
func (s *server) receive(line string) {
	command := firstWord(line)
	// Another "go" would wait for ever behind an endless search.
	if s.search != nil && (command == "stop" || command == "go" && s.search.endless()) {
		s.search.stop()
	}
	laterSearch := func(queued string) bool { return firstWord(queued) == "go" }
	if s.search == nil || command == "isready" && len(s.queued) == 0 || command == "ponderhit" && !slices.ContainsFunc(s.queued, laterSearch) {
		s.run(line)
	} else {
		s.queued = append(s.queued, line)
	}
}

func (s *server) runQueued() {
	queued := s.queued
	s.queued = nil
	for _, line := range queued {
		s.receive(line)
	}
}

func (s *server) abandonSearch() {
	if s.search != nil {
		s.search.stop()
		<-s.search.done
	}
}

func (s *server) run(line string) {
	err := s.execute(line)
	s.reportError(err)
	if err != nil && firstWord(line) == "go" {
		s.out.printf("bestmove %s", noMove)
	}
}

func (s *server) reportError(err error) {
	if err != nil {
		s.out.printf("info string %v", err)
	}
}

func (s *server) execute(line string) error {
	if len(line) > maxLineBytes {
		return fmt.Errorf("a line is limited to %d bytes", maxLineBytes)
	}
	words := strings.Fields(line)
	switch command := firstWord(line); command {
	case "", "stop", "debug":
	case "uci":
		s.out.printf("id name Merels\nid author the Merels developers\n%s\nuciok", optionList())
	case "isready":
		s.out.printf("readyok")
	case "ucinewgame":
		s.newGame()
	case "setoption":
		return s.setOption(line)
	case "position":
		p, err := parsePosition(s.settings.rules, words[1:])
		if err != nil {
			return err
		}
		s.position = p
	case "go":
		s.startSearch(words[1:])
	case "ponderhit":
		if s.search != nil && s.search.ponderHit != nil {
			s.search.ponderHit()
			s.search.ponderHit = nil
		}
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

func (s *server) newGame() {
	s.newEngine()
	s.position = position{game: rules.NewGame(s.settings.rules.Start())}
}

// newEngine replaces the engine. It returns only when the old engine has stopped its background work and closed its
// tablebase files. Clients rely on that to delete the files after "ucinewgame" and "isready".
func (s *server) newEngine() {
	s.engine.Close()
	s.engine = ai.New(s.settings.hashMB)
	s.engine.UseTables(s.settings.tablebaseDir)
	s.engine.LimitDistances(s.settings.distancesMB << 20)
}

// output serialises writes, so that the lines of the search and the server never mix.
type output struct {
	mu  sync.Mutex
	w   io.Writer
	err error
}

func (o *output) printf(format string, args ...any) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		_, o.err = fmt.Fprintf(o.w, format+"\n", args...)
	}
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}
