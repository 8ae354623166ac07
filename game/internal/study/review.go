package study

import (
	"cmp"
	"errors"
	"slices"

	"merels/ai/review"
	"merels/game/internal/engine"
	"merels/game/record"
	"merels/game/rules"
)

// Review has the engine's verdicts on a tree's main line, as the line was when the review began.
type Review struct {
	Path     []*record.Node // the nodes of the main line, indexed by ply
	Game     *rules.Game
	Verdicts []review.Verdict
	Received int   // the number of verdicts so far; they arrive from the last position to the first
	Failure  error // why the review stopped before it was complete

	Mistakes []review.Mistake
	// Turning is the index of the mistake that decided the game, or -1.
	Turning int

	search engine.Search // nil once the search has ended
}

// NewReview starts a review of a tree's main line.
func NewReview(root *record.Node, e engine.Engine) *Review {
	r := &Review{Path: mainLine(root), Game: root.Last().Game(), Turning: -1}
	r.Verdicts = make([]review.Verdict, len(r.Path))
	r.search = e.Start(engine.Request{Game: r.Game, Review: true, Seed: 1})
	return r
}

// Covers reports whether the tree's main line is still the line that was reviewed.
func (r *Review) Covers(root *record.Node) bool { return slices.Equal(r.Path, mainLine(root)) }

// Running reports whether more verdicts are expected.
func (r *Review) Running() bool { return r.search != nil }

// Complete reports whether every position has been judged.
func (r *Review) Complete() bool { return !r.Running() && r.Received == len(r.Verdicts) }

// Cancel ends the search, if it is running.
func (r *Review) Cancel() {
	if r.Running() {
		r.search.Cancel()
	}
}

// Update collects the engine's verdicts, and reports whether this call has completed the review.
func (r *Review) Update() (completed bool) {
	if !r.Running() {
		return false
	}
	for _, answer := range r.search.Poll() {
		if v := answer.Verdict; v != nil && v.Moves == len(r.Verdicts)-1-r.Received {
			r.Verdicts[v.Moves] = *v
			r.Received++
		}
		if answer.Early {
			continue
		}
		r.search = nil
		if !r.Complete() {
			r.Failure = cmp.Or(answer.Err, errors.New("the engine left out some positions"))
			return false
		}
		r.Mistakes = review.Mistakes(r.Game, r.Verdicts)
		r.Turning = review.TurningPoint(r.Mistakes, r.Verdicts)
	}
	return r.Complete()
}

// OwnTurning returns the index of the turning point among one side's mistakes. If the side has none, it returns
// Turning.
func (r *Review) OwnTurning(side rules.Side) int {
	own := slices.DeleteFunc(slices.Clone(r.Mistakes), func(m review.Mistake) bool { return r.Game.At(m.Move).Turn() != side })
	if i := review.TurningPoint(own, r.Verdicts); i >= 0 {
		return r.MistakeFrom(r.Path[own[i].Move])
	}
	return r.Turning
}

// Before returns the node at which a mistake was made.
func (r *Review) Before(mistake int) *record.Node { return r.Path[r.Mistakes[mistake].Move] }

// MistakeFrom returns the index of the mistake that was made at a node, or -1.
func (r *Review) MistakeFrom(n *record.Node) int {
	return slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return r.Path[m.Move] == n })
}

// After returns the node that a mistake leads to.
func (r *Review) After(mistake int) *record.Node { return r.Path[r.Mistakes[mistake].Move+1] }

// MistakeAt returns the index of the mistake that led to a node, or -1.
func (r *Review) MistakeAt(n *record.Node) int {
	return slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return r.Path[m.Move+1] == n })
}

// NextMistake returns the index of the first mistake after the given ply. Past the last mistake, it wraps round to 0.
func (r *Review) NextMistake(moves int) int {
	return max(slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return m.Move > moves }), 0)
}

// MovesTo returns the ply of a node on the reviewed line. For a node in a variation, it returns the ply at which the
// variation leaves the line.
func (r *Review) MovesTo(n *record.Node) int {
	for ; n != nil; n = n.Parent {
		if moves := slices.Index(r.Path, n); moves >= 0 {
			return moves
		}
	}
	return 0
}

// OnlyMoves returns how often a side played the only move that was not a mistake.
func (r *Review) OnlyMoves(side rules.Side) (count int) {
	for i := range r.Game.Len() {
		if r.Verdicts[i].Only && r.Game.At(i).Turn() == side {
			count++
		}
	}
	return count
}

// Count returns how many mistakes a side has made.
func (r *Review) Count(side rules.Side) (count int) {
	for _, m := range r.Mistakes {
		if r.Game.At(m.Move).Turn() == side {
			count++
		}
	}
	return count
}
