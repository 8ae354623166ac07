// Package opening is the opening explorer. For each placement, it gives the engine's value and the player's own
// results.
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

// Row is a group of moves that lead to the same position, up to symmetry.
type Row struct {
	review.Choice
	Moves []rules.Move // The move of Choice comes first.
	Own   savegame.Tally
}

// Explorer is a line of placements that the player can step through and change.
type Explorer struct {
	// Own has the player's own results.
	Own Book

	query   *engine.Query
	game    *rules.Game
	turn    *rules.Turn
	undone  []rules.Move               // a stack of the moves that were stepped back over, with the next move last
	asked   uint64                     // the hash of the position that the engine was last asked about
	choices map[uint64][]review.Choice // by the hash of a position
}

// New returns an explorer at the empty board.
func New(set *rules.Set, e engine.Engine) *Explorer {
	return &Explorer{query: engine.NewQuery(e), game: rules.NewGame(set.Start()), choices: map[uint64][]review.Choice{}}
}

// Game returns the moves so far. The caller must not change the game.
func (e *Explorer) Game() *rules.Game { return e.game }

// Moment returns what is on the board.
func (e *Explorer) Moment() moment.Moment { return moment.Live(e.game, e.turn) }

// Over reports whether the opening has ended: the side to move has nothing left to place, or the game is over.
func (e *Explorer) Over() bool {
	p := e.game.Position()
	return p.InHand(p.Turn()) == 0 || e.game.Outcome().Over()
}

// Try makes a step, or returns why the step is illegal. See [moment.Moment.Try]. It does nothing once the opening has
// ended.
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
	_ = e.game.Play(m) // The caller has checked the move.
}

// Ahead returns how many moves have been stepped back over.
func (e *Explorer) Ahead() int { return len(e.undone) }

// Browse goes back, or forward again, to the position after a number of plies. A single step back takes back only a
// half-made move, if there is one.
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

// Update asks the engine about the position, and collects the answer. It returns when it should be called again, or the
// zero time.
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

// Stop cancels the engine's search.
func (e *Explorer) Stop() { e.query.Cancel() }

// Failure returns why the engine is not answering, or nil.
func (e *Explorer) Failure() error { return e.query.Failure() }

// Choices returns the engine's judgement of each move, or nil until the engine has answered. During a half-made move,
// it returns only the ways to finish that move.
func (e *Explorer) Choices() []review.Choice {
	choices := slices.Clone(e.choices[e.game.Position().Hash()])
	if e.turn == nil {
		return choices
	}
	open := e.turn.Completions()
	return slices.DeleteFunc(choices, func(c review.Choice) bool { return !slices.Contains(open, c.Line[0]) })
}

// Rows returns the choices grouped by symmetry, the best value first. Among equal values, the move after which the
// opponent is likeliest to go wrong comes first.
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
