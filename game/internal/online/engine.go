package online

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/rules"
)

// Solved reports whether the page's server has a rule set's tables.
func (n Network) Solved(set *rules.Set) bool {
	return len(n.Tables) > 0 && !ai.Solved(set) && slices.Contains(n.Tables, solve.FolderName(set))
}

// Engine returns an engine that asks the page's server for whatever the server's tables know, and asks own for the rest.
func (n Network) Engine(own engine.Engine, wake func()) engine.Engine {
	if len(n.Tables) == 0 {
		return own
	}
	return &serverEngine{Engine: own, network: n, server: engine.NewClient(n.dialOracle, func(*rules.Set) string { return "" }, wake)}
}

type serverEngine struct {
	engine.Engine
	network Network
	server  engine.Engine
}

func (l *serverEngine) Start(r engine.Request) engine.Search {
	if exact := r.Level == ai.Perfect || r.Review || r.Choices; !exact || r.Lines > 0 || !l.network.Solved(r.Game.Position().Rules()) {
		return l.Engine.Start(r)
	}
	r.Game = r.Game.Clone()
	return &serverSearch{Search: l.server.Start(r), instead: func() engine.Search { return l.Engine.Start(r) }}
}

// serverSearch goes to the page's own engine if the server fails. That engine's answers say when they are not exact.
type serverSearch struct {
	engine.Search
	instead func() engine.Search
}

func (b *serverSearch) Poll() []engine.Answer {
	answers := b.Search.Poll()
	if b.instead != nil && slices.ContainsFunc(answers, func(a engine.Answer) bool { return a.Err != nil }) {
		b.Search, b.instead = b.instead(), nil
		return nil
	}
	return answers
}

// dialOracle is a [engine.Dial] with a connection for each search.
func (n Network) dialOracle(hear func(string), died func(error)) func(string) {
	var asking *question
	return func(lines string) {
		if lines == "stop" {
			go asking.end(func() { hear("bestmove none") }) // The caller holds the lock that hear takes.
			return
		}
		asking = &question{hear: hear}
		asking.ask(n, lines, func() { died(errors.New("the server has not answered")) })
	}
}

// question is one search by the server, which ends once: with its answer, a stop or a failure.
type question struct {
	hear func(string)

	mu      sync.Mutex
	socket  client.Socket
	silence *time.Timer
	ended   bool
}

// patience is how long to wait in the server's queue, and then for each line of its answer.
const patience = 20 * time.Second

func (q *question) ask(n Network, lines string, failed func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.silence = time.AfterFunc(patience, func() { q.end(failed) })
	q.socket = n.Dial(protocol.SocketAt(n.Page, "oracle"), q.receive, func() { q.end(failed) })
	q.socket.Send([]byte(lines))
}

func (q *question) receive(data []byte) {
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "bestmove") {
			q.end(func() { q.hear(line) })
			return
		}
		q.mu.Lock()
		if !q.ended {
			q.silence.Reset(patience)
			q.hear(line)
		}
		q.mu.Unlock()
	}
}

func (q *question) end(tell func()) {
	q.mu.Lock()
	ended := q.ended
	q.ended = true
	q.silence.Stop()
	q.socket.Close()
	q.mu.Unlock()
	if !ended {
		tell()
	}
}
