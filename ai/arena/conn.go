package arena

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"merels/ai/uci"
)

// The ways in which an engine fails.
var (
	errHung = errors.New("it did not answer in time")
	errDied = errors.New("it stopped running")
	errFlag = errors.New("its clock ran out")
)

// conn carries lines to and from an engine. It never blocks on an engine that has stopped reading or writing.
type conn struct {
	sent     chan<- string
	received <-chan string // closed when the engine's output ends
	close    func()
}

// connect starts a program. If command is nil, it runs our own engine in this process.
func connect(command []string) (*conn, error) {
	ctx, kill := context.WithCancel(context.Background())
	in, out, wait, err := launch(ctx, command)
	if err != nil {
		kill()
		return nil, err
	}
	const backlog = 1024 // more than is ever sent between two answers
	sent, received := make(chan string, backlog), make(chan string)
	go func() {
		for line := range sent {
			_, _ = io.WriteString(in, line+"\n") // If the engine has gone, the missing answer will show it.
		}
		_ = in.Close()
	}()
	go func() {
		defer close(received)
		lines := bufio.NewScanner(out)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			received <- lines.Text()
		}
	}()
	return &conn{sent, received, func() {
		defer kill()
		sent <- "quit"
		close(sent)
		go func() {
			for range received {
				continue
			}
		}()
		defer time.AfterFunc(time.Second, kill).Stop()
		_ = wait() // The exit status no longer matters.
	}}, nil
}

func launch(ctx context.Context, command []string) (in io.WriteCloser, out io.Reader, wait func() error, err error) {
	if command == nil {
		commands, in := io.Pipe()
		out, answers := io.Pipe()
		done := make(chan error, 1)
		go func() { done <- errors.Join(uci.Serve(commands, answers), answers.Close(), commands.Close()) }()
		return in, out, func() error { return <-done }, nil
	}
	program := exec.CommandContext(ctx, command[0], command[1:]...)
	in, err = program.StdinPipe()
	if err != nil {
		return nil, nil, nil, err
	}
	out, err = program.StdoutPipe()
	if err != nil {
		return nil, nil, nil, err
	}
	return in, out, program.Wait, program.Start()
}

// await reads lines until one contains the word, and returns the words that follow it on that line. It passes each
// earlier line to note.
func (c *conn) await(ctx context.Context, word string, limit time.Duration, note func(line string)) ([]string, error) {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-timer.C:
			return nil, errHung
		case line, open := <-c.received:
			words := strings.Fields(line)
			if at := slices.Index(words, word); at >= 0 && !strings.HasPrefix(line, "info string ") {
				return words[at+1:], nil
			} else if !open {
				return nil, errDied
			}
			note(line)
		}
	}
}
