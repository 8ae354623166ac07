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

// Answered returns a search that gives these answers when it is first polled.
func Answered(answers ...engine.Answer) engine.Search { return &answered{answers} }

type answered struct{ answers []engine.Answer }

func (a *answered) Poll() []engine.Answer {
	answers := a.answers
	a.answers = nil
	return answers
}

func (a *answered) Cancel() { a.answers = nil }
