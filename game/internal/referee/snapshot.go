package referee

import (
	"slices"
	"time"

	"merels/game/internal/clock"
	"merels/game/rules"
)

// Snapshot is a game after some event. It is a value: nothing that it points to is ever changed.
type Snapshot struct {
	ID     string
	Events int // the number of the last one

	// Game is the game as it stands. Line also has what has been undone, and is the same pointer if nothing has.
	Game, Line *rules.Game
	Turn       *rules.Turn // a step that still owes a take, or nil
	Offered    [2]bool     // a draw, by each side
	Undos      int         // how often a side has played on after an undo
	Fixed      int         // the moves that are on record: see [Fix]

	Clock  clock.Clock
	Paused bool
	// Readings has the clocks at each of the line's [Steps], as they were when the game last left it. Going back
	// to one therefore gives back neither an increment nor the time that was spent there.
	Readings []clock.Times
}

const (
	// freeMoves are made before the clocks start.
	freeMoves = 2
	// secondWind is what undoing a loss on time leaves the loser.
	secondWind = 15 * time.Second
)

// Start returns the snapshot of a game that has had no events yet. Readings are those of its last steps; an earlier
// step gets the first of them, and with none the clocks are full.
func Start(id string, game *rules.Game, control clock.Control, readings ...clock.Times) Snapshot {
	if len(readings) == 0 {
		readings = []clock.Times{{control.Start, control.Start}}
	}
	game = game.Clone()
	s := Snapshot{ID: id, Game: game, Line: game, Clock: clock.Clock{Control: control}}
	for step, last := 0, Steps(game); step <= last; step++ {
		s.Readings = append(s.Readings, readings[max(len(readings)-1-(last-step), 0)])
	}
	return s.setClock()
}

// Steps counts a game's moves, and an end that was declared as one more.
func Steps(game *rules.Game) int {
	if game.Outcome().Declared() {
		return game.Len() + 1
	}
	return game.Len()
}

// Undone returns how many steps there are to redo.
func (s Snapshot) Undone() int { return Steps(s.Line) - Steps(s.Game) }

// Mover returns the side to move.
func (s Snapshot) Mover() rules.Side { return s.Game.Position().Turn() }

// Over reports whether the game, as it stands, has ended.
func (s Snapshot) Over() bool { return s.Game.Outcome().Over() }

// MayMove returns the refusal that any move of a side would get, or nil.
func (s Snapshot) MayMove(side rules.Side) error {
	switch {
	case s.Over():
		return GameOver
	case s.Mover() != side:
		return NotYourTurn
	}
	return nil
}

// Stopped returns the snapshot with its clocks stopped and noted among the readings, as it should be saved.
func (s Snapshot) Stopped(now time.Time) Snapshot {
	s.Clock = s.Clock.Stop(now)
	return s.note(s.Clock.Times(now))
}

// After returns the snapshot that the next event leads to.
func (s Snapshot) After(e Event) Snapshot {
	s.Events = e.Number
	switch e.Kind {
	case Stepped:
		turn, _ := s.Game.Position().Begin(e.Move) // the referee has checked it
		s.Turn = &turn
	case Retracted:
		s.Turn = nil
	case Moved:
		s = s.moved(e)
	case Sought:
		s = s.Stopped(e.At).sought(e.Steps)
	case Branched:
		s = s.branched(e.ID)
	case DrawOffered:
		s.Offered[e.Side] = true
	case DrawDeclined:
		s.Offered = [2]bool{}
	case Declared:
		s = s.Stopped(e.At).declared(e.Outcome)
	case Paused, Resumed:
		s.Paused = e.Kind == Paused
	case Fixed:
		s.Fixed = s.Line.Len()
	}
	// Stepping back through a finished game must not lose it on time.
	if s.Paused || s.Game.Len() < freeMoves || s.Over() || s.Line.Outcome().Over() {
		s.Clock = s.Clock.Stop(e.At)
	} else {
		s.Clock = s.Clock.Start(e.At)
	}
	return s
}

func (s Snapshot) moved(e Event) Snapshot {
	excused := s.Clock.Excuse(e.At, e.Thought)
	s = s.note(excused.Times(e.At))
	left := excused.Times(e.At)
	if s.Game.Len() >= freeMoves {
		left = excused.Press(e.At).Times(e.At)
	}
	game := s.Game.Clone()
	_ = game.Play(e.Move) // the referee has checked it
	return s.extended(game, left)
}

func (s Snapshot) declared(outcome rules.Outcome) Snapshot {
	final := s.Readings[Steps(s.Game)]
	if outcome.Reason == rules.OutOfTime {
		undone, loser := final, outcome.Winner.Other()
		undone[loser], final[loser] = min(secondWind, s.Clock.Control.Start), 0
		s = s.note(undone)
	}
	game := s.Game.Clone()
	game.Declare(outcome)
	return s.extended(game, final)
}

// extended makes a game that is one step longer the present one.
func (s Snapshot) extended(game *rules.Game, left clock.Times) Snapshot {
	s.Game, s.Line, s.Turn, s.Offered = game, game, nil, [2]bool{}
	s.Readings = append(slices.Clip(s.Readings), left)
	return s.setClock()
}

func (s Snapshot) sought(steps int) Snapshot {
	s.Game, s.Turn, s.Offered = s.Line, nil, [2]bool{}
	if steps < Steps(s.Line) {
		s.Game = s.Line.Clone()
		for Steps(s.Game) > steps {
			s.Game.Undo()
		}
	}
	return s.setClock()
}

func (s Snapshot) branched(id string) Snapshot {
	if id != s.ID {
		s.ID, s.Fixed = id, 0
	}
	s.Line, s.Readings = s.Game, s.Readings[:Steps(s.Game)+1]
	s.Undos++
	return s
}

// note records the clocks for the step that the game stands at.
func (s Snapshot) note(left clock.Times) Snapshot {
	s.Readings = slices.Clone(s.Readings)
	s.Readings[Steps(s.Game)] = left
	return s
}

func (s Snapshot) setClock() Snapshot {
	s.Clock = s.Clock.Set(s.Readings[Steps(s.Game)], s.Mover())
	return s
}
