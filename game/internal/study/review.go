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
	Received int   // the number of verdicts so far
	Failure  error // why the review stopped before it was complete

	// Mistakes has the mistakes and the slips of both sides, once the review is complete.
	Mistakes []review.Mistake

	received map[int]bool  // by ply, because several engines send verdicts in any order
	search   engine.Search // nil once the search has ended
}

// NewReview starts a review of a study's main line.
func NewReview(s *Study, e engine.Engine) *Review {
	r := &Review{Path: mainLine(s.root), Game: s.MainGame(), received: map[int]bool{}}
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
		if v := answer.Verdict; v != nil && v.Moves >= 0 && v.Moves < len(r.Verdicts) && !r.received[v.Moves] {
			r.Verdicts[v.Moves], r.received[v.Moves] = *v, true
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
		r.Mistakes = review.MistakesAndSlips(r.Game, r.Verdicts)
	}
	return r.Complete()
}
