// Package testengine has stand-ins for the engine, for tests.
package testengine

import (
	"merels/game/internal/engine"
	"merels/game/rules"
)

// Silent is an [engine.Engine] that never answers.
type Silent struct{}

// Start implements [engine.Engine].
func (Silent) Start(engine.Request) engine.Search { return Answered() }

// Prepare implements [engine.Engine].
func (Silent) Prepare(*rules.Set) {}

// CloseTablebase implements [engine.Engine].
func (Silent) CloseTablebase() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}

// Scripted is an [engine.Engine] whose answers come from the test.
type Scripted struct {
	Silent
	Searches []*Search // in the order in which they were started
}

// Start implements [engine.Engine].
func (e *Scripted) Start(r engine.Request) engine.Search {
	r.Game = r.Game.Clone()
	e.Searches = append(e.Searches, &Search{Request: r})
	return e.Last()
}

// Last returns the search that was started last.
func (e *Scripted) Last() *Search { return e.Searches[len(e.Searches)-1] }

// Search is an [engine.Search] of a [Scripted] engine. It gives its answers even after it has been cancelled, so that
// a test can check that late answers are ignored.
type Search struct {
	Request   engine.Request
	Cancelled bool

	answers []engine.Answer
}

// Answered returns a search that gives these answers when it is first polled.
func Answered(answers ...engine.Answer) engine.Search { return &Search{answers: answers} }

// Answer adds answers for the next poll.
func (s *Search) Answer(answers ...engine.Answer) { s.answers = append(s.answers, answers...) }

// Poll implements [engine.Search].
func (s *Search) Poll() []engine.Answer {
	answers := s.answers
	s.answers = nil
	return answers
}

// Cancel implements [engine.Search].
func (s *Search) Cancel() { s.Cancelled = true }
