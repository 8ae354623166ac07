// Package play runs one game in progress: whose turn it is, a half-made move, undo, and the AI's turns.
package play

import (
	"errors"
	"time"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// Human is the level of a seat that the AI does not take.
const Human ai.Level = 0

// Seats says who plays, by side.
type Seats struct {
	Levels [2]ai.Level
	// Host is the side of the player who set the game up, and who sits nearest.
	Host rules.Side
}

// Humans returns how many people play.
func (s Seats) Humans() (count int) {
	for _, level := range s.Levels {
		if level == Human {
			count++
		}
	}
	return count
}

// Event is something that happened in a match, for the screen to mark.
type Event uint8

// The events.
const (
	Changed Event = iota // there is something new to save
	MillClosed
	FirstHop
	Ended
	DrawDeclined
	ThinkerFailed
	TablesFailed
	Ticked // the clocks are due to be saved
)

// The reasons, beside the rules' own, why a step is refused.
var (
	ErrNotYourTurn = errors.New("it is the AI's turn")
	ErrStuck       = errors.New("the man has nowhere to go")
)

// Match is a game and its players.
type Match struct {
	record *record.Record
	game   *rules.Game
	seats  Seats
	seed   int
	turn   *rules.Turn // a move that still owes a take
	future *rules.Game // the game as it was before a run of undos
	behind int         // how many moves back the player is looking
	hint   *rules.Move
	events []Event

	hints, undos int
	clock        clock

	thinker  Thinker
	question question
	fault    error
	plan     *rules.Move // the AI's move, until it has been made step by step
	due      time.Time   // the AI's next step waits for this
	// Pace divides the AI's pauses. At 0 it does not move.
	Pace int

	// Exact says that there are tables for these rules, and Marks that each of a person's moves should be judged by them.
	Exact, Marks bool
	values       map[rules.Move]solve.Value
	judged, slow bool
}

// New starts a match from a position. The seed, from 1 up, decides how the AI varies.
func New(start rules.Position, seats Seats, seed int, date time.Time, thinker Thinker) *Match {
	r := record.New(rules.NewGame(start))
	r.SetTag(tagSite, site)
	setDate(r, date)
	return &Match{record: r, game: r.Game, seats: seats, seed: seed, thinker: thinker, Pace: 1}
}

// Look returns a match in which both sides of a game may be moved, and which is not for saving.
func Look(game *rules.Game, near rules.Side) *Match {
	return &Match{record: record.New(game), game: game, seats: Seats{Host: near}, seed: 1, thinker: Nobody{}, Pace: 1}
}

// TakeOver gives a new match the moves of an earlier game. That counts as an undo.
func (m *Match) TakeOver(game *rules.Game) {
	*m.game = *game
	m.undos++
}

// Game returns the game, to be read and not changed.
func (m *Match) Game() *rules.Game { return m.game }

// Rules returns the rule set in play.
func (m *Match) Rules() *rules.Set { return m.game.Position().Rules() }

// Seats returns who plays.
func (m *Match) Seats() Seats { return m.seats }

// Seed returns the number that this game's chance comes from.
func (m *Match) Seed() int { return m.seed }

// Events returns what has happened since the last call.
func (m *Match) Events() []Event {
	events := m.events
	m.events = nil
	return events
}

// HumanToMove reports whether the game waits for a person.
func (m *Match) HumanToMove() bool {
	return m.seats.Levels[m.game.Position().Turn()] == Human && !m.game.Outcome().Over()
}

// Try makes a person's step, or take if one is owed, or says why not. A step from a point to itself asks
// why the man there cannot be picked up.
func (m *Match) Try(from, to rules.Point) error {
	if err := m.checkTurn(); err != nil {
		return err
	}
	p := m.game.Position()
	switch {
	case m.turn != nil:
		return m.advance(m.turn.Take(to))
	case from == rules.Hand && p.InHand(p.Turn()) == 0 && !p.Empty().Has(to):
		from = to
	}
	turn, err := p.Begin(rules.Move{From: from, To: to})
	var illegal *rules.IllegalMoveError
	if from == to && errors.As(err, &illegal) && illegal.Rule == rules.PointOccupied {
		return ErrStuck
	}
	return m.advance(turn, err)
}

// Enter makes a person's step together with any of its takes, or says why not and changes nothing.
func (m *Match) Enter(move rules.Move) error {
	if m.turn != nil || move.Takes == 0 {
		return m.Try(move.From, move.To)
	}
	if err := m.checkTurn(); err != nil {
		return err
	}
	return m.advance(m.game.Position().Begin(move))
}

func (m *Match) checkTurn() error {
	m.behind = 0
	switch {
	case m.game.Outcome().Over():
		return &rules.IllegalMoveError{Rule: rules.GameOver}
	case !m.HumanToMove():
		return ErrNotYourTurn
	}
	return nil
}

// advance takes the turn in the making one step further, for a person or for the AI.
func (m *Match) advance(turn rules.Turn, err error) error {
	if err != nil {
		return err
	}
	move, stepped := turn.Move(), m.turn == nil
	m.turn, m.future, m.values, m.judged = &turn, nil, nil, false
	if m.hint != nil && (turn.Done() || m.hint.From != move.From || m.hint.To != move.To || move.Takes&^m.hint.Takes != 0) {
		m.hint = nil
	}
	m.withdraw()
	if stepped {
		m.announce(m.Live().Last)
	}
	if turn.Done() {
		if err := m.game.Play(move); err != nil {
			return err
		}
		m.turn, m.plan = nil, nil
		m.clock.read = (time.Time{})
		if m.game.Len() > 2 {
			m.clock.left[m.game.Position().Turn().Other()] += m.clock.control.Increment
		}
		if m.behind > 0 {
			m.behind++
		}
	}
	m.noteChange()
	return nil
}

func (m *Match) announce(step *Report) {
	if step.Kind == Hop && step.First {
		m.events = append(m.events, FirstHop)
	}
	if step.Scores {
		m.events = append(m.events, MillClosed)
	}
}

func (m *Match) noteChange() {
	m.events = append(m.events, Changed)
	if m.game.Outcome().Over() {
		m.events = append(m.events, Ended)
	}
}

// Resigner returns the side of the person who plays the AI, or of the one whose turn it is.
func (m *Match) Resigner() rules.Side {
	mover := m.game.Position().Turn()
	if m.seats.Levels[mover] != Human {
		return mover.Other()
	}
	return mover
}

// Resign gives the game up for the [Match.Resigner].
func (m *Match) Resign() { m.conclude(func() { m.game.Resign(m.Resigner()) }) }

// AgreeDraw ends the game as a draw.
func (m *Match) AgreeDraw() { m.conclude(m.game.AgreeDraw) }

func (m *Match) conclude(declare func()) {
	if !m.game.Outcome().Over() {
		m.Interrupt()
		m.turn, m.future = nil, nil
		declare()
		m.noteChange()
	}
}
