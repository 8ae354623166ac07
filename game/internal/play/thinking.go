package play

import (
	"cmp"
	"errors"
	"time"

	"merels/ai"
	"merels/game/rules"
)

type purpose uint8

const (
	forNothing purpose = iota
	forMove
	forHint
	forDraw
	forMarks
)

type question struct {
	id      int
	purpose purpose
}

const (
	// The pauses let each step be seen before the next.
	beforeMove = 550 * time.Millisecond
	afterTake  = 350 * time.Millisecond
	beforeTake = 800 * time.Millisecond
	afterFault = 2 * time.Second
)

// Update lets the AI think and act. It returns when it should next be called if nothing else happens, or
// the zero time.
func (m *Match) Update(now time.Time) time.Time {
	m.charge(now)
	defer m.wind(now)
	for answer, ok := m.thinker.Poll(); ok; answer, ok = m.thinker.Poll() {
		if m.Waiting() && answer.ID == m.question.id {
			m.accept(answer, now)
		}
	}
	if m.Pace == 0 {
		return time.Time{}
	}
	if m.plan != nil && !now.Before(m.due) {
		m.step()
		m.due = now.Add(beforeTake / time.Duration(m.Pace))
		if m.plan == nil {
			m.due = now
		}
	}
	if m.Marks && m.Exact && m.HumanToMove() && !m.judged && !m.Waiting() {
		m.judged = true
		m.ask(forMarks, ai.Perfect)
	}
	if m.HumanToMove() || m.game.Outcome().Over() || m.Waiting() {
		return time.Time{}
	}
	if m.plan == nil && !now.Before(m.due) {
		pause := beforeMove
		if moves := m.game.Len(); moves > 0 && m.game.Move(moves-1).Takes != 0 {
			pause += afterTake
		}
		m.due = now.Add(pause / time.Duration(m.Pace))
		m.ask(forMove, m.seats.Levels[m.game.Position().Turn()])
	}
	return m.due
}

// Hurry finishes a move that the AI has begun, so that a quick player need not wait for the show.
func (m *Match) Hurry() {
	for m.plan != nil && m.turn != nil {
		m.step()
		m.due = time.Time{}
	}
}

// Interrupt drops whatever the AI is working on, and returns to the live position.
func (m *Match) Interrupt() {
	m.withdraw()
	if !m.HumanToMove() {
		m.turn = nil
	}
	m.plan, m.hint, m.behind, m.due = nil, nil, 0, time.Time{}
	m.clock.read = time.Time{}
	m.values, m.judged, m.slow = nil, false, false
}

// AskHint asks for a good move for the person to move.
func (m *Match) AskHint() {
	m.behind = 0
	if m.HumanToMove() && m.hint == nil && m.question.purpose != forHint && m.question.purpose != forDraw {
		m.ask(forHint, m.adviser())
	}
}

// OfferDraw offers the AI a draw. The answer comes as an event.
func (m *Match) OfferDraw() {
	m.Hurry()
	if m.seats.Humans() == 1 && !m.game.Outcome().Over() {
		m.Interrupt()
		m.ask(forDraw, m.adviser())
	}
}

func (m *Match) adviser() ai.Level {
	if m.Exact {
		return ai.Perfect
	}
	return ai.Hardest
}

// Waiting reports whether the AI owes an answer.
func (m *Match) Waiting() bool { return m.question.purpose != forNothing }

func (m *Match) ask(why purpose, level ai.Level) {
	q := Question{Game: m.game, Turn: m.turn, Level: level, Seed: m.seed}
	if why == forMove {
		q.Time = m.thinkingTime()
	}
	m.question = question{m.thinker.Ask(q), why}
}

func (m *Match) withdraw() {
	if m.Waiting() {
		m.thinker.Cancel()
		m.question = question{}
	}
}

func (m *Match) accept(answer Answer, now time.Time) {
	why := m.question.purpose
	if answer.Early {
		if why == forMarks || why == forHint {
			m.values = answer.Values
		}
		return
	}
	m.question, m.slow = (question{}), answer.Slow
	if answer.Inexact {
		m.events = append(m.events, TablesFailed)
	}
	_, illegal := m.game.Position().Play(answer.Move)
	switch {
	case errors.Join(answer.Err, illegal) != nil:
		m.events, m.due, m.fault = append(m.events, ThinkerFailed), now.Add(afterFault), cmp.Or(answer.Err, illegal)
	case why == forMove:
		m.plan = &answer.Move
	case why == forMarks:
		m.hints = max(m.hints, 1)
	case why == forHint:
		m.hint, m.hints = &answer.Move, m.hints+1
		m.noteChange()
	case m.fairDraw(answer.Score):
		m.AgreeDraw()
	default:
		m.events = append(m.events, DrawDeclined)
	}
}

// fairDraw is true if the AI is behind, or is level in a game that has got past its opening.
func (m *Match) fairDraw(moversScore int) bool {
	const margin = 60
	advantage := moversScore
	if m.HumanToMove() {
		advantage = -moversScore
	}
	p := m.game.Position()
	opening := p.InHand(p.Turn()) > 0 && p.MoveNumber() <= m.Rules().Men()
	return advantage < -margin || advantage <= margin && !opening
}

// step makes the next step of the plan, which accept has found legal.
func (m *Match) step() {
	var err error
	if m.turn == nil {
		err = m.advance(m.game.Position().Begin(rules.Move{From: m.plan.From, To: m.plan.To}))
	} else {
		err = m.advance(m.turn.Take(m.turn.TakesToward(*m.plan)[0]))
	}
	if err != nil {
		m.Interrupt()
		m.events, m.fault = append(m.events, ThinkerFailed), err
	}
}

// Fault returns the cause of the last [ThinkerFailed].
func (m *Match) Fault() error { return m.fault }
