// Package opening is the explorer of the placing phase: what each move leads to, and how the player has done with it.
// It draws nothing.
package opening

import (
	"cmp"
	"slices"
	"time"

	"merels/ai"
	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/moment"
	"merels/game/rules"
)

// Row is some moves that are images of one another.
type Row struct {
	review.Choice
	Moves []rules.Move // with that of the choice first
	Own   savegame.Tally
}

// Explorer is a line of placements, and a place in it.
type Explorer struct {
	// Own has the player's games.
	Own Book

	query   *engine.Query
	game    *rules.Game
	turn    *rules.Turn
	undone  []rules.Move // the next one last
	asked   uint64
	choices map[uint64][]review.Choice // by the hash of a position
}

// New starts at the empty board.
func New(set *rules.Set, e engine.Engine) *Explorer {
	return &Explorer{query: engine.NewQuery(e), game: rules.NewGame(set.Start()), choices: map[uint64][]review.Choice{}}
}

// Game returns the moves so far, to be read and not changed.
func (e *Explorer) Game() *rules.Game { return e.game }

// Moment returns what is on the board.
func (e *Explorer) Moment() moment.Moment { return moment.Live(e.game, e.turn) }

// Over reports whether the side to move has nothing left to place.
func (e *Explorer) Over() bool {
	p := e.game.Position()
	return p.InHand(p.Turn()) == 0 || e.game.Outcome().Over()
}

// Try makes a step, as [moment.Moment.Try] reads it, or says why not. It does nothing past the placing phase.
func (e *Explorer) Try(step rules.Move) error {
	if e.Over() {
		return nil
	}
	turn, err := e.Moment().Try(step)
	switch {
	case err != nil:
		return err
	case turn.Done():
		e.Play(turn.Move())
	default:
		e.turn = &turn
	}
	return nil
}

// Play makes a whole legal move.
func (e *Explorer) Play(m rules.Move) {
	if last := len(e.undone) - 1; last >= 0 && e.undone[last] == m {
		e.undone = e.undone[:last]
	} else {
		e.undone = nil
	}
	e.turn = nil
	_ = e.game.Play(m) // it is legal
}

// Ahead returns how many moves have been stepped back over.
func (e *Explorer) Ahead() int { return len(e.undone) }

// Browse goes back, or forward again, to the position after some moves. Half a move is taken back first.
func (e *Explorer) Browse(moves int) {
	if e.turn != nil && moves == e.game.Len()-1 {
		moves++
	}
	e.turn = nil
	for e.game.Len() > max(moves, 0) {
		e.undone = append(e.undone, e.game.Move(e.game.Len()-1))
		e.game.Undo()
	}
	for e.game.Len() < moves && len(e.undone) > 0 {
		e.Play(e.undone[len(e.undone)-1])
	}
}

// Update asks about the position, and takes in the answer. It returns when to be called again, or the zero time.
func (e *Explorer) Update(now time.Time) time.Time {
	hash := e.game.Position().Hash()
	switch _, known := e.choices[hash]; {
	case known || e.Over():
		e.Stop()
	case !e.query.Open() || e.asked != hash:
		e.asked = hash
		e.query.Ask(engine.Request{Game: e.game, Choices: true, Risks: true, Seed: 1})
	}
	for _, answer := range e.query.Poll(now) {
		if !answer.Early {
			e.choices[hash] = answer.Choices
		}
	}
	return e.query.Retry()
}

// Stop drops what the engine has been asked.
func (e *Explorer) Stop() { e.query.Cancel() }

// Failure returns why the engine is not answering, or nil.
func (e *Explorer) Failure() error { return e.query.Failure() }

// Choices returns what each move leads to, or nil until that is known. With half a move made, it has only the ways to finish that.
func (e *Explorer) Choices() []review.Choice {
	choices := slices.Clone(e.choices[e.game.Position().Hash()])
	if e.turn == nil {
		return choices
	}
	open := e.turn.Completions()
	return slices.DeleteFunc(choices, func(c review.Choice) bool { return !slices.Contains(open, c.Line[0]) })
}

// Rows returns the moves by their value, and those of one value by the opponent's risk.
func (e *Explorer) Rows() (rows []Row) {
	p, byClass := e.game.Position(), map[uint64]int{}
	for _, c := range e.Choices() {
		class := ai.Class(p.After(c.Line[0]))
		if _, seen := byClass[class]; !seen {
			byClass[class] = len(rows)
			rows = append(rows, Row{Choice: c, Own: e.Own[class]})
		}
		rows[byClass[class]].Moves = append(rows[byClass[class]].Moves, c.Line[0])
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Value(), a.Value()), cmp.Compare(b.Risk, a.Risk)) })
	return rows
}
