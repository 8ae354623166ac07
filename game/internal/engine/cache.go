package engine

import (
	"fmt"
	"slices"

	"merels/game/record"
)

// keptReviews is how many reviews a [ReviewCache] remembers.
const keptReviews = 8

// ReviewCache is an [Engine] that answers at once when it is asked again for a recent review.
type ReviewCache struct {
	Engine
	// HasTables reports whether a request's rules have a tablebase, which would give other verdicts.
	HasTables func(Request) bool

	recent []*recordedReview
}

// recordedReview passes on the answers of a review, and keeps them.
type recordedReview struct {
	Search
	key      string
	answers  []Answer
	complete bool
}

// Start implements [Engine].
func (c *ReviewCache) Start(r Request) Search {
	if !r.Review {
		return c.Engine.Start(r)
	}
	key := fmt.Sprint(r.Game.Position().Rules(), record.FormatFEN(r.Game.At(0)), r.Game.Moves(0, r.Game.Len()), c.HasTables(r))
	if i := slices.IndexFunc(c.recent, func(old *recordedReview) bool { return old.key == key && old.complete }); i >= 0 {
		return &replay{c.recent[i].answers}
	}
	search := &recordedReview{Search: c.Engine.Start(r), key: key}
	c.recent = append(c.recent[max(len(c.recent)+1-keptReviews, 0):], search)
	return search
}

// Poll implements [Search].
func (r *recordedReview) Poll() []Answer {
	answers := r.Search.Poll()
	r.answers = append(r.answers, answers...)
	if n := len(answers); n > 0 && !answers[n-1].Early {
		r.complete = answers[n-1].Err == nil
	}
	return answers
}

// replay is a search whose answers are known from the start.
type replay struct{ answers []Answer }

// Poll implements [Search].
func (r *replay) Poll() []Answer {
	answers := r.answers
	r.answers = nil
	return answers
}

// Cancel implements [Search].
func (r *replay) Cancel() { r.answers = nil }
