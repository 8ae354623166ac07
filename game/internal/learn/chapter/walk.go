package chapter

import (
	"errors"
	"slices"
	"time"

	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

// The errors for a legal move that does not do a step's task.
var (
	ErrOtherMove = errors.New("the step asks for another move")
	ErrOtherMan  = errors.New("the step asks for another man to be taken")
)

// replyDelay gives the learner time to begin reading, and to find the chalk marks.
const replyDelay = 1300 * time.Millisecond

// Walk is a learner's way through the steps of a chapter. A move that does a task leads straight to the next step,
// which says what has come of the move.
type Walk struct {
	Steps []Step
	// Hinted says that the learner has missed the present task, or has asked for help with it.
	Hinted bool

	begun []*rules.Game // the game as it was when each step so far began
	game  *rules.Game
	turn  *rules.Turn
	reply time.Time // when the opponent moves, or zero
}

// Start begins a walk at the first step.
func Start(steps []Step, now time.Time) *Walk {
	w := &Walk{Steps: steps}
	w.advance(now)
	return w
}

// Number returns the number of the present step, from 0.
func (w *Walk) Number() int { return len(w.begun) - 1 }

// Step returns the present step.
func (w *Walk) Step() Step { return w.Steps[w.Number()] }

// AtEnd reports whether the present step is the last.
func (w *Walk) AtEnd() bool { return len(w.begun) == len(w.Steps) }

// Game returns the moves since the board was last set up. The caller must not change the game.
func (w *Walk) Game() *rules.Game { return w.game }

// Moment returns what is on the board.
func (w *Walk) Moment() moment.Moment { return moment.Live(w.game, w.turn) }

func (w *Walk) advance(now time.Time) {
	if start := w.Steps[len(w.begun)].Start; start != nil {
		w.game = rules.NewGame(*start)
	}
	w.begun = append(w.begun, w.game)
	w.begin(now)
}

func (w *Walk) begin(now time.Time) {
	w.game, w.turn, w.reply, w.Hinted = w.begun[w.Number()].Clone(), nil, time.Time{}, false
	if w.Step().Replies != nil {
		w.reply = now.Add(replyDelay)
	}
}

// Next leaves a step that has no task. If the opponent has not moved yet, Next only makes that move, so that the
// learner cannot miss it.
func (w *Walk) Next(now time.Time) {
	if !w.Hurry() && w.Step().Task == nil && !w.AtEnd() {
		w.advance(now)
	}
}

// SkipTo does the steps before a step, for a learner who had come so far before.
func (w *Walk) SkipTo(number int, now time.Time) {
	for w.Number() < number && !w.AtEnd() {
		w.Hurry()
		if solution, found := w.Solution(); found {
			_ = w.game.Play(solution) // A solution is legal.
		}
		w.advance(now)
	}
}

// Back begins the step before afresh.
func (w *Walk) Back(now time.Time) {
	w.begun = w.begun[:max(w.Number(), 1)]
	w.begin(now)
}

// Update makes the opponent's move when it is due. It returns when it should be called again, or the zero time.
func (w *Walk) Update(now time.Time) time.Time {
	if !now.Before(w.reply) {
		w.Hurry()
	}
	return w.reply
}

// Hurry makes the opponent's move at once, and reports whether there was such a move to make.
func (w *Walk) Hurry() bool {
	if w.reply.IsZero() {
		return false
	}
	w.reply = time.Time{}
	return slices.ContainsFunc(w.Step().Replies, func(m rules.Move) bool { return w.game.Play(m) == nil })
}

// MayMove returns why the learner may not move, or nil.
func (w *Walk) MayMove() error {
	if w.Step().Task == nil || !w.reply.IsZero() {
		return referee.NotYourTurn
	}
	return nil
}

// Solution returns a legal move that does the present task, and that goes on from any half-made move.
func (w *Walk) Solution() (m rules.Move, found bool) {
	legal := w.game.Position().AppendMoves(nil)
	if w.turn != nil {
		legal = w.turn.Completions()
	}
	if i := slices.IndexFunc(legal, w.Step().allows); i >= 0 && w.MayMove() == nil {
		return legal[i], true
	}
	return rules.Move{}, false
}

// Try makes the learner's move or a part of the move, or returns why not. See [moment.Moment.Try].
func (w *Walk) Try(part rules.Move, now time.Time) error {
	if err := w.MayMove(); err != nil {
		return err
	}
	turn, err := w.Moment().Try(part)
	switch {
	case err != nil:
		return err
	case !w.Step().allows(turn.Move()):
		w.Hinted = true
		if w.turn != nil {
			return ErrOtherMan
		}
		return ErrOtherMove
	case !turn.Done():
		w.turn = &turn
		return nil
	}
	if err := w.game.Play(turn.Move()); err != nil {
		return err
	}
	w.advance(now)
	return nil
}
